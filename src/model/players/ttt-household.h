/* Everyone who plays here, taking turns at one session. The player in its home seat owns the open
 * games. A game between two players goes into the files of both.
 *
 * It emits “changed” when the players or their seats have changed, “notice” with a passing remark,
 * and “trouble” when something new has gone wrong. */
#pragma once

#include "ttt-players-file.h"
#include "ttt-profile.h"
#include "ttt-session.h"

#define TTT_TYPE_HOUSEHOLD (ttt_household_get_type ())
G_DECLARE_FINAL_TYPE (TttHousehold, ttt_household, TTT, HOUSEHOLD, GObject)

struct _TttHousehold
{
  GObject parent_instance;

  /* Anyone may use these. */
  TttSession *session;
  const TttRoster *roster;
  TttProfile *profile; /* The home player's, so it changes with them */

  /*< private >*/
  char *root;
  TttPlayersFile *list;
  GHashTable *profiles; /* By id. Each is read when it is first needed, and then stays open. */
  char *trouble;
};

/* Resumes @session with whoever played last. Unless it @keeps_level, it takes their level too. */
TttHousehold *ttt_household_new (const char *root, TttSession *session, gboolean keeps_level);

/* Stops following the game, and runs the main context until all that can be saved is written. */
void ttt_household_close (TttHousehold *self);

/* What went wrong since this was last asked, in sentences for the player, or NULL. */
char *ttt_household_steal_trouble (TttHousehold *self);

/* Puts a player on the home or the away card. The away card also takes TTT_GUEST, and turns the
 * computer off. Whoever has the other card already changes places. */
void ttt_household_seat (TttHousehold *self, TttColumn column, TttPlayerId id);

/* A player who is not on the roster yet, and has no name or picture. */
TttPlayer ttt_household_draft (TttHousehold *self);

/* Adds a drafted @player if there is room, or changes the name and picture of a known one. */
void ttt_household_put (TttHousehold *self, TttPlayer player);

/* Discards all of a player's files. If the player @stays, they keep their name and picture. It may
 * run the main context first. */
void ttt_household_discard (TttHousehold *self, TttPlayerId id, gboolean stays);

int ttt_household_count_stars (TttHousehold *self, TttPlayerId id);
