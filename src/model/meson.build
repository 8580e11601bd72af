model_folders = include_directories('game', 'learn', 'players', 'profile')
model_needs = declare_dependency(include_directories: model_folders, dependencies: [network])
model_sources = files(
  'game/ttt-coach.c',
  'game/ttt-game.c',
  'game/ttt-jobs.c',
  'game/ttt-next-step.c',
  'game/ttt-open-games.c',
  'game/ttt-record.c',
  'game/ttt-reviewer.c',
  'game/ttt-score.c',
  'game/ttt-seat.c',
  'game/ttt-session.c',
  'game/ttt-show-me.c',
  'learn/ttt-attempt.c',
  'learn/ttt-course.c',
  'learn/ttt-series.c',
  'players/ttt-household.c',
  'players/ttt-player-folder.c',
  'players/ttt-players-file.c',
  'players/ttt-visit-game.c',
  'profile/ttt-collection.c',
  'profile/ttt-disk.c',
  'profile/ttt-key-file.c',
  'profile/ttt-mistakes.c',
  'profile/ttt-past-games.c',
  'profile/ttt-profile.c',
  'profile/ttt-progress.c',
  'profile/ttt-record-format.c',
  'profile/ttt-score-format.c',
  'profile/ttt-state-file.c',
  'profile/ttt-state.c',
  'profile/ttt-store.c',
)

model = declare_dependency(
  link_with: static_library('model', model_sources, dependencies: model_needs),
  dependencies: model_needs,
)
