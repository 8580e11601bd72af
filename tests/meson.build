check = dependency('check', required: false)
if not check.found()
  message('Check is not installed, so there are no tests.')
  subdir_done()
endif

# What the suites share. Each part is built once, and brings what it needs.
parts = {'core': core, 'model': model, 'network': network, 'ui': ui_needs}
foreach part : [
  ['support', ['support.c'], ['core']],
  ['oracle', ['oracle.c'], ['support']],
  ['claims', ['claims.c'], ['oracle']],
  ['wire', ['wire.c'], ['support', 'network']],
  ['game', ['game-fixture.c', 'ledger.c', 'profile-fixture.c'], ['support', 'model']],
  ['window', ['picture.c', 'window-fixture.c'], ['game', 'wire', 'ui']],
]
  links = [check]
  foreach name : part[2]
    links += parts[name]
  endforeach
  sources = []
  foreach name : part[1]
    sources += 'support' / name
  endforeach
  library = static_library(
    'test-' + part[0],
    sources,
    c_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
    dependencies: links,
    build_by_default: false,
  )
  parts += {
    part[0]: declare_dependency(
      link_with: library,
      compile_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
      include_directories: 'support',
      dependencies: links,
    ),
  }
endforeach
support = parts['support']
with_oracle = parts['oracle']
with_claims = parts['claims']
with_game = parts['game']
with_checked_net = declare_dependency(sources: net_source, dependencies: with_oracle)
if get_option('b_sanitize') == 'thread'
  wraps = []
  foreach name : [
    'g_mutex_lock',
    'g_mutex_unlock',
    'g_task_propagate_boolean',
    'g_task_return_boolean',
    'g_task_run_in_thread',
  ]
    wraps += '-Wl,--wrap=' + name
  endforeach
  with_game = declare_dependency(
    sources: files('support/glib-ordering.c'),
    link_args: wraps,
    dependencies: with_game,
  )
endif
with_window = [parts['window'], ui]
# The sweep of the keys presses them through the X server.
with_keyboard = [with_window, dependency('x11', required: false), dependency('xtst', required: false)]
with_desktop = find_program('with-desktop')
two_computers = find_program('two-computers')

# Translations are ignored in the C locale, and no other is sure to be installed.
locale = custom_target(
  output: 'en_US.UTF-8',
  command: ['localedef', '-i', 'en_US', '-f', 'UTF-8', '@OUTPUT@'],
  build_by_default: false,
)
# What each Meson suite needs at run time. The end-to-end tests install all of it.
cli_needs = [cli_program, locale, translations[0]]
window_needs = [compiled_schema, locale, translations[0], sounds]
needs = [cli_needs, window_needs, program, desktop_file, metainfo_file]
suite_needs = {'cli': cli_needs, 'window': window_needs}

# These start first, so that no core is left idle at the end.
slow = ['layout', 'themes', 'stress', 'coach', 'keyboard', 'resume', 'sound', 'learn']
# These repeat the same steps in every language or theme, so build-aux/sanitize leaves them out.
matrices = ['layout', 'themes']

test_env = environment({
  # No test may reach this machine's own Avahi.
  'DBUS_SYSTEM_BUS_ADDRESS': 'disabled:',
  'G_SLICE': 'always-malloc',
  'LANGUAGE': '',
  'LC_ALL': 'en_US.UTF-8',
  'LOCPATH': meson.current_build_dir(),
})
# The second is where .ci/unpack-servers puts PulseAudio and Avahi.
program_dirs = [meson.project_build_root() / 'src', meson.project_source_root() / '_build-servers/bin']
test_env.prepend('PATH', program_dirs)

# These suites stand between the game and some of its calls.
wrapped = {
  'game': '-Wl,--wrap=ttt_opponent_choose',
  'random-family': '-Wl,--wrap=ttt_disk_replace',
  'upgrade': '-Wl,--wrap=g_file_set_contents_full,--wrap=remove',
}

# Each is a Meson suite, what it links, a folder, and the Check suites in it.
groups = [
  ['core', with_oracle, 'core/rules', ['rules', 'notation']],
  ['core', with_oracle, 'core/engine', ['solver', 'opponent', 'search']],
  ['core', with_checked_net, 'core/engine', ['neural-net']],
  ['core', with_claims, 'core/coach', ['advisor', 'review', 'ultimate-coach', 'ultimate-review']],
  ['core', with_oracle, 'core/learn', ['lessons', 'puzzles']],
  ['core', core, 'core', ['player']],
  ['core', core, 'core/text', ['board-text']],
  ['net', parts['wire'], 'net', ['match', 'visit']],
  ['model', with_game, 'model/game', ['game', 'open-games', 'score', 'matches', 'offer', 'coach']],
  ['model', [with_game, parts['wire']], 'model/game', ['friends']],
  ['model', with_game, 'model/learn', ['attempt']],
  ['model', with_game, 'model/players', ['household', 'tables', 'random-family']],
  ['model', with_game, 'model/upgrade', ['old-state', 'upgrade']],
  ['model', with_game, 'model/storage', ['state', 'state-file', 'learning-files']],
  ['cli', [cli, gio], 'cli', ['cli']],
  ['window', with_window, 'ui', ['window', 'header', 'clipboard', 'floor-plan', 'layout', 'stress']],
  ['window', with_window, 'ui/style', ['themes']],
  ['window', with_window, 'ui/pages', ['coaching', 'daily', 'dialogs', 'learning', 'players', 'visiting']],
  ['window', with_window, 'ui/board', ['drawing', 'endings']],
]
if with_keyboard[2].found()
  groups += [['window', with_keyboard, 'ui', ['keys']]]
else
  test('keys', find_program('echo'), args: '1..0 # SKIP libXtst is not installed', protocol: 'tap', suite: 'window')
endif
foreach group : groups
  foreach name : group[3]
    suite = executable(
      'test-' + name,
      group[2] / 'test-' + name + '.c',
      dependencies: [support, group[1]],
      link_args: wrapped.get(name, []),
      build_by_default: false,
    )
    test(
      name,
      group[0] == 'window' ? with_desktop : suite,
      args: group[0] == 'window' ? suite : [],
      depends: suite_needs.get(group[0], []),
      env: test_env,
      priority: name in slow ? 1 : 0,
      protocol: 'tap',
      suite: [group[0]] + (name in matrices ? ['matrix'] : []),
      timeout: 900,
    )
    # Again on the renderer that GTK picks by itself. Sanitizers would only see its drivers' leaks.
    if group[2] == 'ui/board' and get_option('b_sanitize') == 'none'
      test(
        name + '-gpu',
        with_desktop,
        args: ['env', 'AS_WITH_GPU=1', suite],
        depends: window_needs,
        env: test_env,
        protocol: 'tap',
        suite: 'gpu',
        timeout: 900,
      )
    endif
  endforeach
endforeach

# The system's Python is the one that has pyatspi.
foreach name : ['launch', 'keyboard', 'learn', 'players', 'resume', 'speech', 'style'] + (gsound.found() ? ['sound'] : [])
  test(
    'e2e-' + name,
    with_desktop,
    args: ['/usr/bin/python3', '-B', files('e2e/test_' + name + '.py')],
    depends: needs,
    env: test_env,
    priority: name in slow ? 1 : 0,
    protocol: 'tap',
    suite: 'e2e',
    timeout: 900,
  )
endforeach

test(
  'e2e-network',
  two_computers,
  args: [with_desktop.full_path(), '/usr/bin/python3', '-B', files('e2e/test_network.py')],
  depends: needs,
  env: test_env,
  priority: 1,
  protocol: 'tap',
  suite: 'e2e',
  timeout: 900,
)

watcher = executable(
  'watch-invitations',
  'net/watch-invitations.c',
  dependencies: network,
  build_by_default: false,
)
test(
  'e2e-discovery',
  two_computers,
  args: ['/usr/bin/python3', '-B', files('e2e/test_discovery.py'), watcher],
  depends: cli_needs,
  env: test_env,
  protocol: 'tap',
  suite: 'e2e',
  timeout: 900,
)

test(
  'referee',
  find_program('python3'),
  args: ['-B', files('cli/test_match.py')],
  depends: cli_needs,
  env: test_env,
  suite: 'cli',
  timeout: 900,
)

test(
  'terminals',
  find_program('python3'),
  args: ['-B', files('cli/test_terminals.py')],
  depends: cli_needs,
  env: test_env,
  suite: 'cli',
  timeout: 900,
)

test(
  'scripts',
  find_program('python3'),
  args: ['-B', files('e2e/test_scripts.py')],
  protocol: 'tap',
  suite: 'data',
  timeout: 900,
)

foreach name, arguments : {
  'desktop': ['desktop', desktop_file],
  'metainfo': ['metainfo', metainfo_file],
  'schema': ['schema', schema_file],
  'manual': ['manual', files('../data/tictactoe.6')],
  'cli-manual': ['manual', files('../data/tictactoe-cli.6')],
  'folders': ['folders'],
  'calls': ['calls', meson.project_build_root() / 'src'],
  'translations': ['translations'],
}
  test(name, find_program('validate'), args: arguments, suite: 'data')
endforeach

subdir('fuzz')
subdir('bench')
