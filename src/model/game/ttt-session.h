/* The game model: it plays the game at one table, with a coach and the opponent's seat.
 *
 * It emits “changed”, with a TttChange, once after each whole transition. The properties
 * “computer” and “level” choose the opponent, and “play-as” and “first-move” say how games start.
 * Two named players have a first move of their own, and “usual-first-move” is for all others. */
#pragma once

#include "ttt-coach.h"
#include "ttt-household.h"
#include "ttt-jobs.h"
#include "ttt-text.h"
#include "ttt-visit.h"

typedef enum
{
  TTT_CHANGE_MOVED,
  TTT_CHANGE_UNDONE,
  TTT_CHANGE_REDONE,
  TTT_CHANGE_STARTED,
  TTT_CHANGE_REPLACED, /* By a game that was pasted, brought back or taken from a review */
  TTT_CHANGE_SEATED,   /* Other people have the cards, or the same two the other way round */
  TTT_CHANGE_OPTIONS,  /* The board is as it was */
} TttChange;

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
  TTT_SESSION_N_PROPERTIES = 6,
};

typedef struct _TttSeat TttSeat;

#define TTT_TYPE_SESSION (ttt_session_get_type ())
G_DECLARE_FINAL_TYPE (TttSession, ttt_session, TTT, SESSION, GObject)

struct _TttSession
{
  GObject parent_instance;

  /* Anyone may read these. */
  TttTable *table;
  TttHousehold *household; /* NULL for a past game, and until it is resumed */
  TttCoach *coach;
  const TttCoachView *view; /* The coach's */
  TttVisit *visit;          /* NULL unless the opponent is on another computer */
  int pause;
  gboolean has_new_star;   /* The finished game on the board has just earned it */
  TttPlayer *needs_helper; /* It has just lost them a match 3–0, and they never had the offer */

  /*< private >*/
  TttTable *unsaved_table; /* Its own, unless it plays at the household's */
  const TttSeat *remote_seat;
  TttPlayer players[2]; /* The table's */
  TttMark play_as;
  TttFirstMove usual_first_move;
  int notified[TTT_SESSION_N_PROPERTIES];
  TttJob *reply;
  GRand *rand;
  TttMark coached_person;
};

/* The computer's choices follow from @seed, and each takes at least @pause milliseconds. */
TttSession *ttt_session_new (guint32 seed, int pause);

/* A session for a finished game of the first player of @present, with a copy of its score. */
TttSession *ttt_session_new_past (TttSession *present, const TttPastGame *game);

/* From now on it plays at the tables of @household, and saves every change. Unless a game is in
 * progress there, it can keep its own “computer” and “level”. */
void ttt_session_resume (TttSession *self,
                         TttHousehold *household,
                         gboolean keeps_computer,
                         gboolean keeps_level);

/* Who plays */

/* As for the household's functions of the same names. */
void ttt_session_seat (TttSession *self, TttCard card, TttPlayerId id);
void ttt_session_seat_pair (TttSession *self, TttPlayerId first, TttPlayerId second);
char *ttt_session_play_on (TttSession *self, TttGameId id);

/* Whose card @card is, or NULL for the computer, a guest and the draws. */
const TttPlayer *ttt_session_get_player (TttSession *self, TttCard card);

/* The level that is chosen. The pairing has the one that stands in for it under these rules. */
TttLevel ttt_session_get_level (TttSession *self);
TttPairing ttt_session_get_pairing (TttSession *self);

/* The person's mark, or TTT_MARK_NONE when two people play here. */
TttMark ttt_session_get_person (TttSession *self);

/* TTT_MARK_NONE for the draws. */
TttMark ttt_session_get_mark (TttSession *self, TttCard card);

/* The names last until the session changes. */
TttSides ttt_session_get_sides (TttSession *self);

/* Whether the player of @card has the helper here, and whether it is helping with this move. */
gboolean ttt_session_has_helper (TttSession *self, TttCard card);
gboolean ttt_session_is_helping (TttSession *self);

/* Answers for the player in “needs_helper”. The next change saves that. */
void ttt_session_set_helper (TttSession *self, TttHelper helper);

/* Whose card starts the next game. */
TttCard ttt_session_get_next_starter (TttSession *self);

/* The game */

const TttRecord *ttt_session_get_record (TttSession *self);
const TttHistory *ttt_session_get_history (TttSession *self);
const TttPosition *ttt_session_get_position (TttSession *self);

/* Whether its table is the household's. That of a past game, or of a friend who is not remembered,
 * is not. */
gboolean ttt_session_is_persistent (TttSession *self);

gboolean ttt_session_is_thinking (TttSession *self);
gboolean ttt_session_is_persons_turn (TttSession *self);
gboolean ttt_session_can_hint (TttSession *self);
gboolean ttt_session_can_undo (TttSession *self);
gboolean ttt_session_can_redo (TttSession *self);

/* Plays a person's move, or in a review or a line, gives it to the coach. Returns whether it was
 * made. */
gboolean ttt_session_play (TttSession *self, TttMove move);

void ttt_session_hint (TttSession *self);
void ttt_session_undo (TttSession *self);
void ttt_session_redo (TttSession *self);
void ttt_session_start (TttSession *self, TttRulesId rules);

/* Starts a game against the computer, for a player who has no board in sight. */
void ttt_session_challenge (TttSession *self, TttRulesId rules, TttLevel level);

/* Returns to the unfinished game of @rules and to its opponent, or starts one if there is none. */
void ttt_session_switch (TttSession *self, TttRulesId rules);

/* Between two people, plays the moves by which @pasted goes beyond the game under way, and returns
 * how many: 0 for an earlier stage of it. Returns -1, changing nothing, if it is another game. */
int ttt_session_continue (TttSession *self, const TttHistory *pasted);
void ttt_session_paste_take (TttSession *self, TttHistory *history);

/* Goes on from a position of its review. */
void ttt_session_try_take (TttSession *self, TttHistory *history);

/* Has the coach start afresh on the game as it stands. */
void ttt_session_reset_coach (TttSession *self);

/* The score */

const TttTally *ttt_session_get_tally (TttSession *self);
void ttt_session_reset_score (TttSession *self, TttPairing pairing);

/* Whether the game on the board has won a match, and the wins of @card in the match on show. */
gboolean ttt_session_ends_match (TttSession *self);
int ttt_session_count_race_wins (TttSession *self, TttCard card);

/* Whether the game has counted for a score, or will if it is finished against this opponent. */
gboolean ttt_session_counts (TttSession *self);

/* Whether Undo would now take back the end of a game that counted between two named players. */
gboolean ttt_session_would_undo_result (TttSession *self);

TttEnding ttt_session_get_ending (TttSession *self);

/* The card whose point the game would be. It is TTT_N_CARDS while the game goes on, and
 * for one that was played against another opponent. */
TttCard ttt_session_get_ending_card (TttSession *self);
