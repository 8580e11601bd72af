/* One player's list of games: the latest that they finished, and the unfinished ones that have no
 * place at a table. */
#pragma once

#include "ttt-player.h"
#include "ttt-record.h"
#include "ttt-store.h"

enum
{
  /* Finished and unfinished games each have this much room. */
  TTT_MAX_PAST_GAMES = 200,
  /* Only Vanishing can go on longer. Then the latest moves are kept. */
  TTT_MAX_PAST_MOVES = 1000,
};

typedef struct
{
  TttGameId id;
  TttHistory *history;
  TttPairing pairing;
  TttMark person;  /* TTT_MARK_NONE against a guest */
  TttPlayer rival; /* As they were then. The id is TTT_GUEST if there was none. */
  GDateTime *time;

  /* An unfinished game needs these to go on. */
  gboolean counts;
  gboolean helped;
} TttPastGame;

typedef struct
{
  TttStore *store;
  /* Of TttPastGame, latest first. They are in the order of play, whatever the clock said. */
  GPtrArray *finished;
  GPtrArray *unfinished;

  /*< private >*/
  GQueue cleared; /* The ids of games that Clear removed, so that no merge brings them back */
} TttPastGames;

extern const TttFormat ttt_past_games_format;

TttPastGames *ttt_past_games_new (void);
void ttt_past_games_free (TttPastGames *self);

/* Lists the moves on the board, in place of any game with the same id. @record is from this
 * player's side, and @rival is their named opponent, or NULL. */
void ttt_past_games_add (TttPastGames *self, const TttRecord *record, const TttPlayer *rival);
void ttt_past_games_remove (TttPastGames *self, TttGameId id);

/* In either list, or NULL. */
TttPastGame *ttt_past_games_find (TttPastGames *self, TttGameId id);

/* Whether the game is listed, or was until it was cleared. */
gboolean ttt_past_games_knows (TttPastGames *self, TttGameId id);

/* Removes the finished games. */
void ttt_past_games_clear (TttPastGames *self);

/* The game as it would stand at a table, from this player's side. */
TttRecord *ttt_past_game_to_record (const TttPastGame *self);
