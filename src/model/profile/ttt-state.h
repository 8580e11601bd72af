/* The text of the state file: the open games and the score. See docs/formats.md. */
#pragma once

#include "ttt-open-games.h"
#include "ttt-score.h"

enum
{
  TTT_STATE_VERSION = 2,
  /* Room for two of the longest games that can be pasted, with their marks written out. */
  TTT_STATE_MAX_BYTES = 4 * 1024 * 1024,
};

typedef struct
{
  TttOpenGames open;
  TttScore score;
  gboolean lost_game;
  gboolean lost_score;
  int version; /* If it is later than this one, nothing was read */
} TttState;

/* Reads every part of any bytes that is whole, from any version up to this one. */
TttState ttt_state_read (const char *text, gsize length);
void ttt_state_clear (TttState *self);

/* Adds the scores and stars of @older, and takes its games where @self has not played one. */
void ttt_state_add_older (TttState *self, TttState *older);

char *ttt_state_write (const TttOpenGames *open, const TttScore *score);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (TttState, ttt_state_clear)
