/* Everyone who plays here. It owns the players, their tables and their files, and knows who is
 * seated. Seating people only chooses which table is on screen.
 *
 * It emits “changed” when a player is added, edited, removed or brought back, and “trouble” when
 * there is a loss to tell of, or ttt_household_get_failure() has changed. */
#pragma once

#include "ttt-profile.h"
#include "ttt-state.h"

#define TTT_TYPE_HOUSEHOLD (ttt_household_get_type ())
G_DECLARE_FINAL_TYPE (TttHousehold, ttt_household, TTT, HOUSEHOLD, GObject)

struct _TttHousehold
{
  GObject parent_instance;

  /* Anyone may read these. */
  char *root;
  GArray *owners; /* The TttPlayerId of everyone who had files there at launch */
  TttState *state;
  TttStore *store;         /* The state's */
  const TttRoster *roster; /* The state's too */
  TttTable *table;         /* On screen. Its first player has the first card. */
  TttProfile *profile;     /* That player's */

  /*< private >*/
  GHashTable *profiles; /* By id. Each is read when it is first needed, and then stays open. */
  char *losses;
};

/* Reads the state file in the folder @root. Nobody is seated until it is resumed. */
TttHousehold *ttt_household_new (const char *root);

/* Seats whoever played last, and completes the lists of games after a kill. */
void ttt_household_resume (TttHousehold *self);

/* Saves the players, the seats and every table. It returns at once. */
void ttt_household_save (TttHousehold *self);

/* Waits until all that can be saved is written. */
void ttt_household_close (TttHousehold *self);

/* NULL for anyone who is neither a player nor a removed one, such as a friend. */
TttProfile *ttt_household_get_profile (TttHousehold *self, TttPlayerId id);

/* Trouble */

/* @owner is whose files it is about, or TTT_GUEST. */
void ttt_household_report_loss (TttHousehold *self, TttPlayerId owner, const char *text);

/* What was lost since this was last asked, in sentences for the player, or NULL. */
char *ttt_household_steal_losses (TttHousehold *self);

/* Why something is not saved at present, or NULL. */
const char *ttt_household_get_failure (TttHousehold *self);

/* Seats. These change the table on screen, so only the session calls them. */

/* Puts a player on the first or the second card. The second also takes TTT_GUEST, and turns the
 * computer off. Whoever has the other card changes places. */
void ttt_household_seat (TttHousehold *self, TttCard card, TttPlayerId id);
void ttt_household_seat_pair (TttHousehold *self, TttPlayerId first, TttPlayerId second);
void ttt_household_set_computer (TttHousehold *self, gboolean has_computer);

/* Seats the players of an unfinished game from the first player's list, and shows it at their
 * table. A game that is waiting there goes to the list. Returns why that cannot be, or NULL. */
char *ttt_household_play_on (TttHousehold *self, TttGameId id);

/* Lists of games */

/* Puts @record in the lists of both @players, and notes a loss as a mistake to try again.
 * @stranger stands in for a player who is not of this household, and may be NULL. */
void ttt_household_list_game (TttHousehold *self,
                              const TttPlayerId players[2],
                              const TttRecord *record,
                              const TttPlayer *stranger);

/* Lists the unfinished games at @table that are about to lose their place. @rule_sets has a bit for
 * each. Returns FALSE, with none listed, if the lists cannot be written. */
gboolean ttt_household_list_waiting (TttHousehold *self, const TttTable *table, guint rule_sets);

/* Takes a game whose end is undone out of their lists. It waits for the state to be saved first, so
 * that no kill can leave a finished game unlisted. */
void ttt_household_reopen_game (TttHousehold *self, const TttPlayerId players[2], TttGameId id);

/* The rival in a listed game as they are now, or as they were if they are gone. */
const TttPlayer *ttt_household_get_rival (TttHousehold *self, const TttPastGame *game);

/* Waits for every list to be written, and returns whether all are. */
gboolean ttt_household_flush_lists (TttHousehold *self);

/* Players. Those that can be refused return the reason as a sentence, and otherwise NULL. */

/* A player who is not on the roster yet, and has no name or picture. */
TttPlayer ttt_household_draft (TttHousehold *self);

/* Adds a drafted @player if there is room, or changes the name, picture and helper of a known one.
 * A new player starts at Easy. */
void ttt_household_put (TttHousehold *self, TttPlayer player);

/* A removed player keeps all that they had. Only deleting one erases anything, and their
 * unfinished games then stay in their opponents' lists. A friend can be deleted too. */
char *ttt_household_remove (TttHousehold *self, TttPlayerId id);
char *ttt_household_bring_back (TttHousehold *self, TttPlayerId id);
char *ttt_household_delete (TttHousehold *self, TttPlayerId id);

/* Whether that player has any game, score or lesson. */
gboolean ttt_household_has_played (TttHousehold *self, TttPlayerId id);
int ttt_household_count_stars (TttHousehold *self, TttPlayerId id);

/* Friends on other computers */

/* NULL if there is none. */
const TttPlayer *ttt_household_find_friend (TttHousehold *self, const char *network_id);

/* Remembers @friend by their network id, with their present name. Returns NULL if there is no room.
 */
const TttPlayer *ttt_household_meet (TttHousehold *self, TttPlayer friend);
