/* The rule sets, one table row each. */
#pragma once

#include <glib.h>

typedef enum
{
  TTT_RULES_CLASSIC,
  TTT_RULES_MISERE,
  TTT_RULES_VANISHING,
  TTT_RULES_ULTIMATE,
  TTT_N_RULES,
} TttRulesId;

/* How well the computer plays, weakest first. */
typedef enum
{
  TTT_LEVEL_EASY,
  TTT_LEVEL_MEDIUM,
  TTT_LEVEL_HARD,
  TTT_LEVEL_EXPERT, /* This and the next are only in Ultimate */
  TTT_LEVEL_MASTER,
  TTT_LEVEL_PERFECT,
  TTT_N_LEVELS,
} TttLevel;

/* A level as one rule set offers it. */
typedef struct
{
  TttLevel level;
  const char *name; /* Untranslated, like the next */
  const char *summary;
} TttLevelInfo;

typedef struct
{
  const char *id;
  const char *name;       /* Untranslated, like the next three */
  const char *plain_name; /* With a plain word beside it, if the name alone says nothing */
  const char *summary;    /* One line for the chooser */
  const char *guide;      /* A paragraph for How to Play */
  const char *picture;    /* Game text for the picture beside that */

  const TttLevelInfo *levels; /* Its levels, weakest first */
  int n_levels;

  int n_boards;
  int mark_limit; /* How many marks a player keeps, or 0 for all of them */
  gboolean line_loses;

  gboolean has_solver; /* Every value is known exactly and at once; otherwise it takes a search */
  gboolean has_draws;  /* Otherwise a game that nobody can force just goes on */
} TttRules;

extern const TttRules ttt_rules[TTT_N_RULES];

/* Finds a rule set by its id or its English name, in any letter case. */
gboolean ttt_rules_find (const char *text, TttRulesId *rules);

/* The rung of @level, or if @rules does not list that level, the one below. */
const TttLevelInfo *ttt_rules_get_level (TttRulesId rules, TttLevel level);
