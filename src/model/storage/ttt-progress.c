#include "ttt-progress.h"

#include <glib/gi18n.h>

#include "ttt-key-file.h"

#define GROUP "Progress"
#define SOLVED "solved"
#define EASY "-easy"
#define RESULTS "Results"
#define UNFINISHED "Unfinished"
#define DIFFICULTIES "Rungs" /* Released files have this name. */

static gboolean
is_valid_note (const char *group, const char *value)
{
  if (g_str_equal (group, RESULTS))
    return ttt_assists_are_valid (value);
  if (g_str_equal (group, UNFINISHED))
    return ttt_puzzle_progress_read (&(TttPuzzleProgress){ 0 }, value);
  return g_str_equal (group, DIFFICULTIES) &&
         g_ascii_string_to_unsigned (value, 10, 0, TTT_N_DIFFICULTIES - 1, NULL, NULL);
}

static gboolean
read_group (gpointer data, GKeyFile *file, const char *group)
{
  TttProgress *self = data;
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  gboolean is_whole = TRUE;

  for (char **key = keys; *key != NULL; key++)
    {
      g_autofree char *value = g_key_file_get_value (file, group, *key, NULL);

      if (g_str_equal (value, SOLVED))
        g_key_file_set_value (self->groups, GROUP, *key, SOLVED);
      else if (is_valid_note (group, value))
        g_key_file_set_value (self->groups, group, *key, value);
      else
        is_whole = FALSE;
    }
  return is_whole || !g_strv_contains (
                         (const char *[]){ GROUP, RESULTS, UNFINISHED, DIFFICULTIES, NULL }, group);
}

static const char *
read_progress (gpointer self, GKeyFile *file)
{
  return ttt_key_file_read_groups (file, 1, read_group, self)
             ? NULL
             : _ ("Some of your progress in lessons and puzzles could not be read.");
}

static void
write_progress (gpointer data, GString *text)
{
  TttProgress *self = data;
  g_autofree char *groups = g_key_file_to_data (self->groups, NULL, NULL);

  g_string_append_printf (text, "\n%s", groups);
}

const TttFormat ttt_progress_format = {
  "progress.ini", 1, TTT_LEARNING_FILE_MAX_BYTES, TRUE, read_progress, write_progress,
};

TttProgress *
ttt_progress_new (void)
{
  TttProgress *self = g_new (TttProgress, 1);

  self->store = ttt_store_new (&ttt_progress_format, self);
  self->groups = g_key_file_new ();
  return self;
}

void
ttt_progress_free (TttProgress *self)
{
  g_object_unref (self->store);
  g_key_file_unref (self->groups);
  g_free (self);
}

gboolean
ttt_progress_is_empty (TttProgress *self)
{
  g_autofree char *first_group = g_key_file_get_start_group (self->groups);

  return first_group == NULL;
}

gboolean
ttt_progress_has (TttProgress *self, const char *id)
{
  return g_key_file_has_key (self->groups, GROUP, id, NULL);
}

void
ttt_progress_add (TttProgress *self, const char *id, const char *assists)
{
  if (ttt_progress_has (self, id))
    return;
  g_key_file_set_value (self->groups, GROUP, id, SOLVED);
  g_key_file_remove_key (self->groups, UNFINISHED, id, NULL);
  if (assists != NULL)
    g_key_file_set_value (self->groups, RESULTS, id, assists);
  ttt_store_save (self->store);
}

void
ttt_progress_add_easy_day (TttProgress *self, TttDay day)
{
  g_autofree char *id = ttt_puzzles_get_daily_id (day);
  g_autofree char *easy_id = g_strconcat (id, EASY, NULL);

  ttt_progress_add (self, easy_id, NULL);
}

char *
ttt_progress_get_assists (TttProgress *self, const char *id)
{
  return g_key_file_get_value (self->groups, RESULTS, id, NULL);
}

TttTick
ttt_progress_get_tick (TttProgress *self, TttDay day)
{
  g_autofree char *id = ttt_puzzles_get_daily_id (day);
  g_autofree char *assists = ttt_progress_get_assists (self, id);
  g_autofree char *easy_id = g_strconcat (id, EASY, NULL);

  if (!ttt_progress_has (self, id))
    return ttt_progress_has (self, easy_id) ? TTT_TICK_OPEN : TTT_TICK_NONE;
  return assists != NULL ? ttt_assists_get_tick (assists) : TTT_TICK_FULL;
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
ttt_progress_find_unfinished (TttProgress *self, const char *id, TttPuzzleProgress *puzzle)
{
  g_autofree char *text = g_key_file_get_value (self->groups, UNFINISHED, id, NULL);

  return text != NULL && !ttt_progress_has (self, id) && ttt_puzzle_progress_read (puzzle, text);
}

static void
set_note_take (TttProgress *self, const char *group, const char *key, char *value)
{
  g_autofree char *earlier = g_key_file_get_value (self->groups, group, key, NULL);

  if (g_strcmp0 (value, earlier) != 0)
    {
      g_key_file_set_value (self->groups, group, key, value);
      ttt_store_save (self->store);
    }
  g_free (value);
}

void
ttt_progress_set_unfinished (TttProgress *self, const char *id, const TttPuzzleProgress *puzzle)
{
  if (!ttt_progress_has (self, id) && !ttt_puzzle_progress_is_fresh (puzzle))
    set_note_take (self, UNFINISHED, id, ttt_puzzle_progress_write (puzzle));
}

int
ttt_progress_get_difficulty (TttProgress *self, TttRulesId rules)
{
  if (!g_key_file_has_key (self->groups, DIFFICULTIES, ttt_rules[rules].id, NULL))
    return -1;
  return g_key_file_get_integer (self->groups, DIFFICULTIES, ttt_rules[rules].id, NULL);
}

void
ttt_progress_set_difficulty (TttProgress *self, TttRulesId rules, int difficulty)
{
  set_note_take (self, DIFFICULTIES, ttt_rules[rules].id,
                 g_strdup_printf ("%d", CLAMP (difficulty, 0, TTT_N_DIFFICULTIES - 1)));
}

gboolean
ttt_progress_has_any_daily_puzzle (TttProgress *self)
{
  g_auto (GStrv) ids = g_key_file_get_keys (self->groups, GROUP, NULL, NULL);

  /* All ids but dates begin with a letter. */
  for (char **id = ids; id != NULL && *id != NULL; id++)
    if (g_ascii_isdigit (**id))
      return TRUE;
  return FALSE;
}

int
ttt_progress_find_exercise (TttProgress *self, const TttLesson *lesson)
{
  for (int i = 0; i < ttt_lesson_get_length (lesson); i++)
    if (!ttt_progress_has (self, lesson->exercises[i].id))
      return i;
  return -1;
}
