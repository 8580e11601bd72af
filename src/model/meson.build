model_folders = include_directories('.', 'learn', 'storage')
model_needs = declare_dependency(include_directories: model_folders, dependencies: [core, gio])
model_sources = files(
  'learn/ttt-attempt.c',
  'learn/ttt-mistakes.c',
  'learn/ttt-past-games.c',
  'learn/ttt-progress.c',
  'learn/ttt-series.c',
  'storage/ttt-autosave.c',
  'storage/ttt-key-file.c',
  'storage/ttt-lazy-file.c',
  'storage/ttt-record-format.c',
  'storage/ttt-score-format.c',
  'storage/ttt-state.c',
  'storage/ttt-store.c',
  'storage/ttt-trouble.c',
  'ttt-coach-session.c',
  'ttt-enums.c',
  'ttt-game.c',
  'ttt-jobs.c',
  'ttt-navigator.c',
  'ttt-next-step.c',
  'ttt-open-games.c',
  'ttt-pairing.c',
  'ttt-player.c',
  'ttt-record.c',
  'ttt-reviewer.c',
  'ttt-score.c',
  'ttt-show-me-pacer.c',
  'ttt-show-me.c',
)

model = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_needs),
  dependencies: model_needs,
)
