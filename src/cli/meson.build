cli_sources = files(
  'ttt-board-printer.c',
  'ttt-board-string.c',
  'ttt-cli-analyze.c',
  'ttt-cli-host.c',
  'ttt-cli-join.c',
  'ttt-cli-move.c',
  'ttt-cli-play.c',
  'ttt-cli-puzzles.c',
  'ttt-cli-review.c',
  'ttt-cli.c',
  'ttt-entry.c',
  'ttt-prompt.c',
  'ttt-terminal-game.c',
  'ttt-terminal-visit.c',
)

cli = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: network),
  include_directories: '.',
  dependencies: network,
)
