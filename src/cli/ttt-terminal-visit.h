/* A visit played by typing. */
#pragma once

#include "ttt-cli.h"
#include "ttt-visit.h"

/* Runs a @visit that is inviting or calling until it ends. Unless it is on a terminal, it leaves
 * after one game. */
TttExit ttt_terminal_visit_run (TttVisit *visit);
