model_folders = include_directories('.', 'storage')
model_needs = declare_dependency(include_directories: model_folders, dependencies: [core, gio])
model_sources = files(
  'storage/ttt-autosave.c',
  'storage/ttt-key-file.c',
  'storage/ttt-record-format.c',
  'storage/ttt-score-format.c',
  'storage/ttt-state.c',
  'storage/ttt-store.c',
  'ttt-coach-session.c',
  'ttt-enums.c',
  'ttt-game.c',
  'ttt-jobs.c',
  'ttt-next-step.c',
  'ttt-open-games.c',
  'ttt-pairing.c',
  'ttt-record.c',
  'ttt-score-keeper.c',
  'ttt-score.c',
  'ttt-show-me-pacer.c',
  'ttt-show-me.c',
)

model = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_needs),
  dependencies: model_needs,
)
