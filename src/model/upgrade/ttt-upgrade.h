/* Brings in what releases up to 1.2.0 stored: a state file of version 1 or 2 for each player, the
 * list of players, and the copy of a name in each folder. See docs/formats.md. */
#pragma once

#include "ttt-household.h"

/* For a @household that is not resumed yet. It adds any such files to what that has. They stay in
 * place until they are copied, and all that they held is saved anew. */
void ttt_upgrade (TttHousehold *household);
