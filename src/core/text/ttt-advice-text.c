#include "ttt-advice-text.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"
#include "ttt-text.h"

/* “Yours” serves a hint and the player's own move in a review alike. */
static const struct
{
  const char *yours;
  const char *theirs;
  const char *avoided; /* For a better move of yours, which does not have this fault */
} sentences[TTT_N_REASONS] = {
  [TTT_REASON_WINS_NOW] = {
    N_ ("Here you finish your line and win!"),
    N_ ("Your opponent finishes a line and wins."),
  },
  [TTT_REASON_AIMS_AT_LEAVING] = {
    /* Translators: in Vanishing. %s is X or O. */
    N_ ("The %s in your way is about to leave, so your line cannot be blocked."),
    /* Translators: in Vanishing. %s is X or O. */
    N_ ("Your opponent aims at your %s, which is about to leave."),
  },
  [TTT_REASON_BLOCKS_AND_FORKS] = {
    /* Translators: a fork is a move that makes two threats at once. */
    N_ ("Here you block, and make a fork too: two ways to win!"),
    N_ ("Your opponent blocks, and makes a fork too: two ways to win."),
  },
  [TTT_REASON_BLOCKS] = {
    N_ ("Here you block your opponent’s line."),
    N_ ("Your opponent blocks your line."),
  },
  [TTT_REASON_FORKS] = {
    N_ ("Here you make a fork: two ways to win, and only one can be blocked."),
    N_ ("Your opponent makes a fork: two ways to win, and you can block only one."),
  },
  [TTT_REASON_LEAVES_NO_SAFE_SQUARE] = {
    /* Translators: in Misère, where a line loses. */
    N_ ("Here you leave your opponent no safe square."),
    N_ ("Your opponent leaves you no safe square."),
  },
  [TTT_REASON_PREPARES_FORK] = {
    N_ ("Here you set a trap: a fork is coming, and your opponent cannot escape."),
    N_ ("Your opponent sets a trap: a fork is coming, and you cannot escape."),
  },
  [TTT_REASON_FORCES_WIN] = {
    NULL,
    N_ ("Your opponent can win, whatever you do."),
  },
  [TTT_REASON_STOPS_FORK] = {
    N_ ("Here you stop a fork, which would give your opponent two ways to win."),
    N_ ("Your opponent stops your fork."),
  },
  [TTT_REASON_OUTRUNS_FORK] = {
    /* Translators: a threat is a line that needs one more mark. */
    N_ ("Here you make a threat, so your opponent has no time to win with a fork."),
    N_ ("Your opponent makes a threat, so you have no time to win with a fork."),
  },
  [TTT_REASON_ENDS_IN_DRAW] = {
    N_ ("This move ends the game in a draw."),
    N_ ("This move ends the game in a draw."),
  },
  [TTT_REASON_ONLY_MOVE] = {
    N_ ("There is no other move."),
    N_ ("There is no other move."),
  },
  [TTT_REASON_STARTS_MIRROR] = {
    /* Translators: in Misère. “Opposite” is across the center. */
    N_ ("Here you take the center. Then always play opposite the last move, and you cannot lose."),
  },
  [TTT_REASON_MIRRORS] = {
    N_ ("Here you play opposite the last move, like a mirror. That keeps you safe."),
    N_ ("Your opponent plays opposite your move, like a mirror."),
  },
  [TTT_REASON_TAKES_CENTER] = {
    N_ ("Here you take the center, the square with the most ways to win."),
    N_ ("Your opponent takes the center."),
  },
  [TTT_REASON_ANSWERS_WITH_CORNER] = {
    N_ ("Here you answer the center with a corner, which keeps you safe."),
    N_ ("Your opponent answers the center with a corner."),
  },
  [TTT_REASON_ONLY_SAFE] = {
    N_ ("This is your only safe move. Any other gives your opponent a sure way to win."),
    N_ ("Your opponent finds the only safe move."),
  },
  [TTT_REASON_THREATENS] = {
    N_ ("Here you make a threat, so your opponent has to block."),
    N_ ("Your opponent makes a threat, so you have to block."),
  },
  [TTT_REASON_SAFE] = {
    N_ ("This move keeps you safe: your opponent has no sure way to win."),
  },
  [TTT_REASON_BLOCKS_ONE_OF_TWO] = {
    N_ ("Here you block one line, but your opponent has another."),
    N_ ("Your opponent blocks one line, but you have another."),
  },
  [TTT_REASON_CANNOT_BLOCK] = {
    /* Translators: in Vanishing. %s is X or O. */
    N_ ("You cannot block: your %s is about to leave that line."),
    /* Translators: in Vanishing. %s is X or O. */
    N_ ("Your opponent cannot block: the %s is about to leave your line."),
  },
  [TTT_REASON_MUST_MAKE_LINE] = {
    N_ ("Every square left gives you a line, and a line loses."),
    N_ ("Your opponent has to make a line, and a line loses."),
  },
  [TTT_REASON_HOLDS_OUT] = {
    N_ ("Your opponent has a sure way to win, but this move makes it take longest."),
    N_ ("You can win, whatever your opponent does."),
  },
  [TTT_REASON_ALREADY_LOST] = {
    N_ ("Your opponent can win, whatever you do."),
    N_ ("You can win, whatever your opponent does."),
  },
  /* Translators: from here on, %s is the place of a small board of Ultimate, such as “top left”. */
  [TTT_REASON_WINS_BOARD] = {
    N_ ("Here you win the %s board."),
    N_ ("Your opponent wins the %s board."),
  },
  [TTT_REASON_BLOCKS_BOARD] = {
    N_ ("Here you block their line in the %s board."),
    N_ ("Your opponent blocks your line in the %s board."),
  },
  [TTT_REASON_SENDS_TO_TRAP] = { N_ ("Each move in the %s board then gives you a board or a free choice.") },
  [TTT_REASON_PLANS_BOARD] = { N_ ("You will probably win the %s board soon.") },
  [TTT_REASON_SENDS_SAFELY] = { N_ ("You send them to the %s board, which they cannot win yet.") },
  [TTT_REASON_THREATENS_BOARD] = { N_ ("Here you get two in a line in the %s board.") },
  [TTT_REASON_SENDS_TO_USELESS_BOARD] = { N_ ("You send them to the %s board, which is in no line of theirs.") },
  [TTT_REASON_PLANS_THREAT] = { N_ ("You will probably get two in a line in the %s board next.") },
  [TTT_REASON_PLANS_CHOICE] = { N_ ("You will probably get a free choice next.") },
  [TTT_REASON_GIVES_LESSER_BOARD] = { N_ ("It gives up the %s board instead, which hurts less.") },
  [TTT_REASON_GIVES_CHOICE] = {
    N_ ("The %s board is closed, so your opponent may play anywhere."),
    N_ ("The %s board is closed, so you may play anywhere."),
    N_ ("You give your opponent no free choice."),
  },
  [TTT_REASON_GIVES_SECOND_BOARD] = {
    N_ ("You let them win the %s board, their second in a line."),
    N_ ("They let you win the %s board, your second in a line."),
    N_ ("It keeps the %s board safe for now."),
  },
  [TTT_REASON_GIVES_BOARD] = {
    N_ ("You let your opponent win the %s board."),
    N_ ("Your opponent lets you win the %s board."),
    N_ ("It keeps the %s board safe for now."),
  },
  [TTT_REASON_ALLOWS_BOARD] = {
    N_ ("Your opponent will probably win the %s board soon."),
    N_ ("You will probably win the %s board soon."),
    N_ ("It probably keeps the %s board safe for now."),
  },
  [TTT_REASON_ALLOWS_TRAP_BOARD] = {
    N_ ("You will probably be sent to the %s board, where each move gives something away."),
    N_ ("You can send your opponent to the %s board, where each move gives something away."),
    N_ ("You probably stay out of that trap."),
  },
  [TTT_REASON_ALLOWS_BLOCK] = {
    N_ ("You let your opponent block your line in the %s board."),
    N_ ("Your opponent lets you block their line in the %s board."),
    N_ ("They get no line of yours to block in the %s board."),
  },
  [TTT_REASON_ALLOWS_THREAT] = {
    N_ ("You let your opponent get two in a line in the %s board."),
    N_ ("Your opponent lets you get two in a line in the %s board."),
    N_ ("Their next move will probably make no threat."),
  },
  [TTT_REASON_SENDS_TO_CENTER] = {
    N_ ("You let your opponent into the center board, which is in the most lines."),
    N_ ("Your opponent lets you into the center board, which is in the most lines."),
    N_ ("You give them no useful move in the center board."),
  },
  [TTT_REASON_DELAYS_WIN] = {
    N_ ("You are still winning, but you could have won at once."),
    N_ ("Your opponent could have won at once, but did not."),
  },
  [TTT_REASON_MISSES_WIN_NOW] = {
    N_ ("You had two in a line, and could have finished it!"),
    N_ ("Your opponent could have won at once, but did not."),
  },
  [TTT_REASON_MISSES_BLOCK] = {
    N_ ("Your opponent had two in a line, and you left it open."),
    N_ ("You had two in a line, and your opponent left it open."),
  },
  [TTT_REASON_MISSES_FORK] = {
    N_ ("You could have made a fork: two ways to win at once."),
    N_ ("Your opponent could have made a fork, but did not."),
  },
  [TTT_REASON_MISSES_CENTER] = {
    N_ ("The center was safe. Your move gives your opponent a sure way to win."),
    N_ ("Your opponent’s move gives you a sure way to win."),
  },
  [TTT_REASON_MISSES_CORNER] = {
    N_ ("Answer the center with a corner. Your move gives your opponent a sure way to win."),
    N_ ("Your opponent’s move gives you a sure way to win."),
  },
  [TTT_REASON_MISSES_MIRROR] = {
    N_ ("The square opposite the last move was safe. Your move gives your opponent a sure way to win."),
    N_ ("Your opponent’s move gives you a sure way to win."),
  },
  [TTT_REASON_MISSES_FORCED_WIN] = {
    N_ ("You had a sure way to win here."),
    N_ ("Your opponent had a sure way to win, and missed it."),
  },
  [TTT_REASON_MAKES_LINE] = {
    N_ ("This move makes a line, and a line loses."),
    N_ ("This move makes a line, and a line loses."),
  },
  [TTT_REASON_SENDS_TO_WIN] = {
    N_ ("You let your opponent win the game in the %s board."),
    N_ ("Your opponent lets you win the game in the %s board."),
    N_ ("They cannot win the game with their next move."),
  },
  [TTT_REASON_ALLOWS_FORK] = {
    N_ ("Your move lets your opponent make a fork: two ways to win."),
    N_ ("Your opponent’s move lets you make a fork: two ways to win."),
  },
  [TTT_REASON_ALLOWS_TRAP] = {
    N_ ("Your move lets your opponent set a trap that you cannot escape."),
    N_ ("Your opponent’s move gives you a sure way to win."),
  },
  [TTT_REASON_ALLOWS_AIM_AT_LEAVING] = {
    N_ ("Your move lets your opponent aim at a mark of yours that will soon leave."),
    N_ ("Your opponent’s move lets you aim at a mark that will soon leave."),
  },
  [TTT_REASON_ALLOWS_FORCED_WIN] = {
    N_ ("Your move gives your opponent a sure way to win."),
    N_ ("Your opponent’s move gives you a sure way to win."),
  },
};

static const char *const places[TTT_N_SQUARES] = {
  /* Translators: says which small board, within a sentence: “You will probably win the top left
     board.” */
  NC_ ("the … board", "top left"),     NC_ ("the … board", "top middle"),
  NC_ ("the … board", "top right"),    NC_ ("the … board", "middle left"),
  NC_ ("the … board", "center"),       NC_ ("the … board", "middle right"),
  NC_ ("the … board", "bottom left"),  NC_ ("the … board", "bottom middle"),
  NC_ ("the … board", "bottom right"),
};

const char *
ttt_reason_text_place_board (int board)
{
  return g_dpgettext2 (NULL, "the … board", places[board]);
}

static char *
count_moves_to_win (TttRating rating)
{
  int n_own_moves = (rating.distance + 1) / 2;

  return g_strdup_printf (
      /* Translators: %d counts only the player’s own moves, this one included. */
      ngettext ("This way you can win within %d move, whatever your opponent does.",
                "This way you can win within %d moves, whatever your opponent does.", n_own_moves),
      n_own_moves);
}

char *
ttt_reason_text (const TttPosition *position, TttAdvice advice, TttMark viewpoint)
{
  gboolean is_yours = position->turn == viewpoint;
  const char *sentence = !is_yours           ? sentences[advice.reason].theirs
                         : advice.is_avoided ? sentences[advice.reason].avoided
                                             : sentences[advice.reason].yours;

  if (advice.reason == TTT_REASON_FORCES_WIN && is_yours)
    return count_moves_to_win (advice.rating);
  if (sentence == NULL)
    return NULL;
  if (advice.reason == TTT_REASON_AIMS_AT_LEAVING)
    return g_strdup_printf (_ (sentence), ttt_mark_letter (ttt_mark_other (position->turn)));
  if (ttt_reason_is_about_boards (advice.reason))
    return g_strdup_printf (_ (sentence), ttt_reason_text_place_board (advice.board));
  if (advice.reason == TTT_REASON_CANNOT_BLOCK)
    return g_strdup_printf (_ (sentence), ttt_mark_letter (position->turn));
  return g_strdup (_ (sentence));
}

static const char *const nudges[TTT_N_REASONS] = {
  [TTT_REASON_WINS_NOW] = N_ ("You can win right now. Can you see where?"),
  [TTT_REASON_AIMS_AT_LEAVING] =
      N_ ("Watch your opponent’s mark that is about to leave. Can you aim at it?"),
  /* Translators: a threat is a line that needs one more mark. */
  [TTT_REASON_BLOCKS] = N_ ("Your opponent has a threat. Can you block it?"),
  [TTT_REASON_FORKS] = N_ ("You can make a fork: two ways to win at once. Can you see where?"),
  [TTT_REASON_STOPS_FORK] =
      N_ ("Your opponent could make a fork: two ways to win at once. What can you do?"),
  [TTT_REASON_MIRRORS] =
      N_ ("You have the center. Can you play opposite the last move, like a mirror?"),
  [TTT_REASON_WINS_BOARD] = N_ ("You can win a board. Can you see where?"),
  [TTT_REASON_SENDS_SAFELY] =
      N_ ("Watch where you send your opponent. Most moves give something away."),
  [TTT_REASON_SENDS_TO_TRAP] =
      N_ ("Can you send your opponent where each move gives something away?"),
  [TTT_REASON_PLANS_BOARD] = N_ ("A board is within your reach. How could you get sent there?"),
  [TTT_REASON_THREATENS_BOARD] = N_ ("You can get two in a line. Can you see where?"),
  [TTT_REASON_FORCES_WIN] = N_ ("You have a sure way to win. Can you see how it begins?"),
};

char *
ttt_hint_text (const TttPosition *position, TttAdvice advice)
{
  char *reason;

  if (advice.rating.move == TTT_NO_MOVE)
    return g_strdup (nudges[advice.reason] != NULL
                         ? _ (nudges[advice.reason])
                         : _ ("Before you play, look at where each square sends your opponent."));
  reason = ttt_reason_text (position, advice, position->turn);
  if (advice.rating.exact || advice.reason == TTT_REASON_ONLY_MOVE)
    return reason;
  /* Translators: in Ultimate, where the coach can only estimate. */
  return ttt_prose_join_take (g_strdup (_ ("This looks best.")), reason);
}

char *
ttt_hint_text_for_place (const TttPosition *position, TttAdvice advice)
{
  g_autofree char *place = NULL;

  if (advice.rating.move == TTT_NO_MOVE)
    return NULL;
  place = ttt_text_name_move (position, advice.rating.move);
  /* Translators: %s is a square. */
  return g_strdup_printf (_ ("Hint: %s."), place);
}
