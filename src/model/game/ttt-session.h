/* A game as it is being played: the game, its coach, and the two seats that its moves come from.
 *
 * It emits “changed”, with a TttChange, once the coach and the seats have caught up with a change
 * of the game. The properties “computer” and “level” choose the opponent's seat. */
#pragma once

#include "ttt-coach.h"
#include "ttt-game.h"

/* How a game ended for the people at the screen. */
typedef enum
{
  TTT_ENDING_NONE,
  TTT_ENDING_TRIUMPH, /* A person won */
  TTT_ENDING_DEFEAT,  /* The computer won, or a friend elsewhere */
  TTT_ENDING_DRAW,
} TttEnding;

enum
{
  TTT_SESSION_PAUSE_MILLISECONDS = 400,
};

#define TTT_TYPE_SESSION (ttt_session_get_type ())
G_DECLARE_FINAL_TYPE (TttSession, ttt_session, TTT, SESSION, GObject)

struct _TttSession
{
  GObject parent_instance;

  /* These are the same for as long as it lasts, and anyone may use them. */
  TttGame *game;
  TttCoach *coach;
  int pause;

  /* While this is set, nobody here may move. */
  gboolean is_held;

  /*< private >*/
  TttSeat home;
  TttSeat opponent;
  TttSeat notified; /* The opponent, as the properties were last said to be */
  TttRoster roster;
  TttJob *reply;
  GRand *rand;
  TttMark studied_person;
};

/* The computer's choices follow from @seed, and each takes at least @pause milliseconds. */
TttSession *ttt_session_new (guint32 seed, int pause);

/* A session for a finished game, which starts from a copy of the score of @present. @rival is the
 * one that @pairing names, or NULL. */
TttSession *ttt_session_new_past (TttSession *present,
                                  const TttHistory *history,
                                  TttPairing pairing,
                                  TttMark person,
                                  const TttPlayer *rival);

/* Who may take a seat. A rival who is no longer among them gives way to a guest. It emits nothing.
 */
void ttt_session_set_roster (TttSession *self, const TttRoster *roster);

/* Changes both seats at once. It emits nothing, so resume the game of @home next, and then settle.
 */
void ttt_session_seat (TttSession *self, TttPlayerId home, TttSeat opponent);

/* Starts the game again if it has hardly begun, and these seats would have begun it otherwise. */
void ttt_session_settle (TttSession *self);

/* Whose card @column is, or NULL for the computer, a guest and the draws. */
const TttPlayer *ttt_session_get_player (TttSession *self, TttColumn column);

/* The opponent that is chosen now. It has the level even between two people, and the second player
 * even against the computer. */
TttSeat ttt_session_get_opponent (TttSession *self);

/* The same under the rules on show, which may have a lower level stand in. */
TttPairing ttt_session_get_pairing (TttSession *self);
const TttTally *ttt_session_get_tally (TttSession *self);

/* The person's mark, or TTT_MARK_NONE when two people play. */
TttMark ttt_session_get_person (TttSession *self);

/* TTT_MARK_NONE for the draws. */
TttMark ttt_session_get_mark (TttSession *self, TttColumn column);

/* The names last until the session changes. */
TttSides ttt_session_get_sides (TttSession *self);

TttEnding ttt_session_get_ending (TttSession *self);

/* The column of that tally in which the game ended. It is TTT_N_COLUMNS while the game goes on, and
 * for one that was played against another opponent. */
TttColumn ttt_session_get_ending_column (TttSession *self);

/* Whether the game has counted for a score, or will if it is finished against this opponent. */
gboolean ttt_session_counts (TttSession *self);

gboolean ttt_session_is_thinking (TttSession *self);
gboolean ttt_session_is_persons_turn (TttSession *self);
gboolean ttt_session_can_hint (TttSession *self);
gboolean ttt_session_can_undo (TttSession *self);

/* Plays a person's move, or in a review, explores it. During Show Me it
 * only stops that. Returns whether the move was made. */
gboolean ttt_session_play (TttSession *self, TttMove move);

/* Whether Undo would now take back the end of a game that counted between two named players. */
gboolean ttt_session_would_undo_result (TttSession *self);

/* Between two people, plays the moves by which @pasted goes beyond the game under way, and returns
 * how many: 0 for an earlier stage of it. Returns -1, changing nothing, if it is another game. */
int ttt_session_continue (TttSession *self, const TttHistory *pasted);

void ttt_session_hint (TttSession *self);
void ttt_session_undo (TttSession *self);
void ttt_session_redo (TttSession *self);

/* Returns to the unfinished game of @rules and to its opponent, or starts one if there is none. */
void ttt_session_switch (TttSession *self, TttRulesId rules);

/* Has the coach start afresh on the game as it stands. */
void ttt_session_study (TttSession *self);
