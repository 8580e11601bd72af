/* Where each part of a TttLayout goes, worked out from sizes alone. */
#pragma once

#include <gdk/gdk.h>

typedef enum
{
  TTT_PART_PANEL, /* Behind the rest; it has no width in a tall window */
  TTT_PART_HEADING,
  TTT_PART_BOARD,
  TTT_PART_COACH,
  TTT_PART_COACH_BUTTON,
  TTT_PART_MOVES, /* It has no width unless the panel has room */
  TTT_PART_OPTIONS,
  TTT_PART_NEW_GAME,
  TTT_PART_TOAST,
  TTT_N_PARTS,
} TttPart;

enum
{
  TTT_FLOOR_PLAN_GAP = 8,
};

/* Sizes that do not depend on what any label says at the moment. */
typedef struct
{
  int heading_height;
  int coach_height;
  int row_height;
  int coach_button_width;
  int button_width; /* Of that or New Game, whichever is wider */
  int options_width;
  gboolean has_moves;
} TttNeeds;

typedef struct
{
  GdkRectangle areas[TTT_N_PARTS];
} TttFloorPlan;

/* Whichever of the tall and the wide plan has the larger board. The toast is left out. */
TttFloorPlan ttt_floor_plan_make (const TttNeeds *needs, int width, int height);

int ttt_floor_plan_get_min_width (const TttNeeds *needs);

/* That of the wide plan, so that the window can be made low. */
int ttt_floor_plan_get_min_height (const TttNeeds *needs);
