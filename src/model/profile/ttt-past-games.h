/* The latest games that a person played to their end. */
#pragma once

#include "ttt-collection.h"
#include "ttt-record.h"

enum
{
  TTT_MAX_PAST_GAMES = 200,
  /* Only Vanishing can go on longer. Then the latest moves are kept. */
  TTT_MAX_PAST_MOVES = 1000,
};

typedef struct
{
  TttHistory *history;
  char *text;
  TttPairing pairing;
  TttMark person;  /* TTT_MARK_NONE against a guest */
  TttPlayer rival; /* As they were then */
  GDateTime *time;
} TttPastGame;

#define TTT_TYPE_PAST_GAMES (ttt_past_games_get_type ())
G_DECLARE_FINAL_TYPE (TttPastGames, ttt_past_games, TTT, PAST_GAMES, TttCollection)

/* @rival is the one that the record's pairing names, or NULL. */
void ttt_past_games_add (TttPastGames *self, const TttRecord *record, const TttPlayer *rival);

/* Removes the latest game with the record's moves, best of all one with its pairing and side too,
 * and gives the record that game's pairing. Returns FALSE if there is none. */
gboolean ttt_past_games_remove (TttPastGames *self, TttRecord *record);

/* The rival as they are now, or as they were if they are gone. NULL if the game had none. */
const TttPlayer *ttt_past_game_get_rival (const TttPastGame *self, const TttRoster *roster);

int ttt_past_games_count (TttPastGames *self);

/* The latest is 0. They are in the order of play, whatever the clock said. */
const TttPastGame *ttt_past_games_get (TttPastGames *self, int index);

void ttt_past_games_clear (TttPastGames *self);
