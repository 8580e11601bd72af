#include "ttt-old-state.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-key-file.h"
#include "ttt-notation.h"
#include "ttt-record-format.h"

#define GAME "Game"
#define REPLACED "Replaced Game"
#define RIVAL "Rival "

typedef struct
{
  TttRecord *record;
  TttPlayerId rival;
} OldGame;

typedef struct
{
  TttTable *table; /* With no games, from the owner's side */
  int revision;    /* Of the two copies, the one with the higher is the later */
} Rivalry;

struct _TttOldState
{
  TttTable *table; /* With no games */
  OldGame games[TTT_N_RULES];
  OldGame replaced[TTT_N_RULES];
  GArray *rivalries;
};

/* Version 1 kept only whether a game counted, so one that did not is taken for a pasted one. It
 * also stopped counting a game whose opponent changed after the end, though that kept its point. */
static void
translate_version_1 (TttReader *reader)
{
  static const char *const points[] = { "none", "home", "draws", "away", "reset", NULL };
  g_autoptr (TttHistory) history = ttt_reader_get_moves (reader);
  gboolean counts = ttt_reader_get_boolean (reader, "counts");
  gboolean is_own = ttt_reader_get_choice (reader, "point", points) > 0 || counts;
  gboolean computer_opened =
      history != NULL && ttt_history_get_length (history) > 0 &&
      !ttt_reader_has_value (reader, "opponent", "person") &&
      ttt_history_get_starter (history) != ttt_reader_get_mark (reader, "person");
  const char *joined_at = computer_opened ? "1" : "0";
  GKeyFile *file = reader->file;
  const char *group = reader->group;

  g_key_file_set_value (file, group, "due-starter",
                        ttt_mark_get_id (ttt_reader_get_mark (reader, "rota")));
  g_key_file_set_value (file, group, "origin", is_own ? "played" : "pasted");
  g_key_file_set_integer (file, group, "start",
                          is_own ? 0 : g_key_file_get_integer (file, group, "cursor", NULL));
  g_key_file_set_value (file, group, "joined-at",
                        ttt_reader_get_boolean (reader, "played") ? joined_at : "never");
  g_key_file_set_value (file, group, "switched-at", "never");
}

/* Returns FALSE if the game is lost. */
static gboolean
read_game (TttOldState *self, TttReader reader)
{
  TttPlayerId rival = ttt_reader_get_player_id (&reader, "rival");
  g_autofree char *lines = ttt_key_file_join_group (reader.file, reader.group);
  g_autofree char *whole =
      g_strdup_printf ("%s %s %x", reader.group, lines, self->table->players[0]);
  g_autoptr (TttRecord) record = NULL;
  TttRulesId rules;
  OldGame *place;

  /* Told by a key, so that a damaged version line costs no game. */
  if (ttt_reader_has_key (&reader, "rota"))
    translate_version_1 (&reader);
  record = ttt_record_format_read (reader.file, reader.group);
  if (record == NULL || reader.failed ||
      (ttt_reader_has_key (&reader, "rival") && rival == TTT_GUEST))
    return FALSE;
  rules = record->pairing.rules;
  place = g_str_has_prefix (reader.group, REPLACED) || self->games[rules].record != NULL
              ? &self->replaced[rules]
              : &self->games[rules];
  if (place->record != NULL)
    return FALSE;
  /* The id is the same each time, in case this upgrade is cut short and done again. */
  record->id = g_str_hash (whole);
  if (!ttt_pairing_has_computer (record->pairing))
    place->rival = rival;
  place->record = g_steal_pointer (&record);
  if (g_str_equal (reader.group, GAME))
    ttt_table_show (self->table, rules);
  /* Version 1 kept one replaced game, of any rule set. */
  else if (g_str_equal (reader.group, REPLACED))
    self->table->came_from = rules;
  return TRUE;
}

/* All or nothing, since the rival's own copy will take the place of a lost one. */
static gboolean
read_rivalry (TttOldState *self, TttReader reader)
{
  TttPlayerId rival = g_str_has_prefix (reader.group, RIVAL)
                          ? ttt_player_id_read (reader.group + strlen (RIVAL))
                          : TTT_GUEST;
  g_autoptr (TttTable) table = ttt_table_new (self->table->players[0], rival);
  Rivalry read = { .revision =
                       g_key_file_get_integer (reader.file, reader.group, "revision", NULL) };

  table->first_move = ttt_reader_get_choice (&reader, "first-move", ttt_first_move_ids);
  table->second_starts = ttt_reader_get_boolean (&reader, "rival-starts");
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    ttt_reader_get_counts (&reader, ttt_rules[rules].id,
                           table->tallies[rules][TTT_N_LEVELS].points);
  if (reader.failed || rival == TTT_GUEST || rival == table->players[0] || read.revision <= 0)
    return FALSE;
  read.table = g_steal_pointer (&table);
  g_array_append_val (self->rivalries, read);
  return TRUE;
}

/* Any group may have tallies, in case a heading is damaged. Returns FALSE if one is lost. */
static gboolean
read_scores (TttOldState *self, TttReader reader)
{
  static const char *const only_tallies[] = { "Score", "Streaks", "Stars", NULL };
  g_auto (GStrv) keys = g_key_file_get_keys (reader.file, reader.group, NULL, NULL);
  gboolean is_whole = TRUE;

  if (g_str_has_prefix (reader.group, RIVAL) || ttt_reader_has_key (&reader, "rival-starts"))
    is_whole = read_rivalry (self, reader);
  for (char **key = keys; *key != NULL; key++)
    is_whole &= ttt_reader_get_tally (&reader, *key, self->table) ||
                !g_strv_contains (only_tallies, reader.group);
  return is_whole && !reader.failed;
}

/* Version 1 knew nothing of stars or of help, so each result that could have earned one does. */
static void
infer_stars (TttTable *table)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
      for (TttCard card = 0; card < TTT_N_CARDS; card++)
        table->tallies[rules][level].has_star |=
            table->tallies[rules][level].points[card] > 0 &&
            ttt_card_earns_star (card, (TttPairing){ rules, TTT_SEAT_COMPUTER, level });
}

TttOldState *
ttt_old_state_read (TttPlayerId owner, GKeyFile *file, const char **loss)
{
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);
  g_autofree char *came_from = g_key_file_get_value (file, GAME, "came-from", NULL);
  gboolean is_first_version = ttt_key_file_get_version (file) == 1;
  gboolean is_cut = !ttt_key_file_is_complete (file);
  /* Version 1 had the score last, and version 2 the games. */
  gboolean lost_game = is_cut && (!is_first_version || !g_key_file_has_group (file, "Score"));
  gboolean lost_score = is_cut && (is_first_version || !g_key_file_has_group (file, GAME));
  TttOldState *self = g_new0 (TttOldState, 1);

  self->table = ttt_table_new (owner, TTT_GUEST);
  self->rivalries = g_array_new (FALSE, FALSE, sizeof (Rivalry));
  for (char **group = groups; *group != NULL; group++)
    {
      TttReader reader = { file, *group };

      lost_score |= !read_scores (self, reader);
      if (g_str_has_prefix (*group, GAME) || g_str_has_prefix (*group, REPLACED) ||
          ttt_reader_has_key (&reader, "moves"))
        lost_game |= !read_game (self, reader);
    }
  if (is_first_version)
    infer_stars (self->table);
  if (came_from != NULL)
    ttt_rules_find (came_from, &self->table->came_from);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if (self->games[rules].record == NULL)
      {
        self->games[rules] = self->replaced[rules];
        self->replaced[rules].record = NULL;
      }
  *loss = ttt_state_describe_loss (lost_game, lost_score);
  return self;
}

void
ttt_old_state_free (gpointer data)
{
  TttOldState *self = data;

  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      g_clear_pointer (&self->games[rules].record, ttt_record_free);
      g_clear_pointer (&self->replaced[rules].record, ttt_record_free);
    }
  for (guint i = 0; i < self->rivalries->len; i++)
    ttt_table_free (g_array_index (self->rivalries, Rivalry, i).table);
  g_array_unref (self->rivalries);
  ttt_table_free (self->table);
  g_free (self);
}

/* The two may count the same games, so their points are not added. */
static void
merge_scores (TttTable *table, const TttTable *old)
{
  if (!ttt_table_is_used (table))
    {
      table->first_move = old->first_move;
      table->second_starts = old->second_starts;
      ttt_table_show (table, old->shown);
    }
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (int i = 0; i < TTT_N_OPPONENTS; i++)
      {
        TttTally *tally = &table->tallies[rules][i];
        const TttTally *older = &old->tallies[rules][i];
        gboolean has_star = tally->has_star || older->has_star;

        if (ttt_tally_is_empty (tally))
          *tally = *older;
        for (TttCard card = 0; card < TTT_N_CARDS; card++)
          tally->points[card] = MAX (tally->points[card], older->points[card]);
        tally->has_star = has_star;
      }
}

static gboolean
has_later_copy (GPtrArray *states, const Rivalry *rivalry)
{
  for (guint i = 0; i < states->len; i++)
    {
      GArray *rivalries = ((TttOldState *) states->pdata[i])->rivalries;

      for (guint j = 0; j < rivalries->len; j++)
        {
          const Rivalry *other = &g_array_index (rivalries, Rivalry, j);

          if (other->table->players[0] == rivalry->table->players[1] &&
              other->table->players[1] == rivalry->table->players[0] &&
              other->revision > rivalry->revision)
            return TRUE;
        }
    }
  return FALSE;
}

static void
import_scores (TttState *state, GPtrArray *states, const TttOldState *old)
{
  merge_scores (ttt_state_get_table (state, old->table->players[0], TTT_GUEST), old->table);
  for (guint i = 0; i < old->rivalries->len; i++)
    {
      const Rivalry *rivalry = &g_array_index (old->rivalries, Rivalry, i);
      const TttPlayerId *players = rivalry->table->players;

      if (ttt_state_find_player (state, players[1]) != NULL && !has_later_copy (states, rivalry))
        merge_scores (ttt_state_get_table (state, players[0], players[1]), rivalry->table);
    }
}

static gboolean
is_same_game (const TttPastGame *game, const TttRecord *record, TttMark person)
{
  g_autofree char *listed = ttt_notation_write_latest (game->history, TTT_MAX_PAST_MOVES);
  g_autofree char *moves = ttt_notation_write_latest (record->history, TTT_MAX_PAST_MOVES);

  return g_str_equal (listed, moves) && game->person != ttt_mark_other (person);
}

/* Gives a finished game's entries in the lists its id, so that Undo finds them. Returns FALSE if a
 * pair has finished another game since: Undo would then take that one's point. */
static gboolean
link_to_lists (TttHousehold *household, const TttTable *table, const TttRecord *record)
{
  TttMark person = record->person;

  for (int side = 0; side < 1 + ttt_table_is_pair (table); side++, person = ttt_mark_other (person))
    {
      TttPastGames *list = ttt_household_get_profile (household, table->players[side])->past_games;

      for (guint i = 0; i < list->finished->len; i++)
        {
          TttPastGame *game = list->finished->pdata[i];

          if (game->pairing.rules != record->pairing.rules ||
              (ttt_table_is_pair (table) && game->rival.id != table->players[1 - side]))
            continue;
          if (is_same_game (game, record, person))
            {
              game->id = record->id;
              ttt_store_save (list->store);
              break;
            }
          if (ttt_table_is_pair (table))
            return FALSE;
        }
    }
  return TRUE;
}

/* For a game that has no place at a table. A finished one is in the lists already. */
static void
keep_in_lists (TttHousehold *household, const TttPlayerId players[2], const TttRecord *record)
{
  TttPastGames *list = ttt_household_get_profile (household, players[0])->past_games;
  const TttPastGame *listed = record != NULL ? ttt_past_games_find (list, record->id) : NULL;
  TttPlayer stranger = { players[1] };

  if (!ttt_record_is_waiting (record) ||
      (listed != NULL && ttt_position_is_over (ttt_history_get_position (listed->history))))
    return;
  ttt_player_set_name (&stranger, _ ("Guest"));
  for (guint i = list->finished->len; i-- > 0;)
    if (((TttPastGame *) list->finished->pdata[i])->rival.id == stranger.id)
      stranger = ((TttPastGame *) list->finished->pdata[i])->rival;
  ttt_household_list_game (household, players, record, players[1] != TTT_GUEST ? &stranger : NULL);
}

static gboolean
has_id (const TttRecord *record, TttGameId id)
{
  return record != NULL && record->id == id;
}

/* Where @record may go at @table, or NULL if a better game is there. */
static TttRecord **
find_place (TttTable *table, const TttRecord *record, gboolean is_replaced)
{
  TttRulesId rules = record->pairing.rules;
  const TttRecord *present = table->games[rules];

  if (is_replaced)
    return !ttt_record_is_played_in (present) && table->replaced[rules] == NULL
               ? &table->replaced[rules]
               : NULL;
  return present == NULL || (ttt_record_is_waiting (record) && !ttt_record_is_waiting (present))
             ? &table->games[rules]
             : NULL;
}

static void
import_game (TttHousehold *household, TttPlayerId owner, OldGame *old, gboolean is_replaced)
{
  TttRecord *record = old->record;
  TttRulesId rules = record->pairing.rules;
  gboolean is_gone =
      old->rival != TTT_GUEST && ttt_state_find_player (household->state, old->rival) == NULL;
  TttRecord **place;
  TttTable *table;

  /* Their folder may yet come back from the trash. */
  if (is_gone && ttt_record_is_waiting (record) && ttt_record_counts (record))
    {
      keep_in_lists (household, (TttPlayerId[]){ owner, old->rival }, record);
      return;
    }
  if (is_gone || old->rival == owner)
    {
      old->rival = TTT_GUEST;
      record->switched_at = 0;
    }
  table = ttt_state_get_table (household->state, owner, old->rival);
  if (has_id (table->games[rules], record->id) || has_id (table->replaced[rules], record->id))
    return;
  place = find_place (table, record, is_replaced);
  if (place == NULL)
    keep_in_lists (household, table->players, record);
  if (place == NULL || (ttt_record_is_over (record) && ttt_record_is_played_in (record) &&
                        !link_to_lists (household, table, record)))
    return;
  /* Only a game that nobody has moved in can hide another. */
  if (!is_replaced && ttt_record_is_played_in (record))
    {
      keep_in_lists (household, table->players, table->replaced[rules]);
      g_clear_pointer (&table->replaced[rules], ttt_record_free);
    }
  g_clear_pointer (place, ttt_record_free);
  *place = ttt_record_copy (record);
  if (ttt_table_is_pair (table) && ttt_table_find_waiting (table) != TTT_N_RULES)
    ttt_table_show (table, ttt_table_find_waiting (table));
}

/* The old files left the opponent to the settings, so the game itself has to tell. */
static void
recall_own_game (TttState *state, const TttOldState *old)
{
  TttTable *own = ttt_state_get_table (state, old->table->players[0], TTT_GUEST);
  const TttRecord *record = old->games[old->table->shown].record;

  if (record == NULL || !has_id (own->games[own->shown], record->id))
    return;
  if (own->games[old->table->came_from] != NULL)
    own->came_from = old->table->came_from;
  if (!ttt_record_is_played_in (record))
    return;
  own->opponent = record->pairing.opponent;
  if (ttt_record_is_waiting (record) && record->switched_at == TTT_NEVER)
    ttt_table_recall_level (own);
}

static void
import_seats (TttState *state, const TttOldState *first)
{
  const OldGame *shown = &first->games[first->table->shown];

  if (ttt_record_is_played_in (shown->record))
    state->has_computer = ttt_pairing_has_computer (shown->record->pairing);
  state->knows_opponent = ttt_record_is_played_in (shown->record) &&
                          ttt_record_is_waiting (shown->record) &&
                          shown->record->switched_at == TTT_NEVER;
  if (state->knows_opponent && !state->has_computer)
    state->second = shown->rival;
  if (ttt_roster_find (&state->roster, state->second) != NULL && state->second != state->first)
    ttt_table_show (ttt_state_get_table (state, state->first, state->second), first->table->shown);
}

void
ttt_old_state_import (TttHousehold *household,
                      GPtrArray *states,
                      TttPlayerId first,
                      TttPlayerId second)
{
  TttState *state = household->state;
  TttOldState **olds = (TttOldState **) states->pdata;

  for (guint i = 0; i < states->len; i++)
    import_scores (state, states, olds[i]);
  /* Every open game has its place before any that it replaced. */
  for (int is_replaced = FALSE; is_replaced <= TRUE; is_replaced++)
    for (guint i = 0; i < states->len; i++)
      for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
        {
          OldGame *game = &(is_replaced ? olds[i]->replaced : olds[i]->games)[rules];

          if (game->record != NULL)
            import_game (household, olds[i]->table->players[0], game, is_replaced);
        }
  for (guint i = 0; i < states->len; i++)
    recall_own_game (state, olds[i]);
  if (state->first != TTT_GUEST)
    return;
  state->first = first;
  state->second = second;
  state->has_computer = second == TTT_GUEST;
  if (states->len > 0 && olds[0]->table->players[0] == first)
    import_seats (state, olds[0]);
}
