#include "ttt-exercise-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-advice-text.h"
#include "ttt-prose.h"
#include "ttt-puzzles.h"
#include "ttt-review-text.h"

enum
{
  TOP_ROW = 0007,
  LEFT_COLUMN = 0111,
};

/* The sentences are only for a rule or a habit; the coach explains the rest. */
static const struct
{
  const char *heading;
  const char *instruction;
  const char *right;
  const char *wrong;
} tasks[TTT_N_TASKS] = {
  /* Translators: headings that say what to do in an exercise. Keep them short. */
  [TTT_TASK_WIN] = { N_ ("Find the win") },
  [TTT_TASK_HOLD_TO_THE_END] = { N_ ("Play for a draw") },
  [TTT_TASK_HOLD] = { N_ ("Find a safe move") },
  [TTT_TASK_FIND_BEST] = { N_ ("Find a better move") },
  [TTT_TASK_TAKE_CENTER] = {
    N_ ("Take the center"),
    .right = N_ ("Here you take the center, the square with the most ways to win."),
    .wrong = N_ ("The center is still free, and it has the most ways to win."),
  },
  [TTT_TASK_TAKE_CORNER] = {
    N_ ("Take a corner"),
    .right = N_ ("A corner has three ways to win. The middle of a side has only two."),
    .wrong = N_ ("A corner has three ways to win. The middle of a side has only two."),
  },
  [TTT_TASK_SEND_TO_TARGET] = {
    /* Translators: a heading in Ultimate. A star marks the board to send the opponent to. */
    N_ ("Send them to the star"),
    N_ ("Pick the square that is in the same place as the star."),
    N_ ("This square sends your opponent to the board with the star."),
    N_ ("That sends them to another board. Pick the square in the same place as the star."),
  },
  [TTT_TASK_SEND_SAFELY] = {
    /* Translators: a heading in Ultimate. Do not let the opponent win a board or choose one. */
    N_ ("Give nothing away"),
    N_ ("Do not send your opponent to a closed board, or to one that they can win."),
    N_ ("You send your opponent where no board can be won yet."),
  },
  [TTT_TASK_WIN_BOARD] = {
    N_ ("Win a small board"),
    N_ ("Get three in a row in one small board."),
    N_ ("That wins the small board. Three boards in a row win the game."),
    N_ ("That wins no board yet. Look for two of your marks in a line."),
  },
  [TTT_TASK_WIN_AT_ONCE] = {
    N_ ("Win with one move"),
    N_ ("Win the board that lines up with two of yours."),
    N_ ("This board gives you three boards in a row."),
    N_ ("That does not end the game. Which board would give you three in a row?"),
  },
};

const char *
ttt_exercise_text_for_phrase (TttExercisePhrase phrase)
{
  static const char *const phrases[] = {
    [TTT_PHRASE_WATCH] = N_ ("Watch how it goes"),
    [TTT_PHRASE_TRY_AGAIN] = N_ ("Try again."),
    [TTT_PHRASE_SLOWER_WIN] = N_ ("That still wins, but there was a quicker way."),
    [TTT_PHRASE_LESSON_COMPLETE] = N_ ("Lesson complete!"),
    [TTT_PHRASE_MISTAKE_STAYS] =
        N_ ("This one stays in your list until you solve it first try, with no hint."),
    [TTT_PHRASE_ULTIMATE_IN_BRIEF] =
        N_ ("Win three boards in a row. Your square picks their next board."),
  };

  return _ (phrases[phrase]);
}

char *
ttt_exercise_text_for_title (TttExerciseCursor cursor)
{
  switch (cursor.kind)
    {
    case TTT_CURSOR_LESSON:
      return g_strdup (_ (cursor.lesson->title));
    case TTT_CURSOR_DAILY:
      if ((TttDay) cursor.index == ttt_day_today ())
        return g_strdup (_ ("Today’s Puzzle"));
      /* Translators: the date of a puzzle or of a past game, as for strftime. Keep it short.
         xgettext:no-c-format */
      return ttt_day_format (cursor.index, _ ("%b %-d, %Y"));
    case TTT_CURSOR_PRACTICE:
      return g_strdup (_ ("More Puzzles"));
    default:
      return g_strdup (_ ("Try your mistakes again"));
    }
}

const char *
ttt_exercise_text_for_topic (TttExerciseCursor cursor, const TttExercise *exercise)
{
  if (exercise->played != TTT_NO_MOVE)
    return _ (
        "This is your own game, turned around. You picked the red square. Can you do better?");
  if (cursor.kind == TTT_CURSOR_MISTAKES)
    return _ ("This comes from a game of yours, turned around or mirrored. Can you do better now?");
  return cursor.lesson != NULL ? _ (cursor.lesson->idea) : NULL;
}

char *
ttt_exercise_text_for_task (const TttExercise *exercise, int moves_left)
{
  if (moves_left == 0)
    return g_strdup (
        _ (exercise->heading != NULL ? exercise->heading : tasks[exercise->task].heading));
  /* Translators: a puzzle’s heading. %d counts only the player’s own moves. */
  return g_strdup_printf (ngettext ("Win in %d move", "Win in %d moves", moves_left), moves_left);
}

const char *
ttt_exercise_text_for_verdict (const TttJudgement *judgement, gboolean is_solved)
{
  if (!judgement->is_right)
    /* Translators: headings after a move in an exercise. Keep them short and kind. */
    return _ ("Not quite");
  if (ttt_reason_is_fork (judgement->remark.reason))
    return _ ("That’s a fork!");
  return is_solved ? _ ("Well done!") : _ ("Good move!");
}

static gboolean
counts_on_leaving_mark (const TttPosition *position, TttMove move)
{
  return ttt_position_get_leaving (position) != TTT_NO_MOVE &&
         ttt_grid_has_line (position->marks[position->turn][0] | ttt_grid_bit (move));
}

const char *
ttt_exercise_text_for_reply (const TttJudgement *judgement, const TttPosition *after)
{
  if (after->outcome == TTT_OUTCOME_DRAW)
    return _ ("A draw! Your opponent could not beat you.");
  if (ttt_reason_is_fork (judgement->remark.reason))
    return _ ("Your opponent could block only one way to win. Take the other!");
  if (judgement->remark.reason == TTT_REASON_AIMS_AT_LEAVING)
    return _ ("The mark in your way has left. Finish your line!");
  /* Its count of moves is out of date by now. */
  if (judgement->remark.reason == TTT_REASON_FORCES_WIN && !ttt_position_is_over (after))
    return _ ("You are on the way to a win. What comes next?");
  return NULL;
}

char *
ttt_exercise_text_for_judgement (const TttExercise *exercise,
                                 const TttPosition *position,
                                 const TttJudgement *judgement)
{
  const char *sentence =
      judgement->is_right ? tasks[exercise->task].right : tasks[exercise->task].wrong;
  TttAdvice remark = judgement->remark;

  if (sentence != NULL)
    return g_strdup (_ (sentence));
  if (!judgement->is_right && counts_on_leaving_mark (position, remark.rating.move))
    return g_strdup (_ ("Your oldest mark leaves as you play, so that makes no line."));
  /* That there was a win is no news here. */
  if (remark.reason == TTT_REASON_MISSES_FORCED_WIN && remark.rating.result != TTT_RESULT_LOSS)
    return g_strdup (_ ("Your move lets your opponent escape."));
  if (remark.reason == TTT_REASON_MISSES_FORCED_WIN)
    remark.reason = TTT_REASON_ALLOWS_FORCED_WIN;
  if (exercise->task == TTT_TASK_FIND_BEST && !remark.rating.exact)
    return ttt_prose_join_take (ttt_reason_text (position, remark, position->turn),
                                ttt_review_text_for_percent (remark.rating.percent));
  return ttt_reason_text (position, remark, position->turn);
}

char *
ttt_exercise_text_for_hint (const TttExercise *exercise,
                            const TttPosition *position,
                            TttAdvice hint)
{
  if (ttt_task_is_rule (exercise->task))
    return g_strdup (_ (tasks[exercise->task].right));
  return ttt_hint_text (position, hint);
}

char *
ttt_exercise_text_for_start (const TttExercise *exercise)
{
  const TttPosition *position = &exercise->position;

  if (tasks[exercise->task].instruction != NULL)
    return g_strdup (_ (tasks[exercise->task].instruction));
  if (ttt_position_get_rules (position)->mark_limit > 0)
    return g_strdup (_ ("Marks grow thinner with age, and the dashed one leaves next."));
  if (ttt_position_is_nested (position))
    return ttt_text_explain_task (position);
  return position->rules == TTT_RULES_CLASSIC
             ? NULL
             : g_strdup (_ (ttt_position_get_rules (position)->summary));
}

const char *
ttt_exercise_text_for_goal (const TttExercise *puzzle)
{
  return puzzle->task == TTT_TASK_HOLD ? _ ("Only one move keeps your opponent from winning.")
                                       : _ (ttt_position_get_rules (&puzzle->position)->summary);
}

static gboolean
wins_board (const TttPosition *position, TttMove move)
{
  return ttt_position_after (position, move).lined[position->turn] !=
         position->lined[position->turn];
}

static int
count_ways_to_win_board (const TttPosition *position)
{
  TttMove moves[TTT_MAX_MOVES];
  int n_ways = 0;

  for (int i = ttt_position_list_moves (position, moves) - 1; i >= 0; i--)
    n_ways += wins_board (position, moves[i]);
  return n_ways;
}

static const char *
word_ultimate_idea (const TttPosition *position, TttRating rating)
{
  TttPosition after = ttt_position_after (position, rating.move);

  if (wins_board (position, rating.move))
    return count_ways_to_win_board (position) > 1
               ? _ ("More than one square wins a board. Look at where each sends your opponent.")
               : _ ("You can win a board. Can you see where?");
  if (ttt_rating_is (rating, TTT_RESULT_WIN) && ttt_position_get_forced_board (&after) >= 0)
    return _ ("Send your opponent to a board where no move can save them.");
  return _ ("Before you play, look at where each square sends your opponent.");
}

static const char *
word_idea (const TttPosition *position, TttAdvice hint)
{
  const TttRules *rules = ttt_position_get_rules (position);

  if (hint.reason == TTT_REASON_PREPARES_FORK)
    return _ ("Get ready to make a fork on your next turn: two ways to win at once.");
  if (hint.reason == TTT_REASON_LEAVES_NO_SAFE_SQUARE)
    return _ ("Can you leave your opponent only squares that make a line?");
  if (rules->line_loses)
    return _ ("Which squares are safe for you? Which are safe for your opponent?");
  if (rules->mark_limit > 0)
    return _ ("Look at the marks that leave next. Which lines will be open then?");
  return _ ("Before you play, think what your opponent would do next.");
}

char *
ttt_exercise_text_for_idea (const TttPosition *position, TttAdvice hint)
{
  TttAdvice nudge = ttt_advisor_nudge (position, hint);

  if (ttt_position_is_nested (position) && hint.rating.distance > 1)
    return g_strdup (word_ultimate_idea (position, hint.rating));
  return nudge.rating.move == TTT_NO_MOVE ? ttt_hint_text (position, nudge)
                                          : g_strdup (word_idea (position, hint));
}

char *
ttt_exercise_text_for_place (const TttPosition *position, TttMove move, TttClue *clue)
{
  static const char *const rows[] = {
    N_ ("Look in the top row."),
    N_ ("Look in the middle row."),
    N_ ("Look in the bottom row."),
  };
  static const char *const columns[] = {
    N_ ("Look in the left-hand column."),
    N_ ("Look in the middle column."),
    N_ ("Look in the right-hand column."),
  };
  int board = ttt_move_board (move);
  int row = ttt_move_square (move) / 3;
  int column = ttt_move_square (move) % 3;
  TttSquares open = ttt_position_get_free (position, board);
  TttSquares in_row = open & TOP_ROW << 3 * row;
  TttSquares in_column = open & LEFT_COLUMN << column;
  /* The clue with more free squares leaves more to think about. */
  gboolean by_column = ttt_grid_count (in_column) > ttt_grid_count (in_row);

  if (ttt_grid_count (ttt_position_get_boards_in_play (position)) > 1)
    {
      *clue = (TttClue){ board, open };
      /* Translators: %s is the place of a small board, such as “top left”. */
      return g_strdup_printf (_ ("Look in the %s board."), ttt_reason_text_place_board (board));
    }
  *clue = (TttClue){ board, by_column ? in_column : in_row };
  return g_strdup (_ (by_column ? columns[column] : rows[row]));
}

const char *
ttt_exercise_text_for_solved (const char *assists, gboolean was_solved)
{
  if (was_solved)
    return _ ("Solved again!");
  if (ttt_assists_get_tick (assists) == TTT_TICK_FULL)
    /* Translators: headings over a solved puzzle. Keep them short and kind. */
    return _ ("Solved, first try!");
  return strchr (assists, TTT_FOUND_WITH_HINT) != NULL ? _ ("Solved, with help!")
                                                       : _ ("You solved it!");
}

char *
ttt_exercise_text_for_streak (int n_days)
{
  /* Translators: for how many days without a gap the daily puzzle is solved. */
  return g_strdup_printf (ngettext ("%d day in a row", "%d days in a row", n_days), n_days);
}

char *
ttt_exercise_text_for_tick (TttTick earned, gboolean was_solved, int streak)
{
  /* Translators: a tick is a check mark in a circle, which is filled or only outlined. */
  const char *tick = was_solved ? _ ("This day keeps the tick that it has.")
                     : earned == TTT_TICK_FULL
                         ? _ ("This day gets a full tick in the calendar.")
                         : _ ("This day gets an open tick in the calendar. That counts too!");

  return ttt_prose_join_take (
      g_strdup (tick),
      streak > 1 ? ttt_prose_end_heading_take (ttt_exercise_text_for_streak (streak)) : NULL);
}

char *
ttt_exercise_text_for_sharing (const char *date, TttRulesId rules, const char *assists, int streak)
{
  g_autofree char *title =
      g_strjoin (" · ", _ ("Tic-Tac-Toe"), _ (ttt_rules[rules].name), date, NULL);
  g_autofree char *days = streak > 0 ? ttt_exercise_text_for_streak (streak) : NULL;
  g_autoptr (GString) symbols = g_string_new (NULL);

  for (; *assists != '\0'; assists++)
    g_string_append (symbols, *assists == TTT_FOUND_CLEANLY     ? "✅"
                              : *assists == TTT_FOUND_WITH_HINT ? "💡"
                                                                : "🔁");
  return g_strjoin ("\n", title, symbols->str, days, NULL);
}
