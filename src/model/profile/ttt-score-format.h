/* The tallies with their streaks and stars as groups of a key file. See docs/formats.md. */
#pragma once

#include "ttt-score.h"

#define TTT_SCORE_GROUP "Score"

/* Reads what @group has of the score. Call it for every group, in case a heading is damaged.
 * Returns FALSE if a tally was lost. */
gboolean ttt_score_format_read (GKeyFile *file, const char *group, TttScore *score);

/* Version 1 knew nothing of stars or of help, so each result that could have earned one does. */
void ttt_score_format_infer_stars (TttScore *score);

void ttt_score_format_write (GKeyFile *file, const TttScore *score);
