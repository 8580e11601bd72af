#include "ttt-score-format.h"

#include <string.h>

#include "ttt-key-file.h"

#define STREAKS_GROUP "Streaks"
#define STARS_GROUP "Stars"

static char *
get_key (int index, const char *suffix)
{
  TttPairing pairing = ttt_pairing_from_index (index);

  return g_strjoin ("-", ttt_rules[pairing.rules].id, ttt_pairing_get_opponent_id (pairing), suffix,
                    NULL);
}

/* Leaves @counts as they are unless all are valid. */
static gboolean
read_counts (GKeyFile *file, const char *group, const char *key, int counts[TTT_N_COLUMNS])
{
  gsize length = 0;
  g_auto (GStrv) fields = g_key_file_get_string_list (file, group, key, &length, NULL);
  int read[TTT_N_COLUMNS];
  guint64 count;

  if (length != TTT_N_COLUMNS)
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
static void
read_streak (GKeyFile *file, const char *group, int index, const char *suffix, TttStreak *streak)
{
  g_autofree char *key = get_key (index, suffix);
  int counts[TTT_N_COLUMNS] = { 0 };

  read_counts (file, group, key, counts);
  for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
    if (counts[column] > 0)
      *streak = (TttStreak){ column, counts[column] };
}

gboolean
ttt_score_format_read (GKeyFile *file, const char *group, TttScore *score)
{
  gboolean is_whole = TRUE;
  gsize n_unread = 0;

  g_strfreev (g_key_file_get_keys (file, group, &n_unread, NULL));
  for (int i = 0; i < TTT_N_PAIRINGS; i++)
    {
      g_autofree char *key = get_key (i, NULL);
      g_autofree char *star = get_key (i, "star");

      score->tallies[i].has_star |= g_key_file_get_boolean (file, group, star, NULL);
      read_streak (file, group, i, "now", &score->tallies[i].streak);
      read_streak (file, group, i, "before", &score->tallies[i].previous_streak);
      if (!g_key_file_has_key (file, group, key, NULL))
        continue;
      n_unread--;
      is_whole &= read_counts (file, group, key, score->tallies[i].points);
    }
  return is_whole && (n_unread == 0 || !g_str_equal (group, TTT_SCORE_GROUP)) &&
         !(g_str_equal (group, STARS_GROUP) &&
           g_key_file_has_key (file, group, TTT_KEY_DAMAGED, NULL));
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
}
