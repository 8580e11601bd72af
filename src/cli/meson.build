cli_sources = files(
  'ttt-cli-analyze.c',
  'ttt-cli-move.c',
  'ttt-cli-network.c',
  'ttt-cli-play.c',
  'ttt-cli-puzzles.c',
  'ttt-cli-review.c',
  'ttt-cli.c',
  'ttt-terminal.c',
)

cli = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: network),
  include_directories: '.',
  dependencies: network,
)
