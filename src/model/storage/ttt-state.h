/* All that a move can change, and its file: the players, their seats and their tables. One file has
 * it all, so that a game and its point are saved together. See docs/formats.md. */
#pragma once

#include "ttt-store.h"
#include "ttt-table.h"

typedef struct
{
  TttRoster roster;
  TttRoster removed;
  TttRoster friends; /* On other computers. Each is the second player of their tables. */
  GPtrArray *tables;

  TttPlayerId first;  /* On the first card */
  TttPlayerId second; /* On the second card whenever the computer is off, or TTT_GUEST */
  gboolean has_computer;
  gboolean knows_opponent; /* If not, the settings say more about it than the file did */
  TttGameId last_finished;
  gboolean has_older_file; /* It was read as an empty one, and is left to the upgrade */
} TttState;

extern const TttFormat ttt_state_format;

TttState *ttt_state_new (void);
void ttt_state_free (TttState *self);

/* NULL unless something was lost. */
const char *ttt_state_describe_loss (gboolean lost_game, gboolean lost_score);

/* Removed players and friends too. NULL if there is none. */
const TttPlayer *ttt_state_find_player (const TttState *self, TttPlayerId id);

/* Adds a @player who is not known yet, under a name of their own. If the roster is full, they go
 * among the removed. Returns FALSE if there is no room there either. */
gboolean ttt_state_admit (TttState *self, TttPlayer player);

/* The same for a player whose name is lost. */
void ttt_state_admit_unnamed (TttState *self, TttPlayerId id);

/* The table of these two in either order, or for TTT_GUEST as @second, the player's own. The first
 * returns NULL if there is none yet, and the second makes one. */
TttTable *ttt_state_find_table (const TttState *self, TttPlayerId first, TttPlayerId second);
TttTable *ttt_state_get_table (TttState *self, TttPlayerId first, TttPlayerId second);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttState, ttt_state_free)
