foreach name : ['learning', 'notation', 'protocol', 'state']
  target = files('fuzz-' + name + '.c')
  replay = executable(
    'test-fuzz-' + name,
    ['test-fuzz.c', target],
    c_args: '-DINPUTS="@0@"'.format(meson.current_source_dir() / name),
    dependencies: [support, model],
    build_by_default: false,
  )
  test('fuzz-' + name, replay, env: test_env, protocol: 'tap', suite: 'core')

  # build-aux/fuzz builds and runs these.
  if cc.get_id() == 'clang'
    executable(
      'fuzz-' + name,
      target,
      link_args: '-fsanitize=fuzzer',
      dependencies: model,
      build_by_default: false,
    )
  endif
endforeach
