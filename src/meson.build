subdir('core')
subdir('net')
subdir('cli')
subdir('model')
subdir('ui')

cli_program = executable('tictactoe-cli', 'cli/main.c', dependencies: cli, install: true)
program = executable('tictactoe', 'ui/main.c', dependencies: ui, install: true)
