/* Plays a visit's games on a session of their own, which nothing saves, and keeps the finished ones
 * in the home player's files. Moves go to the session, and requests to the visit. */
#pragma once

#include "ttt-household.h"
#include "ttt-visit.h"

#define TTT_TYPE_VISIT_GAME (ttt_visit_game_get_type ())
G_DECLARE_FINAL_TYPE (TttVisitGame, ttt_visit_game, TTT, VISIT_GAME, GObject)

/* Anyone may use its parts. */
struct _TttVisitGame
{
  GObject parent_instance;
  TttVisit *visit;
  TttSession *session;
  TttProfile *profile;
};

/* For a @visit whose guest has just been let in. */
TttVisitGame *ttt_visit_game_new (TttVisit *visit, TttHousehold *household);
