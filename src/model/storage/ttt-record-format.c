#include "ttt-record-format.h"

#include <string.h>

#include "ttt-notation.h"
#include "ttt-opponent.h"

#define PERSON "person"

static const char *const origin_ids[] = {
  [TTT_ORIGIN_PLAYED] = "played", [TTT_ORIGIN_PASTED] = "pasted", [TTT_ORIGIN_TRIED] = "tried", NULL
};
const char *const ttt_first_move_ids[] = { "x", "o", "take-turns", NULL };

const char *
ttt_pairing_get_opponent_id (TttPairing self)
{
  return ttt_pairing_has_computer (self) ? ttt_level_get_id (self.level) : PERSON;
}

/* Values are read without escapes, since GLib 2.74 prints a warning about stray backslashes. */
char *
ttt_reader_get_text (const TttReader *self, const char *key)
{
  char *text = g_key_file_get_value (self->file, self->group, key, NULL);

  return text != NULL ? text : g_strdup ("");
}

gboolean
ttt_reader_has_key (const TttReader *self, const char *key)
{
  return g_key_file_has_key (self->file, self->group, key, NULL);
}

gboolean
ttt_reader_has_value (const TttReader *self, const char *key, const char *value)
{
  g_autofree char *text = ttt_reader_get_text (self, key);

  return g_str_equal (text, value);
}

static int
get_number (TttReader *self, const char *key, int max)
{
  g_autofree char *text = ttt_reader_get_text (self, key);
  guint64 number = 0;

  self->failed |= !g_ascii_string_to_unsigned (text, 10, 0, max, &number, NULL);
  return (int) number;
}

static int
get_index (TttReader *self, const char *key, int max)
{
  return ttt_reader_has_value (self, key, "never") ? TTT_NEVER : get_number (self, key, max);
}

int
ttt_reader_get_choice (TttReader *self, const char *key, const char *const *ids)
{
  for (int i = 0; ids[i] != NULL; i++)
    if (ttt_reader_has_value (self, key, ids[i]))
      return i;
  self->failed = TRUE;
  return 0;
}

gboolean
ttt_reader_get_boolean (TttReader *self, const char *key)
{
  return ttt_reader_get_choice (self, key, (const char *[]){ "false", "true", NULL });
}

TttMark
ttt_reader_get_mark (TttReader *self, const char *key)
{
  g_autofree char *id = ttt_reader_get_text (self, key);
  TttMark mark = ttt_mark_find (id);

  self->failed |= mark == TTT_MARK_NONE;
  return mark;
}

static gboolean
find_opponent (const char *id, TttPairing *pairing)
{
  pairing->opponent = g_str_equal (id, PERSON) ? TTT_SEAT_PERSON : TTT_SEAT_COMPUTER;
  return pairing->opponent == TTT_SEAT_PERSON || ttt_level_find (id, &pairing->level);
}

void
ttt_reader_get_opponent (TttReader *self, TttPairing *pairing)
{
  g_autofree char *id = ttt_reader_get_text (self, "opponent");

  self->failed |= !find_opponent (id, pairing);
}

TttGameId
ttt_reader_get_game_id (TttReader *self, const char *key, TttGameId fallback)
{
  g_autofree char *text = ttt_reader_get_text (self, key);
  guint64 id = fallback;

  g_ascii_string_to_unsigned (text, 16, 0, G_MAXUINT32, &id, NULL);
  return id;
}

TttPlayerId
ttt_reader_get_player_id (TttReader *self, const char *key)
{
  g_autofree char *text = ttt_reader_get_text (self, key);

  return ttt_player_id_read (text);
}

gboolean
ttt_reader_get_player (TttReader *self, TttPlayer *player)
{
  g_autofree char *name = ttt_reader_get_text (self, "name");
  g_autofree char *picture = ttt_reader_get_text (self, "picture");

  player->picture = ttt_animal_find (picture);
  return *name != '\0' ? ttt_player_set_name (player, name) == NULL
                       : ttt_reader_has_key (self, "name");
}

void
ttt_reader_get_counts (TttReader *self, const char *key, int counts[TTT_N_CARDS])
{
  g_autofree char *text = ttt_reader_get_text (self, key);
  g_auto (GStrv) fields = g_strsplit (text, ";", -1);
  gboolean is_valid = g_strv_length (fields) - g_str_has_suffix (text, ";") == TTT_N_CARDS;
  guint64 read[TTT_N_CARDS];

  for (int i = 0; i < TTT_N_CARDS && is_valid; i++)
    is_valid = g_ascii_string_to_unsigned (g_strstrip (fields[i]), 10, 0, G_MAXINT, &read[i], NULL);
  for (int i = 0; i < TTT_N_CARDS && is_valid; i++)
    counts[i] = (int) read[i];
  self->failed |= !is_valid;
}

gboolean
ttt_reader_get_tally (TttReader *self, const char *key, TttTable *table)
{
  g_auto (GStrv) words = g_strsplit (key, "-", 3);
  TttPairing pairing = { 0 };
  TttTally *tally;

  if (words[1] == NULL || !find_opponent (words[1], &pairing) ||
      !ttt_rules_find (words[0], &pairing.rules))
    return FALSE;
  tally = ttt_table_get_tally (table, pairing);
  if (words[2] == NULL)
    ttt_reader_get_counts (self, key, tally->points);
  else if (g_str_equal (words[2], "now"))
    ttt_reader_get_counts (self, key, tally->streak);
  else if (g_str_equal (words[2], "before"))
    ttt_reader_get_counts (self, key, tally->previous_streak);
  else if (g_str_equal (words[2], "race"))
    ttt_reader_get_counts (self, key, tally->race);
  else if (g_str_equal (words[2], "trophies"))
    ttt_reader_get_counts (self, key, tally->trophies);
  else if (g_str_equal (words[2], "star"))
    tally->has_star |= ttt_reader_get_boolean (self, key);
  else
    self->failed = TRUE;
  return TRUE;
}

TttHistory *
ttt_reader_get_moves (TttReader *self)
{
  g_autofree char *moves = g_key_file_get_value (self->file, self->group, "moves", NULL);

  return moves != NULL ? ttt_notation_read_unlimited (moves, strlen (moves), NULL) : NULL;
}

TttRecord *
ttt_record_format_read (GKeyFile *file, const char *group)
{
  TttReader reader = { file, group };
  TttHistory *history = ttt_reader_get_moves (&reader);
  g_autoptr (TttRecord) record = NULL;
  int length;

  if (history == NULL)
    return NULL;
  length = ttt_history_get_length (history);
  ttt_history_seek (history, get_number (&reader, "cursor", length));
  record = ttt_record_new_take (history, ttt_reader_get_choice (&reader, "origin", origin_ids),
                                ttt_reader_get_mark (&reader, "person"),
                                ttt_reader_get_mark (&reader, "due-starter"));
  ttt_reader_get_opponent (&reader, &record->pairing);
  record->id = ttt_reader_get_game_id (&reader, "id", record->id);
  record->start = get_number (&reader, "start", G_MAXINT);
  record->joined_at = get_index (&reader, "joined-at", length);
  record->switched_at = get_index (&reader, "switched-at", length);
  record->helped = ttt_reader_has_value (&reader, "helped", "true");
  record->by_message = ttt_reader_has_value (&reader, "by-message", "true");
  return reader.failed ? NULL : g_steal_pointer (&record);
}

static void
write_index (GString *text, const char *key, int index)
{
  if (index == TTT_NEVER)
    g_string_append_printf (text, "%s=never\n", key);
  else
    g_string_append_printf (text, "%s=%d\n", key, index);
}

void
ttt_record_format_write (GString *text, const TttRecord *record)
{
  g_autofree char *moves =
      ttt_notation_write (record->history, ttt_history_get_length (record->history));

  g_string_append_printf (
      text,
      "moves=%s\nid=%08x\ncursor=%d\norigin=%s\nstart=%d\nperson=%s\ndue-starter=%s\nopponent=%s\n",
      moves, record->id, ttt_history_get_cursor (record->history), origin_ids[record->origin],
      record->start, ttt_mark_get_id (record->person), ttt_mark_get_id (record->due_starter),
      ttt_pairing_get_opponent_id (record->pairing));
  write_index (text, "joined-at", record->joined_at);
  write_index (text, "switched-at", record->switched_at);
  if (record->helped)
    g_string_append (text, "helped=true\n");
  if (record->by_message)
    g_string_append (text, "by-message=true\n");
}

static void
write_counts (GString *text, TttPairing pairing, const char *suffix, const int *counts)
{
  if ((counts[0] | counts[1] | counts[2]) != 0)
    g_string_append_printf (text, "%s-%s%s=%d;%d;%d;\n", ttt_rules[pairing.rules].id,
                            ttt_pairing_get_opponent_id (pairing), suffix, counts[0], counts[1],
                            counts[2]);
}

void
ttt_record_format_write_tallies (GString *text, const TttTable *table)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (int i = 0; i < TTT_N_OPPONENTS; i++)
      {
        TttPairing pairing = { rules, i < TTT_N_LEVELS ? TTT_SEAT_COMPUTER : TTT_SEAT_PERSON, i };
        const TttTally *tally = &table->tallies[rules][i];

        write_counts (text, pairing, "", tally->points);
        write_counts (text, pairing, "-now", tally->streak);
        write_counts (text, pairing, "-before", tally->previous_streak);
        write_counts (text, pairing, "-race", tally->race);
        write_counts (text, pairing, "-trophies", tally->trophies);
        if (tally->has_star)
          g_string_append_printf (text, "%s-%s-star=true\n", ttt_rules[rules].id,
                                  ttt_pairing_get_opponent_id (pairing));
      }
}
