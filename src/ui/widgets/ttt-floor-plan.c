#include "ttt-floor-plan.h"

enum
{
  GAP = TTT_FLOOR_PLAN_GAP,
  PANEL_GAP = 20,
  PANEL_PADDING = 14,
  MIN_PANEL_WIDTH = 320,
  MAX_PANEL_WIDTH = 380,
  MIN_MOVES_HEIGHT = 80,
};

int
ttt_floor_plan_get_min_width (const TttNeeds *needs)
{
  return MAX (needs->options_width, needs->coach_button_width + GAP + needs->button_width);
}

/* The width at which the options and New Game can share a row. */
static int
get_shared_row_width (const TttNeeds *needs)
{
  return needs->options_width + GAP + needs->button_width;
}

static int
get_footer_height (const TttNeeds *needs, int width)
{
  int n_rows = width >= get_shared_row_width (needs) ? 1 : 2;

  return needs->coach_height + n_rows * (GAP + needs->row_height);
}

int
ttt_floor_plan_get_min_height (const TttNeeds *needs)
{
  return needs->heading_height + 2 * GAP + get_footer_height (needs, 0);
}

/* The coach's line with its button at the end. */
static void
plan_coach_row (const TttNeeds *needs, GdkRectangle *areas, GdkRectangle row, int button)
{
  areas[TTT_PART_COACH] = (GdkRectangle){ row.x, row.y, row.width - GAP - button, row.height };
  areas[TTT_PART_COACH_BUTTON] =
      (GdkRectangle){ row.x + row.width - button, row.y + (row.height - needs->row_height) / 2,
                      button, needs->row_height };
}

static void
plan_footer (const TttNeeds *needs, GdkRectangle *areas, int x, int y, int width)
{
  GdkRectangle coach = { x, y, width, needs->coach_height };
  int row = needs->row_height;
  int below = y + needs->coach_height + GAP;
  int half = MAX ((width - GAP) / 2, needs->button_width);
  int button = MAX (needs->button_width, MIN (width * 3 / 10, width - GAP - needs->options_width));

  if (width >= get_shared_row_width (needs))
    {
      plan_coach_row (needs, areas, coach, button);
      areas[TTT_PART_OPTIONS] = (GdkRectangle){ x, below, width - GAP - button, row };
      areas[TTT_PART_NEW_GAME] = (GdkRectangle){ x + width - button, below, button, row };
      return;
    }
  areas[TTT_PART_COACH] = coach;
  areas[TTT_PART_COACH_BUTTON] = (GdkRectangle){ x, below, width - GAP - half, row };
  areas[TTT_PART_NEW_GAME] = (GdkRectangle){ x + width - half, below, half, row };
  areas[TTT_PART_OPTIONS] = (GdkRectangle){ x, below + row + GAP, width, row };
}

static TttFloorPlan
plan_tall (const TttNeeds *needs, int width, int height)
{
  int others = needs->heading_height + 2 * GAP + get_footer_height (needs, width);
  int side = CLAMP (height - others, 0, width);
  int column = MAX (side, MIN (width, get_shared_row_width (needs)));
  int x = (width - column) / 2;
  int y = (height - others - side) / 2;
  TttFloorPlan plan = { 0 };

  plan.areas[TTT_PART_HEADING] = (GdkRectangle){ x, y, column, needs->heading_height };
  y += needs->heading_height + GAP;
  plan.areas[TTT_PART_BOARD] = (GdkRectangle){ (width - side) / 2, y, side, side };
  plan_footer (needs, plan.areas, x, y + side + GAP, column);
  return plan;
}

/* The score at the top, New Game at the bottom, and the coach between them, with the options to
 * keep its button away from New Game. */
static void
plan_panel (const TttNeeds *needs, GdkRectangle *areas, GdkRectangle panel)
{
  int row = needs->row_height;
  int padding =
      CLAMP ((panel.height - ttt_floor_plan_get_min_height (needs)) / 2, 0, PANEL_PADDING);
  int x = panel.x + PANEL_PADDING;
  int width = panel.width - 2 * PANEL_PADDING;
  int top = panel.y + padding + needs->heading_height + GAP;
  int options = panel.y + panel.height - padding - 2 * row - GAP;
  int room = options - GAP - top;
  int stacked = needs->coach_height + GAP + row;

  areas[TTT_PART_PANEL] = panel;
  areas[TTT_PART_HEADING] = (GdkRectangle){ x, panel.y + padding, width, needs->heading_height };
  areas[TTT_PART_OPTIONS] = (GdkRectangle){ x, options, width, row };
  areas[TTT_PART_NEW_GAME] = (GdkRectangle){ x, options + row + GAP, width, row };
  if (needs->has_moves && room >= needs->coach_height + GAP + MIN_MOVES_HEIGHT)
    {
      areas[TTT_PART_MOVES] = (GdkRectangle){ x, top + needs->coach_height + GAP, width,
                                              room - needs->coach_height - GAP };
      room = needs->coach_height;
    }
  if (room < stacked + 2 * GAP)
    {
      plan_coach_row (needs, areas, (GdkRectangle){ x, top, width, room },
                      needs->coach_button_width);
      return;
    }
  areas[TTT_PART_COACH] =
      (GdkRectangle){ x, top + (room - stacked) / 3, width, needs->coach_height };
  areas[TTT_PART_COACH_BUTTON] =
      (GdkRectangle){ x, areas[TTT_PART_COACH].y + stacked - row, width, row };
}

static TttFloorPlan
plan_wide (const TttNeeds *needs, int width, int height)
{
  int least = MAX (MIN_PANEL_WIDTH, ttt_floor_plan_get_min_width (needs) + 2 * PANEL_PADDING);
  int side = CLAMP (width - PANEL_GAP - least, 0, height);
  int column = MAX (least, MIN (width - PANEL_GAP - side, MAX_PANEL_WIDTH));
  int panel_height =
      MAX (side, MIN (height, ttt_floor_plan_get_min_height (needs) + 2 * PANEL_PADDING));
  int x = (width - side - PANEL_GAP - column) / 2;
  TttFloorPlan plan = { 0 };

  plan.areas[TTT_PART_BOARD] = (GdkRectangle){ x, (height - side) / 2, side, side };
  plan_panel (
      needs, plan.areas,
      (GdkRectangle){ x + side + PANEL_GAP, (height - panel_height) / 2, column, panel_height });
  return plan;
}

TttFloorPlan
ttt_floor_plan_make (const TttNeeds *needs, int width, int height)
{
  TttFloorPlan tall = plan_tall (needs, width, height);
  TttFloorPlan wide = plan_wide (needs, width, height);

  return wide.areas[TTT_PART_BOARD].width > tall.areas[TTT_PART_BOARD].width ? wide : tall;
}
