#include "ttt-effort.h"

#include <string.h>

/* The fields of its text. The moves come last. */
enum
{
  MARKS,
  HINT,
  MOVES_LEFT,
  FIRST_MOVE,
};

static int
count_moves (const TttEffort *self)
{
  return 2 * ((int) strlen (self->marks) - 1);
}

TttEffort
ttt_effort_new (const TttExercise *exercise)
{
  return (TttEffort){ .marks = { TTT_FOUND_CLEANLY }, .moves_left = exercise->length };
}

void
ttt_effort_add_help (TttEffort *self, char mark)
{
  char *last = &self->marks[count_moves (self) / 2];

  if (*last != TTT_FOUND_WITH_HINT)
    *last = mark;
}

void
ttt_effort_advance (TttEffort *self, const TttPlayout *sequel, int moves_left)
{
  int n_moves = count_moves (self);

  self->hint = TTT_HINT_NONE;
  if (strlen (self->marks) == TTT_EFFORT_MAX_MOVES)
    return;
  self->moves[n_moves] = sequel->moves[0];
  self->moves[n_moves + 1] = sequel->moves[1];
  self->marks[n_moves / 2 + 1] = TTT_FOUND_CLEANLY;
  self->moves_left = moves_left;
}

gboolean
ttt_effort_is_fresh (const TttEffort *self)
{
  return count_moves (self) == 0 && self->marks[0] == TTT_FOUND_CLEANLY;
}

gboolean
ttt_effort_replay (const TttEffort *self, const TttExercise *exercise, TttPosition *reached)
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
ttt_effort_write (const TttEffort *self)
{
  GString *text = g_string_new (self->marks);

  g_string_append_printf (text, " %d %d", self->hint, self->moves_left);
  for (int i = 0; i < count_moves (self); i++)
    g_string_append_printf (text, " %d", self->moves[i]);
  return g_string_free (text, FALSE);
}

gboolean
ttt_effort_read (TttEffort *self, const char *text)
{
  guint64 numbers[FIRST_MOVE + G_N_ELEMENTS (self->moves)] = { 0 };
  g_auto (GStrv) fields = g_strsplit (text, " ", G_N_ELEMENTS (numbers));
  int n_fields = (int) g_strv_length (fields);

  *self = (TttEffort){ 0 };
  if (n_fields < FIRST_MOVE || !ttt_marks_are_valid (fields[MARKS]))
    return FALSE;
  for (int i = HINT; i < n_fields; i++)
    if (!g_ascii_string_to_unsigned (
            fields[i], 10, 0, i == HINT ? TTT_HINT_SQUARE : TTT_MAX_MOVES - 1, &numbers[i], NULL))
      return FALSE;
  g_strlcpy (self->marks, fields[MARKS], sizeof self->marks);
  self->hint = numbers[HINT];
  self->moves_left = (int) numbers[MOVES_LEFT];
  for (int i = FIRST_MOVE; i < n_fields; i++)
    self->moves[i - FIRST_MOVE] = (TttMove) numbers[i];
  return n_fields == FIRST_MOVE + count_moves (self);
}

gboolean
ttt_marks_are_valid (const char *marks)
{
  gsize length = strlen (marks);

  return length > 0 && length <= TTT_EFFORT_MAX_MOVES && strspn (marks, "chw") == length;
}

TttTick
ttt_marks_get_tick (const char *marks)
{
  return strpbrk (marks, "hw") != NULL ? TTT_TICK_OPEN : TTT_TICK_FULL;
}
