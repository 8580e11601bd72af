#include "ttt-state.h"

#include <string.h>

#include "ttt-notation.h"

static const char *const mark_ids[] = { "x", "o", NULL };
static const char *const flag_ids[] = { "false", "true", NULL };
static const char *const point_ids[TTT_N_POINTS + 1] = { "home", "draws", "away",
                                                         "none", "reset", NULL };

/* Keeps the first error, so that a group can be read without a check after every key. */
typedef struct
{
  GKeyFile *file;
  const char *group;
  GError *error;
} Reader;

static int
reject (Reader *reader, const char *key)
{
  if (reader->error == NULL)
    g_set_error (&reader->error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_INVALID_VALUE,
                 "“%s” in [%s] is missing or not valid", key, reader->group);
  return 0;
}

static int
parse_number (Reader *reader, const char *key, const char *text, int min, int max)
{
  guint64 number;

  return text != NULL && g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL)
             ? (int) number
             : reject (reader, key);
}

static int
read_number (Reader *reader, const char *key, int min, int max)
{
  g_autofree char *text = g_key_file_get_value (reader->file, reader->group, key, NULL);

  return parse_number (reader, key, text, min, max);
}

static int
read_choice (Reader *reader, const char *key, const char *const *ids)
{
  g_autofree char *text = g_key_file_get_value (reader->file, reader->group, key, NULL);

  for (int i = 0; ids[i] != NULL; i++)
    if (g_strcmp0 (text, ids[i]) == 0)
      return i;
  return reject (reader, key);
}

static int
read_opponent (Reader *reader)
{
  const char *ids[TTT_N_OPPONENTS + 1] = { NULL };

  for (int i = 0; i < TTT_N_OPPONENTS; i++)
    ids[i] = ttt_score_get_opponent_id (i);
  return read_choice (reader, "opponent", ids);
}

static TttHistory *
read_history (Reader *reader)
{
  g_autofree char *text = g_key_file_get_value (reader->file, reader->group, "moves", NULL);
  TttHistory *history =
      text != NULL ? ttt_notation_read_unlimited (text, strlen (text), NULL) : NULL;

  if (history == NULL)
    reject (reader, "moves");
  else
    ttt_history_seek (history, read_number (reader, "cursor", 0, ttt_history_get_length (history)));
  return history;
}

static TttRecord *
read_record (Reader *reader, const char *group)
{
  TttRecord *record = g_new0 (TttRecord, 1);

  reader->group = group;
  record->history = read_history (reader);
  record->person = read_choice (reader, "person", mark_ids);
  record->due_starter = read_choice (reader, "rota", mark_ids);
  record->opponent = read_opponent (reader);
  record->played = read_choice (reader, "played", flag_ids);
  record->counts = read_choice (reader, "counts", flag_ids);
  record->point = read_choice (reader, "point", point_ids);
  return record;
}

static char *
get_tally_key (TttRulesId rules, int opponent)
{
  return g_strjoin ("-", ttt_rules[rules].id, ttt_score_get_opponent_id (opponent), NULL);
}

static void
read_tally (Reader *reader, const char *key, TttTally *tally)
{
  gsize length = 0;
  g_auto (GStrv) points =
      g_key_file_get_string_list (reader->file, reader->group, key, &length, NULL);

  if (length == TTT_N_COLUMNS)
    for (int i = 0; i < TTT_N_COLUMNS; i++)
      tally->points[i] = parse_number (reader, key, points[i], 0, G_MAXINT);
  else if (g_key_file_has_key (reader->file, reader->group, key, NULL))
    reject (reader, key);
}

static void
read_score (Reader *reader, TttScore *score)
{
  reader->group = "Score";
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (int opponent = 0; opponent < TTT_N_OPPONENTS; opponent++)
      {
        g_autofree char *key = get_tally_key (rules, opponent);

        read_tally (reader, key, &score->tallies[rules][opponent]);
      }
}

static void
read_groups (Reader *reader, TttState *state)
{
  reader->group = "Format";
  read_number (reader, "version", 1, TTT_STATE_VERSION);
  state->record = read_record (reader, "Game");
  if (g_key_file_has_group (reader->file, "Replaced Game"))
    state->replaced = read_record (reader, "Replaced Game");
  read_score (reader, &state->score);

  /* A key file that is cut short is often still a valid one. */
  reader->group = "End";
  if (!read_choice (reader, "complete", flag_ids))
    reject (reader, "complete");
}

TttState *
ttt_state_read (const char *text, gsize length, GError **error)
{
  g_autoptr (TttState) state = g_new0 (TttState, 1);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  Reader reader = { .file = file };

  if (length > TTT_STATE_MAX_BYTES)
    g_set_error_literal (&reader.error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_PARSE,
                         "It is larger than 4 MiB");
  else if (!g_utf8_validate_len (text, length, NULL))
    g_set_error_literal (&reader.error, G_KEY_FILE_ERROR, G_KEY_FILE_ERROR_UNKNOWN_ENCODING,
                         "It is not UTF-8 text");
  else if (g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, &reader.error))
    read_groups (&reader, state);

  if (reader.error == NULL)
    return g_steal_pointer (&state);
  g_propagate_error (error, reader.error);
  return NULL;
}

static void
write_record (GKeyFile *file, const char *group, const TttRecord *record)
{
  g_autofree char *moves =
      ttt_notation_write (record->history, ttt_history_get_length (record->history));

  g_key_file_set_value (file, group, "moves", moves);
  g_key_file_set_integer (file, group, "cursor", ttt_history_get_cursor (record->history));
  g_key_file_set_value (file, group, "person", mark_ids[record->person]);
  g_key_file_set_value (file, group, "rota", mark_ids[record->due_starter]);
  g_key_file_set_value (file, group, "opponent", ttt_score_get_opponent_id (record->opponent));
  g_key_file_set_boolean (file, group, "played", record->played);
  g_key_file_set_boolean (file, group, "counts", record->counts);
  g_key_file_set_value (file, group, "point", point_ids[record->point]);
}

static void
write_score (GKeyFile *file, const TttScore *score)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (int opponent = 0; opponent < TTT_N_OPPONENTS; opponent++)
      {
        TttTally tally = score->tallies[rules][opponent];
        g_autofree char *key = get_tally_key (rules, opponent);

        if (!ttt_tally_is_empty (&tally))
          g_key_file_set_integer_list (file, "Score", key, tally.points, TTT_N_COLUMNS);
      }
}

char *
ttt_state_write (const TttState *self)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, "Format", "version", TTT_STATE_VERSION);
  write_record (file, "Game", self->record);
  if (self->replaced != NULL)
    write_record (file, "Replaced Game", self->replaced);
  write_score (file, &self->score);
  g_key_file_set_boolean (file, "End", "complete", TRUE);
  return g_key_file_to_data (file, NULL, NULL);
}

void
ttt_state_free (TttState *self)
{
  g_clear_pointer (&self->record, ttt_record_free);
  g_clear_pointer (&self->replaced, ttt_record_free);
  g_free (self);
}
