built = {}
foreach name, links : {
  'bench-analyze': [support, core],
  'bench-engine': core,
  'bench-pages': [support, with_window],
  'bench-review': core,
  'bench-window': [support, with_window],
  'empty-window': gtk,
}
  built += {
    name: executable(
      name,
      name + '.c',
      dependencies: links,
      include_directories: '../support',
      build_by_default: false,
    ),
  }
endforeach

benchmark('engine', built['bench-engine'], timeout: 0)
benchmark('review', built['bench-review'], args: files('proven-verdicts.tsv'), timeout: 0)
benchmark('analyze', built['bench-analyze'], depends: needs, env: test_env, timeout: 0)
benchmark(
  'window',
  with_desktop,
  args: built['bench-window'],
  depends: needs,
  env: {'SCREEN': '3840x2160', 'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data'},
  timeout: 0,
)
benchmark('pages', with_desktop, args: built['bench-pages'], depends: needs, env: test_env, timeout: 0)
benchmark(
  'startup',
  find_program('env'),
  args: ['dbus-run-session', 'python3', files('startup.py'), program, built['empty-window']],
  depends: needs,
  timeout: 0,
)
