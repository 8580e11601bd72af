net_needs = declare_dependency(include_directories: '.', dependencies: [core, gio])
net_sources = files(
  'ttt-address.c',
  'ttt-advert.c',
  'ttt-avahi.c',
  'ttt-dialer.c',
  'ttt-door.c',
  'ttt-link.c',
  'ttt-lookout.c',
  'ttt-match.c',
  'ttt-message.c',
  'ttt-visit-guest.c',
  'ttt-visit-host.c',
  'ttt-visit-text.c',
  'ttt-visit.c',
)
network = declare_dependency(
  link_with: static_library('network', net_sources, dependencies: net_needs),
  dependencies: net_needs,
)
