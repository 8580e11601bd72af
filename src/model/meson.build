model_folders = include_directories('.', 'game', 'learn', 'players', 'storage', 'table', 'upgrade')
model_needs = declare_dependency(include_directories: model_folders, dependencies: [network])
model_sources = files(
  'game/ttt-coach.c',
  'game/ttt-friend-seat.c',
  'game/ttt-offer.c',
  'game/ttt-session.c',
  'learn/ttt-attempt.c',
  'learn/ttt-exercise-runner.c',
  'players/ttt-household.c',
  'storage/ttt-disk.c',
  'storage/ttt-key-file.c',
  'storage/ttt-mistakes.c',
  'storage/ttt-past-games.c',
  'storage/ttt-profile.c',
  'storage/ttt-progress.c',
  'storage/ttt-record-format.c',
  'storage/ttt-state.c',
  'storage/ttt-store.c',
  'table/ttt-record.c',
  'table/ttt-table.c',
  'upgrade/ttt-old-state.c',
  'upgrade/ttt-upgrade.c',
  'ttt-jobs.c',
)

model = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_needs),
  dependencies: model_needs,
)
