/* Where each part of a TttLayout goes, worked out from sizes alone. */
#pragma once

#include <gdk/gdk.h>

typedef enum
{
  TTT_PART_LEAD, /* Above the heading: the graph or a lesson's ticks, in place of the cards */
  TTT_PART_FIRST_CARD,
  TTT_PART_DRAWS,
  TTT_PART_SECOND_CARD,
  TTT_PART_HEADING,
  TTT_PART_BOARD,
  TTT_PART_COACH,
  TTT_PART_TOOLS,
  TTT_PART_MOVES,
  TTT_PART_OPTIONS,
  TTT_PART_EXIT,
  TTT_PART_TOAST, /* A toast too long for the coach's place goes here, over other parts. */
  TTT_N_PARTS,
} TttPart;

typedef enum
{
  TTT_PLAN_GAME,
  TTT_PLAN_REVIEW,   /* The tools join the last row, and leave the coach the full width */
  TTT_PLAN_ANALYSIS, /* The same, with more lines for the coach, and the moves where they fit */
} TttPlanKind;

/* Sizes that do not depend on what any label says at the moment. */
typedef struct
{
  int gap;
  int line_height;
  int lead_height;
  int heading_height;
  int row_height;
  int tools_width;
  int options_width;
  int exit_width;
  gboolean has_cards;
  TttPlanKind kind;
} TttNeeds;

/* A part for which there is no room has no width. */
typedef struct
{
  GdkRectangle areas[TTT_N_PARTS];
  gboolean is_centered; /* The coach's words belong under the middle of the board */
} TttFloorPlan;

TttFloorPlan ttt_floor_plan_make (const TttNeeds *needs, int width, int height);

/* In this much room, Classic's squares are still 44 pixels wide. */
int ttt_floor_plan_get_min_width (const TttNeeds *needs);
int ttt_floor_plan_get_min_height (const TttNeeds *needs);
