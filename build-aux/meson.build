executable('train-network', 'train-network.c', dependencies: core)
