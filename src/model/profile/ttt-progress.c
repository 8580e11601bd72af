#include "ttt-progress.h"

#include <glib/gi18n.h>

#define GROUP "Progress"
#define SOLVED "solved"

struct _TttProgress
{
  TttCollection parent_instance;

  GTree *ids; /* None is ever dropped, whatever the date */
};

G_DEFINE_FINAL_TYPE (TttProgress, ttt_progress, TTT_TYPE_COLLECTION)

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
      else
        is_whole = FALSE;
    }
  return is_whole || !g_str_equal (group, GROUP);
}

static void
write_ids (TttCollection *collection, GKeyFile *file)
{
  for (GTreeNode *node = g_tree_node_first (TTT_PROGRESS (collection)->ids); node != NULL;
       node = g_tree_node_next (node))
    g_key_file_set_value (file, GROUP, g_tree_node_key (node), SOLVED);
}

static void
ttt_progress_finalize (GObject *object)
{
  g_tree_unref (TTT_PROGRESS (object)->ids);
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
  collection_class->write_groups = write_ids;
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
}

gboolean
ttt_progress_has (TttProgress *self, const char *id)
{
  return g_tree_lookup_node (self->ids, id) != NULL;
}

void
ttt_progress_add (TttProgress *self, const char *id)
{
  if (ttt_progress_has (self, id))
    return;
  g_tree_insert (self->ids, g_strdup (id), NULL);
  ttt_store_save (TTT_STORE (self));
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
