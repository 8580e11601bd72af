/* What a screen reader is told about a game. */
#pragma once

#include "ttt-session.h"

/* It remembers what it has told, and what it holds back. All zeroes is a fresh one. */
typedef struct
{
  int cursor; /* Of the game as it was last told */
  gboolean has_told_review;
  char *unsaid;
} TttNarrator;

void ttt_narrator_clear (TttNarrator *self);

/* These return NULL when there is nothing to say yet. A move on the square @told is left out. */
char *
ttt_narrator_tell_change (TttNarrator *self, TttSession *session, TttChange change, TttMove told);
char *ttt_narrator_tell_coach (TttNarrator *self, TttSession *session);

/* Whose turn it is and what they must know, or else the result and its line. */
char *ttt_narrator_describe_turn (const TttPosition *position, TttSides sides);

/* The score and the turn, or else what the coach has on show. */
char *ttt_narrator_describe_standing (TttSession *session);

/* The coach's words once more, or if there are none, the turn. */
char *ttt_narrator_repeat_coach (TttSession *session);

/* The heading over a finished game: who won it, or the match. */
char *ttt_narrator_describe_result (TttSession *session);
