/* What the player is told when a file cannot be saved or read. */
#pragma once

#include "ttt-store.h"

/* For the @error of the “failed” signal. */
char *ttt_trouble_describe_failure (TttStore *store, const GError *error);

/* Keeps a damaged file under another name, and adds where to the sentence about the @loss. */
char *ttt_trouble_set_aside (TttStore *store, const char *loss);
