executable('train-neural-net', 'train-neural-net.c', dependencies: core)
