model_sources = files(
  'ttt-enums.c',
  'ttt-game.c',
  'ttt-jobs.c',
  'ttt-round.c',
  'ttt-score.c',
  'ttt-state.c',
  'ttt-store.c',
  'ttt-tutor.c',
)

model = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: [core, gio]),
  include_directories: '.',
  dependencies: [core, gio],
)
