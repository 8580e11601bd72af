/* What a player types at a prompt. */
#pragma once

#include "ttt-position.h"

enum
{
  TTT_ENTRY_MAX_BYTES = 1024,
};

typedef enum
{
  TTT_COMMAND_UNDO,
  TTT_COMMAND_HINT,
  TTT_COMMAND_QUIT,
  TTT_COMMAND_NEW,
  TTT_COMMAND_NONE,
} TttCommand;

/* Runs the words of a line together, so that “1 2” and “1,2” both mean “12”. The other functions
 * take what this gives. */
char *ttt_entry_tidy (const GString *line);

TttCommand ttt_entry_find_command (const char *entry);
gboolean ttt_entry_is_yes (const char *entry);

/* TTT_NO_MOVE if it names no square. */
TttMove ttt_entry_read_move (const char *entry, const TttPosition *position, gboolean coordinates);
