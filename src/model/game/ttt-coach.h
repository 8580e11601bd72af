/* The coach at work on one game, live or not. It has its own copy of the game, and gives the window
 * one view of what is on show.
 *
 * It emits “changed” for all that happens between one game and the next, and “progressed” while
 * only the view's percent changes. */
#pragma once

#include <glib-object.h>

#include "ttt-coach-view.h"

#define TTT_TYPE_COACH (ttt_coach_get_type ())
G_DECLARE_FINAL_TYPE (TttCoach, ttt_coach, TTT, COACH, GObject)

/* The pace of Show Me follows from the computer's usual @pause, in milliseconds. */
TttCoach *ttt_coach_new (int pause);

/* It is always at the same address, and always up to date. */
const TttCoachView *ttt_coach_get_view (TttCoach *self);

/* Drops what it was doing and takes up @history as far as its cursor. A finished game is reviewed
 * at once. The other two go into the view. */
void ttt_coach_set_game (TttCoach *self,
                         const TttHistory *history,
                         TttMark person,
                         gboolean against_perfect);

/* Goes back to the game, and cancels any search. */
void ttt_coach_close (TttCoach *self);

/* The first request gives a nudge if there is one, and the next the square. */
void ttt_coach_request_hint (TttCoach *self);

/* Opens the review of a finished game at its turning point. */
void ttt_coach_open_review (TttCoach *self);

/* An @index beyond either end goes to that end. */
void ttt_coach_go_to (TttCoach *self, int index);

/* @direction is 1 or -1. They step through the review, the moves tried, or the line. */
gboolean ttt_coach_can_step (TttCoach *self, int direction);
void ttt_coach_step (TttCoach *self, int direction);

/* The index of the nearest marked move in @direction, or -1. */
int ttt_coach_find_mistake (TttCoach *self, int direction);

/* Tries @move in place of the one on show, or after those already tried. Returns whether it did. A
 * line that is playing only pauses, and a hint's line gives way to the game. */
gboolean ttt_coach_explore (TttCoach *self, TttMove move);

/* Goes back from the moves tried, or from a line, to where they began. */
void ttt_coach_stop_exploring (TttCoach *self);

/* The game as far as it is on show. Where other moves have ended it, it stops where they began. */
TttHistory *ttt_coach_copy_shown_game (TttCoach *self);

/* Show Me plays a line from the position before its first move, and leaves its end on the board.
 * Within a line, TTT_LINE_SEQUEL pauses it or plays on. */
gboolean ttt_coach_can_show_me (TttCoach *self, TttLineKind kind);
void ttt_coach_show_me (TttCoach *self, TttLineKind kind);
