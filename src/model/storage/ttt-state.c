#include "ttt-state.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-key-file.h"
#include "ttt-opponent.h"
#include "ttt-record-format.h"

/* The first key of every player, table and game. The heading repeats it, so that either can be
 * damaged, and a missing heading shows as a key that comes twice. */
#define OWNER "owner"
#define SEATS "Seats"

enum
{
  VERSION = 3,
  /* More than twelve files of version 2 could hold. Full tables for twelve take under 1 MiB. */
  MAX_BYTES = 64 * 1024 * 1024,
};

typedef struct
{
  TttState *state;
  gboolean lost_player;
  gboolean lost_game;
  gboolean lost_score;
} Reading;

TttState *
ttt_state_new (void)
{
  TttState *self = g_new0 (TttState, 1);

  self->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) ttt_table_free);
  self->has_computer = TRUE;
  return self;
}

void
ttt_state_free (TttState *self)
{
  g_ptr_array_unref (self->tables);
  g_free (self);
}

const TttPlayer *
ttt_state_find_player (const TttState *self, TttPlayerId id)
{
  const TttPlayer *player = ttt_roster_find (&self->roster, id);

  if (player == NULL)
    player = ttt_roster_find (&self->removed, id);
  return player != NULL ? player : ttt_roster_find (&self->friends, id);
}

gboolean
ttt_state_admit (TttState *self, TttPlayer player)
{
  if (self->roster.count == TTT_MAX_PLAYERS)
    return ttt_roster_put (&self->removed, &player);
  if (ttt_roster_find_namesake (&self->roster, &player) != NULL)
    ttt_roster_fill_in (&self->roster, &player);
  return ttt_roster_put (&self->roster, &player);
}

void
ttt_state_admit_unnamed (TttState *self, TttPlayerId id)
{
  TttPlayer player = { id };

  if (id != TTT_FIRST_PLAYER)
    ttt_roster_fill_in (&self->roster, &player);
  ttt_state_admit (self, player);
}

TttTable *
ttt_state_find_table (const TttState *self, TttPlayerId first, TttPlayerId second)
{
  for (guint i = 0; i < self->tables->len; i++)
    {
      TttTable *table = self->tables->pdata[i];

      if ((table->players[0] == first && table->players[1] == second) ||
          (table->players[0] == second && table->players[1] == first))
        return table;
    }
  return NULL;
}

TttTable *
ttt_state_get_table (TttState *self, TttPlayerId first, TttPlayerId second)
{
  TttTable *table = ttt_state_find_table (self, first, second);

  if (table == NULL)
    g_ptr_array_add (self->tables, table = ttt_table_new (first, second));
  else if (table->players[0] != first)
    ttt_table_turn_around (table);
  return table;
}

/* Reads the one or two ids that @text begins with. Returns FALSE if it has none. */
static gboolean
read_ids (const char *text, TttPlayerId ids[2])
{
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", 3);

  ids[0] = ttt_player_id_read (words[0]);
  ids[1] = words[0] != NULL ? ttt_player_id_read (words[1]) : TTT_GUEST;
  return ids[0] != TTT_GUEST && ids[0] != ids[1];
}

static gboolean
are_known (const TttState *self, const TttPlayerId ids[2])
{
  return ttt_state_find_player (self, ids[0]) != NULL &&
         (ids[1] == TTT_GUEST || ttt_state_find_player (self, ids[1]) != NULL);
}

/* Where the key and the heading agree, a player whose own group was lost gets a new name. */
static void
admit_owners (Reading *reading, const TttPlayerId ids[2])
{
  for (int i = 0; i < 2 && ids[i] != TTT_GUEST; i++)
    if (ttt_state_find_player (reading->state, ids[i]) == NULL)
      {
        ttt_state_admit_unnamed (reading->state, ids[i]);
        reading->lost_player = TRUE;
      }
}

/* The table that a group is about, turned as the group has it, or NULL. */
static TttTable *
read_owner (Reading *reading, GKeyFile *file, const char *group)
{
  g_autofree char *key = g_key_file_get_value (file, group, OWNER, NULL);
  const char *heading = strchr (group, ' ');
  TttPlayerId by_key[2];
  TttPlayerId by_heading[2];
  gboolean has_key = read_ids (key, by_key);
  gboolean has_heading = read_ids (heading != NULL ? heading + 1 : NULL, by_heading);
  TttPlayerId *ids;

  if (has_key && memcmp (by_key, by_heading, sizeof by_key) == 0)
    admit_owners (reading, by_key);
  has_key = has_key && are_known (reading->state, by_key);
  has_heading = has_heading && are_known (reading->state, by_heading);
  /* A damaged second id reads as a guest, which would hand a pair's game to one of them. */
  ids = has_key && (!has_heading || by_key[1] != TTT_GUEST || by_heading[1] == TTT_GUEST)
            ? by_key
            : by_heading;
  return has_key || has_heading ? ttt_state_get_table (reading->state, ids[0], ids[1]) : NULL;
}

static void
read_player (Reading *reading, TttReader reader)
{
  TttPlayer player = { ttt_reader_get_player_id (&reader, OWNER) };
  const char *heading = strchr (reader.group, ' ');
  g_autofree char *network_id = ttt_reader_get_text (&reader, "network-id");
  TttState *state = reading->state;

  ttt_random_id_read (player.network_id, network_id);
  if (ttt_reader_has_key (&reader, "helper"))
    player.helper =
        ttt_reader_has_value (&reader, "helper", "true") ? TTT_HELPER_ON : TTT_HELPER_OFF;
  if (player.id == TTT_GUEST)
    player.id = ttt_player_id_read (heading != NULL ? heading + 1 : NULL);
  reading->lost_player |=
      !ttt_reader_get_player (&reader, &player) || ttt_reader_has_key (&reader, TTT_KEY_DAMAGED);
  if (player.id == TTT_GUEST || ttt_state_find_player (state, player.id) != NULL)
    reading->lost_player = TRUE;
  else if (g_str_has_prefix (reader.group, "Friend ") ||
           ttt_reader_has_value (&reader, "friend", "true"))
    reading->lost_player |= !ttt_roster_put (&state->friends, &player);
  else if (ttt_reader_has_value (&reader, "removed", "true"))
    reading->lost_player |= !ttt_roster_put (&state->removed, &player);
  else
    reading->lost_player |= !ttt_state_admit (state, player);
}

/* A damaged choice only goes back to what it is at a new table. */
static void
read_choices (TttTable *table, TttReader reader)
{
  g_autofree char *rules = ttt_reader_get_text (&reader, "rules");
  g_autofree char *came_from = ttt_reader_get_text (&reader, "came-from");
  g_autofree char *level = ttt_reader_get_text (&reader, "level");
  TttFirstMove first_move = ttt_reader_get_choice (&reader, "first-move", ttt_first_move_ids);

  ttt_rules_find (rules, &table->shown);
  if (!ttt_rules_find (came_from, &table->came_from))
    table->came_from = table->shown;
  if (ttt_table_is_pair (table))
    {
      table->first_move = reader.failed ? TTT_FIRST_MOVE_TAKE_TURNS : first_move;
      table->second_starts = ttt_reader_has_value (&reader, "second-starts", "true");
      return;
    }
  ttt_level_find (level, &table->level);
  if (ttt_reader_has_value (&reader, "computer", "false"))
    table->opponent = TTT_SEAT_PERSON;
}

static void
read_table (Reading *reading, TttReader reader)
{
  static const char *const choices[] = { OWNER,   "rules",      "came-from",     "computer",
                                         "level", "first-move", "second-starts", NULL };
  g_auto (GStrv) keys = g_key_file_get_keys (reader.file, reader.group, NULL, NULL);
  TttTable *table = read_owner (reading, reader.file, reader.group);

  if (table != NULL)
    read_choices (table, reader);
  for (char **key = keys; table != NULL && *key != NULL; key++)
    if (!g_strv_contains (choices, *key))
      reader.failed |= !ttt_reader_get_tally (&reader, *key, table);
  reading->lost_score |= table == NULL || reader.failed;
}

static void
read_game (Reading *reading, TttReader reader)
{
  g_autoptr (TttRecord) record = ttt_record_format_read (reader.file, reader.group);
  TttTable *table = read_owner (reading, reader.file, reader.group);
  TttRecord **place;

  if (record == NULL || table == NULL ||
      (ttt_table_is_pair (table) && ttt_pairing_has_computer (record->pairing)))
    {
      reading->lost_game = TRUE;
      return;
    }
  place = &table->games[record->pairing.rules];
  if (*place != NULL || g_str_has_prefix (reader.group, "Replaced"))
    place = &table->replaced[record->pairing.rules];
  if (*place == NULL)
    *place = g_steal_pointer (&record);
  reading->lost_game |= record != NULL;
}

static void
read_seats (TttState *self, GKeyFile *file)
{
  TttReader reader = { file, SEATS };

  self->first = ttt_reader_get_player_id (&reader, "first");
  self->second = ttt_reader_get_player_id (&reader, "second");
  self->has_computer = ttt_reader_get_boolean (&reader, "computer");
  self->knows_opponent = !reader.failed;
  if (reader.failed)
    self->has_computer = self->second == TTT_GUEST;
  self->last_finished = ttt_reader_get_game_id (&reader, "last-finished", 0);
}

/* Whether @reader's group is of a kind, by its heading or else by a key that only that kind has. */
static gboolean
is_kind (const TttReader *reader, const char *heading, const char *key)
{
  return g_str_has_prefix (reader->group, heading) || ttt_reader_has_key (reader, key);
}

static gboolean
is_older (GKeyFile *file)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  int version = ttt_key_file_get_version (file);

  /* The version line may be what is damaged. */
  for (char **group = groups; *group != NULL; group++)
    if (g_key_file_has_key (file, *group, OWNER, NULL))
      return FALSE;
  return version < VERSION && (version > 0 || g_key_file_has_group (file, "Game") ||
                               g_key_file_has_group (file, "Score"));
}

const char *
ttt_state_describe_loss (gboolean lost_game, gboolean lost_score)
{
  if (lost_game && lost_score)
    return _ ("Some of your saved games and scores could not be read.");
  if (lost_game)
    return _ ("A saved game could not be read. Your scores are safe.");
  return lost_score ? _ ("A saved score could not be read. Your games are safe.") : NULL;
}

static const char *
read_state (gpointer data, GKeyFile *file)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  gboolean is_cut = !ttt_key_file_is_complete (file);
  /* The games come last, so a file that has one has all its scores. */
  Reading reading = { data, .lost_game = is_cut };
  gboolean has_game = FALSE;

  if (ttt_key_file_get_version (file) > VERSION)
    return _ ("Your games and scores were saved by a newer version, so they cannot be opened.");
  if ((reading.state->has_older_file = is_older (file)))
    return NULL;
  read_seats (reading.state, file);
  for (char **group = groups; *group != NULL; group++)
    {
      TttReader reader = { file, *group };

      if (is_kind (&reader, "Player ", "name"))
        read_player (&reading, reader);
      else if (is_kind (&reader, "Table ", "rules"))
        read_table (&reading, reader);
      else if (is_kind (&reader, "Game ", "moves") || is_kind (&reader, "Replaced ", "cursor"))
        {
          read_game (&reading, reader);
          has_game = TRUE;
        }
      else
        reading.lost_score |= ttt_reader_has_key (&reader, OWNER);
    }
  for (guint i = 0; i < reading.state->tables->len; i++)
    {
      TttTable *table = reading.state->tables->pdata[i];

      if (table->games[table->came_from] == NULL)
        table->came_from = table->shown;
    }
  reading.lost_score |= is_cut && !has_game;
  if (reading.lost_player && !reading.lost_game && !reading.lost_score)
    return _ ("A player’s name could not be read. Everyone’s games and stars are safe.");
  return ttt_state_describe_loss (reading.lost_game, reading.lost_score);
}

/* @ending tells groups with one owner apart, and may be NULL. */
static void
write_heading (GString *text, const char *kind, const TttPlayerId ids[2], const char *ending)
{
  g_autofree char *first = ttt_player_id_write (ids[0]);
  g_autofree char *second = ids[1] != TTT_GUEST ? ttt_player_id_write (ids[1]) : NULL;
  g_autofree char *owner = g_strjoin (" ", first, second, NULL);
  g_autofree char *heading = g_strjoin (" ", kind, owner, ending, NULL);

  g_string_append_printf (text, "\n[%s]\n" OWNER "=%s\n", heading, owner);
}

static const char *
spell (gboolean value)
{
  return value ? "true" : "false";
}

/* Each group ends with the line @ending. */
static void
write_players (GString *text, const TttRoster *roster, const char *kind, const char *ending)
{
  for (const TttPlayer *each = roster->players; each < roster->players + roster->count; each++)
    {
      write_heading (text, kind, (TttPlayerId[]){ each->id, TTT_GUEST }, NULL);
      g_string_append_printf (text, "name=%s\n", each->name);
      if (each->picture != NULL)
        g_string_append_printf (text, "picture=%s\n", each->picture->id);
      if (*each->network_id != '\0')
        g_string_append_printf (text, "network-id=%s\n", each->network_id);
      if (each->helper != TTT_HELPER_UNKNOWN)
        g_string_append_printf (text, "helper=%s\n", spell (each->helper == TTT_HELPER_ON));
      g_string_append (text, ending);
    }
}

static void
write_table (GString *text, const TttTable *table)
{
  write_heading (text, "Table", table->players, NULL);
  g_string_append_printf (text, "rules=%s\n", ttt_rules[table->shown].id);
  if (table->came_from != table->shown)
    g_string_append_printf (text, "came-from=%s\n", ttt_rules[table->came_from].id);
  if (ttt_table_is_pair (table))
    g_string_append_printf (text, "first-move=%s\nsecond-starts=%s\n",
                            ttt_first_move_ids[table->first_move], spell (table->second_starts));
  else
    g_string_append_printf (text, "computer=%s\nlevel=%s\n",
                            spell (table->opponent == TTT_SEAT_COMPUTER),
                            ttt_level_get_id (table->level));
  ttt_record_format_write_tallies (text, table);
}

static void
write_game (GString *text, const char *kind, const TttTable *table, const TttRecord *record)
{
  if (record == NULL)
    return;
  write_heading (text, kind, table->players, ttt_rules[record->pairing.rules].id);
  ttt_record_format_write (text, record);
}

static void
write_state (gpointer data, GString *text)
{
  const TttState *self = data;
  g_autofree char *first = ttt_player_id_write (self->first);
  g_autofree char *second = ttt_player_id_write (self->second);

  g_string_append_printf (text, "\n[" SEATS "]\nfirst=%s\n", first);
  if (self->second != TTT_GUEST)
    g_string_append_printf (text, "second=%s\n", second);
  if (self->knows_opponent)
    g_string_append_printf (text, "computer=%s\n", spell (self->has_computer));
  g_string_append_printf (text, "last-finished=%08x\n", self->last_finished);
  write_players (text, &self->roster, "Player", "");
  write_players (text, &self->removed, "Player", "removed=true\n");
  write_players (text, &self->friends, "Friend", "friend=true\n");
  for (guint i = 0; i < self->tables->len; i++)
    write_table (text, self->tables->pdata[i]);
  for (guint i = 0; i < self->tables->len; i++)
    for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
      {
        const TttTable *table = self->tables->pdata[i];

        write_game (text, "Game", table, table->games[rules]);
        write_game (text, "Replaced", table, table->replaced[rules]);
      }
}

const TttFormat ttt_state_format = {
  "state.ini", VERSION, MAX_BYTES, FALSE, read_state, write_state
};
