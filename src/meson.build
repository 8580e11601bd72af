subdir('core')
subdir('cli')

cli_program = executable('tictactoe-cli', 'cli/main.c', dependencies: cli, install: true)
