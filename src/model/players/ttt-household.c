#include "ttt-household.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-player-folder.h"
#include "ttt-prose.h"

#define OWNER "ttt-owner"

G_DEFINE_FINAL_TYPE (TttHousehold, ttt_household, G_TYPE_OBJECT)

static guint changed_signal;
static guint notice_signal;
static guint trouble_signal;

static const TttPlayer *
get_home (TttHousehold *self)
{
  return ttt_session_get_player (self->session, TTT_COLUMN_HOME);
}

static void
tell (TttHousehold *self, const char *text)
{
  /* A full disk is the same news whichever file meets it. */
  if (self->trouble != NULL && strstr (self->trouble, text) != NULL)
    return;
  self->trouble = ttt_prose_join_take (self->trouble, g_strdup (text));
  g_signal_emit (self, trouble_signal, 0);
}

static void
on_trouble (TttHousehold *self, const char *text, GObject *store)
{
  const TttPlayer *owner =
      ttt_roster_find (self->roster, GPOINTER_TO_UINT (g_object_get_data (store, OWNER)));
  g_autofree char *name = NULL;
  g_autofree char *addressed = NULL;

  if (owner != NULL && self->roster->count > 1)
    {
      name = ttt_prose_isolate (ttt_player_get_name (owner));
      /* Translators: %1$s is a player’s name, and %2$s a sentence about their saved files. */
      addressed = g_strdup_printf (C_ ("notice for a player", "%1$s: %2$s"), name, text);
    }
  tell (self, addressed != NULL ? addressed : text);
}

static void
listen_to_store (TttHousehold *self, gpointer store, TttPlayerId owner)
{
  g_object_set_data (store, OWNER, GUINT_TO_POINTER (owner));
  g_signal_connect_object (store, "trouble", G_CALLBACK (on_trouble), self, G_CONNECT_SWAPPED);
}

/* NULL for a guest, and for a player who is gone. */
static TttProfile *
get_profile (TttHousehold *self, TttPlayerId id)
{
  TttProfile *profile = g_hash_table_lookup (self->profiles, GUINT_TO_POINTER (id));
  g_autofree char *folder = NULL;

  if (profile != NULL || ttt_roster_find (self->roster, id) == NULL)
    return profile;
  profile = g_object_new (TTT_TYPE_PROFILE, NULL);
  g_hash_table_insert (self->profiles, GUINT_TO_POINTER (id), profile);
  for (int i = 0; i < TTT_N_STORES; i++)
    listen_to_store (self, profile->stores[i], id);
  folder = ttt_player_folder_get (self->root, id);
  ttt_profile_open (profile, folder);
  return profile;
}

/* The files of the named opponent in @pairing, or NULL. */
static TttProfile *
get_rivals_profile (TttHousehold *self, TttPairing pairing)
{
  TttProfile *profile = get_profile (self, ttt_pairing_get_rival (pairing));

  return profile != self->profile ? profile : NULL;
}

static void
catch_up (TttHousehold *self, TttPlayerId id, const TttScore *rivals_score, TttPlayerId rival)
{
  TttStateFile *file = get_profile (self, id)->state_file;
  TttScore *score = &ttt_state_file_get_resting (file)->score;

  ttt_score_keep_rivals (score, self->roster);
  if (ttt_score_catch_up (score, id, rivals_score, rival))
    ttt_store_save (TTT_STORE (file));
}

static void
share_score (TttHousehold *self, TttPairing pairing)
{
  if (get_rivals_profile (self, pairing) != NULL)
    catch_up (self, pairing.opponent.player, ttt_game_get_score (self->session->game),
              get_home (self)->id);
}

static TttRecord
turn_around (TttHousehold *self, const TttRecord *record)
{
  TttRecord seen = *record;

  seen.person = ttt_mark_other (record->person);
  seen.pairing.opponent.player = get_home (self)->id;
  return seen;
}

static void
on_finished (TttHousehold *self, const TttRecord *record, const TttPairing *latest)
{
  TttRecord own = *record;
  TttProfile *rivals;

  if (!ttt_record_counts (record))
    own.pairing = *latest;
  if (!ttt_record_is_played_in (record))
    return;
  ttt_profile_add_game (self->profile, &own,
                        ttt_roster_find (self->roster, ttt_pairing_get_rival (own.pairing)));
  if ((rivals = get_rivals_profile (self, own.pairing)) == NULL)
    return;
  own = turn_around (self, &own);
  ttt_profile_add_game (rivals, &own, get_home (self));
}

static void
on_reopening (TttHousehold *self, const TttRecord *record)
{
  TttRecord own = *record;
  TttProfile *rivals;

  if (!ttt_record_is_played_in (record) || !ttt_past_games_remove (self->profile->past_games, &own))
    return;
  if ((rivals = get_rivals_profile (self, own.pairing)) == NULL)
    return;
  own = turn_around (self, &own);
  ttt_past_games_remove (rivals->past_games, &own);
}

/* Notes in the list what the next launch needs. */
static void
remember_seats (TttHousehold *self)
{
  TttSeat opponent = ttt_session_get_opponent (self->session);
  TttPlayer home = *ttt_roster_find (self->roster, get_home (self)->id);

  if (home.level == opponent.level && home.id == self->list->home &&
      opponent.player == self->list->second)
    return;
  home.level = opponent.level;
  ttt_roster_put (&self->list->roster, &home);
  self->list->home = home.id;
  self->list->second = opponent.player;
  ttt_store_save (TTT_STORE (self->list));
}

static void
on_game_changed (TttHousehold *self)
{
  remember_seats (self);
  /* Undo can take a point from a rival who has since left their seat. */
  share_score (self, ttt_game_get_record (self->session->game)->pairing);
  share_score (self, ttt_session_get_pairing (self->session));
}

static void
take_seats (TttHousehold *self, TttPlayerId home, TttSeat opponent)
{
  TttProfile *second = opponent.player != home ? get_profile (self, opponent.player) : NULL;

  if (self->profile != NULL)
    ttt_state_file_rest (self->profile->state_file);
  self->profile = get_profile (self, home);
  if (second != NULL)
    catch_up (self, home, &ttt_state_file_get_resting (second->state_file)->score, opponent.player);
  ttt_session_set_roster (self->session, self->roster);
  ttt_session_seat (self->session, home, opponent);
  ttt_state_file_play (self->profile->state_file, self->session->game);
}

/* A game under way comes back with its opponent. Otherwise the other seat stays as it is. */
static void
change_home (TttHousehold *self, TttPlayerId id, TttSeat opponent)
{
  const TttOpenGames *open = &ttt_state_file_get_resting (get_profile (self, id)->state_file)->open;

  opponent = ttt_record_recall_opponent (open->games[open->shown], opponent);
  opponent.level = ttt_roster_find (self->roster, id)->level;
  take_seats (self, id, opponent);
}

static void
finish_change (TttHousehold *self)
{
  ttt_session_settle (self->session);
  g_signal_emit (self, changed_signal, 0);
}

static void
ttt_household_finalize (GObject *object)
{
  TttHousehold *self = TTT_HOUSEHOLD (object);

  g_hash_table_unref (self->profiles);
  g_object_unref (self->list);
  g_object_unref (self->session);
  g_free (self->root);
  g_free (self->trouble);
  G_OBJECT_CLASS (ttt_household_parent_class)->finalize (object);
}

static void
ttt_household_class_init (TttHouseholdClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_household_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_HOUSEHOLD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  notice_signal = g_signal_new ("notice", TTT_TYPE_HOUSEHOLD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  trouble_signal = g_signal_new ("trouble", TTT_TYPE_HOUSEHOLD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ttt_household_init (TttHousehold *self)
{
  self->profiles = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->list = g_object_new (TTT_TYPE_PLAYERS_FILE, NULL);
  self->roster = &self->list->roster;
  listen_to_store (self, self->list, TTT_GUEST);
}

TttHousehold *
ttt_household_new (const char *root, TttSession *session, gboolean keeps_level)
{
  TttHousehold *self = g_object_new (TTT_TYPE_HOUSEHOLD, NULL);
  TttSeat opponent = ttt_session_get_opponent (session);

  self->root = g_strdup (root);
  self->session = g_object_ref (session);
  ttt_players_file_open (self->list, root);
  if (ttt_roster_find (self->roster, self->list->home) == NULL)
    self->list->home = self->roster->players[0].id;
  opponent.player = self->list->second;
  if (!keeps_level)
    opponent.level = ttt_roster_find (self->roster, self->list->home)->level;
  take_seats (self, self->list->home, opponent);
  g_object_connect (session->game, "swapped-signal::finished", on_finished, self,
                    "swapped-signal::reopening", on_reopening, self, "swapped-signal::changed",
                    on_game_changed, self, NULL);
  g_signal_connect_swapped (session, "notify::level", G_CALLBACK (remember_seats), self);
  return self;
}

static gboolean
is_writing (TttHousehold *self)
{
  g_autoptr (GList) profiles = g_hash_table_get_values (self->profiles);

  for (GList *each = profiles; each != NULL; each = each->next)
    for (int i = 0; i < TTT_N_STORES; i++)
      if (ttt_store_is_writing (TTT_PROFILE (each->data)->stores[i]))
        return TRUE;
  return ttt_store_is_writing (TTT_STORE (self->list));
}

static void
wait_for_writes (TttHousehold *self)
{
  while (is_writing (self))
    g_main_context_iteration (NULL, TRUE);
}

void
ttt_household_close (TttHousehold *self)
{
  g_autoptr (GList) profiles = g_hash_table_get_values (self->profiles);

  /* A reply that comes while the files are written must reach none of them. */
  g_signal_handlers_disconnect_by_data (self->session->game, self);
  g_signal_handlers_disconnect_by_data (self->session, self);
  ttt_state_file_rest (self->profile->state_file);
  for (GList *each = profiles; each != NULL; each = each->next)
    for (int i = 0; i < TTT_N_STORES; i++)
      ttt_store_retry (TTT_PROFILE (each->data)->stores[i]);
  ttt_store_retry (TTT_STORE (self->list));
  wait_for_writes (self);
}

char *
ttt_household_steal_trouble (TttHousehold *self)
{
  return g_steal_pointer (&self->trouble);
}

/* Two players who change cards leave their game behind with the one who had the first. */
static char *
describe_left_game (TttHousehold *self, TttPlayerId next_home)
{
  const TttRecord *record =
      ttt_game_find_unfinished (self->session->game, ttt_session_get_pairing (self->session).rules);
  g_autofree char *name = ttt_prose_isolate (ttt_player_get_name (get_home (self)));

  if (record == NULL || ttt_pairing_get_rival (record->pairing) != next_home)
    return NULL;
  /* Translators: %s is a player’s name. */
  return g_strdup_printf (_ ("Your unfinished game is saved with %s’s games."), name);
}

/* An old result between two people would look like news about whoever has the cards now. */
static void
clear_old_result (TttHousehold *self)
{
  TttSession *session = self->session;

  if (ttt_position_is_over (ttt_game_get_position (session->game)) &&
      (ttt_session_get_ending_column (session) == TTT_N_COLUMNS ||
       ttt_session_get_player (session, TTT_COLUMN_AWAY) != NULL))
    ttt_game_start (session->game, ttt_session_get_pairing (session).rules);
}

void
ttt_household_seat (TttHousehold *self, TttColumn column, TttPlayerId id)
{
  TttSeat opponent = ttt_session_get_opponent (self->session);
  TttPlayerId home = get_home (self)->id;
  g_autofree char *notice = NULL;

  if (id == home ||
      (column == TTT_COLUMN_HOME ? ttt_roster_find (self->roster, id) == NULL
                                 : opponent.kind == TTT_SEAT_PERSON && id == opponent.player))
    return;
  if (column == TTT_COLUMN_AWAY)
    take_seats (self, home, (TttSeat){ TTT_SEAT_PERSON, opponent.level, id });
  else
    {
      notice = describe_left_game (self, id);
      if (id == opponent.player)
        opponent.player = home;
      change_home (self, id, opponent);
    }
  clear_old_result (self);
  finish_change (self);
  if (notice != NULL)
    g_signal_emit (self, notice_signal, 0, notice);
}

TttPlayer
ttt_household_draft (TttHousehold *self)
{
  return (TttPlayer){ ttt_player_folder_pick_id (self->root), .level = TTT_LEVEL_MEDIUM };
}

void
ttt_household_put (TttHousehold *self, TttPlayer player)
{
  const TttPlayer *known = ttt_roster_find (self->roster, player.id);

  if (known != NULL)
    player.level = known->level;
  else
    ttt_roster_fill_in (self->roster, &player);
  if (!ttt_roster_put (&self->list->roster, &player))
    return;
  ttt_players_file_write_label (self->root, &player);
  ttt_store_save (TTT_STORE (self->list));
  ttt_session_set_roster (self->session, self->roster);
  g_signal_emit (self, changed_signal, 0);
}

void
ttt_household_discard (TttHousehold *self, TttPlayerId id, gboolean stays)
{
  g_autoptr (TttProfile) old = NULL;
  TttPlayerId home;
  TttPlayer player;

  /* A write that is under way would bring a file back. */
  wait_for_writes (self);
  if (ttt_roster_find (self->roster, id) == NULL || (!stays && self->roster->count == 1))
    return;
  if (!ttt_player_folder_discard (self->root, id))
    {
      tell (self, _ ("That player’s files could not be removed."));
      return;
    }
  g_hash_table_steal_extended (self->profiles, GUINT_TO_POINTER (id), NULL, (gpointer *) &old);
  player = *ttt_roster_find (self->roster, id);
  player.level = TTT_LEVEL_MEDIUM;
  ttt_roster_put (&self->list->roster, &player);
  if (stays)
    ttt_players_file_write_label (self->root, &player);
  else
    ttt_roster_remove (&self->list->roster, id);
  ttt_store_save (TTT_STORE (self->list));
  home = get_home (self)->id;
  if (home == id)
    change_home (self, stays ? id : self->roster->players[0].id,
                 ttt_session_get_opponent (self->session));
  else
    take_seats (self, home, ttt_session_get_opponent (self->session));
  finish_change (self);
}

int
ttt_household_count_stars (TttHousehold *self, TttPlayerId id)
{
  TttProfile *profile = g_hash_table_lookup (self->profiles, GUINT_TO_POINTER (id));
  g_autofree char *folder = ttt_player_folder_get (self->root, id);

  if (profile == self->profile)
    return ttt_score_count_stars (ttt_game_get_score (self->session->game));
  if (profile != NULL)
    return ttt_score_count_stars (&ttt_state_file_get_resting (profile->state_file)->score);
  return ttt_state_file_count_stars (folder);
}
