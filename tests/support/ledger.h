/* A second opinion on the score, worked out from the rules in docs/fine-print.md and from what can
 * be seen of the game. It shares no code with the records or the score. */
#pragma once

#include "game-fixture.h"

enum
{
  LEDGER_N_PLAYERS = 3,
};

/* Why the board may be about to show another game. */
typedef enum
{
  RETURNING, /* To a rule set's game, or after a restart */
  UNDOING,
  BORROWING,
} Cause;

/* Call this for each new TttGame. */
void ledger_follow_game (void);

void ledger_expect (Cause next);
void ledger_reset (TttPairing pairing);

/* Fails unless every tally of the home player's agrees. Returns how many points have ever been
 * given or taken back. */
int ledger_check (void);
