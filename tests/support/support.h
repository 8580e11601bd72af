/* What the Check suites share. Each suite defines add_tests(), and support.c has main(). */
#pragma once

#include <check.h>

#include "ttt-history.h"

#define ULTIMATE_WIN                                                                               \
  "ultimate: 39 98 81 17 73 32 28 88 87 72 22 24 48 84 49 92 25 51 11 18 85 54 46 68 83"           \
  " 33 37 71 19 94 44 41 15 57 74 47 77 76 64 42 38"
#define ULTIMATE_DRAW                                                                              \
  "ultimate: 64 44 49 95 53 33 36 66 63 34 41 13 35 54 48 86 65 55 56 67 74 47 76 61 15"           \
  " 59 91 12 27 72 22 29 96 69 97 77 71 18 87 75 58 83 37 73 31 14 45 51 16 68 82 23 39"           \
  " 99 98 84 94 25 26 19 21 11 28 89 24"

/* X slides from an even game to a lost one by small steps, and then draws. */
#define ULTIMATE_SLIPS_AWAY                                                                        \
  "ultimate: 66 62 26 63 32 22 21 11 18 88 82 28 81 17 78 83 33 37 75 59 99 97 76 61 12"           \
  " 25 57 79 94 49 98 89 95 51 19 91 14 41 15 55 87 77 73 38 84 45"
#define ULTIMATE_SLIDE                                                                             \
  "ultimate: 62 28 84 45 56 68 86 64 48 82 22 26 66 67 74 47 72 27 78 83 32 29 96 61 18"           \
  " 81 11 17 77 71 19 91 14 41 15 57 79 99 93 39 94 49 95 53 33 34 55 54 51 59 58 52 37"           \
  " 38 36 35 31"

void add_tests (TCase *tests);

/* A file under tests/data. */
char *read_sample (const char *name);

/* A copy of @text with every @from, of which there must be some, turned into @to. */
char *edit (const char *text, const char *from, const char *to);

/* Game text that must be valid. */
TttHistory *read_game (const char *text);
TttPosition read_position (const char *text);

void assert_game (const TttHistory *history, const char *expected);
void assert_same_position (const TttPosition *actual, const TttPosition *expected);

/* For inner loops: Check's own assertions write to a file every time that they pass. */
#define require(condition)                                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if (!(condition))                                                                              \
      ck_abort_msg ("Failed: %s", #condition);                                                     \
  }                                                                                                \
  G_STMT_END

/* Frees @actual. */
#define assert_text(actual, expected)                                                              \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *owned_text = (actual);                                                        \
    ck_assert_str_eq (owned_text, expected);                                                       \
  }                                                                                                \
  G_STMT_END

/* Runs the main context until @condition holds, and fails the test if that takes too long. */
#define wait_until(condition)                                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    guint wait_deadline = start_deadline (#condition ", at " G_STRLOC);                            \
    while (!(condition))                                                                           \
      g_main_context_iteration (NULL, TRUE);                                                       \
    g_source_remove (wait_deadline);                                                               \
  }                                                                                                \
  G_STMT_END

/* Returns a source that fails the test, naming @awaited, unless it is removed in time. */
guint start_deadline (const char *awaited);

/* A callback that sets its data to TRUE. */
void raise_flag (gpointer flag);

#define add_table_test(tests, test, table)                                                         \
  tcase_add_loop_test (tests, test, 0, G_N_ELEMENTS (table))

TttMove pick_any_move (const TttPosition *position, GRand *rand);

/* Random moves, until the game ends or has @max_moves. */
TttHistory *play_random_game (TttRulesId rules, int max_moves, GRand *rand);

/* Every position that a rule set with one board can reach, as an array of TttPosition. */
GArray *list_positions (TttRulesId rules, TttMark starter);

/* A number that is the same for positions that are the same. */
guint identify (const TttPosition *position);
