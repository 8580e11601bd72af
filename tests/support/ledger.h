/* A second opinion on the scores and the lists, from rules that a player could state. A score
 * is the sum of its counted games since it was last reset. A named player's third win since the
 * last match or reset takes a trophy. A finished game is listed once for each of its players. It
 * knows only what the window shows: who has which mark, and whether a game counts. */
#pragma once

#include "profile-fixture.h"

/* Call this for each new session. */
void ledger_follow_session (void);

/* Call these just before the player does so. */
void ledger_reset (TttPairing pairing);
void ledger_clear (TttPlayerId id);

/* For a step that a kill may take back. */
void ledger_mark (void);
void ledger_roll_back (void);

/* Fails unless every score agrees. Returns how many games have ever been finished or reopened. */
int ledger_check (void);
void ledger_check_lists (void);
