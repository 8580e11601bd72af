/* The coach at work on one game, live or not: the hint on show, the review with its own cursor, and
 * the moves that Show Me plays out.
 *
 * It has its own copy of the game. It emits “changed” for all that happens between one game and the
 * next, and “progressed” while only ttt_coach_describe_progress() changes. */
#pragma once

#include <glib-object.h>

#include "ttt-explorer.h"
#include "ttt-review.h"
#include "ttt-text.h"

#define TTT_TYPE_COACH (ttt_coach_get_type ())
G_DECLARE_FINAL_TYPE (TttCoach, ttt_coach, TTT, COACH, GObject)

/* The pace of Show Me follows from the computer's usual @pause, in milliseconds. */
TttCoach *ttt_coach_new (int pause);

/* Drops what it was doing and takes up @history as far as its cursor. A finished game is reviewed
 * at once. @person is TTT_MARK_NONE for two people, and @against_perfect is whether a person played
 * all of it against the top level. */
void ttt_coach_study (TttCoach *self,
                      const TttHistory *history,
                      TttMark person,
                      gboolean against_perfect);

/* Stops browsing and Show Me, and cancels any search. */
void ttt_coach_close (TttCoach *self);

/* Whether a hint or a review is being worked out. A draft review can be browsed meanwhile. */
gboolean ttt_coach_is_busy (TttCoach *self);

/* The player who is called “you”: in a hint the one to move, and the same one all through a review.
 */
TttMark ttt_coach_get_viewpoint (TttCoach *self);

/* What the coach has to say now, or NULL. It names no square. */
char *ttt_coach_describe (TttCoach *self, TttSides sides);

/* The squares that go with that, as sentences for speech, or NULL. */
char *ttt_coach_describe_place (TttCoach *self);

/* How far the review of an Ultimate game has come, or NULL when it is not being worked out. */
char *ttt_coach_describe_progress (TttCoach *self);

/* Hints */

/* The first request gives a nudge if there is one, and the next the square. */
void ttt_coach_request_hint (TttCoach *self);

/* NULL until one is ready, and again for the next game studied. A nudge's move is TTT_NO_MOVE. */
const TttAdvice *ttt_coach_get_hint (TttCoach *self);

/* Reviews */

/* Starts browsing a finished game at its turning point. */
void ttt_coach_open_review (TttCoach *self);
gboolean ttt_coach_is_reviewing (TttCoach *self);

/* The review being browsed and the move on show, or NULL when not reviewing or not ready yet. They
 * last until the next “changed” or the next game. */
const TttReview *ttt_coach_get_review (TttCoach *self);
const TttReviewedMove *ttt_coach_get_step (TttCoach *self);
int ttt_coach_get_index (TttCoach *self);

/* How many moves the game has. */
int ttt_coach_get_length (TttCoach *self);

/* A heading in place of the number of the move on show, or NULL. */
char *ttt_coach_describe_heading (TttCoach *self);

/* The person that the game was studied for, or TTT_MARK_NONE. */
TttMark ttt_coach_get_person (TttCoach *self);

/* An @index beyond either end goes to that end. */
void ttt_coach_go_to (TttCoach *self, int index);

/* @direction is 1 or -1. */
gboolean ttt_coach_can_step (TttCoach *self, int direction);
void ttt_coach_step (TttCoach *self, int direction);
gboolean ttt_coach_can_go_to_mistake (TttCoach *self, int direction);
void ttt_coach_go_to_mistake (TttCoach *self, int direction);

/* Exploring */

/* Tries @move in place of the one on show, or after those already tried. Returns whether it is
 * allowed. */
gboolean ttt_coach_explore (TttCoach *self, TttMove move);

/* NULL unless it is exploring. A step back takes back a move, and going to any move ends it. */
const TttExplorer *ttt_coach_get_explorer (TttCoach *self);

/* The game as far as it is on show: before the move under review, or after those tried. */
TttHistory *ttt_coach_copy_shown_game (TttCoach *self);

/* Show Me */

typedef enum
{
  TTT_SHOW_SEQUEL, /* The hint's win, or what the move on show leads to or misses */
  TTT_SHOW_BEST,   /* The best move in its place */
} TttShowing;

gboolean ttt_coach_can_show_me (TttCoach *self, TttShowing showing);

/* Starts from the position before the first move. Going to another move stops it. */
void ttt_coach_start_show_me (TttCoach *self, TttShowing showing);
void ttt_coach_stop_show_me (TttCoach *self);

/* NULL unless Show Me is running. */
const TttPosition *ttt_coach_get_shown_position (TttCoach *self);
