ui_sources = files(
  'ttt-actions.c',
  'ttt-application.c',
  'ttt-board.c',
  'ttt-cards.c',
  'ttt-clipboard.c',
  'ttt-dialogs.c',
  'ttt-fit.c',
  'ttt-glyph.c',
  'ttt-icon.c',
  'ttt-keys.c',
  'ttt-layout.c',
  'ttt-legend.c',
  'ttt-look.c',
  'ttt-menus.c',
  'ttt-narration.c',
  'ttt-notice.c',
  'ttt-overlay.c',
  'ttt-pages.c',
  'ttt-paint.c',
  'ttt-palette.c',
  'ttt-panel.c',
  'ttt-speech.c',
  'ttt-square.c',
  'ttt-style.c',
  'ttt-tween.c',
  'ttt-widget.c',
  'ttt-window.c',
)

# logo.png is made by: rsvg-convert -w 192 data/app.svg
resources = gnome.compile_resources(
  'resources',
  configure_file(input: 'resources.xml.in', output: 'resources.xml', configuration: names),
)

# Linked whole, because nothing refers to the resources by name.
ui = declare_dependency(
  link_whole: static_library('ui', ui_sources, resources, dependencies: [model, gtk]),
  include_directories: '.',
  dependencies: [model, gtk],
)
