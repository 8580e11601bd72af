check = dependency('check', required: false)
if not check.found()
  message('Check is not installed, so there are no tests.')
  subdir_done()
endif

support = declare_dependency(
  sources: files('support.c'),
  compile_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  include_directories: '.',
  dependencies: check,
)
with_oracle = declare_dependency(sources: files('oracle.c'), dependencies: core)
with_game = declare_dependency(sources: files('game-fixture.c'), dependencies: model)
with_window = declare_dependency(sources: files('window-fixture.c'), dependencies: [with_game, ui])
with_desktop = find_program('with-desktop')

# Translations are ignored in the C locale, and no other is sure to be installed.
locale = custom_target(
  output: 'en_US.UTF-8',
  command: ['localedef', '-i', 'en_US', '-f', 'UTF-8', '@OUTPUT@'],
  build_by_default: false,
)
needs = [cli_program, program, compiled_schema, locale, translations[0]]

test_env = environment({
  'G_SLICE': 'always-malloc',
  'LANGUAGE': '',
  'LC_ALL': 'en_US.UTF-8',
  'LOCPATH': meson.current_build_dir(),
})
test_env.prepend('PATH', meson.project_build_root() / 'src')

# Each is a Meson suite, what it links, and its Check suites.
groups = [
  ['core', with_oracle, ['rules', 'notation', 'solver', 'opponent', 'search', 'coach', 'review']],
  ['model', with_game, ['game', 'score', 'store', 'tutor']],
  ['cli', [cli, gio], ['cli']],
  ['window', with_window, ['window', 'drawing', 'layout', 'stress']],
]
foreach group : groups
  foreach name : group[2]
    suite = executable('test-' + name, 'test-' + name + '.c', dependencies: [support, group[1]])
    test(
      name,
      group[0] == 'window' ? with_desktop : suite,
      args: group[0] == 'window' ? suite : [],
      depends: needs,
      env: test_env,
      protocol: 'tap',
      suite: group[0],
      timeout: 900,
    )
  endforeach
endforeach
