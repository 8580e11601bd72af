#include "ttt-score-format.h"

#include <string.h>

#define STREAKS_GROUP "Streaks"
#define STARS_GROUP "Stars"
#define RIVAL_PREFIX "Rival "

static const char *const first_move_ids[] = { "x", "o", "take-turns" };

static char *
get_key (int index, const char *suffix)
{
  TttPairing pairing = ttt_pairing_from_index (index);

  return g_strjoin ("-", ttt_rules[pairing.rules].id, ttt_seat_get_id (pairing.opponent), suffix,
                    NULL);
}

/* Leaves @counts as they are unless all are valid. */
static gboolean
read_counts (GKeyFile *file, const char *group, const char *key, int counts[TTT_N_COLUMNS])
{
  /* GLib 2.74's own list reader prints a warning about some stray backslashes. */
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);
  g_auto (GStrv) fields = g_strsplit (text != NULL ? text : "", ";", -1);
  int read[TTT_N_COLUMNS];
  guint64 count;

  if (text == NULL || g_strv_length (fields) - g_str_has_suffix (text, ";") != TTT_N_COLUMNS)
    return FALSE;
  for (int i = 0; i < TTT_N_COLUMNS; i++)
    {
      if (!g_ascii_string_to_unsigned (g_strstrip (fields[i]), 10, 0, G_MAXINT, &count, NULL))
        return FALSE;
      read[i] = (int) count;
    }
  memcpy (counts, read, sizeof read);
  return TRUE;
}

/* A streak is written like a tally, with one column that is not zero. */
static gboolean
read_streak (GKeyFile *file, const char *group, const char *key, TttStreak *streak)
{
  int counts[TTT_N_COLUMNS] = { 0 };
  gboolean is_valid = read_counts (file, group, key, counts);

  for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
    if (counts[column] > 0)
      *streak = (TttStreak){ column, counts[column] };
  return is_valid;
}

/* Returns FALSE if a key of the score, or any key in one of the score's groups, cannot be read. */
static gboolean
read_key (GKeyFile *file, const char *group, const char *key, TttScore *score)
{
  static const char *const groups[] = { TTT_SCORE_GROUP, STREAKS_GROUP, STARS_GROUP, NULL };
  g_auto (GStrv) words = g_strsplit (key, "-", 3);
  g_autoptr (GError) error = NULL;
  TttPairing pairing = { 0 };
  TttTally *tally;

  if (words[1] == NULL || !ttt_seat_find (words[1], &pairing.opponent) ||
      !ttt_rules_find (words[0], &pairing.rules))
    return !g_strv_contains (groups, group);
  tally = &score->tallies[ttt_pairing_to_index (pairing)];
  if (words[2] == NULL)
    return read_counts (file, group, key, tally->points);
  if (g_str_equal (words[2], "now"))
    return read_streak (file, group, key, &tally->streak);
  if (g_str_equal (words[2], "before"))
    return read_streak (file, group, key, &tally->previous_streak);
  if (!g_str_equal (words[2], "star"))
    return FALSE;
  tally->has_star |= g_key_file_get_boolean (file, group, key, &error);
  return error == NULL;
}

/* All or nothing, since the rival's own copy will take the place of a lost one. */
static gboolean
read_rivalry (GKeyFile *file, const char *group, TttScore *score)
{
  g_autofree char *first_move = g_key_file_get_value (file, group, "first-move", NULL);
  g_autoptr (GError) error = NULL;
  TttRivalry read = {
    .rival = g_str_has_prefix (group, RIVAL_PREFIX)
                 ? ttt_player_id_read (group + strlen (RIVAL_PREFIX))
                 : TTT_GUEST,
    .revision = g_key_file_get_integer (file, group, "revision", NULL),
    .rival_starts = g_key_file_get_boolean (file, group, "rival-starts", &error),
  };
  gboolean is_whole = read.rival != TTT_GUEST && read.revision > 0 && error == NULL;

  while (g_strcmp0 (first_move, first_move_ids[read.first_move]) != 0)
    if (read.first_move++ == TTT_FIRST_MOVE_TAKE_TURNS)
      return FALSE;
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    is_whole &= read_counts (file, group, ttt_rules[rules].id, read.tallies[rules].points);
  if (is_whole)
    *ttt_score_edit_rivalry (score, read.rival) = read;
  return is_whole;
}

gboolean
ttt_score_format_read (GKeyFile *file, const char *group, TttScore *score)
{
  g_auto (GStrv) keys = g_key_file_get_keys (file, group, NULL, NULL);
  gboolean is_whole = TRUE;

  if (g_str_has_prefix (group, RIVAL_PREFIX) ||
      g_key_file_has_key (file, group, "rival-starts", NULL))
    is_whole = read_rivalry (file, group, score);
  for (char **key = keys; *key != NULL; key++)
    is_whole &= read_key (file, group, *key, score);
  return is_whole;
}

void
ttt_score_format_infer_stars (TttScore *score)
{
  for (int i = 0; i < TTT_N_PAIRINGS; i++)
    for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
      score->tallies[i].has_star |= score->tallies[i].points[column] > 0 &&
                                    ttt_column_earns_star (column, ttt_pairing_from_index (i));
}

static void
write_streak (GKeyFile *file, int index, const char *suffix, TttStreak streak)
{
  g_autofree char *key = get_key (index, suffix);
  int counts[TTT_N_COLUMNS] = { 0 };

  counts[streak.column] = streak.length;
  if (streak.length > 0)
    g_key_file_set_integer_list (file, STREAKS_GROUP, key, counts, TTT_N_COLUMNS);
}

static void
write_rivalry (GKeyFile *file, TttRivalry rivalry)
{
  g_autofree char *id = ttt_player_id_write (rivalry.rival);
  g_autofree char *group = g_strconcat (RIVAL_PREFIX, id, NULL);

  g_key_file_set_integer (file, group, "revision", rivalry.revision);
  g_key_file_set_value (file, group, "first-move", first_move_ids[rivalry.first_move]);
  g_key_file_set_boolean (file, group, "rival-starts", rivalry.rival_starts);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    g_key_file_set_integer_list (file, group, ttt_rules[rules].id, rivalry.tallies[rules].points,
                                 TTT_N_COLUMNS);
}

void
ttt_score_format_write (GKeyFile *file, const TttScore *score)
{
  for (int i = 0; i < TTT_N_PAIRINGS; i++)
    {
      TttTally tally = score->tallies[i];
      g_autofree char *key = get_key (i, NULL);
      g_autofree char *star = get_key (i, "star");

      if (tally.has_star)
        g_key_file_set_boolean (file, STARS_GROUP, star, TRUE);
      if (!ttt_tally_is_empty (&tally))
        g_key_file_set_integer_list (file, TTT_SCORE_GROUP, key, tally.points, TTT_N_COLUMNS);
      write_streak (file, i, "now", tally.streak);
      write_streak (file, i, "before", tally.previous_streak);
    }
  for (int i = 0; i < TTT_MAX_PLAYERS; i++)
    if (score->rivalries[i].rival != TTT_GUEST)
      write_rivalry (file, score->rivalries[i]);
}
