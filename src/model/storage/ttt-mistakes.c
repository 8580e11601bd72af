#include "ttt-mistakes.h"

#include <glib/gi18n.h>

#include "ttt-key-file.h"
#include "ttt-mistake.h"
#include "ttt-notation.h"
#include "ttt-past-games.h"
#include "ttt-record-format.h"
#include "ttt-symmetry.h"

enum
{
  MAX_MISTAKES = 1000,
  /* Nobody waits for this search, so the game's ending and its review have the processor first. */
  SEARCH_PAUSE_MILLISECONDS = 2000,
};

typedef struct
{
  TttHistory *history;
  char *identity;
  TttMove played;
  TttTask task;
} Mistake;

static void
free_mistake (gpointer data)
{
  Mistake *mistake = data;

  ttt_history_free (mistake->history);
  g_free (mistake->identity);
  g_free (mistake);
}

static gboolean
has_identity (gconstpointer mistake, gconstpointer identity)
{
  return g_str_equal (((const Mistake *) mistake)->identity, identity);
}

/* A mistake that is made again waits only once. */
static void
add_take (TttMistakes *self, TttHistory *history, TttMove played, TttTask task)
{
  Mistake *mistake = g_new (Mistake, 1);

  *mistake = (Mistake){ history, ttt_symmetry_identify (ttt_history_get_position (history)), played,
                        task };
  if (g_ptr_array_find_with_equal_func (self->mistakes, mistake->identity, has_identity, NULL))
    free_mistake (mistake);
  else
    g_ptr_array_add (self->mistakes, mistake);
  if (self->mistakes->len > MAX_MISTAKES)
    g_ptr_array_remove_index (self->mistakes, 0);
}

static void
add_game_take (TttMistakes *self, TttHistory *history, TttMark player)
{
  g_ptr_array_add (self->games, ttt_record_new_take (history, TTT_ORIGIN_PAST, player, player));
  /* The first may be the one that is being searched. */
  if (self->games->len > MAX_MISTAKES)
    g_ptr_array_remove_index (self->games, 1);
}

static gboolean
read_group (gpointer data, GKeyFile *file, const char *group)
{
  TttMistakes *self = data;
  g_autofree char *goal = g_key_file_get_value (file, group, "goal", NULL);
  g_autoptr (TttHistory) history = ttt_reader_get_moves (&(TttReader){ file, group });
  TttTask task = g_strcmp0 (goal, "win") == 0    ? TTT_TASK_WIN
                 : g_strcmp0 (goal, "best") == 0 ? TTT_TASK_FIND_BEST
                                                 : TTT_TASK_HOLD;
  g_autofree char *side = g_key_file_get_value (file, group, "side", NULL);
  TttMove played = g_key_file_get_integer (file, group, "played", NULL) - 1;
  const TttPosition *position;

  if (history == NULL)
    return goal == NULL && !g_key_file_has_key (file, group, "moves", NULL);
  position = ttt_history_get_position (history);
  if (goal == NULL && ttt_position_get_winner (position) != TTT_MARK_NONE)
    add_game_take (self, g_steal_pointer (&history),
                   ttt_mark_other (ttt_position_get_winner (position)));
  else if (goal == NULL && ttt_position_is_over (position) && ttt_mark_find (side) != TTT_MARK_NONE)
    add_game_take (self, g_steal_pointer (&history), ttt_mark_find (side));
  else if (g_strcmp0 (goal, ttt_task_get_goal (task)) == 0 && !ttt_position_is_over (position))
    add_take (self, g_steal_pointer (&history),
              ttt_position_check (position, played) == TTT_MOVE_ALLOWED ? played : TTT_NO_MOVE,
              task);
  return history == NULL;
}

static const char *
read_mistakes (gpointer self, GKeyFile *file)
{
  return ttt_key_file_read_groups (file, 1, read_group, self)
             ? NULL
             : _ ("Some of the mistakes that you can try again could not be read.");
}

static void
write_game (GString *text, const char *kind, guint index, const TttHistory *history)
{
  g_autofree char *moves = ttt_notation_write_latest (history, TTT_MAX_PAST_MOVES);

  g_string_append_printf (text, "\n[%s %u]\nmoves=%s\n", kind, index + 1, moves);
}

static void
write_mistakes (gpointer data, GString *text)
{
  TttMistakes *self = data;

  for (guint i = 0; i < self->mistakes->len; i++)
    {
      const Mistake *mistake = self->mistakes->pdata[i];

      write_game (text, "Mistake", i, mistake->history);
      g_string_append_printf (text, "goal=%s\n", ttt_task_get_goal (mistake->task));
      if (mistake->played != TTT_NO_MOVE)
        g_string_append_printf (text, "played=%d\n", mistake->played + 1);
    }
  for (guint i = 0; i < self->games->len; i++)
    {
      const TttRecord *game = self->games->pdata[i];

      write_game (text, "Loss", i, game->history);
      g_string_append_printf (text, "side=%s\n", ttt_mark_get_id (game->person));
    }
}

const TttFormat ttt_mistakes_format = {
  "mistakes.ini", 1, TTT_LEARNING_FILE_MAX_BYTES, TRUE, read_mistakes, write_mistakes,
};

static void
on_examined (const TttJobResult *result, gpointer owner)
{
  TttMistakes *self = owner;
  g_autoptr (GArray) found = result->mistakes;

  self->job = NULL;
  g_ptr_array_remove_index (self->games, 0);
  for (guint i = 0; i < found->len; i++)
    {
      const TttMistake *each = &g_array_index (found, TttMistake, i);

      add_take (self, ttt_history_copy (each->history), each->played, each->task);
    }
  ttt_mistakes_examine (self);
  ttt_store_save (self->store);
}

void
ttt_mistakes_examine (TttMistakes *self)
{
  const TttRecord *game = self->games->len > 0 ? self->games->pdata[0] : NULL;
  int pause;

  if (self->job != NULL || game == NULL)
    return;
  pause = ttt_position_has_solver (ttt_record_get_position (game)) ? 0 : SEARCH_PAUSE_MILLISECONDS;
  self->job = ttt_job_start ((TttJobRequest){ TTT_JOB_MISTAKES, .history = game->history,
                                              .person = game->person, .pause = pause },
                             on_examined, self);
}

TttMistakes *
ttt_mistakes_new (void)
{
  TttMistakes *self = g_new0 (TttMistakes, 1);

  self->store = ttt_store_new (&ttt_mistakes_format, self);
  self->mistakes = g_ptr_array_new_with_free_func (free_mistake);
  self->games = g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_record_free);
  return self;
}

void
ttt_mistakes_free (TttMistakes *self)
{
  g_clear_pointer (&self->job, ttt_job_cancel);
  g_object_unref (self->store);
  g_ptr_array_unref (self->mistakes);
  g_ptr_array_unref (self->games);
  g_free (self);
}

void
ttt_mistakes_add_game (TttMistakes *self, const TttHistory *game, TttMark player)
{
  add_game_take (self, ttt_history_copy (game), player);
  ttt_mistakes_examine (self);
  ttt_store_save (self->store);
}

int
ttt_mistakes_count (TttMistakes *self)
{
  return (int) self->mistakes->len;
}

TttExercise
ttt_mistakes_get (TttMistakes *self, int index)
{
  const Mistake *mistake = self->mistakes->pdata[index];

  return (TttExercise){ .position = *ttt_history_get_position (mistake->history),
                        .task = mistake->task,
                        .target = -1,
                        .played = mistake->played };
}

void
ttt_mistakes_remove (TttMistakes *self, const TttPosition *position)
{
  g_autofree char *identity = ttt_symmetry_identify (position);
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->mistakes, identity, has_identity, &index))
    return;
  g_ptr_array_remove_index (self->mistakes, index);
  ttt_store_save (self->store);
}
