/* Every size that the window allows, for text from small to very large. */

#include "support.h"

#include "ttt-floor-plan.h"

static const TttNeeds pages[] = {
  { 5, 15, 40, 24, 34, 125, 215, 115, .has_cards = TRUE },
  { 8, 20, 54, 30, 34, 140, 235, 130, .has_cards = TRUE },
  { 8, 20, 54, 30, 34, 100, 72, 130, .kind = TTT_PLAN_REVIEW },
  { 8, 20, 54, 30, 34, 100, 110, 130, .kind = TTT_PLAN_ANALYSIS },
  { 5, 36, 97, 55, 46, 180, 150, 215, .kind = TTT_PLAN_ANALYSIS },
  { 5, 18, 24, 28, 34, 75, 110, 115 },
  { 5, 18, 0, 28, 34, 75, 110, 115 },
  { 5, 36, 97, 55, 46, 230, 380, 215, .has_cards = TRUE },
};

static gboolean
is_used (const TttNeeds *needs, const TttFloorPlan *plan, TttPart part)
{
  gboolean is_card =
      part == TTT_PART_FIRST_CARD || part == TTT_PART_DRAWS || part == TTT_PART_SECOND_CARD;

  if (part == TTT_PART_LEAD ? needs->has_cards : is_card && !needs->has_cards)
    return FALSE;
  return plan->areas[part].width > 0 && plan->areas[part].height > 0;
}

static const char *
find_fault (const TttNeeds *needs, int width, int height)
{
  TttFloorPlan plan = ttt_floor_plan_make (needs, width, height);
  const GdkRectangle *areas = plan.areas;

  if (areas[TTT_PART_BOARD].width < 140 ||
      areas[TTT_PART_BOARD].width != areas[TTT_PART_BOARD].height)
    return "the board is too small";
  if (areas[TTT_PART_TOOLS].width < needs->tools_width ||
      areas[TTT_PART_EXIT].width < needs->exit_width ||
      areas[TTT_PART_OPTIONS].width < needs->options_width ||
      areas[TTT_PART_COACH].height < needs->line_height)
    return "a control or the coach has too little room";
  if (gdk_rectangle_intersect (&areas[TTT_PART_TOAST], &areas[TTT_PART_BOARD], NULL))
    return "a toast would cover the board";
  for (TttPart a = TTT_PART_LEAD; a < TTT_PART_TOAST; a++)
    {
      if (!is_used (needs, &plan, a))
        continue;
      if (areas[a].x < 0 || areas[a].y < 0 || areas[a].x + areas[a].width > width ||
          areas[a].y + areas[a].height > height)
        return "a part leaves the page";
      for (TttPart b = a + 1; b < TTT_PART_TOAST; b++)
        if (is_used (needs, &plan, b) && gdk_rectangle_intersect (&areas[a], &areas[b], NULL))
          return "two parts overlap";
    }
  return NULL;
}

START_TEST (every_part_has_its_own_room_at_every_size)
{
  const TttNeeds *needs = &pages[_i];

  for (int width = ttt_floor_plan_get_min_width (needs); width < 2000; width += 1 + width / 150)
    for (int height = ttt_floor_plan_get_min_height (needs); height < 1200;
         height += 1 + height / 150)
      if (find_fault (needs, width, height) != NULL)
        ck_abort_msg ("At %d×%d %s", width, height, find_fault (needs, width, height));
}
END_TEST

START_TEST (a_review_in_the_smallest_window_has_the_whole_column_for_its_words)
{
  const TttNeeds needs = { 5, 20, 54, 30, 34, 90, 72, 110, .kind = TTT_PLAN_ANALYSIS };
  TttFloorPlan plan = ttt_floor_plan_make (&needs, 344, 230);

  ck_assert_int_ge (plan.areas[TTT_PART_COACH].height, plan.areas[TTT_PART_BOARD].height);
  ck_assert_int_eq (plan.areas[TTT_PART_EXIT].y, plan.areas[TTT_PART_OPTIONS].y);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, a_review_in_the_smallest_window_has_the_whole_column_for_its_words);
  add_table_test (tests, every_part_has_its_own_room_at_every_size, pages);
}
