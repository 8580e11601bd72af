#include "ttt-floor-plan.h"

enum
{
  /* Boards on which Classic's squares are 44 pixels wide, and Ultimate's 24. */
  LEAST_BOARD = 140,
  COMFORTABLE_BOARD = 240,
  WIDE_GAP = 20,
};

/* These are in lines of text, so that they grow with it. */
enum
{
  COACH_LINES = 2,
  MAX_COACH_LINES = 5,
  ANALYSIS_LINES = 5,
  GRAPH_LINES = 5,
  MOVES_LINES = 10,
  MAX_SPARE_LINES = 3,
  MIN_CARD_LINES = 6,
  TINY_COLUMN_LINES = 9,
  MIN_COACH_WIDTH_LINES = 11,
  MIN_COLUMN_LINES = 15,
  MIN_FACING_BOARD_LINES = 15,
  MAX_COLUMN_LINES = 20,
};

/* Takes a strip off the top of @room, and the gap below it. */
static GdkRectangle
take_top (const TttNeeds *needs, GdkRectangle *room, int height)
{
  GdkRectangle strip = { room->x, room->y, room->width, height };

  room->y += height + needs->gap;
  room->height -= height + needs->gap;
  return strip;
}

static GdkRectangle
take_row (const TttNeeds *needs, GdkRectangle *room)
{
  room->height -= needs->row_height + needs->gap;
  return (GdkRectangle){ room->x, room->y + room->height + needs->gap, room->width,
                         needs->row_height };
}

static GdkRectangle
take_end (const TttNeeds *needs, GdkRectangle *room, int width)
{
  room->width -= width + needs->gap;
  return (GdkRectangle){ room->x + room->width + needs->gap, room->y, width, room->height };
}

static GdkRectangle
center_in (GdkRectangle room, int width, int height)
{
  return (GdkRectangle){ room.x + (room.width - width) / 2, room.y + (room.height - height) / 2,
                         width, height };
}

static int
get_side (const TttFloorPlan *plan)
{
  return plan->areas[TTT_PART_BOARD].width;
}

int
ttt_floor_plan_get_min_width (const TttNeeds *needs)
{
  int beside_tools = MAX (needs->exit_width, LEAST_BOARD);

  return MAX (needs->options_width,
              MAX (needs->tools_width + beside_tools, needs->exit_width + LEAST_BOARD) +
                  needs->gap);
}

int
ttt_floor_plan_get_min_height (const TttNeeds *needs)
{
  int column = 2 * (needs->row_height + needs->gap) + needs->line_height;

  return needs->heading_height + MAX (LEAST_BOARD, column) + needs->row_height + 2 * needs->gap;
}

/* The width at which the options share a row with the exit, and the tools need none of their own.
 */
static int
get_shared_row_width (const TttNeeds *needs)
{
  int coach_row =
      MIN_COACH_WIDTH_LINES * needs->line_height + MAX (needs->tools_width, needs->exit_width);

  if (needs->kind != TTT_PLAN_GAME)
    return needs->options_width + needs->tools_width + needs->exit_width + 2 * needs->gap;
  return MAX (needs->options_width + needs->exit_width, coach_row) + needs->gap;
}

/* Returns the height of the heading, the coach's least lines and the controls, at @width. */
static int
get_essential_height (const TttNeeds *needs, int width)
{
  int n_rows = width >= get_shared_row_width (needs) ? 1 : 2;
  int n_lines = needs->kind == TTT_PLAN_ANALYSIS ? ANALYSIS_LINES : COACH_LINES;

  return needs->heading_height + needs->gap + n_lines * needs->line_height +
         n_rows * (needs->gap + needs->row_height);
}

/* Places the cards in a row if there is @spare height for them, and then the heading. */
static void
plan_top (const TttNeeds *needs, GdkRectangle *areas, GdkRectangle *room, int spare)
{
  int top = room->y;

  if (needs->lead_height > 0 && spare >= needs->lead_height + needs->gap)
    {
      GdkRectangle row = take_top (needs, room, needs->lead_height);
      int card = row.width * 39 / 100;

      areas[TTT_PART_LEAD] = row;
      areas[TTT_PART_FIRST_CARD] = (GdkRectangle){ row.x, row.y, card, row.height };
      areas[TTT_PART_DRAWS] = center_in (row, row.width - 2 * card, row.height);
      areas[TTT_PART_SECOND_CARD] = take_end (needs, &row, card);
    }
  areas[TTT_PART_HEADING] = take_top (needs, room, needs->heading_height);
  areas[TTT_PART_TOAST] = (GdkRectangle){ room->x, top, room->width, room->y - needs->gap - top };
}

/* Places the controls at the bottom of @room, and the coach above them. */
static void
plan_bottom (const TttNeeds *needs, GdkRectangle *areas, GdkRectangle room)
{
  areas[TTT_PART_OPTIONS] = take_row (needs, &room);
  if (room.width >= get_shared_row_width (needs))
    {
      int tools_width = MAX (needs->tools_width, needs->exit_width);

      areas[TTT_PART_EXIT] = take_end (needs, &areas[TTT_PART_OPTIONS], needs->exit_width);
      areas[TTT_PART_TOOLS] =
          needs->kind != TTT_PLAN_GAME
              ? take_end (needs, &areas[TTT_PART_OPTIONS], needs->tools_width)
              : center_in (take_end (needs, &room, tools_width), tools_width, needs->row_height);
    }
  else
    {
      int exit_width = needs->exit_width +
                       (room.width - needs->tools_width - needs->gap - needs->exit_width) / 2;

      areas[TTT_PART_TOOLS] = take_row (needs, &room);
      areas[TTT_PART_EXIT] = take_end (needs, &areas[TTT_PART_TOOLS], exit_width);
    }
  areas[TTT_PART_COACH] = room;
}

/* One column. As it gets lower, the board shrinks to a comfortable size, then the coach loses a
 * line, then the cards go, and only then does the board shrink further. */
static TttFloorPlan
plan_tall (const TttNeeds *needs, int width, int height)
{
  int line = needs->line_height;
  int left = height - get_essential_height (needs, width) - needs->gap;
  int least = CLAMP (left, 0, MIN (width, COMFORTABLE_BOARD));
  int lead = left - least >= needs->lead_height + needs->gap && needs->lead_height > 0
                 ? needs->lead_height + needs->gap
                 : 0;
  int side = MIN (width, MAX (least, left - lead - line));
  int unused = MAX (0, left - lead - side - (MAX_COACH_LINES - COACH_LINES) * line);
  int column = MAX (side, MIN (width, MAX (get_shared_row_width (needs), MAX_COLUMN_LINES * line)));
  GdkRectangle room = center_in ((GdkRectangle){ 0, 0, width, height }, column, height - unused);
  TttFloorPlan plan = { 0 };

  plan_top (needs, plan.areas, &room, lead);
  plan.areas[TTT_PART_BOARD] = center_in (take_top (needs, &room, side), side, side);
  plan_bottom (needs, plan.areas, room);
  return plan;
}

/* The board at full height, and all else in a column beside it: for an analysis, or a low window.
 */
static TttFloorPlan
plan_beside (const TttNeeds *needs, int width, int height)
{
  int line = needs->line_height;
  int wanted = MIN (MIN_COLUMN_LINES * line, width - WIDE_GAP - COMFORTABLE_BOARD);
  int least = MAX (ttt_floor_plan_get_min_width (needs), wanted);
  int side = CLAMP (width - WIDE_GAP - least, 0, height);
  int column = MAX (least, MIN (width - WIDE_GAP - side, MAX_COLUMN_LINES * line));
  GdkRectangle whole = center_in ((GdkRectangle){ 0, 0, width, height }, side + WIDE_GAP + column,
                                  MIN (height, MAX (side, column)));
  GdkRectangle room = { whole.x + side + WIDE_GAP, whole.y, column, whole.height };
  int spare = room.height - get_essential_height (needs, column);
  int spare_lines =
      MIN ((spare - 2 * needs->gap) / line - GRAPH_LINES - MOVES_LINES, MAX_SPARE_LINES);
  gboolean has_moves = needs->kind == TTT_PLAN_ANALYSIS && spare_lines > 0;
  TttNeeds own = *needs;
  TttFloorPlan plan = { 0 };
  GdkRectangle *areas = plan.areas;

  own.lead_height = has_moves ? GRAPH_LINES * line : needs->lead_height;
  areas[TTT_PART_BOARD] = (GdkRectangle){ whole.x, (height - side) / 2, side, side };
  plan_top (&own, areas, &room, spare);
  plan_bottom (needs, areas, room);
  gdk_rectangle_union (&areas[TTT_PART_TOAST], &areas[TTT_PART_COACH], &areas[TTT_PART_TOAST]);
  if (has_moves)
    {
      areas[TTT_PART_MOVES] = areas[TTT_PART_COACH];
      areas[TTT_PART_COACH] =
          take_top (needs, &areas[TTT_PART_MOVES], (ANALYSIS_LINES + spare_lines) * line);
    }
  return plan;
}

static void
plan_facing_cards (GdkRectangle *areas, int width)
{
  GdkRectangle board = areas[TTT_PART_BOARD];
  int card = MIN (board.x - WIDE_GAP, board.width * 42 / 100);
  int distance = MIN (WIDE_GAP + (board.x - WIDE_GAP - card) / 2, board.width / 6);
  GdkRectangle first = center_in (board, card, card * 4 / 3);

  first.x = board.x - distance - card;
  areas[TTT_PART_FIRST_CARD] = first;
  areas[TTT_PART_SECOND_CARD] =
      (GdkRectangle){ width - first.x - card, first.y, card, first.height };
  areas[TTT_PART_TOAST] =
      (GdkRectangle){ board.x + board.width + WIDE_GAP, board.y, board.x - WIDE_GAP, board.height };
}

/* A large window: the board in the middle, a card on either side, and one row of controls. */
static TttFloorPlan
plan_facing (const TttNeeds *needs, int width, int height)
{
  int line = needs->line_height;
  int lead = needs->has_cards ? line + needs->gap : needs->lead_height;
  int controls =
      needs->options_width + WIDE_GAP + needs->tools_width + 2 * needs->gap + needs->exit_width;
  int others = lead + get_essential_height (needs, width) + 2 * needs->gap;
  int side = CLAMP (height - others, 0, MAX (0, width - 2 * (WIDE_GAP + MIN_CARD_LINES * line)));
  GdkRectangle room =
      center_in ((GdkRectangle){ 0, 0, width, height }, MAX (side, controls), side + others);
  TttFloorPlan plan = { .is_centered = TRUE };
  GdkRectangle *areas = plan.areas;
  GdkRectangle row;

  if (controls > width || side < MIN_FACING_BOARD_LINES * line)
    return (TttFloorPlan){ 0 };
  areas[TTT_PART_LEAD] = areas[TTT_PART_DRAWS] = take_top (needs, &room, lead);
  areas[TTT_PART_HEADING] = take_top (needs, &room, needs->heading_height);
  areas[TTT_PART_BOARD] = center_in (take_top (needs, &room, side), side, side);
  row = center_in (take_row (needs, &room), controls, needs->row_height);
  areas[TTT_PART_COACH] = center_in (room, MIN (width, 2 * MAX_COLUMN_LINES * line), room.height);
  areas[TTT_PART_EXIT] = take_end (needs, &row, needs->exit_width);
  areas[TTT_PART_TOOLS] = take_end (needs, &row, needs->tools_width);
  areas[TTT_PART_OPTIONS] = (GdkRectangle){ row.x, row.y, needs->options_width, row.height };
  plan_facing_cards (areas, width);
  return plan;
}

/* The smallest windows: the heading and the options run across, and the rest is beside the board.
 */
static TttFloorPlan
plan_tiny (const TttNeeds *needs, int width, int height)
{
  GdkRectangle room = { 0, 0, width, height };
  int column =
      MAX (MAX (needs->tools_width, needs->exit_width), TINY_COLUMN_LINES * needs->line_height);
  TttFloorPlan plan = { 0 };
  GdkRectangle *areas = plan.areas;
  int side;

  areas[TTT_PART_HEADING] = take_top (needs, &room, needs->heading_height);
  areas[TTT_PART_OPTIONS] = take_row (needs, &room);
  side = MAX (LEAST_BOARD, MIN (room.height, width - 2 * needs->gap - column));
  areas[TTT_PART_COACH] = take_end (
      needs, &room, MAX (MIN (column, width - needs->gap - side), width - 2 * needs->gap - side));
  areas[TTT_PART_BOARD] = (GdkRectangle){ 0, room.y + (room.height - side) / 2, side, side };
  if (needs->kind != TTT_PLAN_GAME && width >= get_shared_row_width (needs))
    {
      areas[TTT_PART_EXIT] = take_end (needs, &areas[TTT_PART_OPTIONS], needs->exit_width);
      areas[TTT_PART_TOOLS] = take_end (needs, &areas[TTT_PART_OPTIONS], needs->tools_width);
    }
  else
    {
      areas[TTT_PART_EXIT] = take_row (needs, &areas[TTT_PART_COACH]);
      areas[TTT_PART_TOOLS] = take_row (needs, &areas[TTT_PART_COACH]);
    }
  areas[TTT_PART_TOAST] = areas[TTT_PART_COACH];
  return plan;
}

TttFloorPlan
ttt_floor_plan_make (const TttNeeds *needs, int width, int height)
{
  TttFloorPlan best = plan_tall (needs, width, height);
  TttFloorPlan wide =
      needs->kind == TTT_PLAN_ANALYSIS ? (TttFloorPlan){ 0 } : plan_facing (needs, width, height);

  if (get_side (&wide) == 0)
    wide = plan_beside (needs, width, height);
  if (get_side (&wide) > get_side (&best))
    best = wide;
  return get_side (&best) >= LEAST_BOARD ? best : plan_tiny (needs, width, height);
}
