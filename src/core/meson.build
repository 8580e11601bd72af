core_deps = [glib, libm]
core_sources = files(
  'ttt-coach.c',
  'ttt-grid.c',
  'ttt-hint-text.c',
  'ttt-history.c',
  'ttt-lookahead.c',
  'ttt-network.c',
  'ttt-notation.c',
  'ttt-opponent.c',
  'ttt-position.c',
  'ttt-rating.c',
  'ttt-review-text.c',
  'ttt-review.c',
  'ttt-rules.c',
  'ttt-search.c',
  'ttt-setup.c',
  'ttt-solver.c',
  'ttt-text.c',
  'ttt-threats.c',
  'ttt-typed.c',
)

core = declare_dependency(
  link_with: static_library('core', core_sources, dependencies: [core_deps, config]),
  include_directories: '.',
  dependencies: [core_deps, config],
)
