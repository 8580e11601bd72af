executable('make-puzzles', 'make-puzzles.c', dependencies: core)
executable('train-neural-net', 'train-neural-net.c', dependencies: core)

make_sounds = executable(
  'make-sounds',
  'make-sounds.c',
  dependencies: meson.get_compiler('c', native: true).find_library('m'),
  native: true,
)
