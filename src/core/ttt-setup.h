/* Finds the program's own files, whether it is installed or still in its build folder. */
#pragma once

#include <glib.h>

/* Takes up the player's locale and the translations. */
void ttt_setup_translations (void);

/* The folder that should hold the compiled settings schema. */
char *ttt_setup_find_schemas (void);
