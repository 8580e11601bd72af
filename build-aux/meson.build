executable('make-puzzles', 'make-puzzles.c', dependencies: core)

# It is not installed, so it may use all of this processor. Fused arithmetic would change the weights.
executable(
  'train-neural-net',
  'train-neural-net.c',
  c_args: cc.get_supported_arguments('-march=native', '-ffp-contract=off'),
  dependencies: core,
)

make_sounds = executable(
  'make-sounds',
  'make-sounds.c',
  dependencies: meson.get_compiler('c', native: true).find_library('m'),
  native: true,
)
