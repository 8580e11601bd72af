/* The coach must never say something false. These tests read its English sentences, as a player
 * would, and check each claim, and the lines drawn for it, with the oracle and a separate model of
 * threats. */

#include "support.h"

#include "claims.h"
#include "oracle.h"
#include "ttt-advice-text.h"
#include "ttt-advisor.h"
#include "ttt-review-text.h"

static const TttSquares lines[8] = { 0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124 };

typedef struct
{
  const TttPosition *before;
  TttPosition after;
  TttMove move;
  TttMove last;
  TttMark mover;
  TttMark other;
  TttRating values[9]; /* Not exact where there is no such move */
  TttRating value;
  TttRating best;
  int n_moves;
  int n_losing;
  gboolean wins;
  gboolean loses;
  TttLines threats; /* The mover's, after the move */
  TttLines dangers; /* The other player's, before it */
  TttLines dangers_left;
  TttLines blocked;
  TttLines movers_drawn;
  TttLines others_drawn;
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

/* The lines that have @count of @own and none of @obstacles. */
static TttLines
find_lines (TttSquares own, int count, TttSquares obstacles)
{
  TttLines found = 0;

  for (int i = 0; i < 8; i++)
    if (ttt_grid_count (lines[i] & own) == count && (lines[i] & obstacles) == 0)
      found |= 1 << i;
  return found;
}

static TttLines
find_lines_through (TttSquares squares)
{
  return ~find_lines (squares, 0, 0);
}

/* The lines that @mark could finish with its next move. */
static TttLines
find_open_lines (const TttPosition *position, TttMark mark)
{
  TttSquares own = get_lasting (position, mark, 1);
  TttSquares others = get_lasting (position, ttt_mark_other (mark), mark != position->turn);

  return find_lines (own, 2, others | (position->marks[mark][0] & ~own));
}

static TttLines
find_threats (const TttPosition *position, TttMark mark)
{
  return position->rules == TTT_RULES_MISERE ? 0 : find_open_lines (position, mark);
}

static int
count_gaps (TttLines threats, TttSquares own)
{
  return ttt_grid_count (ttt_grid_cover (threats) & ~own);
}

/* Whether @mark has a fork: the one that is @drawn, or any if that is -1. */
static gboolean
has_fork (const TttPosition *position, TttMark mark, int drawn)
{
  TttSquares others = position->marks[ttt_mark_other (mark)][0];

  for (int square = 0; square < 9 && position->rules == TTT_RULES_CLASSIC; square++)
    {
      TttSquares own = position->marks[mark][0] | 1 << square;
      TttLines threats = find_lines (own, 2, others);

      if (ttt_position_get_mark (position, square) == TTT_MARK_NONE &&
          count_gaps (threats, own) > 1 && (drawn < 0 || drawn == threats))
        return TRUE;
    }
  return FALSE;
}

static gboolean
fork_is_coming (const TttPosition *position, TttMark mark)
{
  TttMove moves[TTT_MAX_MOVES];

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      if (!oracle_wins_within (&next, mark, 3) ||
          (find_threats (&next, mark) == 0 && !has_fork (&next, mark, -1)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
can_set_trap (const TttPosition *position)
{
  TttMove moves[TTT_MAX_MOVES];

  for (int n = ttt_position_list_moves (position, moves);
       n > 0 && position->rules == TTT_RULES_CLASSIC; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      if (!ttt_position_is_over (&next) && fork_is_coming (&next, position->turn))
        return TRUE;
    }
  return FALSE;
}

static gboolean
mirroring_never_loses (const TttPosition *position)
{
  TttMove moves[TTT_MAX_MOVES];

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      if (!ttt_position_is_over (&next))
        ttt_position_apply (&next, 8 - moves[n - 1]);
      if (ttt_position_get_winner (&next) == position->turn || !mirroring_never_loses (&next))
        return FALSE;
    }
  return TRUE;
}

/* Whether @mark's only threat is @drawn, and runs through a mark of the player to move. */
static gboolean
aims_at_leaving (const TttPosition *position, TttMark mark, TttLines drawn)
{
  return position->turn != mark && drawn == find_threats (position, mark) &&
         (drawn & find_lines_through (position->marks[position->turn][0])) != 0 &&
         oracle_wins_within (position, mark, 2);
}

static gboolean
can_aim_at_leaving (const TttPosition *position, TttLines drawn)
{
  TttMove moves[TTT_MAX_MOVES];

  for (int n = ttt_position_list_moves (position, moves); n > 0; n--)
    {
      TttPosition next = ttt_position_after (position, moves[n - 1]);

      if (aims_at_leaving (&next, position->turn, drawn))
        return TRUE;
    }
  return FALSE;
}

static Facts
gather (const TttPosition *position, TttMove move, TttAdvice drawn)
{
  Facts f = { position,       ttt_position_after (position, move), move, position->recent[0],
              position->turn, ttt_mark_other (position->turn) };
  TttMove moves[TTT_MAX_MOVES];

  f.best = f.value = oracle_rate (position, move, ORACLE_FOREVER);
  f.n_moves = ttt_position_list_moves (position, moves);
  for (int i = 0; i < f.n_moves; i++)
    {
      TttRating value = oracle_rate (position, moves[i], ORACLE_FOREVER);

      f.values[moves[i]] = value;
      f.n_losing += value.result == TTT_RESULT_LOSS;
      if (ttt_rating_rank (value) > ttt_rating_rank (f.best))
        f.best = value;
    }
  f.wins = f.value.result == TTT_RESULT_WIN;
  f.loses = f.value.result == TTT_RESULT_LOSS;
  f.threats = find_threats (&f.after, f.mover);
  f.dangers = find_threats (position, f.other);
  f.dangers_left = find_threats (&f.after, f.other);
  f.blocked = f.dangers & find_lines_through (1 << move);
  f.movers_drawn = drawn.lines[f.mover];
  f.others_drawn = drawn.lines[f.other];
  return f;
}

static gboolean
shows (TttLines drawn, TttLines expected)
{
  return expected != 0 && drawn == expected;
}

static gboolean
is_safe (const Facts *f, TttMove move)
{
  return move >= 0 && f->values[move].exact && f->values[move].result != TTT_RESULT_LOSS;
}

static gboolean
loses_needlessly_soon (const Facts *f)
{
  return f->loses && f->value.distance <= 2 && f->best.distance > 2;
}

static gboolean
is_true_of_tactics (const char *text, gboolean is_yours, const Facts *f)
{
  TttLines made = find_lines (f->after.marks[f->mover][0], 3, 0);
  gboolean blocks = shows (f->others_drawn, f->blocked) && f->dangers_left == 0;
  gboolean threatens = shows (f->movers_drawn, f->threats) && f->dangers_left == 0;
  gboolean forks = threatens && count_gaps (f->threats, f->after.marks[f->mover][0]) > 1;
  gboolean aims = aims_at_leaving (&f->after, f->mover, f->movers_drawn);
  gboolean is_aimed_at = aims_at_leaving (f->before, f->other, f->others_drawn);
  gboolean is_x = f->mover == TTT_MARK_X;
  const Claim claims[] = {
    { "Here you finish your line and win!", "Your opponent finishes a line and wins.",
      f->wins && shows (f->movers_drawn, made) },
    { "The O in your way is about to leave, so your line cannot be blocked.",
      "Your opponent aims at your O, which is about to leave.", aims && is_x },
    { "The X in your way is about to leave, so your line cannot be blocked.",
      "Your opponent aims at your X, which is about to leave.", aims && !is_x },
    { "You cannot block: your X is about to leave that line.",
      "Your opponent cannot block: the X is about to leave your line.", is_aimed_at && is_x },
    { "You cannot block: your O is about to leave that line.",
      "Your opponent cannot block: the O is about to leave your line.", is_aimed_at && !is_x },
    { "Here you block, and make a fork too: two ways to win!",
      "Your opponent blocks, and makes a fork too: two ways to win.", blocks && forks },
    { "Here you block your opponent’s line.", "Your opponent blocks your line.", blocks },
    { "Here you block one line, but your opponent has another.",
      "Your opponent blocks one line, but you have another.",
      f->blocked != 0 && f->dangers_left != 0 && shows (f->others_drawn, f->dangers) },
    { "Here you make a fork: two ways to win, and only one can be blocked.",
      "Your opponent makes a fork: two ways to win, and you can block only one.", forks },
    { "Here you leave your opponent no safe square.", "Your opponent leaves you no safe square.",
      f->wins && f->value.distance == 2 &&
          shows (f->others_drawn, find_open_lines (&f->after, f->other)) },
    { "Here you set a trap: a fork is coming, and your opponent cannot escape.",
      "Your opponent sets a trap: a fork is coming, and you cannot escape.",
      ttt_grid_count (f->movers_drawn) > 1 &&
          (f->movers_drawn & ~find_lines (f->after.marks[f->other][0], 0, 0)) == 0 &&
          fork_is_coming (&f->after, f->mover) },
    { "Here you stop a fork, which would give your opponent two ways to win.",
      "Your opponent stops your fork.",
      has_fork (f->before, f->other, f->others_drawn) && !has_fork (&f->after, f->other, -1) &&
          !f->loses },
    { "Here you make a threat, so your opponent has no time to win with a fork.",
      "Your opponent makes a threat, so you have no time to win with a fork.",
      threatens && has_fork (&f->after, f->other, f->others_drawn) && !f->loses },
    { "Here you make a threat, so your opponent has to block.",
      "Your opponent makes a threat, so you have to block.", threatens },
    { "Every square left gives you a line, and a line loses.",
      "Your opponent has to make a line, and a line loses.",
      f->loses && f->best.distance == 1 &&
          shows (f->movers_drawn, find_open_lines (f->before, f->mover)) },
    { "This move makes a line, and a line loses.", "This move makes a line, and a line loses.",
      f->loses && shows (f->movers_drawn, made) },
  };

  return claims_support (claims, G_N_ELEMENTS (claims), text, is_yours);
}

static gboolean
is_true_of_worth (const char *text, gboolean is_yours, const Facts *f)
{
  gboolean was_lost = f->n_losing == f->n_moves;
  gboolean mirrors = f->move == 8 - f->last;
  const Claim claims[] = {
    { "This way you can win within # moves, whatever your opponent does.", NULL,
      f->wins && claims_get_number (text, 0) == (f->value.distance + 1) / 2 },
    { NULL, "Your opponent can win, whatever you do.", f->wins },
    { "This move ends the game in a draw.", "This move ends the game in a draw.",
      f->after.outcome == TTT_OUTCOME_DRAW },
    { "There is no other move.", "There is no other move.", f->n_moves == 1 },
    { "Here you take the center. Then always play opposite the last move, and you cannot lose.",
      NULL,
      f->move == 4 && f->before->rules == TTT_RULES_MISERE && f->n_moves == 9 &&
          mirroring_never_loses (&f->after) },
    { "Here you play opposite the last move, like a mirror. That keeps you safe.",
      "Your opponent plays opposite your move, like a mirror.", mirrors && !f->loses },
    { "Here you take the center, the square with the most ways to win.",
      "Your opponent takes the center.", f->move == 4 && f->n_moves >= 8 },
    { "Here you answer the center with a corner, which keeps you safe.",
      "Your opponent answers the center with a corner.",
      f->last == 4 && f->move % 2 == 0 && !f->loses },
    { "This is your only safe move. Any other gives your opponent a sure way to win.",
      "Your opponent finds the only safe move.", !f->loses && f->n_losing == f->n_moves - 1 },
    { "This move keeps you safe: your opponent has no sure way to win.", NULL, !f->loses },
    { "Your opponent has a sure way to win, but this move makes it take longest.", NULL,
      was_lost && f->value.distance == f->best.distance },
    { "Your opponent can win, whatever you do.", "You can win, whatever your opponent does.",
      was_lost },
  };

  return claims_support (claims, G_N_ELEMENTS (claims), text, is_yours) && f->movers_drawn == 0 &&
         f->others_drawn == 0;
}

static gboolean
is_true_of_mistake (const char *text, gboolean is_yours, const Facts *f)
{
  gboolean could_win = f->best.result == TTT_RESULT_WIN;
  gboolean missed_line = could_win && f->best.distance == 1 && !ttt_position_is_over (&f->after) &&
                         f->movers_drawn != 0 &&
                         (f->movers_drawn & ~find_threats (f->before, f->mover)) == 0;
  gboolean lets = f->loses && f->n_losing < f->n_moves;
  const Claim claims[] = {
    { "You are still winning, but you could have won at once.", NULL, missed_line && f->wins },
    { "You had two in a line, and could have finished it!",
      "Your opponent could have won at once, but did not.", missed_line },
    { "Your opponent had two in a line, and you left it open.",
      "You had two in a line, and your opponent left it open.",
      (lets || loses_needlessly_soon (f)) && shows (f->others_drawn, f->dangers_left) &&
          f->dangers == f->dangers_left },
    { "You could have made a fork: two ways to win at once.",
      "Your opponent could have made a fork, but did not.",
      could_win && !f->wins && has_fork (f->before, f->mover, f->movers_drawn) &&
          (f->loses || count_gaps (f->threats, f->after.marks[f->mover][0]) < 2) },
    { "The center was safe.", NULL, is_safe (f, 4) },
    { "Answer the center with a corner. Your move gives your opponent a sure way to win.", NULL,
      f->last == 4 && f->move % 2 == 1 && lets && is_safe (f, 0) },
    { "The square opposite the last move was safe.", NULL, is_safe (f, 8 - f->last) },
    { "You had a sure way to win here.", "Your opponent had a sure way to win, and missed it.",
      could_win && !f->wins },
    { "Your move lets your opponent make a fork: two ways to win.",
      "Your opponent’s move lets you make a fork: two ways to win.",
      lets && has_fork (&f->after, f->other, f->others_drawn) },
    { "Your move lets your opponent aim at a mark of yours that will soon leave.",
      "Your opponent’s move lets you aim at a mark that will soon leave.",
      lets && can_aim_at_leaving (&f->after, f->others_drawn) },
    { "Your move lets your opponent set a trap that you cannot escape.", NULL,
      lets && can_set_trap (&f->after) && f->others_drawn == 0 },
    { "Your move gives your opponent a sure way to win.",
      "Your opponent’s move gives you a sure way to win.", lets },
  };

  return claims_support (claims, G_N_ELEMENTS (claims), text, is_yours);
}

static gboolean
is_true_of_nudge (const char *text, const Facts *f)
{
  gboolean hides_own_lines = f->movers_drawn == 0;
  const Claim claims[] = {
    { "You can win right now. Can you see where?", NULL,
      f->wins && shows (f->movers_drawn, find_lines (f->after.marks[f->mover][0], 3, 0)) },
    { "Watch your opponent’s mark that is about to leave. Can you aim at it?", NULL,
      aims_at_leaving (&f->after, f->mover, f->movers_drawn) },
    { "Your opponent has a threat. Can you block it?", NULL,
      shows (f->others_drawn, f->blocked) && hides_own_lines },
    { "You can make a fork: two ways to win at once. Can you see where?", NULL,
      f->wins && has_fork (f->before, f->mover, f->movers_drawn) },
    { "Your opponent could make a fork: two ways to win at once. What can you do?", NULL,
      has_fork (f->before, f->other, f->others_drawn) && hides_own_lines },
    { "You have the center. Can you play opposite the last move, like a mirror?", NULL,
      ttt_position_get_mark (f->before, 4) == f->mover && f->move == 8 - f->last },
  };

  return claims_support (claims, G_N_ELEMENTS (claims), text, TRUE);
}

static void
require_true_take (char *text, gboolean is_yours, const Facts *f)
{
  /* Only a move that is merely safe may go without a sentence. */
  if (text == NULL)
    {
      require (f->value.result == TTT_RESULT_DRAW && f->best.result == TTT_RESULT_DRAW);
      return;
    }
  if (!is_true_of_tactics (text, is_yours, f) && !is_true_of_worth (text, is_yours, f) &&
      !is_true_of_mistake (text, is_yours, f))
    ck_abort_msg ("False of move %d in position %o: %s", f->move + 1, identify (f->before), text);
  require (g_utf8_strlen (text, -1) <= MAX_REMARK_CHARACTERS);
  g_free (text);
}

static void
check_hint (const TttPosition *position)
{
  TttAdvice advice = ttt_advisor_hint (position, (TttStop){ 0 });
  Facts f = gather (position, advice.rating.move, advice);
  TttAdvice nudge = ttt_advisor_nudge (position, advice);
  g_autofree char *question = ttt_hint_text (position, nudge);

  require (ttt_rating_rank (f.value) == ttt_rating_rank (f.best));
  require_true_take (ttt_hint_text (position, advice), TRUE, &f);
  if (nudge.rating.move == advice.rating.move)
    return;
  f.movers_drawn = nudge.lines[f.mover];
  f.others_drawn = nudge.lines[f.other];
  require (nudge.rating.move == TTT_NO_MOVE);
  if (!is_true_of_nudge (question, &f))
    ck_abort_msg ("False in position %o: %s", identify (position), question);
}

START_TEST (every_hint_is_best_and_true)
{
  g_autoptr (GArray) positions = list_positions (_i / 2, _i % 2);

  for (guint i = 0; i < positions->len; i++)
    if (!ttt_position_is_over (&g_array_index (positions, TttPosition, i)))
      check_hint (&g_array_index (positions, TttPosition, i));
}
END_TEST

static void
check_playout (const TttPosition *start, TttRating first)
{
  TttPlayout playout = ttt_playout_find (start, first, (TttStop){ 0 });
  TttPosition position = *start;

  require (playout.moves[0] == first.move && playout.n_moves == first.distance);
  for (int i = 0; i < playout.n_moves; i++)
    {
      require (ttt_position_check (&position, playout.moves[i]) == TTT_MOVE_ALLOWED);
      ttt_position_apply (&position, playout.moves[i]);
    }
  require (ttt_position_get_winner (&position) ==
           (first.result == TTT_RESULT_WIN ? start->turn : ttt_mark_other (start->turn)));
}

static void
check_reviewed_move (const TttPosition *position, const TttRatings *ratings, TttRating played)
{
  static const TttVerdict by_result[] = { TTT_VERDICT_LOSING, TTT_VERDICT_MISSED_WIN,
                                          TTT_VERDICT_OK };
  TttReviewedMove reviewed = ttt_reviewed_move_judge (position, ratings, played.move);
  Facts f = gather (position, played.move, reviewed.remark);
  TttRating first;

  if (f.value.result != f.best.result)
    require (reviewed.verdict == by_result[f.value.result]);
  else
    require (reviewed.verdict == (loses_needlessly_soon (&f) ? TTT_VERDICT_WORSE : TTT_VERDICT_OK));
  require (ttt_rating_rank (f.values[reviewed.best.rating.move]) == ttt_rating_rank (f.best));
  require_true_take (ttt_review_text_for_move (&reviewed, f.mover), TRUE, &f);
  require_true_take (ttt_review_text_for_move (&reviewed, f.other), FALSE, &f);
  if (ttt_reviewed_move_find_proof (&reviewed, &first) && ttt_playout_is_possible (position, first))
    check_playout (position, f.values[first.move]);
}

START_TEST (every_verdict_is_true)
{
  g_autoptr (GArray) positions = list_positions (_i, TTT_MARK_X);

  for (guint i = 0; i < positions->len; i++)
    {
      const TttPosition *position = &g_array_index (positions, TttPosition, i);
      TttRatings ratings = { 0 };

      if (!ttt_position_is_over (position))
        ttt_search_rate (position, 0, (TttStop){ 0 }, &ratings);
      for (int j = 0; j < ratings.n_moves; j++)
        check_reviewed_move (position, &ratings, ratings.moves[j]);
    }
}
END_TEST

static const struct
{
  const char *game;
  const char *place;
  const char *reason;
  int n_lines[2];
} hints[] = {
  { "1 2 5 9",
    "Hint: Bottom left.",
    "Here you make a fork: two ways to win, and only one can be blocked.",
    { 2, 0 } },
  { "O1 X4 O2 X5", "Hint: Top right.", "Here you finish your line and win!", { 0, 1 } },
  { "1 5 2", "Hint: Top right.", "Here you block your opponent’s line.", { 1, 0 } },
  { "1 5 9 3",
    "Hint: Bottom left.",
    "Here you block, and make a fork too: two ways to win!",
    { 2, 1 } },
  { "5", "Hint: Top left.", "Here you answer the center with a corner, which keeps you safe." },
  { "9 5 1",
    "Hint: Top middle.",
    "Here you make a threat, so your opponent has no time to win with a fork.",
    { 2, 1 } },
  { "misere: 5 2", "Hint: Bottom middle.",
    "Here you play opposite the last move, like a mirror. That keeps you safe." },
  { "vanishing:", "Hint: Top middle.",
    "This way you can win within 7 moves, whatever your opponent does." },
  { "vanishing: 2 5 9 1 7 8",
    "Hint: Top right.",
    "The O in your way is about to leave, so your line cannot be blocked.",
    { 1, 0 } },
  { "ultimate: 39 98 81 17 73 32 28 88 87 72 22 24 48 84 49 92 25 51 11 18 85 54 46 68 83 33 37 71 "
    "19 94 44 41 15 57 74 47 77 76 64 42",
    "Hint: Bottom middle in the top right board.",
    "Here you finish your line and win!",
    { 1, 0 } },
};

START_TEST (the_strongest_reason_is_given_and_drawn)
{
  TttPosition position = read_position (hints[_i].game);
  TttAdvice hint = ttt_advisor_hint (&position, (TttStop){ 0 });

  assert_text (ttt_hint_text_for_place (&position, hint), hints[_i].place);
  assert_text (ttt_hint_text (&position, hint), hints[_i].reason);
  ck_assert_int_eq (ttt_grid_count (hint.lines[TTT_MARK_X]), hints[_i].n_lines[TTT_MARK_X]);
  ck_assert_int_eq (ttt_grid_count (hint.lines[TTT_MARK_O]), hints[_i].n_lines[TTT_MARK_O]);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, every_hint_is_best_and_true, 0, 2 * TTT_RULES_ULTIMATE);
  tcase_add_loop_test (tests, every_verdict_is_true, 0, TTT_RULES_ULTIMATE);
  add_table_test (tests, the_strongest_reason_is_given_and_drawn, hints);
}
