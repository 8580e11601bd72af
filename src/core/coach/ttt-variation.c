#include "ttt-variation.h"

#include "ttt-advisor.h"

enum
{
  /* For each move that the search did not remember. */
  POSITIONS = 2000,
};

static TttMove
find_best (const TttPosition *position)
{
  TttRatings ratings;

  ttt_advisor_rate (position, POSITIONS, (TttStop){ 0 }, &ratings);
  return ratings.moves[ratings.best].move;
}

TttVariation
ttt_variation_find (const TttPosition *position, const TttRatings *ratings, TttMove move)
{
  TttVariation known = ttt_position_has_solver (position)
                           ? (TttVariation){ { move }, 1 }
                           : ratings->variations[ttt_ratings_find (ratings, move) - ratings->moves];
  TttVariation whole = { 0 };
  TttPosition now = *position;

  for (int i = 0; i < TTT_VARIATION_LENGTH && !ttt_position_is_over (&now); i++)
    {
      whole.moves[whole.n_moves++] = i == 0              ? move
                                     : i < known.n_moves ? known.moves[i]
                                                         : find_best (&now);
      ttt_position_apply (&now, whole.moves[i]);
    }
  return whole;
}
