core_folders = include_directories('.', 'coach', 'engine', 'learn', 'rules', 'text')
core_needs = declare_dependency(include_directories: core_folders, dependencies: [glib, libm, config])
core_sources = files(
  'coach/ttt-advisor.c',
  'coach/ttt-review.c',
  'coach/ttt-reviewed-move.c',
  'coach/ttt-strategy.c',
  'coach/ttt-threats.c',
  'engine/ttt-opponent.c',
  'engine/ttt-rating.c',
  'engine/ttt-search.c',
  'engine/ttt-solver.c',
  'learn/ttt-puzzle-progress.c',
  'learn/ttt-exercise.c',
  'learn/ttt-lessons.c',
  'learn/ttt-mistake.c',
  'learn/ttt-puzzles.c',
  'rules/ttt-history.c',
  'rules/ttt-notation.c',
  'rules/ttt-position.c',
  'rules/ttt-rules.c',
  'rules/ttt-symmetry.c',
  'rules/ttt-token.c',
  'text/ttt-advice-text.c',
  'text/ttt-board-text.c',
  'text/ttt-coach-text.c',
  'text/ttt-exercise-text.c',
  'text/ttt-prose.c',
  'text/ttt-review-text.c',
  'text/ttt-text.c',
  'ttt-paths.c',
  'ttt-player.c',
)

# Ultimate's inner loops share nothing between threads, and ThreadSanitizer makes them too slow to test.
search = static_library(
  'search',
  'engine/ttt-alpha-beta.c',
  'engine/ttt-features.c',
  c_args: get_option('b_sanitize') == 'thread' ? '-fno-sanitize=thread' : [],
  dependencies: core_needs,
)

# A sanitizer or -O1 undoes the net's vector loops, and every search with them. Its own test has a checked copy.
net_source = files('engine/ttt-neural-net.c')
net = static_library(
  'net',
  net_source,
  c_args: get_option('b_sanitize') == 'none' ? [] : ['-fno-sanitize=all', '-O2'],
  dependencies: core_needs,
)

core = declare_dependency(
  link_with: static_library('core', core_sources, link_whole: [search, net], dependencies: core_needs),
  dependencies: core_needs,
)
