/* The coach must never say something false. These tests read its English sentences, as a player
 * would, and check each claim with the oracle and a separate model of threats. */

#include "support.h"

#include "oracle.h"
#include "ttt-hint-text.h"
#include "ttt-review-text.h"
#include "ttt-text.h"

static const int lines[8][3] = { { 0, 1, 2 }, { 3, 4, 5 }, { 6, 7, 8 }, { 0, 3, 6 },
                                 { 1, 4, 7 }, { 2, 5, 8 }, { 0, 4, 8 }, { 2, 4, 6 } };

typedef struct
{
  const TttPosition *before;
  TttPosition after;
  TttMove move;
  TttMark mover;
  TttMark other;
  TttRating value;
  int n_moves;
  int n_losing;
  TttRating best;
} Facts;

/* The marks of @mark that will still stand after it has moved @n_moves more times. */
static TttSquares
get_lasting (const TttPosition *position, TttMark mark, int n_moves)
{
  TttSquares marks = 0;

  if (position->rules != TTT_RULES_VANISHING)
    return position->marks[mark][0];
  for (int i = mark == position->turn, n = n_moves; n < 3 && position->recent[i] != TTT_NO_MOVE;
       i += 2, n++)
    marks |= 1 << position->recent[i];
  return marks;
}

static TttSquares
find_gaps (TttSquares own, TttSquares obstacles)
{
  TttSquares gaps = 0;

  for (int i = 0; i < 8; i++)
    for (int j = 0; j < 3; j++)
      if (own >> lines[i][(j + 1) % 3] & own >> lines[i][(j + 2) % 3] & 1)
        gaps |= 1 << lines[i][j];
  return gaps & ~own & ~obstacles;
}

/* The squares on which @mark would win with its next move. */
static TttSquares
find_threats (const TttPosition *position, TttMark mark)
{
  TttSquares obstacles = position->marks[mark][0] |
                         get_lasting (position, ttt_mark_other (mark), mark != position->turn);

  return position->rules == TTT_RULES_MISERE
             ? 0
             : find_gaps (get_lasting (position, mark, 1), obstacles);
}

static gboolean
can_fork (const TttPosition *position, TttMark mark)
{
  TttSquares taken = position->marks[0][0] | position->marks[1][0];

  for (int square = 0; square < 9 && position->rules != TTT_RULES_MISERE; square++)
    if (!(taken >> square & 1) &&
        ttt_grid_count (find_gaps (get_lasting (position, mark, 2) | 1 << square, taken)) > 1)
      return TRUE;
  return FALSE;
}

static Facts
gather (const TttPosition *position, TttMove move)
{
  Facts f = { position, ttt_position_after (position, move), move, position->turn,
              ttt_mark_other (position->turn) };
  TttMove moves[TTT_MAX_MOVES];

  f.best = f.value = oracle_rate (position, move, ORACLE_FOREVER);
  f.n_moves = ttt_position_list_moves (position, moves);
  for (int i = 0; i < f.n_moves; i++)
    {
      TttRating value = oracle_rate (position, moves[i], ORACLE_FOREVER);

      f.n_losing += value.result == TTT_RESULT_LOSS;
      if (ttt_rating_rank (value) > ttt_rating_rank (f.best))
        f.best = value;
    }
  return f;
}

/* Writes the move's name as “@”, the mover as “M”, the other player as “T” and its distance as “N”.
 */
static char *
generalize (const char *sentence, const Facts *f)
{
  g_autofree char *distance = g_strdup_printf (" %d ", f->value.distance);
  const char *name = ttt_text_name_square (f->move);
  GString *text = g_string_new (sentence);

  g_string_replace (text, name, "@", 0);
  g_string_replace (text, ttt_mark_letter (f->mover), "M", 0);
  g_string_replace (text, ttt_mark_letter (f->other), "T", 0);
  g_string_replace (text, distance, " N ", 0);
  return g_string_free (text, FALSE);
}

/* A sentence that is not listed here fails, so a new one cannot go unchecked. */
static gboolean
is_true (const char *sentence, const Facts *f)
{
  g_autofree char *claim = generalize (sentence, f);
  gboolean wins = f->value.result == TTT_RESULT_WIN;
  gboolean loses = f->value.result == TTT_RESULT_LOSS;
  gboolean is_best = ttt_rating_rank (f->value) == ttt_rating_rank (f->best);
  gboolean was_lost = f->n_losing == f->n_moves;
  gboolean blocks = find_threats (f->before, f->other) >> f->move & 1;
  gboolean still_threatened = oracle_wins_within (&f->after, f->other, 1);
  int n_threats = ttt_grid_count (find_threats (&f->after, f->mover));
  const struct
  {
    const char *claim;
    gboolean holds;
  } claims[] = {
    { "@ wins the game!", ttt_position_get_winner (&f->after) == f->mover },
    { "@ blocks T’s line.", blocks && !still_threatened },
    { "@ blocks T’s line, and makes two threats as well!",
      blocks && !still_threatened && n_threats == 2 },
    { "@ blocks one line, but T has another.", blocks && still_threatened },
    { "@ makes two threats. T can block only one.",
      n_threats == 2 && wins && f->value.distance <= 3 },
    { "@ makes a threat that T cannot block.", n_threats == 1 && wins && f->value.distance == 3 },
    { "@ leaves T no safe square.", wins && f->value.distance == 2 },
    { "@ forces a win in N moves, counting both players.", wins },
    { "@ stops T from making two threats at once.",
      can_fork (f->before, f->other) && !can_fork (&f->after, f->other) && !loses },
    { "@ keeps T too busy blocking to win with two threats.",
      can_fork (f->before, f->other) && n_threats > 0 && !loses },
    { "@ is the only move left.", f->n_moves == 1 },
    { "@ is the only safe move. Any other lets T force a win.",
      !loses && f->n_losing == f->n_moves - 1 },
    { "@ is safe, and T has to block.", !loses && n_threats == 1 && !still_threatened },
    { "@ is safe: T cannot force a win.", !loses },
    { "T can force a win. @ holds out as long as possible.", was_lost && is_best },
    { "Every square left makes a line. @ is as good as any.", was_lost && f->best.distance == 1 },
    { "@ cannot save the game: T can already force a win.", was_lost },
    { "@ ends the game in a draw.", f->after.outcome == TTT_OUTCOME_DRAW },
    { "@ makes a line, and a line loses.", ttt_position_get_winner (&f->after) == f->other },
    { "@ lets T win on the next move.", still_threatened },
    { "@ lets T force a win.", loses },
    { "@ lets a win slip away.", f->best.result == TTT_RESULT_WIN && !wins },
    { "M takes the center.", f->move == 4 },
    { "M takes a corner.", f->move != 4 && f->move % 2 == 0 },
    { "M takes an edge.", f->move % 2 == 1 },
    { "@ would have won.", ttt_position_get_winner (&f->after) == f->mover },
    { "@ would have forced a win.", wins },
    { "@ would have drawn.", !wins && !loses && f->before->rules != TTT_RULES_VANISHING },
    { "@ would have been safe.", !loses },
    { "The center would have drawn.", f->move == 4 && !wins && !loses },
    { "A corner would have drawn.", f->move != 4 && f->move % 2 == 0 && !wins && !loses },
    { "An edge would have drawn.", f->move % 2 == 1 && !wins && !loses },
  };

  for (guint i = 0; i < G_N_ELEMENTS (claims); i++)
    if (g_str_equal (claim, claims[i].claim))
      return claims[i].holds;
  return FALSE;
}

static void
require_true (const char *sentence, const Facts *f)
{
  if (!is_true (sentence, f))
    ck_abort_msg ("False of move %d in position %o: %s", f->move + 1, identify (f->before),
                  sentence);
}

/* A line that is drawn must be one that its owner can still complete. */
static void
check_lines (TttAdvice advice, const Facts *f)
{
  TttMark owner = advice.lines_owner;
  TttSquares own = get_lasting (f->before, owner, 1) | (owner == f->mover ? 1 << f->move : 0);
  TttSquares against = get_lasting (f->before, ttt_mark_other (owner), 1);
  gboolean needs_lines = advice.reason <= TTT_REASON_TWO_THREATS;

  require (advice.lines != 0 || !needs_lines);
  for (int i = 0; i < 8; i++)
    if (advice.lines >> i & 1)
      {
        TttSquares line = 1 << lines[i][0] | 1 << lines[i][1] | 1 << lines[i][2];

        require ((line & against) == 0);
        require (ttt_grid_count (line & own) >= (advice.reason == TTT_REASON_STOPS_FORK ? 1 : 2));
      }
}

START_TEST (every_hint_is_best_and_true)
{
  g_autoptr (GArray) positions = list_positions (_i / 2, _i % 2);

  for (guint i = 0; i < positions->len; i++)
    {
      const TttPosition *position = &g_array_index (positions, TttPosition, i);

      if (!ttt_position_is_over (position))
        {
          TttAdvice advice = ttt_coach_hint (position, (TttStop){ 0 });
          g_autofree char *sentence = ttt_hint_text (position, advice);
          Facts f = gather (position, advice.rating.move);

          require (ttt_rating_rank (f.value) == ttt_rating_rank (f.best));
          require_true (sentence, &f);
          check_lines (advice, &f);
        }
    }
}
END_TEST

static void
check_step (const TttPosition *position, TttMove move)
{
  static const TttVerdict by_result[] = { TTT_VERDICT_LOSING, TTT_VERDICT_MISSED_WIN };
  TttRatings ratings;
  TttStep step;
  Facts f = gather (position, move);
  g_autofree char *text = NULL;
  char *second;

  ttt_coach_rate (position, 0, (TttStop){ 0 }, &ratings);
  step = ttt_review_judge (position, &ratings, move);
  text = ttt_review_text_for_step (&step);
  require (step.verdict ==
           (f.value.result == f.best.result ? TTT_VERDICT_OK : by_result[f.value.result]));
  if (step.verdict != TTT_VERDICT_OK)
    {
      Facts better = gather (position, step.best.rating.move);

      second = strstr (text, ". ") + 1;
      *second++ = '\0';
      require_true (second, &better);
    }
  require_true (text, &f);
}

START_TEST (every_verdict_is_true)
{
  g_autoptr (GArray) positions = list_positions (_i, TTT_MARK_X);

  for (guint i = 0; i < positions->len; i++)
    {
      const TttPosition *position = &g_array_index (positions, TttPosition, i);
      TttMove moves[TTT_MAX_MOVES];

      for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
        check_step (position, moves[n - 1]);
    }
}
END_TEST

static const char *const hints[][2] = {
  { "1 2 5 9", "Bottom left makes two threats. O can block only one." },
  { "O1 X4 O2 X5", "Top right wins the game!" },
  { "1 5 2", "Top right blocks X’s line." },
  { "9 5 1", "Top middle keeps X too busy blocking to win with two threats." },
  { "misere:", "Center is the only safe move. Any other lets O force a win." },
  { "vanishing:", "Top middle forces a win in 13 moves, counting both players." },
  { "ultimate: 39 98 81 17 73 32 28 88 87 72 22 24 48 84 49 92 25 51 11 18 85 54 46 68 83 33 37 71 "
    "19 94 44 41 15 57 74 47 77 76 64 42",
    "Bottom middle in the top right board wins the game!" },
};

START_TEST (the_strongest_reason_is_given)
{
  TttPosition position = read_position (hints[_i][0]);

  assert_text (ttt_hint_text (&position, ttt_coach_hint (&position, (TttStop){ 0 })), hints[_i][1]);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_hint_is_best_and_true, 0, 2 * TTT_RULES_ULTIMATE);
  tcase_add_loop_test (tests, every_verdict_is_true, 0, TTT_RULES_ULTIMATE);
  add_table_test (tests, the_strongest_reason_is_given, hints);
}
