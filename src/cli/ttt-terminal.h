/* Shows a game in the terminal and reads what its player types, for play, host and join. */
#pragma once

#include "ttt-history.h"
#include "ttt-text.h"

enum
{
  TTT_TERMINAL_MAX_ENTRY_BYTES = 1024,
};

typedef enum
{
  TTT_COMMAND_UNDO,
  TTT_COMMAND_HINT,
  TTT_COMMAND_QUIT,
  TTT_COMMAND_NEW,
  TTT_COMMAND_NONE,
} TttCommand;

/* Prints and frees @text, unless it is NULL or empty. */
void ttt_terminal_say_take (char *text);

/* Whether neither input nor output is piped. Scripts rely on a piped game ending with its result
 * and its game text. */
gboolean ttt_terminal_is_interactive (void);

/* Prints the board, and what the player to move must know. */
void ttt_terminal_show_turn (const TttPosition *position, gboolean coordinates);

/* Prints the board, the result and the game text. If it is interactive, the coach's verdict
 * follows. */
void ttt_terminal_show_ending (const TttHistory *history,
                               gboolean coordinates,
                               TttSides sides,
                               gboolean against_perfect);

const char *ttt_terminal_get_play_again (void);

/* Runs the words of a line together, so that “1 2” and “1,2” both mean “12”. The functions below
 * take what this gives. */
char *ttt_terminal_tidy (const char *line, gsize length);

TttCommand ttt_terminal_find_command (const char *entry);
gboolean ttt_terminal_is_yes (const char *entry);

/* TTT_NO_MOVE if it names no square. */
TttMove
ttt_terminal_read_move (const char *entry, const TttPosition *position, gboolean coordinates);
