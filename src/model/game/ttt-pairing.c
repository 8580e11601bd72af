#include "ttt-pairing.h"

/* A second person comes after the levels. */
enum
{
  N_OPPONENTS = TTT_N_LEVELS + 1,
};

int
ttt_pairing_to_index (TttPairing self)
{
  return (int) (self.rules * N_OPPONENTS + (self.computer ? self.level : TTT_N_LEVELS));
}

TttPairing
ttt_pairing_from_index (int index)
{
  int opponent = index % N_OPPONENTS;

  return (TttPairing){ index / N_OPPONENTS, opponent < TTT_N_LEVELS, opponent % TTT_N_LEVELS };
}

gboolean
ttt_pairing_equal (TttPairing a, TttPairing b)
{
  return ttt_pairing_to_index (a) == ttt_pairing_to_index (b);
}

const char *
ttt_pairing_get_opponent_id (TttPairing self)
{
  return self.computer ? ttt_level_get_id (self.level) : "person";
}

gboolean
ttt_pairing_set_opponent (TttPairing *self, const char *id)
{
  self->computer = g_strcmp0 (id, "person") != 0;
  return id != NULL && (!self->computer || ttt_level_find (id, &self->level));
}
