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
  TTT_LEVEL_EXPERT, /* Only Ultimate has Expert and Master. */
  TTT_LEVEL_MASTER,
  TTT_LEVEL_PERFECT,
  TTT_N_LEVELS,
} TttLevel;

/* A level as one rule set offers it. Here and in TttRules, the text is untranslated. */
typedef struct
{
  TttLevel level;
  const char *name;
  const char *summary;
} TttLevelInfo;

typedef struct
{
  const char *id;
  const char *name;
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
} TttRules;

extern const TttRules ttt_rules[TTT_N_RULES];

/* Finds a rule set by its id or its English name, in any letter case. */
gboolean ttt_rules_find (const char *text, TttRulesId *rules);

/* Finds @level among those of @rules, or else the nearest below it. */
const TttLevelInfo *ttt_rules_get_level (TttRulesId rules, TttLevel level);
