#include "ttt-hint-text.h"

#include <glib/gi18n.h>

#include "ttt-text.h"
#include "ttt-threats.h"

typedef struct
{
  const TttPosition *position;
  TttAdvice advice;
  const char *place;
  const char *other;
} Words;

static char *
word_block (const Words *w)
{
  TttPosition after = ttt_position_after (w->position, w->advice.rating.move);

  if (ttt_grid_count (ttt_threats_find_wins (&after, w->position->turn)) == 2)
    /* Translators: a square, then X or O. */
    return g_strdup_printf (_ ("%s blocks %s’s line, and makes two threats as well!"), w->place,
                            w->other);
  /* Translators: a square, then X or O. */
  return g_strdup_printf (_ ("%s blocks %s’s line."), w->place, w->other);
}

static char *
word_forced_win (const Words *w)
{
  int distance = w->advice.rating.distance;

  if (ttt_position_get_rules (w->position)->line_loses && distance == 2)
    /* Translators: a square, then X or O. */
    return g_strdup_printf (_ ("%s leaves %s no safe square."), w->place, w->other);
  if (ttt_position_get_rules (w->position)->mark_limit > 0 && distance == 3)
    /* Translators: in Vanishing. A square, then X or O. */
    return g_strdup_printf (_ ("%s makes a threat that %s cannot block."), w->place, w->other);
  /* Translators: a square, then a number of moves, which is at least 3. */
  return g_strdup_printf (ngettext ("%s forces a win in %d move, counting both players.",
                                    "%s forces a win in %d moves, counting both players.",
                                    distance),
                          w->place, distance);
}

static char *
word_safe_move (const Words *w)
{
  if (w->advice.lines != 0)
    /* Translators: a square, then X or O. */
    return g_strdup_printf (_ ("%s is safe, and %s has to block."), w->place, w->other);
  /* Translators: a square, then X or O. */
  return g_strdup_printf (_ ("%s is safe: %s cannot force a win."), w->place, w->other);
}

static char *
word_holding_out (const Words *w)
{
  if (w->advice.rating.distance == 1)
    /* Translators: in Misère, where a line loses. %s is a square. */
    return g_strdup_printf (_ ("Every square left makes a line. %s is as good as any."), w->place);
  /* Translators: X or O, then a square. */
  return g_strdup_printf (_ ("%s can force a win. %s holds out as long as possible."), w->other,
                          w->place);
}

static char *
word_reason (const Words *w)
{
  switch ((TttReason) w->advice.reason)
    {
    case TTT_REASON_WINS_NOW:
      /* Translators: %s is a square. */
      return g_strdup_printf (_ ("%s wins the game!"), w->place);
    case TTT_REASON_BLOCKS:
      return word_block (w);
    case TTT_REASON_TWO_THREATS:
      /* Translators: a square, then X or O. */
      return g_strdup_printf (_ ("%s makes two threats. %s can block only one."), w->place,
                              w->other);
    case TTT_REASON_FORCES_WIN:
      return word_forced_win (w);
    case TTT_REASON_STOPS_FORK:
      /* Translators: a square, then X or O. A threat is a line that needs one more mark. */
      return g_strdup_printf (_ ("%s stops %s from making two threats at once."), w->place,
                              w->other);
    case TTT_REASON_OUTRUNS_FORK:
      /* Translators: a square, then X or O. */
      return g_strdup_printf (_ ("%s keeps %s too busy blocking to win with two threats."),
                              w->place, w->other);
    case TTT_REASON_ONLY_MOVE:
      /* Translators: %s is a square. */
      return g_strdup_printf (_ ("%s is the only move left."), w->place);
    case TTT_REASON_ONLY_SAFE:
      /* Translators: a square, then X or O. */
      return g_strdup_printf (_ ("%s is the only safe move. Any other lets %s force a win."),
                              w->place, w->other);
    case TTT_REASON_SAFE:
      return word_safe_move (w);
    case TTT_REASON_HOLDS_OUT:
      return word_holding_out (w);
    case TTT_REASON_WINS_BOARD:
      /* Translators: in Ultimate, where the coach can only estimate. %s is a square. */
      return g_strdup_printf (_ ("%s looks best. It wins that board."), w->place);
    case TTT_REASON_BLOCKS_BOARD:
      /* Translators: a square, then X or O. */
      return g_strdup_printf (_ ("%s looks best. It blocks %s’s line there."), w->place, w->other);
    case TTT_REASON_SENDS_SAFELY:
      /* Translators: a square, then X or O. */
      return g_strdup_printf (_ ("%s looks best. %s cannot win a board next."), w->place, w->other);
    default:
      /* Translators: %s is a square. */
      return g_strdup_printf (_ ("%s looks best."), w->place);
    }
}

char *
ttt_hint_text (const TttPosition *position, TttAdvice advice)
{
  g_autofree char *place = ttt_text_name_move (position, advice.rating.move);
  Words words = { position, advice, place, ttt_mark_letter (ttt_mark_other (position->turn)) };

  return word_reason (&words);
}
