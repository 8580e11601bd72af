po_dir = meson.project_source_root() / 'po'

desktop_file = i18n.merge_file(
  input: configure_file(input: 'app.desktop.in.in', output: 'app.desktop.in', configuration: names),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'applications',
)

metainfo_file = i18n.merge_file(
  input: configure_file(
    input: 'app.metainfo.xml.in',
    output: 'app.metainfo.xml',
    configuration: names,
  ),
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

schema_file = configure_file(
  input: 'app.gschema.xml.in',
  output: app_id + '.gschema.xml',
  configuration: names,
  install_dir: datadir / 'glib-2.0/schemas',
)

# The program looks here when it runs uninstalled.
compiled_schema = custom_target(
  input: schema_file,
  output: 'gschemas.compiled',
  command: [find_program('glib-compile-schemas'), '--strict', '@OUTDIR@'],
  build_by_default: true,
)

sounds = []
foreach name : gsound.found() ? ['move-x', 'move-o', 'refusal', 'board', 'win', 'match', 'loss', 'draw'] : []
  sounds += custom_target(
    output: name + '.wav',
    command: [make_sounds, name, '@OUTPUT@'],
    install: true,
    install_dir: sound_dir,
  )
endforeach

icon_dir = datadir / 'icons/hicolor'
install_data('app.svg', rename: app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data(
  'app-symbolic.svg',
  rename: app_id + '-symbolic.svg',
  install_dir: icon_dir / 'symbolic/apps',
)

install_man('tictactoe.6', 'tictactoe-cli.6')
