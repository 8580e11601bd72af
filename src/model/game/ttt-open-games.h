/* The games that a player can go back to: one for each rule set, and those that they replaced. */
#pragma once

#include "ttt-record.h"

typedef struct
{
  TttRecord *games[TTT_N_RULES];    /* NULL for a rule set that has none */
  TttRecord *replaced[TTT_N_RULES]; /* Kept until a person moves in the game that took its place */
  TttRulesId shown;
  TttRulesId came_from; /* Where Undo leads back to; the same as shown if that is nowhere else */
} TttOpenGames;

TttOpenGames ttt_open_games_copy (const TttOpenGames *self);

/* Frees the games, and leaves none. */
void ttt_open_games_clear (TttOpenGames *self);

/* Shows @record in place of its rule set's game. */
void ttt_open_games_replace_take (TttOpenGames *self, TttRecord *record);

/* Shows the game of @rules as it is, which may be none. */
void ttt_open_games_show (TttOpenGames *self, TttRulesId rules);

/* Drops the game shown and goes back to the last one that was played in. */
gboolean ttt_open_games_can_bring_back (const TttOpenGames *self);
void ttt_open_games_bring_back (TttOpenGames *self);

/* Settles on the game shown, so that nothing can be brought back in its place. */
void ttt_open_games_keep_shown (TttOpenGames *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttOpenGames, ttt_open_games_clear)
