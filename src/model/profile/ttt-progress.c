#include "ttt-progress.h"

#include <glib/gi18n.h>

#define GROUP "Progress"
#define SOLVED "solved"
#define RESULTS "Results"
#define UNFINISHED "Unfinished"
#define RUNGS "Rungs"

struct _TttProgress
{
  TttCollection parent_instance;

  GTree *ids;      /* None is ever dropped, whatever the date */
  GKeyFile *notes; /* The other groups, as they are stored */
};

G_DEFINE_FINAL_TYPE (TttProgress, ttt_progress, TTT_TYPE_COLLECTION)

static gboolean
is_valid_note (const char *group, const char *value)
{
  if (g_str_equal (group, RESULTS))
    return ttt_marks_are_valid (value);
  if (g_str_equal (group, UNFINISHED))
    return ttt_effort_read (&(TttEffort){ 0 }, value);
  return g_str_equal (group, RUNGS) &&
         g_ascii_string_to_unsigned (value, 10, 0, TTT_N_RUNGS - 1, NULL, NULL);
}

static gboolean
read_group (TttCollection *collection, GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  gboolean is_whole = TRUE;

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (file, group, *key, NULL);

      if (g_str_equal (value, SOLVED))
        g_tree_insert (TTT_PROGRESS (collection)->ids, g_strdup (*key), NULL);
      else if (is_valid_note (group, value))
        g_key_file_set_value (TTT_PROGRESS (collection)->notes, group, *key, value);
      else
        is_whole = FALSE;
    }
  return is_whole ||
         !g_strv_contains ((const char *[]){ GROUP, RESULTS, UNFINISHED, RUNGS, NULL }, group);
}

static void
write_groups (TttCollection *collection, GKeyFile *file)
{
  GKeyFile *notes = TTT_PROGRESS (collection)->notes;
  g_auto (GStrv) groups = g_key_file_get_groups (notes, NULL);

  for (GTreeNode *node = g_tree_node_first (TTT_PROGRESS (collection)->ids); node != NULL;
       node = g_tree_node_next (node))
    g_key_file_set_value (file, GROUP, g_tree_node_key (node), SOLVED);
  for (char **group = groups; *group != NULL; group++)
    {
      g_auto (GStrv) keys = g_key_file_get_keys (notes, *group, NULL, NULL);

      for (char **key = keys; *key != NULL; key++)
        {
          g_autofree char *value = g_key_file_get_value (notes, *group, *key, NULL);

          g_key_file_set_value (file, *group, *key, value);
        }
    }
}

static void
ttt_progress_finalize (GObject *object)
{
  g_tree_unref (TTT_PROGRESS (object)->ids);
  g_key_file_unref (TTT_PROGRESS (object)->notes);
  G_OBJECT_CLASS (ttt_progress_parent_class)->finalize (object);
}

static void
ttt_progress_class_init (TttProgressClass *klass)
{
  TttCollectionClass *collection_class = TTT_COLLECTION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_progress_finalize;
  TTT_STORE_CLASS (klass)->name = "progress.ini";
  collection_class->loss = N_ ("Some of your progress in lessons and puzzles could not be read.");
  collection_class->read_group = read_group;
  collection_class->write_groups = write_groups;
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer unused)
{
  return g_strcmp0 (a, b);
}

static void
ttt_progress_init (TttProgress *self)
{
  self->ids = g_tree_new_full (compare_ids, NULL, g_free, NULL);
  self->notes = g_key_file_new ();
}

gboolean
ttt_progress_has (TttProgress *self, const char *id)
{
  return g_tree_lookup_node (self->ids, id) != NULL;
}

void
ttt_progress_add (TttProgress *self, const char *id, const char *marks)
{
  if (ttt_progress_has (self, id))
    return;
  g_tree_insert (self->ids, g_strdup (id), NULL);
  g_key_file_remove_key (self->notes, UNFINISHED, id, NULL);
  if (marks != NULL)
    g_key_file_set_value (self->notes, RESULTS, id, marks);
  ttt_store_save (TTT_STORE (self));
}

char *
ttt_progress_get_marks (TttProgress *self, const char *id)
{
  return g_key_file_get_value (self->notes, RESULTS, id, NULL);
}

TttTick
ttt_progress_get_tick (TttProgress *self, TttDay day)
{
  g_autofree char *id = ttt_puzzles_get_daily_id (day);
  g_autofree char *marks = ttt_progress_get_marks (self, id);

  if (!ttt_progress_has (self, id))
    return TTT_TICK_NONE;
  return marks != NULL ? ttt_marks_get_tick (marks) : TTT_TICK_FULL;
}

int
ttt_progress_count_streak (TttProgress *self, TttDay today)
{
  TttDay last = ttt_progress_get_tick (self, today) != TTT_TICK_NONE ? today : today - 1;
  TttDay day = last;

  while (day > 0 && ttt_progress_get_tick (self, day) != TTT_TICK_NONE)
    day--;
  return (int) (last - day);
}

gboolean
ttt_progress_find_effort (TttProgress *self, const char *id, TttEffort *effort)
{
  g_autofree char *text = g_key_file_get_value (self->notes, UNFINISHED, id, NULL);

  return text != NULL && !ttt_progress_has (self, id) && ttt_effort_read (effort, text);
}

static void
set_note_take (TttProgress *self, const char *group, const char *key, char *value)
{
  g_autofree char *earlier = g_key_file_get_value (self->notes, group, key, NULL);

  if (g_strcmp0 (value, earlier) != 0)
    {
      g_key_file_set_value (self->notes, group, key, value);
      ttt_store_save (TTT_STORE (self));
    }
  g_free (value);
}

void
ttt_progress_set_effort (TttProgress *self, const char *id, const TttEffort *effort)
{
  if (!ttt_progress_has (self, id) && !ttt_effort_is_fresh (effort))
    set_note_take (self, UNFINISHED, id, ttt_effort_write (effort));
}

int
ttt_progress_get_rung (TttProgress *self, TttRulesId rules)
{
  if (!g_key_file_has_key (self->notes, RUNGS, ttt_rules[rules].id, NULL))
    return -1;
  return g_key_file_get_integer (self->notes, RUNGS, ttt_rules[rules].id, NULL);
}

void
ttt_progress_set_rung (TttProgress *self, TttRulesId rules, int rung)
{
  set_note_take (self, RUNGS, ttt_rules[rules].id,
                 g_strdup_printf ("%d", CLAMP (rung, 0, TTT_N_RUNGS - 1)));
}

gboolean
ttt_progress_has_any_daily_puzzle (TttProgress *self)
{
  /* Dates come before all other ids, which begin with a letter. */
  GTreeNode *first = g_tree_lower_bound (self->ids, "0");

  return first != NULL && g_ascii_isdigit (*(const char *) g_tree_node_key (first));
}

int
ttt_progress_find_exercise (TttProgress *self, const TttLesson *lesson)
{
  for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
    if (!ttt_progress_has (self, lesson->exercises[i].id))
      return i;
  return -1;
}
