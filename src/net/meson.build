net_needs = declare_dependency(include_directories: '.', dependencies: [core, gio])
net_sources = files(
  'ttt-address.c',
  'ttt-connection.c',
  'ttt-discovery.c',
  'ttt-match.c',
  'ttt-message.c',
  'ttt-visit-text.c',
  'ttt-visit.c',
)
network = declare_dependency(
  link_with: static_library('network', net_sources, dependencies: net_needs),
  dependencies: net_needs,
)
