#include "ttt-mistakes.h"

#include <glib/gi18n.h>

#include "ttt-jobs.h"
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
  TttTask task;
} Mistake;

struct _TttMistakes
{
  TttCollection parent_instance;

  GPtrArray *mistakes;
  GPtrArray *losses; /* Of TttHistory. The job is about the first. */
  TttJob *job;
};

G_DEFINE_FINAL_TYPE (TttMistakes, ttt_mistakes, TTT_TYPE_COLLECTION)

static void examine_next_loss (TttMistakes *self);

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
add_take (TttMistakes *self, TttHistory *history, TttTask task)
{
  Mistake *mistake = g_new (Mistake, 1);

  *mistake = (Mistake){ history, ttt_symmetry_identify (ttt_history_get_position (history)), task };
  if (g_ptr_array_find_with_equal_func (self->mistakes, mistake->identity, has_identity, NULL))
    free_mistake (mistake);
  else
    g_ptr_array_add (self->mistakes, mistake);
  if (self->mistakes->len > MAX_MISTAKES)
    g_ptr_array_remove_index (self->mistakes, 0);
}

static void
add_loss_take (TttMistakes *self, TttHistory *history)
{
  g_ptr_array_add (self->losses, history);
  /* The first may be the one that is being searched. */
  if (self->losses->len > MAX_MISTAKES)
    g_ptr_array_remove_index (self->losses, 1);
}

static gboolean
read_group (TttCollection *collection, GKeyFile *file, const char *group)
{
  TttMistakes *self = TTT_MISTAKES (collection);
  g_autofree char *goal = g_key_file_get_value (file, group, "goal", NULL);
  g_autoptr (TttHistory) history = ttt_record_format_read_moves (file, group);
  TttTask task = g_strcmp0 (goal, "win") == 0    ? TTT_TASK_WIN
                 : g_strcmp0 (goal, "best") == 0 ? TTT_TASK_FIND_BEST
                                                 : TTT_TASK_HOLD;
  const TttPosition *position;

  if (history == NULL)
    return goal == NULL && !g_key_file_has_key (file, group, "moves", NULL);
  position = ttt_history_get_position (history);
  if (goal == NULL && ttt_position_get_winner (position) != TTT_MARK_NONE)
    add_loss_take (self, g_steal_pointer (&history));
  else if (g_strcmp0 (goal, ttt_task_get_goal (task)) == 0 && !ttt_position_is_over (position))
    add_take (self, g_steal_pointer (&history), task);
  return history == NULL;
}

/* @goal may be NULL. */
static void
write_game (
    GKeyFile *file, const char *kind, guint index, const TttHistory *history, const char *goal)
{
  g_autofree char *group = g_strdup_printf ("%s %u", kind, index + 1);
  g_autofree char *moves = ttt_notation_write_latest (history, TTT_MAX_PAST_MOVES);

  g_key_file_set_value (file, group, "moves", moves);
  if (goal != NULL)
    g_key_file_set_value (file, group, "goal", goal);
}

static void
write_mistakes (TttCollection *collection, GKeyFile *file)
{
  TttMistakes *self = TTT_MISTAKES (collection);

  for (guint i = 0; i < self->mistakes->len; i++)
    {
      const Mistake *mistake = self->mistakes->pdata[i];

      write_game (file, "Mistake", i, mistake->history, ttt_task_get_goal (mistake->task));
    }
  for (guint i = 0; i < self->losses->len; i++)
    write_game (file, "Loss", i, self->losses->pdata[i], NULL);
}

static void
on_examined (const TttJobResult *result, gpointer owner)
{
  TttMistakes *self = owner;
  g_autoptr (GArray) found = result->mistakes;

  self->job = NULL;
  g_ptr_array_remove_index (self->losses, 0);
  for (guint i = 0; i < found->len; i++)
    add_take (self, ttt_history_copy (g_array_index (found, TttMistake, i).history),
              g_array_index (found, TttMistake, i).task);
  examine_next_loss (self);
  ttt_store_save (TTT_STORE (self));
}

static void
examine_next_loss (TttMistakes *self)
{
  const TttHistory *loss = self->losses->len > 0 ? self->losses->pdata[0] : NULL;

  if (self->job == NULL && loss != NULL)
    self->job = ttt_job_find_mistakes (
        loss,
        ttt_position_has_solver (ttt_history_get_position (loss)) ? 0 : SEARCH_PAUSE_MILLISECONDS,
        on_examined, self);
}

static void
ttt_mistakes_finalize (GObject *object)
{
  TttMistakes *self = TTT_MISTAKES (object);

  g_clear_pointer (&self->job, ttt_job_cancel);
  g_ptr_array_unref (self->mistakes);
  g_ptr_array_unref (self->losses);
  G_OBJECT_CLASS (ttt_mistakes_parent_class)->finalize (object);
}

static void
ttt_mistakes_class_init (TttMistakesClass *klass)
{
  TttCollectionClass *collection_class = TTT_COLLECTION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_mistakes_finalize;
  TTT_STORE_CLASS (klass)->name = "mistakes.ini";
  collection_class->loss = N_ ("Some of the mistakes that you can try again could not be read.");
  collection_class->read_group = read_group;
  collection_class->write_groups = write_mistakes;
}

static void
ttt_mistakes_init (TttMistakes *self)
{
  self->mistakes = g_ptr_array_new_with_free_func (free_mistake);
  self->losses = g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_history_free);
}

void
ttt_mistakes_open (TttMistakes *self, const char *folder)
{
  ttt_store_open (TTT_STORE (self), folder);
  examine_next_loss (self);
}

void
ttt_mistakes_add_loss (TttMistakes *self, const TttHistory *lost)
{
  add_loss_take (self, ttt_history_copy (lost));
  examine_next_loss (self);
  ttt_store_save (TTT_STORE (self));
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
                        .target = -1 };
}

void
ttt_mistakes_remove (TttMistakes *self, const TttPosition *position)
{
  g_autofree char *identity = ttt_symmetry_identify (position);
  guint index;

  if (!g_ptr_array_find_with_equal_func (self->mistakes, identity, has_identity, &index))
    return;
  g_ptr_array_remove_index (self->mistakes, index);
  ttt_store_save (TTT_STORE (self));
}
