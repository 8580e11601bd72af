/* A table is plain data: who sits at it, and for each rule set its open game, the game that this
 * replaced, and its scores.
 *
 * Each player has a table of their own, where they play the computer or a guest. Any two named
 * players have another, and so has a player with each friend on another computer. */
#pragma once

#include "ttt-player.h"
#include "ttt-record.h"

typedef enum
{
  TTT_CARD_FIRST, /* The table's first player; X against a guest who is here */
  TTT_CARD_DRAWS,
  TTT_CARD_SECOND,
  TTT_N_CARDS,
} TttCard;

typedef struct
{
  int points[TTT_N_CARDS];
  int streak[TTT_N_CARDS];          /* The latest points in a row. Only one card has any. */
  int previous_streak[TTT_N_CARDS]; /* As it was before the latest point, for Undo */
  gboolean has_star;                /* Neither Undo nor Reset Score takes it away */

  /* Two named players race to three wins. A race that is won stays until the next point. */
  int race[TTT_N_CARDS];
  int trophies[TTT_N_CARDS]; /* Reset Score leaves these */
} TttTally;

typedef enum
{
  TTT_FIRST_MOVE_X,
  TTT_FIRST_MOVE_O,
  TTT_FIRST_MOVE_TAKE_TURNS,
} TttFirstMove;

enum
{
  /* The levels, and then a person. */
  TTT_N_OPPONENTS = TTT_N_LEVELS + 1,
  TTT_WINS_IN_MATCH = 3,
};

typedef struct
{
  TttPlayerId players[2]; /* The second is TTT_GUEST at a player's own table */
  TttSeatKind opponent;
  TttLevel level; /* As the player last chose it, at their own table */

  /* Two named players choose for themselves who starts. */
  TttFirstMove first_move;
  gboolean second_starts; /* The next game, if they take turns */

  TttRecord *games[TTT_N_RULES];    /* NULL for a rule set that has none */
  TttRecord *replaced[TTT_N_RULES]; /* Kept until a person moves in the game that took its place */
  TttRulesId shown;
  TttRulesId came_from; /* Where Undo leads back to; the same as shown if that is nowhere else */

  TttTally tallies[TTT_N_RULES][TTT_N_OPPONENTS];
} TttTable;

TttTable *ttt_table_new (TttPlayerId first, TttPlayerId second);
void ttt_table_free (TttTable *self);

gboolean ttt_table_is_pair (const TttTable *self);

/* Whether it has a game that was played in, a point, a star or a trophy. */
gboolean ttt_table_is_used (const TttTable *self);

/* Makes the second of a pair its first. Each keeps their marks, their points and their turn. */
void ttt_table_turn_around (TttTable *self);

/* Games */

/* The rule set of a waiting game, best of all the one shown, or TTT_N_RULES. */
TttRulesId ttt_table_find_waiting (const TttTable *self);

/* Shows @record in place of its rule set's game. */
void ttt_table_replace_take (TttTable *self, TttRecord *record);

/* Shows the game of @rules as it is, which may be none. */
void ttt_table_show (TttTable *self, TttRulesId rules);

/* Drops the game shown and goes back to the last one that was played in. */
gboolean ttt_table_can_bring_back (const TttTable *self);
void ttt_table_bring_back (TttTable *self);

/* Drops the replaced game, so that Undo can no longer bring it back. */
void ttt_table_keep_shown (TttTable *self);

/* Goes back to the level of the game shown, unless the chosen one stands for it. */
void ttt_table_recall_level (TttTable *self);

/* Scores */

/* A win against the computer, or a draw with its top level. */
gboolean ttt_card_earns_star (TttCard card, TttPairing pairing);

gboolean ttt_tally_is_empty (const TttTally *self);

/* Clears the points and the race. */
void ttt_tally_reset (TttTally *self);

/* Whether the latest point won a match. */
gboolean ttt_tally_has_match_winner (const TttTally *self);

TttTally *ttt_table_get_tally (TttTable *self, TttPairing pairing);
int ttt_table_count_stars (const TttTable *self);

/* The mark whose wins go to the first card, when the game shown is played under @pairing. */
TttMark ttt_table_get_first_mark (const TttTable *self, TttPairing pairing);

/* The card that the game shown counts for, if it was finished under @pairing. */
TttCard ttt_table_get_card (const TttTable *self, TttPairing pairing);

/* For the game shown, which is over and counts. Giving returns whether it earned a new star. */
gboolean ttt_table_give_point (TttTable *self);
void ttt_table_take_back_point (TttTable *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttTable, ttt_table_free)
