subdir('core')
subdir('cli')
subdir('model')

cli_program = executable('tictactoe-cli', 'cli/main.c', dependencies: cli, install: true)
