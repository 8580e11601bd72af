#include "ttt-progress.h"

#include <glib/gi18n.h>

#define GROUP "Progress"
#define SOLVED "solved"

struct _TttProgress
{
  TttLazyFile parent_instance;

  GPtrArray *ids; /* In the order of solving. None is ever dropped, whatever the date. */
};

G_DEFINE_FINAL_TYPE (TttProgress, ttt_progress, TTT_TYPE_LAZY_FILE)

static gboolean
read_group (TttLazyFile *lazy_file, GKeyFile *file, const char *group)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  gboolean is_whole = TRUE;

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (file, group, *key, NULL);

      if (g_str_equal (value, SOLVED))
        g_ptr_array_add (TTT_PROGRESS (lazy_file)->ids, g_strdup (*key));
      else
        is_whole = FALSE;
    }
  return is_whole || !g_str_equal (group, GROUP);
}

static void
write_ids (TttLazyFile *lazy_file, GKeyFile *file)
{
  GPtrArray *ids = TTT_PROGRESS (lazy_file)->ids;

  for (guint i = 0; i < ids->len; i++)
    g_key_file_set_value (file, GROUP, ids->pdata[i], SOLVED);
}

static void
ttt_progress_finalize (GObject *object)
{
  g_ptr_array_unref (TTT_PROGRESS (object)->ids);
  G_OBJECT_CLASS (ttt_progress_parent_class)->finalize (object);
}

static void
ttt_progress_class_init (TttProgressClass *klass)
{
  TttLazyFileClass *file_class = TTT_LAZY_FILE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_progress_finalize;
  file_class->name = "progress.ini";
  file_class->loss = N_ ("Some of your progress in lessons and puzzles could not be read.");
  file_class->read_group = read_group;
  file_class->write = write_ids;
}

static void
ttt_progress_init (TttProgress *self)
{
  self->ids = g_ptr_array_new_with_free_func (g_free);
}

TttProgress *
ttt_progress_new (const char *folder)
{
  return ttt_lazy_file_new (TTT_TYPE_PROGRESS, folder);
}

static gboolean
has_match (TttProgress *self, gconstpointer wanted, GEqualFunc matches)
{
  ttt_lazy_file_load (TTT_LAZY_FILE (self));
  return g_ptr_array_find_with_equal_func (self->ids, wanted, matches, NULL);
}

gboolean
ttt_progress_has (TttProgress *self, const char *id)
{
  return has_match (self, id, g_str_equal);
}

void
ttt_progress_add (TttProgress *self, const char *id)
{
  if (ttt_progress_has (self, id))
    return;
  g_ptr_array_add (self->ids, g_strdup (id));
  ttt_lazy_file_save (TTT_LAZY_FILE (self));
}

static gboolean
is_date (gconstpointer id, gconstpointer unused)
{
  return g_ascii_isdigit (*(const char *) id);
}

gboolean
ttt_progress_has_any_daily_puzzle (TttProgress *self)
{
  return has_match (self, NULL, is_date);
}

int
ttt_progress_find_exercise (TttProgress *self, const TttLesson *lesson)
{
  for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
    if (!ttt_progress_has (self, lesson->exercises[i].id))
      return i;
  return -1;
}

const TttLesson *
ttt_progress_find_lesson (TttProgress *self, TttRulesId rules)
{
  for (const TttLesson *lesson = ttt_lessons; lesson < ttt_lessons + TTT_N_LESSONS; lesson++)
    if (lesson->rules == rules && ttt_progress_find_exercise (self, lesson) >= 0)
      return lesson;
  return NULL;
}
