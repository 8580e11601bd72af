#include "ttt-playout.h"

#include "ttt-advisor.h"

enum
{
  /* A longer win in Ultimate could take seconds to find again. */
  MAX_SEARCHED_DISTANCE = 14,
  DEFENCE_POSITIONS = 100000,
  /* The search ends as soon as it has the win, which is known to be there. */
  ATTACK_POSITIONS = G_MAXINT,
};

gboolean
ttt_playout_is_possible (const TttPosition *position, TttRating first)
{
  return first.exact && first.distance > 1 &&
         (ttt_position_has_solver (position) || first.distance <= MAX_SEARCHED_DISTANCE);
}

static TttMove
choose (const TttPosition *position, TttMark winner, TttStop stop)
{
  TttSearch attack = { .positions = ATTACK_POSITIONS, .stop = stop };
  TttRatings ratings;

  if (position->turn == winner && !ttt_position_has_solver (position))
    ttt_search_run (&attack, position, &ratings);
  else
    ttt_advisor_rate (position, DEFENCE_POSITIONS, stop, &ratings);
  return ttt_advisor_advise (position, &ratings).rating.move;
}

TttPlayout
ttt_playout_find (const TttPosition *position, TttRating first, TttStop stop)
{
  TttPlayout playout = { { first.move }, 1 };
  TttPosition now = ttt_position_after (position, first.move);
  TttMark winner = first.result == TTT_RESULT_WIN ? position->turn : now.turn;

  while (!ttt_position_is_over (&now) && playout.n_moves < first.distance &&
         !ttt_stop_is_requested (stop))
    {
      TttMove move = choose (&now, winner, stop);

      playout.moves[playout.n_moves++] = move;
      ttt_position_apply (&now, move);
    }
  return playout;
}

TttPlayout
ttt_playout_from_variation (TttVariation variation)
{
  TttPlayout playout = { .n_moves = variation.n_moves };

  for (int i = 0; i < variation.n_moves; i++)
    playout.moves[i] = variation.moves[i];
  return playout;
}
