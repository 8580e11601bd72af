/* State files of versions 1 and 2. Each held one player's games against all opponents, and their
 * own copy of the score with each other player. */
#pragma once

#include "ttt-household.h"

typedef struct _TttOldState TttOldState;

/* Reads every part of @file that is whole. *@loss is a sentence about the rest, or NULL. */
TttOldState *ttt_old_state_read (TttPlayerId owner, GKeyFile *file, const char **loss);
void ttt_old_state_free (gpointer data);

/* Moves the games and scores of @states to the tables of @household. Where two games want one
 * place, the earlier of @states has it. Doing this twice changes nothing more. If nobody is seated
 * yet, it seats @first and @second. */
void ttt_old_state_import (TttHousehold *household,
                           GPtrArray *states,
                           TttPlayerId first,
                           TttPlayerId second);
