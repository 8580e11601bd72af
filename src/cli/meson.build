cli_sources = files(
  'ttt-cli-analyze.c',
  'ttt-cli-move.c',
  'ttt-cli-play.c',
  'ttt-cli-review.c',
  'ttt-cli.c',
  'ttt-diagram.c',
  'ttt-picture.c',
  'ttt-table.c',
)

cli = declare_dependency(
  link_with: static_library('cli', cli_sources, dependencies: core),
  include_directories: '.',
  dependencies: core,
)
