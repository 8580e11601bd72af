#include "ttt-readout.h"

#include "ttt-board-text.h"
#include "ttt-narration.h"
#include "ttt-prose.h"
#include "ttt-text.h"

static char *
read_score (TttNavigator *navigator)
{
  const TttAttemptState *attempt = ttt_attempt_get_state (ttt_navigator_get_attempt (navigator));

  if (ttt_navigator_shows_game (navigator))
    return ttt_narration_for_score (navigator);
  return ttt_prose_join_take (
      ttt_prose_end_heading_take (ttt_text_describe_side (attempt->asked.turn)),
      ttt_prose_end_heading_take (g_strdup (ttt_navigator_get_exercise_heading (navigator))));
}

char *
ttt_readout_make (TttReadout readout, TttBoard *board, TttNavigator *navigator)
{
  const TttScene *scene = ttt_board_get_scene (board);
  /* A review shows the move that was played as well. */
  TttPosition position = scene->played != TTT_NO_MOVE
                             ? ttt_position_after (&scene->position, scene->played)
                             : scene->position;

  if (readout == TTT_READOUT_LAST_MOVE)
    return ttt_board_text_for_last_move (&position);
  if (readout == TTT_READOUT_SCORE)
    return read_score (navigator);
  if (readout == TTT_READOUT_THREATS)
    return ttt_board_text_for_threats (&position);
  if (readout == TTT_READOUT_BIG_BOARD && ttt_position_is_nested (&position))
    return ttt_board_text_for_big_board (&position);
  return ttt_board_text_for_board (&position, ttt_board_get_current (board));
}
