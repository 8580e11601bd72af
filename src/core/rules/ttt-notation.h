/* Game text, in and out. Reading replays the moves through the rules. See docs/formats.md. */
#pragma once

#include "ttt-history.h"

enum
{
  TTT_NOTATION_MAX_BYTES = 1024 * 1024,
};

/* Reads a game from @length bytes of any kind. An error has only a message, for the player. */
TttHistory *ttt_notation_read (const char *text, gsize length, GError **error);

/* The same for text that is pasted over a game of @shown. Blank text is refused, punctuation
 * and emoji around it are passed over, and moves that only make sense under those rules need not
 * name them. */
TttHistory *
ttt_notation_read_pasted (const char *text, gsize length, TttRulesId shown, GError **error);

/* Like ttt_notation_read(), with no limit on length, for a game that has grown since it was pasted.
 */
TttHistory *ttt_notation_read_unlimited (const char *text, gsize length, GError **error);

/* Reads a square, or a board and a square as 55 or 5-5, in ASCII digits. Anything else is
 * TTT_NO_MOVE. */
TttMove ttt_notation_read_place (const TttPosition *position, const char *digits);

/* Takes a lower-case mark off the front of *@word, if it has one. */
TttMark ttt_notation_read_mark (const char **word);

/* Writes the first @n_moves moves of a game. */
char *ttt_notation_write (const TttHistory *history, int n_moves);

/* Writes a game up to its cursor. Of a longer one it writes the latest @max_moves, which in
 * Vanishing give the same position. */
char *ttt_notation_write_latest (const TttHistory *history, int max_moves);

/* Writes a game up to its cursor so that ttt_notation_read_pasted() takes it. If it is too long
 * even without its marks, only the latest moves are written, which give the same position. */
char *ttt_notation_write_for_pasting (const TttHistory *history, gboolean *is_whole);

/* The number that is written for @move: 5, or 55 where there are nine boards. */
int ttt_notation_get_number (const TttPosition *position, TttMove move);
