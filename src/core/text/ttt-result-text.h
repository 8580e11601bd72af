/* What is said of a solved puzzle. */
#pragma once

#include "ttt-puzzle-progress.h"

const char *ttt_result_text_for_heading (const char *assists);

/* “6 days in a row” */
char *ttt_result_text_for_streak (int n_days);

/* For a chat. It gives away no square. @date may be NULL, and @streak 0. */
char *
ttt_result_text_for_sharing (const char *date, TttRulesId rules, const char *assists, int streak);
