#include "ttt-review-text.h"

#include <glib/gi18n.h>

#include "ttt-hint-text.h"
#include "ttt-text.h"
#include "ttt-threats.h"

/* Whether every free square of one kind does as well as the best move, and there are several. */
static gboolean
is_best_of_kind (const TttStep *step, TttSquares kind)
{
  TttSquares free = kind & ttt_position_get_free (&step->before, 0);

  for (TttSquares left = free; left; left &= left - 1)
    if (ttt_ratings_find (&step->ratings, ttt_grid_first (left))->result !=
        step->best.rating.result)
      return FALSE;
  return ttt_grid_contains (free, step->best.rating.move) && ttt_grid_count (free) > 1;
}

static char *
word_better_draw (const TttStep *step, const char *place)
{
  gboolean one_board = !ttt_position_is_nested (&step->before);

  if (!ttt_position_get_rules (&step->before)->has_draws)
    /* Translators: %s is a square. */
    return g_strdup_printf (_ ("%s would have been safe."), place);
  if (one_board && step->best.rating.move == TTT_CENTER)
    return g_strdup (_ ("The center would have drawn."));
  if (one_board && is_best_of_kind (step, TTT_CORNERS))
    return g_strdup (_ ("A corner would have drawn."));
  if (one_board && is_best_of_kind (step, TTT_EDGES))
    /* Translators: an edge is the middle square of a side. */
    return g_strdup (_ ("An edge would have drawn."));
  /* Translators: %s is a square. */
  return g_strdup_printf (_ ("%s would have drawn."), place);
}

static char *
word_better_move (const TttStep *step)
{
  g_autofree char *place = ttt_text_name_move (&step->before, step->best.rating.move);

  if (!step->best.rating.exact)
    /* Translators: %s is a square. */
    return g_strdup_printf (_ ("%s looks better."), place);
  if (step->best.rating.result == TTT_RESULT_WIN)
    /* Translators: %s is a square. */
    return g_strdup_printf (step->best.rating.distance == 1 ? _ ("%s would have won.")
                                                            : _ ("%s would have forced a win."),
                            place);
  return word_better_draw (step, place);
}

/* A mistake in Ultimate goes unnamed, because two of its long names do not fit under the board. */
static char *
word_mistake (const TttStep *step, const char *place, const char *other)
{
  gboolean nested = ttt_position_is_nested (&step->before);

  if (step->verdict == TTT_VERDICT_MISSED_WIN && nested)
    return g_strdup (step->proven ? _ ("This lets a win slip away.")
                                  : _ ("This may let a win slip away."));
  if (step->verdict == TTT_VERDICT_MISSED_WIN)
    /* Translators: %s is a square. */
    return g_strdup_printf (_ ("%s lets a win slip away."), place);
  if (nested)
    /* Translators: %s is X or O. */
    return g_strdup_printf (step->played.exact ? _ ("This lets %s force a win.")
                                               : _ ("This probably lets %s win."),
                            other);
  if (step->played.distance == 1)
    /* Translators: in Misère. %s is a square. */
    return g_strdup_printf (_ ("%s makes a line, and a line loses."), place);
  if (step->played.distance == 2)
    /* Translators: a square, then X or O. */
    return g_strdup_printf (_ ("%s lets %s win on the next move."), place, other);
  /* Translators: a square, then X or O. */
  return g_strdup_printf (_ ("%s lets %s force a win."), place, other);
}

static char *
word_opening (const TttStep *step)
{
  const char *mover = ttt_mark_letter (step->before.turn);

  if (step->played.move == TTT_CENTER)
    /* Translators: %s is X or O. */
    return g_strdup_printf (_ ("%s takes the center."), mover);
  /* Translators: %s is X or O. */
  return g_strdup_printf (ttt_grid_contains (TTT_CORNERS, step->played.move)
                              ? _ ("%s takes a corner.")
                              : _ ("%s takes an edge."),
                          mover);
}

static char *
word_estimated_move (const TttStep *step,
                     const TttPosition *after,
                     const char *place,
                     const char *other)
{
  TttMark mover = step->before.turn;
  int board = ttt_move_board (step->played.move);
  int sent_to = ttt_position_get_forced_board (after);

  if (after->lined[mover] != step->before.lined[mover])
    /* Translators: in Ultimate. %s is a square. */
    return g_strdup_printf (_ ("%s wins that board."), place);
  if (ttt_threats_find_lines (&step->before, after->turn, step->played.move) != 0)
    return g_strdup_printf (_ ("%s blocks %s’s line."), place, other);
  if (sent_to < 0)
    /* Translators: a square, then X or O. */
    return g_strdup_printf (_ ("%s lets %s choose any open board."), place, other);
  if (ttt_threats_find_board_wins (after, after->turn, sent_to) != 0)
    /* Translators: a square, then X or O. */
    return g_strdup_printf (_ ("%s lets %s win a board."), place, other);
  if (ttt_threats_find_board_wins (after, mover, board) &
      ~ttt_threats_find_board_wins (&step->before, mover, board))
    /* Translators: %s is a square. */
    return g_strdup_printf (_ ("%s makes a threat there."), place);
  /* Translators: %s is a square. */
  return g_strdup_printf (step->best.rating.percent - step->played.percent <= 5
                              ? _ ("%s looks good.")
                              : _ ("%s looks a little risky."),
                          place);
}

static char *
word_chances (const TttStep *step)
{
  /* Translators: X or O, then an estimate such as 57%. */
  return g_strdup_printf (_ ("%s’s chances: about %d%%."), ttt_mark_letter (step->before.turn),
                          step->played.percent);
}

static char *
word_sound_move (const TttStep *step, const char *place, const char *other)
{
  TttAdvice advice = ttt_coach_explain (&step->before, &step->ratings, step->played.move);
  TttPosition after = ttt_position_after (&step->before, step->played.move);
  gboolean is_early = step->before.recent[1] == TTT_NO_MOVE && !ttt_position_is_nested (&after);

  if (after.outcome == TTT_OUTCOME_DRAW)
    /* Translators: %s is a square. */
    return g_strdup_printf (_ ("%s ends the game in a draw."), place);
  if (ttt_position_get_winner (&after) == after.turn)
    return g_strdup_printf (_ ("%s makes a line, and a line loses."), place);
  if (advice.reason == TTT_REASON_HOLDS_OUT &&
      ttt_grid_contains (ttt_grid_cover (advice.lines), ttt_move_square (step->played.move)))
    /* Translators: a square, then X or O. */
    return g_strdup_printf (_ ("%s blocks one line, but %s has another."), place, other);
  if (advice.reason == TTT_REASON_HOLDS_OUT)
    /* Translators: a square, then X or O. */
    return g_strdup_printf (_ ("%s cannot save the game: %s can already force a win."), place,
                            other);
  if (ttt_rating_is (step->played, TTT_RESULT_LOSS) && advice.reason != TTT_REASON_BLOCKS)
    return g_strdup_printf (_ ("%s lets %s force a win."), place, other);
  if (advice.reason == TTT_REASON_SAFE && is_early)
    return word_opening (step);
  if (advice.reason >= TTT_REASON_WINS_BOARD)
    return ttt_text_join_take (word_estimated_move (step, &after, place, other),
                               word_chances (step));
  return ttt_hint_text (&step->before, advice);
}

char *
ttt_review_text_for_step (const TttStep *step)
{
  g_autofree char *place = ttt_text_name_move (&step->before, step->played.move);
  const char *other = ttt_mark_letter (ttt_mark_other (step->before.turn));

  if (step->verdict == TTT_VERDICT_OK)
    return word_sound_move (step, place, other);
  return ttt_text_join_take (word_mistake (step, place, other), word_better_move (step));
}

static char *
word_faultless_game (const TttPosition *final)
{
  if (!ttt_position_is_solved (final))
    return g_strdup (_ ("No single move seems to have decided this game."));
  if (final->outcome == TTT_OUTCOME_DRAW)
    return g_strdup (_ ("Nobody went wrong. Well played!"));
  /* Translators: %s is X or O. */
  return g_strdup_printf (_ ("Nobody went wrong. %s could force a win from the very first move."),
                          ttt_mark_letter (ttt_position_get_winner (final)));
}

static char *
word_deciding_move (const TttStep *step, int number, gboolean drawn)
{
  if (drawn)
    /* Translators: %d counts the moves of both players. */
    return g_strdup_printf (
        step->proven ? _ ("Move %d missed a win.") : _ ("Move %d may have missed a win."), number);
  /* Translators: %d counts the moves of both players. */
  return g_strdup_printf (
      step->proven ? _ ("Move %d lost the game.") : _ ("Move %d probably lost the game."), number);
}

char *
ttt_review_text_for_game (const TttReview *review, gboolean against_perfect)
{
  const TttPosition *final = ttt_review_get_final_position (review);
  gboolean drawn = final->outcome == TTT_OUTCOME_DRAW;
  int index = ttt_review_get_deciding_move (review);
  TttStep step;

  if (index < 0 && drawn && against_perfect && ttt_position_is_solved (final))
    return g_strdup (_ ("A draw against Perfect is the best that anyone can do. Well played!"));
  if (index < 0)
    return word_faultless_game (final);

  step = ttt_review_get_step (review, index);
  return ttt_text_join_take (word_deciding_move (&step, index + 1, drawn),
                             word_better_move (&step));
}

static char *
list_squares (const TttStep *step, TttResult result)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (int i = 0; i < step->ratings.n_moves; i++)
    if (step->ratings.moves[i].result == result)
      g_ptr_array_add (names, (gpointer) ttt_text_name_square (step->ratings.moves[i].move));
  g_ptr_array_add (names, NULL);
  /* Translators: stands between the names of squares in a list. */
  return g_strjoinv (C_ ("list separator", ", "), (char **) names->pdata);
}

char *
ttt_review_text_for_ratings (const TttStep *step)
{
  /* Translators: read aloud in a review. %s is a list of squares. */
  static const char *const lists[] = { N_ ("Losing squares: %s."), N_ ("Safe squares: %s."),
                                       N_ ("Winning squares: %s.") };
  char *text = NULL;

  if (ttt_position_is_nested (&step->before))
    return NULL;
  for (int result = TTT_RESULT_WIN; result >= TTT_RESULT_LOSS; result--)
    {
      g_autofree char *names = list_squares (step, result);

      if (*names != '\0')
        text = ttt_text_join_take (text, g_strdup_printf (_ (lists[result]), names));
    }
  return text;
}
