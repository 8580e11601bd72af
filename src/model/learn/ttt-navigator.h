/* Which page the window shows, and the exercise or the past game on it. The game in progress is
 * never touched by another page.
 *
 * It emits “changed” when the page or its exercise is another. It passes on the signals of whatever
 * is on show: a game's “changed” as “game-changed”, and “refused”. */
#pragma once

#include "ttt-attempt.h"
#include "ttt-profile.h"
#include "ttt-series.h"
#include "ttt-session.h"

typedef enum
{
  TTT_PAGE_PLAY,
  TTT_PAGE_LEARN,
  TTT_PAGE_EXERCISE,
  TTT_PAGE_MY_GAMES,
  TTT_PAGE_PAST_GAME,
  TTT_N_PAGES,
} TttPage;

#define TTT_TYPE_NAVIGATOR (ttt_navigator_get_type ())
G_DECLARE_FINAL_TYPE (TttNavigator, ttt_navigator, TTT, NAVIGATOR, GObject)

/* @profile and @session must outlast it. */
TttNavigator *ttt_navigator_new (TttProfile *profile, TttSession *session);

TttProfile *ttt_navigator_get_profile (TttNavigator *self);
TttPage ttt_navigator_get_page (TttNavigator *self);
const char *ttt_navigator_get_title (TttNavigator *self);

/* Whether the page is the game in progress or a past one. */
gboolean ttt_navigator_shows_game (TttNavigator *self);

/* The game in progress, except on the page of a past game. That one can be played on, but is
 * neither saved nor scored. */
TttSession *ttt_navigator_get_session (TttNavigator *self);

/* Where the next move would be made: in that game, or in the exercise. */
const TttPosition *ttt_navigator_get_position (TttNavigator *self);

/* Of that game's pairing. */
const TttTally *ttt_navigator_get_tally (TttNavigator *self);

TttAttempt *ttt_navigator_get_attempt (TttNavigator *self);
TttSeries ttt_navigator_get_series (TttNavigator *self);

/* To the game in progress, Learn or My Games. */
void ttt_navigator_go_to (TttNavigator *self, TttPage page);
void ttt_navigator_go_back (TttNavigator *self);
void ttt_navigator_open_series (TttNavigator *self, TttSeries series);
void ttt_navigator_open_past_game (TttNavigator *self, int index);

/* Whether the exercise on show is solved, and whether that has completed its lesson. */
gboolean ttt_navigator_is_solved (TttNavigator *self);
gboolean ttt_navigator_has_completed_lesson (TttNavigator *self);

const char *ttt_navigator_get_exercise_heading (TttNavigator *self);

/* For an entry that never became a move, such as the choice of a closed board. */
void ttt_navigator_refuse (TttNavigator *self, TttRefusal refusal);

/* What follows the exercise on show. Returns FALSE if it is the last. */
gboolean ttt_navigator_find_next (TttNavigator *self, TttSeries *next);
