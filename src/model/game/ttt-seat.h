/* The opponent's seat: a person here, the computer, or a friend on another computer. A session
 * passes each move, Undo and New Game to it. The seat carries that out with the functions below,
 * at once or when the friend has agreed. */
#pragma once

#include "ttt-session.h"

struct _TttSeat
{
  /* Whether a person here may move, in a game that is not over. */
  gboolean (*can_move) (TttSession *session);
  gboolean (*can_undo) (TttSession *session);

  /* The move is allowed. */
  void (*play) (TttSession *session, TttMove move);
  void (*undo) (TttSession *session);
  void (*start) (TttSession *session, TttRulesId rules);

  /* It follows every change, and may be NULL. */
  void (*take_turn) (TttSession *session);

  /* Only a seat that is elsewhere has this, which comes last of all. */
  void (*leave) (TttSession *session);
};

/* A session for the first player of @present at another @table. Unless that is one of the
 * household's, it takes the table, and nothing saves it. */
TttSession *ttt_session_new_apart (TttSession *present, TttTable *table, const TttPlayer *rival);

/* Shows @game. The table's own game of those rules goes on if @game begins with it, and is
 * otherwise dropped. */
void ttt_session_apply_game (TttSession *self, const TttHistory *game);

void ttt_session_apply_move (TttSession *self, TttMove move);

/* Goes back to the last turn of @person's, or for TTT_MARK_NONE, by one move. */
void ttt_session_apply_undo (TttSession *self, TttMark person);
