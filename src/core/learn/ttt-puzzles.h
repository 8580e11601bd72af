/* The puzzles: one for each date, and more for whoever wants another. Each is a forced win with one
 * winning first move. */
#pragma once

#include "ttt-exercise.h"

enum
{
  TTT_DAYS_IN_WEEK = 7,
  /* Whole weeks, so that each keeps its weekday, and more than two years. */
  TTT_N_DAILY_PUZZLES = 105 * TTT_DAYS_IN_WEEK,
  TTT_N_EXTRA_PUZZLES = 30 * TTT_DAYS_IN_WEEK,
};

/* A day as g_date_get_julian() counts them. Day 1 is a Monday. */
typedef guint32 TttDay;

TttDay ttt_day_from_time (GDateTime *time);

/* By the clock and the time zone as they are now. */
TttDay ttt_day_today (void);
TttDay ttt_day_get_monday (TttDay day);

/* Its id is the date, as YYYY-MM-DD. */
TttExercise ttt_puzzles_get_daily (TttDay day);

/* None of these is ever a daily one. Its id has @index + 1 in it. */
#define TTT_EXTRA_ID_FORMAT "extra-%d"
TttExercise ttt_puzzles_get_extra (int index);
