#include "ttt-record-format.h"

#include <string.h>

#include "ttt-notation.h"

static const char *const origin_ids[] = {
  [TTT_ORIGIN_PLAYED] = "played", [TTT_ORIGIN_PASTED] = "pasted", [TTT_ORIGIN_TRIED] = "tried", NULL
};
static const char *const flag_ids[] = { "false", "true", NULL };

/* Remembers a failure, so that a group can be read without a check after every key. */
typedef struct
{
  GKeyFile *file;
  const char *group;
  gboolean failed;
} Reader;

static gboolean
has_value (Reader *reader, const char *key, const char *value)
{
  g_autofree char *text = g_key_file_get_value (reader->file, reader->group, key, NULL);

  return g_strcmp0 (text, value) == 0;
}

static int
read_number (Reader *reader, const char *key, int max)
{
  g_autofree char *text = g_key_file_get_value (reader->file, reader->group, key, NULL);
  guint64 number = 0;

  reader->failed |= text == NULL || !g_ascii_string_to_unsigned (text, 10, 0, max, &number, NULL);
  return (int) number;
}

static int
read_index (Reader *reader, const char *key, int max)
{
  return has_value (reader, key, "never") ? TTT_NEVER : read_number (reader, key, max);
}

static int
read_choice (Reader *reader, const char *key, const char *const *ids)
{
  for (int i = 0; ids[i] != NULL; i++)
    if (has_value (reader, key, ids[i]))
      return i;
  reader->failed = TRUE;
  return 0;
}

static TttMark
read_mark (Reader *reader, const char *key)
{
  g_autofree char *id = g_key_file_get_value (reader->file, reader->group, key, NULL);
  TttMark mark = ttt_mark_find (id);

  reader->failed |= mark == TTT_MARK_NONE;
  return mark;
}

/* Version 1 kept only whether a game counted, so one that did not is taken for a pasted one. It
 * also stopped counting a game whose opponent changed after the end, though that kept its point. */
static void
read_version_1 (Reader *reader, TttRecord *record)
{
  static const char *const point_ids[] = { "none", "home", "draws", "away", "reset", NULL };
  gboolean counts = read_choice (reader, "counts", flag_ids);
  gboolean has_scored = read_choice (reader, "point", point_ids) > 0;
  gboolean computer_opened = ttt_pairing_has_computer (record->pairing) &&
                             ttt_history_get_starter (record->history) != record->person;

  record->due_starter = read_mark (reader, "rota");
  record->origin = counts || has_scored ? TTT_ORIGIN_PLAYED : TTT_ORIGIN_PASTED;
  if (record->origin == TTT_ORIGIN_PLAYED)
    record->start = 0;
  if (read_choice (reader, "played", flag_ids))
    record->joined_at = MIN (computer_opened ? 1 : 0, ttt_history_get_length (record->history));
}

static void
read_version_2 (Reader *reader, TttRecord *record)
{
  int length = ttt_history_get_length (record->history);

  record->due_starter = read_mark (reader, "due-starter");
  record->origin = read_choice (reader, "origin", origin_ids);
  record->start = read_number (reader, "start", G_MAXINT);
  record->joined_at = read_index (reader, "joined-at", length);
  record->switched_at = read_index (reader, "switched-at", length);
  record->helped = has_value (reader, "helped", "true");
}

TttHistory *
ttt_record_format_read_moves (GKeyFile *file, const char *group)
{
  g_autofree char *moves = g_key_file_get_value (file, group, "moves", NULL);

  return moves != NULL ? ttt_notation_read_unlimited (moves, strlen (moves), NULL) : NULL;
}

gboolean
ttt_record_format_read_opponent (GKeyFile *file, const char *group, TttSeat *seat)
{
  g_autofree char *id = g_key_file_get_value (file, group, "opponent", NULL);
  g_autofree char *rival = g_key_file_get_value (file, group, "rival", NULL);

  seat->player = ttt_player_id_read (rival);
  return ttt_seat_find (id, seat) && (rival == NULL || seat->player != TTT_GUEST);
}

void
ttt_record_format_write_opponent (GKeyFile *file, const char *group, TttPairing pairing)
{
  g_autofree char *rival = ttt_player_id_write (pairing.opponent.player);

  g_key_file_set_value (file, group, "opponent", ttt_seat_get_id (pairing.opponent));
  if (ttt_pairing_get_rival (pairing) != TTT_GUEST)
    g_key_file_set_value (file, group, "rival", rival);
}

TttRecord *
ttt_record_format_read (GKeyFile *file, const char *group)
{
  TttHistory *history = ttt_record_format_read_moves (file, group);
  g_autoptr (TttRecord) record = NULL;
  Reader reader = { file, group };

  if (history == NULL)
    return NULL;
  ttt_history_seek (history, read_number (&reader, "cursor", ttt_history_get_length (history)));
  record =
      ttt_record_new_take (history, TTT_ORIGIN_PLAYED, read_mark (&reader, "person"), TTT_MARK_X);
  reader.failed |= !ttt_record_format_read_opponent (file, group, &record->pairing.opponent);
  /* Told by a key, so that a damaged version line costs no game. */
  if (g_key_file_has_key (file, group, "rota", NULL))
    read_version_1 (&reader, record);
  else
    read_version_2 (&reader, record);
  return reader.failed ? NULL : g_steal_pointer (&record);
}

static void
write_index (GKeyFile *file, const char *group, const char *key, int index)
{
  if (index == TTT_NEVER)
    g_key_file_set_value (file, group, key, "never");
  else
    g_key_file_set_integer (file, group, key, index);
}

void
ttt_record_format_write (GKeyFile *file, const char *group, const TttRecord *record)
{
  g_autofree char *moves =
      ttt_notation_write (record->history, ttt_history_get_length (record->history));

  g_key_file_set_value (file, group, "moves", moves);
  g_key_file_set_integer (file, group, "cursor", ttt_history_get_cursor (record->history));
  g_key_file_set_value (file, group, "origin", origin_ids[record->origin]);
  g_key_file_set_integer (file, group, "start", record->start);
  g_key_file_set_value (file, group, "person", ttt_mark_get_id (record->person));
  g_key_file_set_value (file, group, "due-starter", ttt_mark_get_id (record->due_starter));
  ttt_record_format_write_opponent (file, group, record->pairing);
  write_index (file, group, "joined-at", record->joined_at);
  write_index (file, group, "switched-at", record->switched_at);
  if (record->helped)
    g_key_file_set_boolean (file, group, "helped", TRUE);
}
