#include "ttt-text.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"

static const char *const square_names[TTT_N_SQUARES] = {
  /* Translators: the nine squares. They stand in lists and after a colon, so use a capital only if
   * your language would there. Where one stands alone, the game gives it a capital itself. */
  N_ ("Top left"),     N_ ("Top middle"),  N_ ("Top right"),     N_ ("Middle left"),  N_ ("Center"),
  N_ ("Middle right"), N_ ("Bottom left"), N_ ("Bottom middle"), N_ ("Bottom right"),
};

static const char *const board_names[TTT_N_SQUARES] = {
  /* Translators: the nine small boards of Ultimate. Like the squares, they need no capital. */
  N_ ("Top left board"),    N_ ("Top middle board"),    N_ ("Top right board"),
  N_ ("Middle left board"), N_ ("Center board"),        N_ ("Middle right board"),
  N_ ("Bottom left board"), N_ ("Bottom middle board"), N_ ("Bottom right board"),
};

static const char *const nested_names[TTT_N_SQUARES] = {
  /* Translators: a square of Ultimate. %s is a square’s name, such as “Top left”. */
  N_ ("%s in the top left board"),     N_ ("%s in the top middle board"),
  N_ ("%s in the top right board"),    N_ ("%s in the middle left board"),
  N_ ("%s in the center board"),       N_ ("%s in the middle right board"),
  N_ ("%s in the bottom left board"),  N_ ("%s in the bottom middle board"),
  N_ ("%s in the bottom right board"),
};

static const char *const board_tasks[TTT_N_SQUARES] = {
  /* Translators: says where the next move must go in Ultimate. */
  N_ ("Play in the top left board."),     N_ ("Play in the top middle board."),
  N_ ("Play in the top right board."),    N_ ("Play in the middle left board."),
  N_ ("Play in the center board."),       N_ ("Play in the middle right board."),
  N_ ("Play in the bottom left board."),  N_ ("Play in the bottom middle board."),
  N_ ("Play in the bottom right board."),
};

static const char *const board_reasons[TTT_N_SQUARES] = {
  /* Translators: says where the next move must go in Ultimate, and why. */
  N_ ("The last mark went top left, so play in the top left board."),
  N_ ("The last mark went top middle, so play in the top middle board."),
  N_ ("The last mark went top right, so play in the top right board."),
  N_ ("The last mark went middle left, so play in the middle left board."),
  N_ ("The last mark went in the center, so play in the center board."),
  N_ ("The last mark went middle right, so play in the middle right board."),
  N_ ("The last mark went bottom left, so play in the bottom left board."),
  N_ ("The last mark went bottom middle, so play in the bottom middle board."),
  N_ ("The last mark went bottom right, so play in the bottom right board."),
};

const char *
ttt_text_name_square (int square)
{
  return _ (square_names[square]);
}

const char *
ttt_text_name_board (int board)
{
  return _ (board_names[board]);
}

char *
ttt_text_name_move (const TttPosition *position, TttMove move)
{
  const char *square = ttt_text_name_square (ttt_move_square (move));

  if (!ttt_position_is_nested (position))
    return g_strdup (square);
  return g_strdup_printf (_ (nested_names[ttt_move_board (move)]), square);
}

const char *
ttt_text_name_content (TttMark mark)
{
  /* Translators: read aloud for a square with no mark: “Top left, empty”. */
  return mark == TTT_MARK_NONE ? C_ ("square", "empty") : ttt_mark_letter (mark);
}

const char *
ttt_text_introduce_rules (TttRulesId id)
{
  const TttRules *rules = &ttt_rules[id];

  return _ (rules->plain_name != NULL ? rules->plain_name : rules->name);
}

const char *
ttt_text_name_level (TttLevel level, TttRulesId rules)
{
  return _ (ttt_rules_get_level (rules, level)->name);
}

char *
ttt_text_name_side (TttSides sides, TttMark mark)
{
  return sides.names[mark] != NULL ? ttt_prose_isolate (sides.names[mark])
                                   : g_strdup (ttt_mark_letter (mark));
}

char *
ttt_text_describe_turn (TttMark turn, TttSides sides)
{
  g_autofree char *name = ttt_text_name_side (sides, turn);

  if (turn == sides.person)
    return g_strdup (_ ("Your turn"));
  if (sides.person != TTT_MARK_NONE && sides.names[turn] == NULL)
    return g_strdup (_ ("The computer’s turn"));
  /* Translators: %s is X, O or a player’s name. */
  return g_strdup_printf (_ ("%s’s turn"), name);
}

char *
ttt_text_describe_outcome (TttOutcome outcome, TttSides sides)
{
  TttMark winner = ttt_outcome_winner (outcome);
  g_autofree char *name = NULL;

  if (outcome == TTT_OUTCOME_DRAW)
    /* Translators: the result of a game that nobody won. */
    return g_strdup (C_ ("result", "Draw"));
  if (winner == sides.person)
    return g_strdup (_ ("You win!"));
  name = ttt_text_name_side (sides, winner);
  if (sides.names[winner] != NULL)
    /* Translators: %s is a player’s name. */
    return g_strdup_printf (_ ("%s wins!"), name);
  if (sides.person != TTT_MARK_NONE)
    return g_strdup (_ ("The computer wins"));
  /* Translators: %s is X or O. */
  return g_strdup_printf (_ ("%s wins"), name);
}

char *
ttt_text_describe_match (TttMark winner, TttSides sides)
{
  g_autofree char *name = ttt_text_name_side (sides, winner);

  /* Translators: a match goes to the first who wins three games. %s is a player’s name. */
  return g_strdup_printf (
      winner == sides.person ? _ ("You win the match!") : _ ("%s wins the match!"), name);
}

char *
ttt_text_ask_who_plays (TttMark mark)
{
  /* Translators: %s is X or O. */
  return g_strdup_printf (_ ("Who plays %s?"), ttt_mark_letter (mark));
}

const char *
ttt_text_describe_full_roster (void)
{
  return _ ("There is room for 12 players. Remove one to add another.");
}

char *
ttt_text_describe_side (TttMark mark)
{
  /* Translators: %s is X or O. */
  return g_strdup_printf (_ ("You play %s"), ttt_mark_letter (mark));
}

char *
ttt_text_describe_side_effect (const TttPosition *before, TttMove move)
{
  TttPosition after = ttt_position_after (before, move);
  TttMove leaving = ttt_position_get_leaving (before);

  if (leaving != TTT_NO_MOVE && ttt_position_get_mark (&after, leaving) == TTT_MARK_NONE)
    /* Translators: %s is the square from which a mark has just vanished. */
    return g_strdup_printf (_ ("Empty again: %s."), ttt_text_name_square (leaving));
  if (ttt_position_is_nested (before) && after.lined[before->turn] != before->lined[before->turn])
    return g_strdup (_ ("That wins the board."));
  return NULL;
}

char *
ttt_text_describe_place (const TttPosition *position, TttMark mover, TttMove move)
{
  g_autofree char *place = ttt_text_name_move (position, move);

  /* Translators: %1$s is X or O, and %2$s is a square. */
  return g_strdup_printf (_ ("%1$s played: %2$s."), ttt_mark_letter (mover), place);
}

char *
ttt_text_describe_move (const TttPosition *before, TttMove move)
{
  return ttt_prose_join_take (ttt_text_describe_place (before, before->turn, move),
                              ttt_text_describe_side_effect (before, move));
}

char *
ttt_text_describe_task (const TttPosition *position)
{
  TttMove leaving = ttt_position_get_leaving (position);
  int board = ttt_position_get_forced_board (position);

  if (ttt_position_is_over (position))
    return g_strdup ("");
  if (ttt_position_is_nested (position))
    return g_strdup (board < 0 ? _ ("Play in any open board.") : _ (board_tasks[board]));
  if (leaving != TTT_NO_MOVE)
    /* Translators: %1$s is X or O, and %2$s is the square on which that mark stands. */
    return g_strdup_printf (_ ("The next %1$s to leave: %2$s."),
                            ttt_mark_letter (ttt_position_get_mark (position, leaving)),
                            ttt_text_name_square (leaving));
  return g_strdup (
      position->rules == TTT_RULES_CLASSIC ? "" : _ (ttt_position_get_rules (position)->summary));
}

char *
ttt_text_explain_task (const TttPosition *position)
{
  TttMove last = ttt_position_get_last_move (position);

  if (!ttt_position_is_nested (position) || ttt_position_is_over (position) || last == TTT_NO_MOVE)
    return ttt_text_describe_task (position);
  if (ttt_grid_contains (position->closed, ttt_move_square (last)))
    return g_strdup (_ ("The last mark points to a closed board, so play in any open one."));
  return g_strdup (_ (board_reasons[ttt_move_square (last)]));
}

const char *
ttt_text_describe_refusal (const TttPosition *position, TttRefusal refusal)
{
  switch (refusal)
    {
    case TTT_MOVE_GAME_OVER:
      return _ ("The game is already over.");
    case TTT_MOVE_WRONG_BOARD:
      return _ (board_tasks[ttt_position_get_forced_board (position)]);
    case TTT_MOVE_CLOSED_BOARD:
      return _ ("That board is closed.");
    case TTT_MOVE_TAKEN:
      return _ ("That square is taken.");
    default:
      return _ ("There is no such square.");
    }
}
