#include "ttt-square-name.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-review-text.h"
#include "ttt-scene-parts.h"
#include "ttt-text.h"

/* It holds for a board that is not in play too, so that a square's name seldom changes. */
static char *
name_free_square (const TttPosition *position, TttMove place, const char *board, const char *square)
{
  TttPosition after = ttt_position_after (position, place);

  if (ttt_grid_contains (after.closed, ttt_move_square (place)))
    /* Translators: read aloud for a square of Ultimate. %1$s is its board, and %2$s its place
     * there. */
    return g_strdup_printf (_ ("%1$s, %2$s, empty. Gives a free choice."), board, square);
  /* Translators: the same, and %3$s is the board to which playing there sends the opponent. */
  return g_strdup_printf (_ ("%1$s, %2$s, empty. Sends to: %3$s."), board, square,
                          ttt_text_name_board (ttt_move_square (place)));
}

static char *
name_in_small_board (const TttPosition *position, TttMove place, const char *square, TttMark mark)
{
  const char *content = ttt_text_name_content (mark);
  const char *board = ttt_text_name_board (ttt_move_board (place));
  TttMark owner = ttt_position_get_board_owner (position, ttt_move_board (place));

  if (owner != TTT_MARK_NONE)
    /* Translators: read aloud: “Center board, Top left, empty, board won by X”. */
    return g_strdup_printf (_ ("%1$s, %2$s, %3$s, board won by %4$s"), board, square, content,
                            ttt_mark_letter (owner));
  if (mark == TTT_MARK_NONE && !ttt_position_is_over (position))
    return name_free_square (position, place, board, square);
  /* Translators: read aloud: “Center board, Top left, X”. */
  return g_strdup_printf (C_ ("board, square, mark", "%1$s, %2$s, %3$s"), board, square, content);
}

char *
ttt_square_name_find (const TttScene *scene, TttMove place)
{
  TttSquareLook look = ttt_scene_look_at_square (scene, place);
  const char *square = ttt_text_name_square (ttt_move_square (place));
  const char *content = ttt_text_name_content (look.tile.mark);

  if (look.is_small)
    return ttt_prose_join_take (
        name_in_small_board (&scene->position, place, square, look.tile.mark),
        look.percent > 0 && look.tile.mark == TTT_MARK_NONE
            ? ttt_review_text_for_percent (look.percent)
            : NULL);
  if (look.number > 0)
    /* Translators: read aloud, before the word “button”: “Top left, X, number 2 to leave.” */
    return g_strdup_printf (_ ("%1$s, %2$s, number %3$d to leave."), square, content, look.number);
  if (look.age == TTT_AGE_LEAVES_NEXT)
    /* Translators: read aloud in Vanishing, before the word “button”: “Top left, X, about to
     * leave.” */
    return g_strdup_printf (_ ("%1$s, %2$s, about to leave."), square, content);
  if (look.age == TTT_AGE_LEAVES_SECOND)
    /* Translators: the same for the mark that leaves one move later. */
    return g_strdup_printf (_ ("%1$s, %2$s, leaving soon."), square, content);
  /* Translators: read aloud: “Top left, X”. */
  return g_strdup_printf (C_ ("square, mark", "%1$s, %2$s"), square, content);
}
