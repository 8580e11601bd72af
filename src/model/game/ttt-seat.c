#include "ttt-seat.h"

/* A second person comes after the levels. */
enum
{
  N_OPPONENTS = TTT_N_LEVELS + 1,
};

const TttSeatTraits ttt_seat_traits[TTT_N_SEAT_KINDS] = {
  [TTT_SEAT_PERSON] = { .is_here = TRUE, .allows_hints = TRUE },
  [TTT_SEAT_COMPUTER] = { .ask = ttt_job_reply, .allows_hints = TRUE },
  [TTT_SEAT_FRIEND] = { NULL },
};

const char *
ttt_seat_get_id (TttSeat self)
{
  return self.kind == TTT_SEAT_COMPUTER ? ttt_level_get_id (self.level) : "person";
}

gboolean
ttt_seat_find (const char *id, TttSeat *seat)
{
  seat->kind = g_strcmp0 (id, "person") == 0 ? TTT_SEAT_PERSON : TTT_SEAT_COMPUTER;
  return id != NULL && (seat->kind == TTT_SEAT_PERSON || ttt_level_find (id, &seat->level));
}

gboolean
ttt_pairing_has_computer (TttPairing self)
{
  return self.opponent.kind == TTT_SEAT_COMPUTER;
}

gboolean
ttt_pairing_has_guest (TttPairing self)
{
  return self.opponent.kind == TTT_SEAT_PERSON && self.opponent.player == TTT_GUEST;
}

gboolean
ttt_pairing_equal (TttPairing a, TttPairing b)
{
  return ttt_pairing_to_index (a) == ttt_pairing_to_index (b) &&
         ttt_pairing_get_rival (a) == ttt_pairing_get_rival (b);
}

TttPlayerId
ttt_pairing_get_rival (TttPairing self)
{
  return ttt_pairing_has_computer (self) ? TTT_GUEST : self.opponent.player;
}

int
ttt_pairing_to_index (TttPairing self)
{
  return (int) (self.rules * N_OPPONENTS +
                (ttt_pairing_has_computer (self) ? self.opponent.level : TTT_N_LEVELS));
}

TttPairing
ttt_pairing_from_index (int index)
{
  int opponent = index % N_OPPONENTS;
  TttSeatKind kind = opponent < TTT_N_LEVELS ? TTT_SEAT_COMPUTER : TTT_SEAT_PERSON;

  return (TttPairing){ index / N_OPPONENTS, { kind, opponent % TTT_N_LEVELS } };
}
