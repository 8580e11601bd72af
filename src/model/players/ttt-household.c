#include "ttt-household.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"

#define OWNER "ttt-owner"

G_DEFINE_FINAL_TYPE (TttHousehold, ttt_household, G_TYPE_OBJECT)

static guint changed_signal;
static guint trouble_signal;

/* @format has a %s for the player's name. */
static char *
say_of (const char *format, const TttPlayer *player)
{
  g_autofree char *name = ttt_prose_isolate (ttt_player_get_name (player));

  return g_strdup_printf (format, name);
}

void
ttt_household_report_loss (TttHousehold *self, TttPlayerId owner, const char *text)
{
  const TttPlayer *player = ttt_state_find_player (self->state, owner);
  g_autofree char *name = player != NULL ? say_of ("%s", player) : NULL;

  self->losses = ttt_prose_join_take (
      self->losses,
      name != NULL && self->roster->count > 1
          /* Translators: %1$s is a player’s name, and %2$s a sentence about their saved files. */
          ? g_strdup_printf (C_ ("notice for a player", "%1$s: %2$s"), name, text)
          : g_strdup (text));
  g_signal_emit (self, trouble_signal, 0);
}

char *
ttt_household_steal_losses (TttHousehold *self)
{
  return g_steal_pointer (&self->losses);
}

static void
on_trouble (TttHousehold *self, const char *loss, GObject *store)
{
  if (loss != NULL)
    ttt_household_report_loss (self, GPOINTER_TO_UINT (g_object_get_data (store, OWNER)), loss);
  else
    g_signal_emit (self, trouble_signal, 0);
}

static void
listen_to_store (TttHousehold *self, TttStore *store, TttPlayerId owner)
{
  g_object_set_data (G_OBJECT (store), OWNER, GUINT_TO_POINTER (owner));
  g_signal_connect_object (store, "trouble", G_CALLBACK (on_trouble), self, G_CONNECT_SWAPPED);
}

static gboolean
is_friend (TttHousehold *self, TttPlayerId id)
{
  return ttt_roster_find (&self->state->friends, id) != NULL;
}

TttProfile *
ttt_household_get_profile (TttHousehold *self, TttPlayerId id)
{
  TttProfile *profile = g_hash_table_lookup (self->profiles, GUINT_TO_POINTER (id));

  if (profile != NULL || ttt_state_find_player (self->state, id) == NULL || is_friend (self, id))
    return profile;
  profile = ttt_profile_new ();
  g_hash_table_insert (self->profiles, GUINT_TO_POINTER (id), profile);
  for (int i = 0; i < TTT_N_STORES; i++)
    listen_to_store (self, profile->stores[i], id);
  ttt_profile_open (profile, self->root, id);
  return profile;
}

const char *
ttt_household_get_failure (TttHousehold *self)
{
  g_autoptr (GList) profiles = g_hash_table_get_values (self->profiles);
  const char *failure = ttt_store_get_failure (self->store);

  for (GList *each = profiles; each != NULL; each = each->next)
    for (int i = 0; i < TTT_N_STORES && failure == NULL; i++)
      failure = ttt_store_get_failure (((TttProfile *) each->data)->stores[i]);
  return failure;
}

void
ttt_household_save (TttHousehold *self)
{
  ttt_store_save (self->store);
}

gboolean
ttt_household_flush_lists (TttHousehold *self)
{
  g_autoptr (GList) profiles = g_hash_table_get_values (self->profiles);
  gboolean are_written = TRUE;

  for (GList *each = profiles; each != NULL; each = each->next)
    are_written &= ttt_store_flush (((TttProfile *) each->data)->past_games->store);
  return are_written;
}

void
ttt_household_close (TttHousehold *self)
{
  g_autoptr (GList) profiles = g_hash_table_get_values (self->profiles);

  for (GList *each = profiles; each != NULL; each = each->next)
    for (int i = 0; i < TTT_N_STORES; i++)
      ttt_store_close (((TttProfile *) each->data)->stores[i]);
  ttt_store_close (self->store);
}

/* For the player on one @side of a table, if they are of this household. */
static void
list_for (TttHousehold *self,
          const TttPlayerId players[2],
          int side,
          const TttRecord *record,
          const TttPlayer *stranger)
{
  TttProfile *profile = ttt_household_get_profile (self, players[side]);
  const TttPlayer *rival = ttt_state_find_player (self->state, players[1 - side]);
  gboolean has_guest = players[1] == TTT_GUEST && !ttt_pairing_has_computer (record->pairing);
  const TttPosition *final = ttt_record_get_position (record);
  TttRecord seen = *record;

  if (profile == NULL)
    return;
  seen.person = side == 0 ? record->person : ttt_mark_other (record->person);
  ttt_past_games_add (profile->past_games, &seen, rival != NULL ? rival : stranger);
  if (ttt_record_counts (record) && !has_guest && ttt_position_is_over (final) &&
      ttt_position_get_winner (final) != seen.person)
    ttt_mistakes_add_game (profile->mistakes, record->history, seen.person);
}

void
ttt_household_list_game (TttHousehold *self,
                         const TttPlayerId players[2],
                         const TttRecord *record,
                         const TttPlayer *stranger)
{
  for (int side = 0; side < 2; side++)
    list_for (self, players, side, record, stranger);
}

const TttPlayer *
ttt_household_get_rival (TttHousehold *self, const TttPastGame *game)
{
  const TttPlayer *present = ttt_state_find_player (self->state, game->rival.id);

  return present != NULL ? present : &game->rival;
}

static void
unlist_game (TttHousehold *self, const TttPlayerId players[2], TttGameId id)
{
  for (int side = 0; side < 2; side++)
    if (ttt_household_get_profile (self, players[side]) != NULL)
      ttt_past_games_remove (ttt_household_get_profile (self, players[side])->past_games, id);
}

gboolean
ttt_household_list_waiting (TttHousehold *self, const TttTable *table, guint rule_sets)
{
  const TttRecord *listed[TTT_N_RULES];
  int count = 0;

  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if ((rule_sets >> rules & 1) != 0 && ttt_record_is_waiting (table->games[rules]))
      ttt_household_list_game (self, table->players, listed[count++] = table->games[rules], NULL);
  if (count == 0 || ttt_household_flush_lists (self))
    return TRUE;
  while (count-- > 0)
    unlist_game (self, table->players, listed[count]->id);
  return FALSE;
}

void
ttt_household_reopen_game (TttHousehold *self, const TttPlayerId players[2], TttGameId id)
{
  ttt_household_save (self);
  ttt_store_flush (self->store);
  unlist_game (self, players, id);
}

static void
take_seats (TttHousehold *self, TttPlayerId first, TttPlayerId second, gboolean has_computer)
{
  self->state->first = first;
  self->state->second = second;
  self->state->has_computer = has_computer;
  self->table = ttt_state_get_table (self->state, first, has_computer ? TTT_GUEST : second);
  self->table->opponent = has_computer ? TTT_SEAT_COMPUTER : TTT_SEAT_PERSON;
  self->profile = ttt_household_get_profile (self, first);
}

/* For a change that names no opponent. A player's own game comes back with the one that it was left
 * with, or the computer could make a guest's move. */
static void
return_to_seats (TttHousehold *self, TttPlayerId first, TttPlayerId second)
{
  const TttTable *own = ttt_state_get_table (self->state, first, TTT_GUEST);
  gboolean has_computer = self->state->has_computer;

  if ((has_computer || second == TTT_GUEST) && ttt_record_is_waiting (own->games[own->shown]))
    {
      has_computer = own->opponent == TTT_SEAT_COMPUTER;
      second = has_computer ? second : TTT_GUEST;
    }
  take_seats (self, first, second, has_computer);
}

/* Gives the seats of players who are not on the roster to others. */
static void
fill_seats (TttHousehold *self)
{
  TttPlayerId first = self->state->first;
  TttPlayerId second = self->state->second;

  if (ttt_roster_find (self->roster, second) == NULL)
    second = TTT_GUEST;
  if (ttt_roster_find (self->roster, first) == NULL)
    first = second != TTT_GUEST ? second : self->roster->players[0].id;
  return_to_seats (self, first, second != first ? second : TTT_GUEST);
}

void
ttt_household_seat (TttHousehold *self, TttCard card, TttPlayerId id)
{
  TttPlayerId first = self->state->first;
  TttPlayerId second = self->state->second;

  if (ttt_roster_find (self->roster, id) == NULL && (id != TTT_GUEST || card == TTT_CARD_FIRST))
    return;
  if (card == TTT_CARD_FIRST)
    return_to_seats (self, id, id == second ? first : second);
  else if (id != first)
    take_seats (self, first, id, FALSE);
  else if (ttt_table_is_pair (self->table))
    take_seats (self, second, first, FALSE);
}

void
ttt_household_seat_pair (TttHousehold *self, TttPlayerId first, TttPlayerId second)
{
  take_seats (self, first, second, FALSE);
}

void
ttt_household_set_computer (TttHousehold *self, gboolean has_computer)
{
  take_seats (self, self->state->first, self->state->second, has_computer);
}

/* Shows @record at @table, unless it is there already. Returns FALSE if the game that it would
 * replace cannot be saved in the lists first. */
static gboolean
put_on_table_take (TttHousehold *self, TttTable *table, TttRecord *taken)
{
  g_autoptr (TttRecord) record = taken;
  const TttRecord *present = table->games[record->pairing.rules];

  if (present != NULL && present->id == record->id)
    {
      ttt_table_show (table, record->pairing.rules);
      return TRUE;
    }
  if (!ttt_household_list_waiting (self, table, 1U << record->pairing.rules))
    return FALSE;
  ttt_table_replace_take (table, g_steal_pointer (&record));
  ttt_table_keep_shown (table);
  return TRUE;
}

char *
ttt_household_play_on (TttHousehold *self, TttGameId id)
{
  const TttPastGame *game = ttt_past_games_find (self->profile->past_games, id);
  const TttPlayer *rival =
      is_friend (self, game->rival.id) ? NULL : ttt_state_find_player (self->state, game->rival.id);
  TttPairing pairing = game->pairing;
  TttRecord *record;
  TttTable *table;

  if (rival != NULL && ttt_roster_find (self->roster, rival->id) == NULL)
    /* Translators: %s is the name of a removed player. “Players” is the page that lists them. */
    return say_of (_ ("To play on, first bring %s back in Players."), rival);
  table =
      ttt_state_get_table (self->state, self->state->first, rival != NULL ? rival->id : TTT_GUEST);
  record = ttt_past_game_to_record (game);
  /* A guest who stands in for someone earns no point. */
  if (rival == NULL && game->rival.id != TTT_GUEST)
    record->origin = TTT_ORIGIN_PASTED;
  if (!put_on_table_take (self, table, record))
    return g_strdup (_ ("The game that is open now cannot be saved, so it stays on the board."));
  ttt_table_recall_level (table);
  take_seats (self, table->players[0],
              ttt_pairing_has_computer (pairing) ? self->state->second : table->players[1],
              ttt_pairing_has_computer (pairing));
  /* It leaves the lists only once it is safe at its table. */
  ttt_household_save (self);
  if (ttt_store_flush (self->store))
    unlist_game (self, table->players, id);
  return NULL;
}

/* The state and the lists are separate files, so a kill can come between their saves. The state is
 * right. */
static void
complete_lists (TttHousehold *self)
{
  const TttRecord *shown = self->table->games[self->table->shown];

  if (shown != NULL && !ttt_record_is_over (shown))
    unlist_game (self, self->table->players, shown->id);
  for (guint i = 0; i < self->state->tables->len; i++)
    {
      const TttTable *table = self->state->tables->pdata[i];
      const TttRecord *record = table->games[table->shown];

      if (record == NULL || record->id != self->state->last_finished ||
          !ttt_record_is_over (record))
        continue;
      for (int side = 0; side < 2; side++)
        {
          TttProfile *profile = ttt_household_get_profile (self, table->players[side]);

          if (profile != NULL && !ttt_past_games_knows (profile->past_games, record->id))
            list_for (self, table->players, side, record, NULL);
        }
    }
}

void
ttt_household_resume (TttHousehold *self)
{
  const GArray *owners = self->owners;

  /* Lessons and past games outlast a state file that is lost. */
  for (guint i = 0; i < owners->len; i++)
    if (ttt_state_find_player (self->state, g_array_index (owners, TttPlayerId, i)) == NULL)
      ttt_state_admit_unnamed (self->state, g_array_index (owners, TttPlayerId, i));
  if (self->roster->count == 0)
    ttt_state_admit (self->state, self->state->removed.count + self->state->friends.count == 0
                                      ? (TttPlayer){ TTT_FIRST_PLAYER }
                                      : ttt_household_draft (self));
  fill_seats (self);
  complete_lists (self);
}

static void
finish_change (TttHousehold *self)
{
  fill_seats (self);
  ttt_household_save (self);
  g_signal_emit (self, changed_signal, 0);
}

TttPlayer
ttt_household_draft (TttHousehold *self)
{
  TttPlayer player;

  do
    player = (TttPlayer){ g_random_int_range (TTT_FIRST_PLAYER + 1, G_MAXINT32) };
  while (ttt_state_find_player (self->state, player.id) != NULL);
  return player;
}

void
ttt_household_put (TttHousehold *self, TttPlayer player)
{
  const TttPlayer *known = ttt_roster_find (self->roster, player.id);

  if (known == NULL && self->roster->count == TTT_MAX_PLAYERS)
    return;
  if (known == NULL || (*known->name == '\0' && !ttt_household_has_played (self, player.id)))
    ttt_state_get_table (self->state, player.id, TTT_GUEST)->level = TTT_LEVEL_EASY;
  if (known != NULL)
    g_strlcpy (player.network_id, known->network_id, sizeof player.network_id);
  ttt_roster_fill_in (self->roster, &player);
  ttt_roster_put (&self->state->roster, &player);
  finish_change (self);
}

char *
ttt_household_remove (TttHousehold *self, TttPlayerId id)
{
  const TttPlayer *player = ttt_roster_find (self->roster, id);

  g_return_val_if_fail (player != NULL, NULL);

  if (!ttt_roster_put (&self->state->removed, player))
    return g_strdup (
        _ ("There is room for 24 removed players. Delete one of them for good first."));
  ttt_roster_remove (&self->state->roster, id);
  if (self->roster->count == 0)
    ttt_state_admit (self->state, ttt_household_draft (self));
  finish_change (self);
  return NULL;
}

static gboolean
seats (const TttTable *table, TttPlayerId id)
{
  return table->players[0] == id || table->players[1] == id;
}

static void
forget (TttHousehold *self, TttPlayerId id)
{
  GPtrArray *tables = self->state->tables;

  ttt_roster_remove (&self->state->roster, id);
  ttt_roster_remove (&self->state->removed, id);
  ttt_roster_remove (&self->state->friends, id);
  g_hash_table_remove (self->profiles, GUINT_TO_POINTER (id));
  for (guint i = tables->len; i-- > 0;)
    if (seats (tables->pdata[i], id))
      g_ptr_array_remove_index (tables, i);
}

char *
ttt_household_bring_back (TttHousehold *self, TttPlayerId id)
{
  const TttPlayer *player = ttt_roster_find (&self->state->removed, id);
  const TttPlayer *present = &self->roster->players[0];
  TttPlayer back;

  g_return_val_if_fail (player != NULL, NULL);

  /* The fresh “You” was only there to leave nobody without a board. */
  if (self->roster->count == 1 && *present->name == '\0' &&
      !ttt_household_has_played (self, present->id))
    forget (self, present->id);
  if (self->roster->count == TTT_MAX_PLAYERS)
    /* Translators: %s is a removed player’s name. */
    return say_of (_ ("There are already 12 players. Remove one to bring %s back."), player);
  if (ttt_roster_find_namesake (self->roster, player) != NULL)
    /* Translators: %s is a name. */
    return say_of (_ ("Another player is called %s now. Change that player’s name first."), player);
  back = *player;
  /* Someone may have taken their animal meanwhile. */
  if (back.picture != NULL && ttt_roster_has_animal (self->roster, back.picture))
    {
      back.picture = NULL;
      ttt_roster_fill_in (self->roster, &back);
    }
  ttt_roster_put (&self->state->roster, &back);
  ttt_roster_remove (&self->state->removed, id);
  finish_change (self);
  return NULL;
}

char *
ttt_household_delete (TttHousehold *self, TttPlayerId id)
{
  GPtrArray *tables = self->state->tables;

  g_return_val_if_fail (is_friend (self, id) || ttt_roster_find (&self->state->removed, id) != NULL,
                        NULL);

  for (guint i = 0; i < tables->len; i++)
    if (seats (tables->pdata[i], id) &&
        !ttt_household_list_waiting (self, tables->pdata[i], G_MAXUINT))
      return g_strdup (_ ("The unfinished games cannot be saved, so nothing has changed."));
  /* A write that is under way would bring a file back. */
  g_hash_table_remove (self->profiles, GUINT_TO_POINTER (id));
  if (!is_friend (self, id) && !ttt_profile_erase (self->root, id))
    return g_strdup (_ ("That player’s files could not be removed."));
  forget (self, id);
  finish_change (self);
  return NULL;
}

static gboolean
has_used_table (TttHousehold *self, TttPlayerId id)
{
  for (guint i = 0; i < self->state->tables->len; i++)
    if (seats (self->state->tables->pdata[i], id) &&
        ttt_table_is_used (self->state->tables->pdata[i]))
      return TRUE;
  return FALSE;
}

gboolean
ttt_household_has_played (TttHousehold *self, TttPlayerId id)
{
  TttProfile *profile = ttt_household_get_profile (self, id);

  return has_used_table (self, id) || profile->past_games->finished->len > 0 ||
         profile->past_games->unfinished->len > 0 || ttt_mistakes_count (profile->mistakes) > 0 ||
         !ttt_progress_is_empty (profile->progress);
}

int
ttt_household_count_stars (TttHousehold *self, TttPlayerId id)
{
  const TttTable *own = ttt_state_find_table (self->state, id, TTT_GUEST);

  return own != NULL ? ttt_table_count_stars (own) : 0;
}

const TttPlayer *
ttt_household_find_friend (TttHousehold *self, const char *network_id)
{
  const TttRoster *friends = &self->state->friends;

  for (int i = 0; i < friends->count; i++)
    if (g_str_equal (friends->players[i].network_id, network_id))
      return &friends->players[i];
  return NULL;
}

const TttPlayer *
ttt_household_meet (TttHousehold *self, TttPlayer friend)
{
  TttRoster *friends = &self->state->friends;
  const TttPlayer *known;

  /* Whoever came and never played takes up no room. */
  for (int i = friends->count - 1; i >= 0; i--)
    if (!has_used_table (self, friends->players[i].id) &&
        !g_str_equal (friends->players[i].network_id, friend.network_id))
      forget (self, friends->players[i].id);
  known = ttt_household_find_friend (self, friend.network_id);
  friend.id = known != NULL ? known->id : ttt_household_draft (self).id;
  if (ttt_roster_find_namesake (friends, &friend) != NULL)
    ttt_roster_fill_in (friends, &friend);
  ttt_roster_put (friends, &friend);
  return ttt_roster_find (friends, friend.id);
}

static void
ttt_household_finalize (GObject *object)
{
  TttHousehold *self = TTT_HOUSEHOLD (object);

  g_hash_table_unref (self->profiles);
  g_object_unref (self->store);
  ttt_state_free (self->state);
  g_array_unref (self->owners);
  g_free (self->root);
  g_free (self->losses);
  G_OBJECT_CLASS (ttt_household_parent_class)->finalize (object);
}

static void
ttt_household_class_init (TttHouseholdClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_household_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_HOUSEHOLD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  trouble_signal = g_signal_new ("trouble", TTT_TYPE_HOUSEHOLD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ttt_household_init (TttHousehold *self)
{
  self->profiles = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) ttt_profile_unref);
  self->state = ttt_state_new ();
  self->roster = &self->state->roster;
  self->store = ttt_store_new (&ttt_state_format, self->state);
  listen_to_store (self, self->store, TTT_GUEST);
}

TttHousehold *
ttt_household_new (const char *root)
{
  TttHousehold *self = g_object_new (TTT_TYPE_HOUSEHOLD, NULL);

  self->root = g_strdup (root);
  self->owners = ttt_profile_list_owners (root);
  ttt_store_open (self->store, root);
  return self;
}
