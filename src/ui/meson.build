ui_folders = include_directories('.', 'board', 'pages', 'speech', 'widgets')
ui_needs = declare_dependency(include_directories: ui_folders, dependencies: [model, gtk])
ui_sources = files(
  'board/ttt-board.c',
  'board/ttt-grid-overlay.c',
  'board/ttt-grid-view.c',
  'board/ttt-paint.c',
  'board/ttt-scene.c',
  'board/ttt-square.c',
  'board/ttt-tween.c',
  'pages/ttt-dialogs.c',
  'speech/ttt-narration.c',
  'speech/ttt-speech.c',
  'ttt-actions.c',
  'ttt-application.c',
  'ttt-clipboard.c',
  'ttt-keys.c',
  'ttt-menus.c',
  'ttt-palette.c',
  'ttt-style.c',
  'ttt-window.c',
  'widgets/ttt-glyph.c',
  'widgets/ttt-icon.c',
  'widgets/ttt-layout.c',
  'widgets/ttt-legend.c',
  'widgets/ttt-page-stack.c',
  'widgets/ttt-score-cards.c',
  'widgets/ttt-shrink-box.c',
  'widgets/ttt-toast.c',
  'widgets/ttt-widget.c',
)

# logo.png is made by: rsvg-convert -w 192 data/app.svg
resources = gnome.compile_resources(
  'resources',
  configure_file(input: 'resources.xml.in', output: 'resources.xml', configuration: names),
)

# Linked whole, because nothing refers to the resources by name.
ui = declare_dependency(
  link_whole: static_library('ui', ui_sources, resources, dependencies: ui_needs),
  dependencies: ui_needs,
)
