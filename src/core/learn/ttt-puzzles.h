/* The puzzles: one for each date, and more to practise on. Each has one right first move, which
 * forces a win or, in a save, avoids a loss. */
#pragma once

#include "ttt-exercise.h"

enum
{
  TTT_DAYS_IN_WEEK = 7,
  /* Whole weeks, so that each keeps its weekday, and more than two years. */
  TTT_N_DAILY_PUZZLES = 105 * TTT_DAYS_IN_WEEK,
  /* The first of the practice puzzles. Their ids are “extra-N”, and those of the rest “more-N”. */
  TTT_N_EXTRA_PUZZLES = 30 * TTT_DAYS_IN_WEEK,
  TTT_N_DIFFICULTIES = 10,
};

/* A day as g_date_get_julian() counts them. Day 1 is a Monday. */
typedef guint32 TttDay;

TttDay ttt_day_from_time (GDateTime *time);

/* By the clock and the time zone as they are now. */
TttDay ttt_day_today (void);

/* As by g_date_time_format(), or as YYYY-MM-DD where that fails. */
char *ttt_day_format (TttDay day, const char *format);

/* Its id is the date, as YYYY-MM-DD. */
TttExercise ttt_puzzles_get_daily (TttDay day);
char *ttt_puzzles_get_daily_id (TttDay day);

/* None of these is ever a daily one. */
int ttt_puzzles_count_practice (void);
TttExercise ttt_puzzles_get_practice (int index);
char *ttt_puzzles_get_practice_id (int index);

/* Difficulty 0 is a win in one move, 1 a save from a loss in one move, 2 a win in two, and so on. A
 * rule set need not have puzzles of each.
 *
 * Returns -1 if the puzzle has other rules. */
int ttt_puzzles_get_difficulty (int index, TttRulesId rules);
