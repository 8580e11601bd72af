built = {}
foreach name, links : {
  'bench-analyze': [support, core],
  'bench-engine': core,
  'bench-memory': [support, with_window],
  'bench-network': [support, with_window],
  'bench-pages': [support, with_window],
  'bench-review': core,
  'bench-window': [support, with_window],
  'empty-window': gtk,
  'fill-household': model,
  'solve-games': glib,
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
benchmark('review', built['bench-review'], args: files('solved-games.tsv'), timeout: 0)
benchmark('analyze', built['bench-analyze'], depends: needs, env: test_env, timeout: 0)
# These are built too deep in the build folder to find the settings' schema by themselves.
foreach name, screen : {'window': '3840x2160', 'pages': '1920x1080', 'memory': '1920x1080'}
  benchmark(
    name,
    with_desktop,
    args: built['bench-' + name],
    depends: [needs, built['fill-household']],
    env: {
      'FILL': built['fill-household'].full_path(),
      'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
      'SCREEN': screen,
    },
    timeout: 0,
  )
endforeach
benchmark(
  'network',
  two_computers,
  args: [
    with_desktop.full_path(),
    'sh',
    '-c',
    '[ -n "$NO_COMPUTERS" ] || exec at right "$0"; echo "$NO_COMPUTERS"; exit 77',
    built['bench-network'],
  ],
  depends: needs,
  env: {
    'GSETTINGS_SCHEMA_DIR': meson.project_build_root() / 'data',
    'PATH': ':'.join(program_dirs + ['/usr/bin', '/bin']),
  },
  timeout: 0,
)
benchmark(
  'startup',
  find_program('env'),
  args: ['dbus-run-session', 'python3', files('startup.py'), program, built['empty-window'], built['fill-household']],
  depends: needs,
  timeout: 0,
)
