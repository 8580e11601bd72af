ui_folders = include_directories('.', 'board', 'pages', 'speech', 'style', 'widgets')
ui_needs = declare_dependency(include_directories: ui_folders, dependencies: [model, gtk, gsound])
ui_sources = files(
  'board/ttt-board.c',
  'board/ttt-confetti.c',
  'board/ttt-grid-overlay.c',
  'board/ttt-grid-view.c',
  'board/ttt-paint.c',
  'board/ttt-scene.c',
  'board/ttt-square.c',
  'board/ttt-tile.c',
  'board/ttt-tween.c',
  'pages/ttt-about-dialog.c',
  'pages/ttt-dialog.c',
  'pages/ttt-guide-dialog.c',
  'pages/ttt-play-page.c',
  'pages/ttt-reset-dialog.c',
  'pages/ttt-shortcuts-dialog.c',
  'speech/ttt-narration.c',
  'speech/ttt-speech.c',
  'style/ttt-appearance.c',
  'style/ttt-gtk-setting.c',
  'style/ttt-palette.c',
  'style/ttt-style.c',
  'ttt-actions.c',
  'ttt-application.c',
  'ttt-clipboard.c',
  'ttt-keys.c',
  'ttt-renderer.c',
  'ttt-shortcuts.c',
  'ttt-sound.c',
  'ttt-window.c',
  'widgets/ttt-choice.c',
  'widgets/ttt-chooser.c',
  'widgets/ttt-face.c',
  'widgets/ttt-floor-plan.c',
  'widgets/ttt-glyph.c',
  'widgets/ttt-graph.c',
  'widgets/ttt-layout.c',
  'widgets/ttt-menu-button.c',
  'widgets/ttt-move-list.c',
  'widgets/ttt-page-stack.c',
  'widgets/ttt-reading-list.c',
  'widgets/ttt-score-card.c',
  'widgets/ttt-score-cards.c',
  'widgets/ttt-shrink-box.c',
  'widgets/ttt-toast.c',
  'widgets/ttt-widget.c',
)

# The PNGs spare start-up the SVG library. They are made by `rsvg-convert -w 192 data/app.svg` and
# `gtk4-encode-symbolic-svg FILE 32x32`.
resources = gnome.compile_resources(
  'resources',
  configure_file(input: 'resources.xml.in', output: 'resources.xml', configuration: names),
)

# Linked whole, because nothing refers to the resources by name.
ui = declare_dependency(
  link_whole: static_library('ui', ui_sources, resources, dependencies: ui_needs),
  dependencies: ui_needs,
)
