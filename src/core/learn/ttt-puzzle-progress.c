#include "ttt-puzzle-progress.h"

#include <string.h>

/* The fields of its text. The moves come last. */
enum
{
  ASSISTS,
  HINT,
  MOVES_LEFT,
  FIRST_MOVE,
};

static int
count_moves (const TttPuzzleProgress *self)
{
  return 2 * ((int) strlen (self->assists) - 1);
}

TttPuzzleProgress
ttt_puzzle_progress_new (const TttExercise *exercise)
{
  return (TttPuzzleProgress){ .assists = { TTT_FOUND_CLEANLY }, .moves_left = exercise->length };
}

void
ttt_puzzle_progress_add_help (TttPuzzleProgress *self, char assist)
{
  char *last = &self->assists[count_moves (self) / 2];

  if (*last != TTT_FOUND_WITH_HINT)
    *last = assist;
}

void
ttt_puzzle_progress_advance (TttPuzzleProgress *self, const TttPlayout *sequel, int moves_left)
{
  int n_moves = count_moves (self);

  self->hint = TTT_HINT_NONE;
  if (strlen (self->assists) == TTT_MAX_PUZZLE_MOVES)
    return;
  self->moves[n_moves] = sequel->moves[0];
  self->moves[n_moves + 1] = sequel->moves[1];
  self->assists[n_moves / 2 + 1] = TTT_FOUND_CLEANLY;
  self->moves_left = moves_left;
}

gboolean
ttt_puzzle_progress_is_fresh (const TttPuzzleProgress *self)
{
  return count_moves (self) == 0 && self->assists[0] == TTT_FOUND_CLEANLY;
}

gboolean
ttt_puzzle_progress_replay (const TttPuzzleProgress *self,
                            const TttExercise *exercise,
                            TttPosition *reached)
{
  *reached = exercise->position;
  for (int i = 0; i < count_moves (self); i++)
    {
      if (ttt_position_check (reached, self->moves[i]) != TTT_MOVE_ALLOWED)
        return FALSE;
      ttt_position_apply (reached, self->moves[i]);
    }
  return !ttt_position_is_over (reached);
}

char *
ttt_puzzle_progress_write (const TttPuzzleProgress *self)
{
  GString *text = g_string_new (self->assists);

  g_string_append_printf (text, " %d %d", self->hint, self->moves_left);
  for (int i = 0; i < count_moves (self); i++)
    g_string_append_printf (text, " %d", self->moves[i]);
  return g_string_free (text, FALSE);
}

gboolean
ttt_puzzle_progress_read (TttPuzzleProgress *self, const char *text)
{
  guint64 numbers[FIRST_MOVE + G_N_ELEMENTS (self->moves)] = { 0 };
  g_auto (GStrv) fields = g_strsplit (text, " ", G_N_ELEMENTS (numbers));
  int n_fields = (int) g_strv_length (fields);

  *self = (TttPuzzleProgress){ 0 };
  if (n_fields < FIRST_MOVE || !ttt_assists_are_valid (fields[ASSISTS]))
    return FALSE;
  for (int i = HINT; i < n_fields; i++)
    if (!g_ascii_string_to_unsigned (
            fields[i], 10, 0, i == HINT ? TTT_HINT_SQUARE : TTT_MAX_MOVES - 1, &numbers[i], NULL))
      return FALSE;
  g_strlcpy (self->assists, fields[ASSISTS], sizeof self->assists);
  self->hint = numbers[HINT];
  self->moves_left = (int) numbers[MOVES_LEFT];
  for (int i = FIRST_MOVE; i < n_fields; i++)
    self->moves[i - FIRST_MOVE] = (TttMove) numbers[i];
  return n_fields == FIRST_MOVE + count_moves (self);
}

gboolean
ttt_assists_are_valid (const char *assists)
{
  gsize length = strlen (assists);

  return length > 0 && length <= TTT_MAX_PUZZLE_MOVES && strspn (assists, "chw") == length;
}

TttTick
ttt_assists_get_tick (const char *assists)
{
  return strpbrk (assists, "hw") != NULL ? TTT_TICK_OPEN : TTT_TICK_FULL;
}
