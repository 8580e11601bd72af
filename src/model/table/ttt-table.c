#include "ttt-table.h"

#include <string.h>

static void
put (TttRecord **place, TttRecord *record)
{
  g_clear_pointer (place, ttt_record_free);
  *place = record;
}

static gboolean
are_zero (const int counts[TTT_N_CARDS])
{
  return (counts[TTT_CARD_FIRST] | counts[TTT_CARD_DRAWS] | counts[TTT_CARD_SECOND]) == 0;
}

TttTable *
ttt_table_new (TttPlayerId first, TttPlayerId second)
{
  TttTable *self = g_new (TttTable, 1);

  *self = (TttTable){
    .players = { first, second },
    .opponent = second == TTT_GUEST ? TTT_SEAT_COMPUTER : TTT_SEAT_PERSON,
    .level = TTT_LEVEL_MEDIUM,
    .first_move = TTT_FIRST_MOVE_TAKE_TURNS,
  };
  return self;
}

void
ttt_table_free (TttTable *self)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      put (&self->games[rules], NULL);
      put (&self->replaced[rules], NULL);
    }
  g_free (self);
}

gboolean
ttt_table_is_pair (const TttTable *self)
{
  return self->players[1] != TTT_GUEST;
}

gboolean
ttt_table_is_used (const TttTable *self)
{
  gboolean is_used = ttt_table_count_stars (self) > 0;

  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      is_used |= ttt_record_is_played_in (self->games[rules]) ||
                 ttt_record_is_waiting (self->games[rules]) || self->replaced[rules] != NULL;
      for (int i = 0; i < TTT_N_OPPONENTS; i++)
        is_used |= !ttt_tally_is_empty (&self->tallies[rules][i]) ||
                   !are_zero (self->tallies[rules][i].trophies);
    }
  return is_used;
}

static void
turn_record_around (TttRecord *record)
{
  if (record != NULL)
    record->person = ttt_mark_other (record->person);
}

static void
turn_counts_around (int counts[TTT_N_CARDS])
{
  int first = counts[TTT_CARD_FIRST];

  counts[TTT_CARD_FIRST] = counts[TTT_CARD_SECOND];
  counts[TTT_CARD_SECOND] = first;
}

void
ttt_table_turn_around (TttTable *self)
{
  TttPlayerId first = self->players[0];

  self->players[0] = self->players[1];
  self->players[1] = first;
  self->second_starts = !self->second_starts;
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      TttTally *tally = ttt_table_get_tally (self, (TttPairing){ rules, TTT_SEAT_PERSON });

      turn_counts_around (tally->points);
      turn_counts_around (tally->race);
      turn_counts_around (tally->trophies);
      turn_counts_around (tally->streak);
      turn_counts_around (tally->previous_streak);
      turn_record_around (self->games[rules]);
      turn_record_around (self->replaced[rules]);
    }
}

TttRulesId
ttt_table_find_waiting (const TttTable *self)
{
  TttRulesId rules = 0;

  if (ttt_record_is_waiting (self->games[self->shown]))
    return self->shown;
  while (rules < TTT_N_RULES && !ttt_record_is_waiting (self->games[rules]))
    rules++;
  return rules;
}

void
ttt_table_replace_take (TttTable *self, TttRecord *record)
{
  TttRulesId rules = ttt_record_get_position (record)->rules;

  if (!ttt_table_can_bring_back (self) && !ttt_record_is_played_in (self->games[self->shown]))
    self->came_from = rules;
  if (ttt_record_is_played_in (self->games[rules]))
    put (&self->replaced[rules], g_steal_pointer (&self->games[rules]));
  put (&self->games[rules], record);
  self->shown = rules;
}

void
ttt_table_show (TttTable *self, TttRulesId rules)
{
  self->shown = self->came_from = rules;
}

gboolean
ttt_table_can_bring_back (const TttTable *self)
{
  return self->replaced[self->shown] != NULL || self->came_from != self->shown;
}

void
ttt_table_bring_back (TttTable *self)
{
  g_return_if_fail (ttt_table_can_bring_back (self));

  put (&self->games[self->shown], g_steal_pointer (&self->replaced[self->shown]));
  self->shown = self->came_from;
  if (self->replaced[self->shown] != NULL)
    put (&self->games[self->shown], g_steal_pointer (&self->replaced[self->shown]));
}

void
ttt_table_keep_shown (TttTable *self)
{
  put (&self->replaced[self->shown], NULL);
  self->came_from = self->shown;
}

void
ttt_table_recall_level (TttTable *self)
{
  TttPairing pairing = self->games[self->shown]->pairing;

  if (ttt_pairing_has_computer (pairing) &&
      pairing.level != ttt_rules_get_level (pairing.rules, self->level)->level)
    self->level = pairing.level;
}

gboolean
ttt_card_earns_star (TttCard card, TttPairing pairing)
{
  return ttt_pairing_has_computer (pairing) &&
         (card == TTT_CARD_FIRST || (card == TTT_CARD_DRAWS && pairing.level == TTT_LEVEL_PERFECT));
}

gboolean
ttt_tally_is_empty (const TttTally *self)
{
  return are_zero (self->points);
}

void
ttt_tally_reset (TttTally *self)
{
  TttTally fresh = { .has_star = self->has_star };

  memcpy (fresh.trophies, self->trophies, sizeof fresh.trophies);
  *self = fresh;
}

gboolean
ttt_tally_has_match_winner (const TttTally *self)
{
  return MAX (self->race[TTT_CARD_FIRST], self->race[TTT_CARD_SECOND]) >= TTT_WINS_IN_MATCH;
}

TttTally *
ttt_table_get_tally (TttTable *self, TttPairing pairing)
{
  /* With a friend who is not remembered there is one score, whatever the rules. */
  TttRulesId rules = self->players[1] == TTT_VISITOR ? TTT_RULES_CLASSIC : pairing.rules;

  return &self->tallies[rules][ttt_pairing_has_computer (pairing) ? pairing.level : TTT_N_LEVELS];
}

int
ttt_table_count_stars (const TttTable *self)
{
  int count = 0;

  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
      count += self->tallies[rules][level].has_star;
  return count;
}

TttMark
ttt_table_get_first_mark (const TttTable *self, TttPairing pairing)
{
  const TttRecord *record = self->games[self->shown];

  return ttt_table_is_pair (self) || ttt_pairing_has_computer (pairing) || record->by_message
             ? record->person
             : TTT_MARK_X;
}

TttCard
ttt_table_get_card (const TttTable *self, TttPairing pairing)
{
  TttMark winner = ttt_position_get_winner (ttt_record_get_position (self->games[self->shown]));

  if (winner == TTT_MARK_NONE)
    return TTT_CARD_DRAWS;
  return winner == ttt_table_get_first_mark (self, pairing) ? TTT_CARD_FIRST : TTT_CARD_SECOND;
}

gboolean
ttt_table_give_point (TttTable *self)
{
  const TttRecord *record = self->games[self->shown];
  TttTally *tally = ttt_table_get_tally (self, record->pairing);
  TttCard card = ttt_table_get_card (self, record->pairing);
  gboolean had_star = tally->has_star;

  tally->points[card] += tally->points[card] < G_MAXINT;
  memcpy (tally->previous_streak, tally->streak, sizeof tally->streak);
  memset (tally->streak, 0, sizeof tally->streak);
  tally->streak[card] = MIN (tally->previous_streak[card], G_MAXINT - 1) + 1;
  tally->has_star |= !record->helped && ttt_card_earns_star (card, record->pairing);
  if (ttt_tally_has_match_winner (tally))
    memset (tally->race, 0, sizeof tally->race);
  if (ttt_table_is_pair (self) && card != TTT_CARD_DRAWS &&
      ++tally->race[card] == TTT_WINS_IN_MATCH)
    tally->trophies[card] += tally->trophies[card] < G_MAXINT;
  self->second_starts = ttt_history_get_starter (record->history) == record->person;
  return tally->has_star != had_star;
}

/* Only a rule set's latest game can be reopened, so its point is its tally's latest. If the tally
 * has been reset since, it is still empty. */
void
ttt_table_take_back_point (TttTable *self)
{
  const TttRecord *record = self->games[self->shown];
  TttTally *tally = ttt_table_get_tally (self, record->pairing);
  TttCard card = ttt_table_get_card (self, record->pairing);

  tally->points[card] -= tally->points[card] > 0;
  memcpy (tally->streak, tally->previous_streak, sizeof tally->streak);
  tally->trophies[card] -= tally->race[card] >= TTT_WINS_IN_MATCH && tally->trophies[card] > 0;
  tally->race[card] -= tally->race[card] > 0;
  self->second_starts = ttt_history_get_starter (record->history) != record->person;
}
