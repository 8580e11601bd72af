/* Finds the program's own files, whether it is installed or still in its build folder. */
#pragma once

#include <glib.h>

/* Takes up the player's locale and the translations. */
void ttt_paths_bind_translations (void);

/* The folder that should hold the compiled settings schema. */
char *ttt_paths_find_schemas (void);

char *ttt_paths_find_sounds (void);
