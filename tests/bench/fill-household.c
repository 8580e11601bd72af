/* Writes the largest household into the folder that is named: twelve players with 200 games each,
 * and at every table a game and a replaced game in each rule set, with every score. */

#include "ttt-household.h"

/* A random game, with its last move undone unless it @is_over. */
static TttRecord *
make_game (TttRulesId rules, gboolean is_over)
{
  TttRecord *record = ttt_record_new_take (ttt_history_new (rules, TTT_MARK_X), TTT_ORIGIN_PLAYED,
                                           TTT_MARK_X, TTT_MARK_X);
  TttMove moves[TTT_MAX_MOVES];

  while (!ttt_record_is_over (record))
    {
      int n_moves = ttt_position_list_moves (ttt_record_get_position (record), moves);

      ttt_record_play (record, moves[g_random_int_range (0, n_moves)], (TttPairing){ rules });
    }
  ttt_history_seek (record->history, ttt_history_get_cursor (record->history) - !is_over);
  return record;
}

static void
fill_table (TttTable *table)
{
  table->opponent = TTT_SEAT_PERSON;
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      table->games[rules] = make_game (rules, FALSE);
      table->replaced[rules] = make_game (rules, TRUE);
      for (int i = ttt_table_is_pair (table) ? TTT_N_LEVELS : 0; i < TTT_N_OPPONENTS; i++)
        table->tallies[rules][i] =
            (TttTally){ { 100, 100, 100 }, { 0, 2 }, { 0, 1 }, i < TTT_N_LEVELS };
    }
}

int
main (int argc, char **argv)
{
  g_autoptr (TttHousehold) household = ttt_household_new (argv[argc - 1]);
  const TttPlayer *players = household->roster->players;

  g_random_set_seed (1);
  ttt_household_resume (household);
  while (household->roster->count < TTT_MAX_PLAYERS)
    ttt_household_put (household, ttt_household_draft (household));
  for (int i = 0; i < TTT_MAX_PLAYERS; i++)
    {
      for (int j = i; j < TTT_MAX_PLAYERS; j++)
        fill_table (ttt_state_get_table (household->state, players[i].id,
                                         j > i ? players[j].id : TTT_GUEST));
      for (int j = 0; j < TTT_MAX_PAST_GAMES; j++)
        {
          g_autoptr (TttRecord) game = make_game (TTT_RULES_ULTIMATE, TRUE);

          ttt_household_list_game (household, (TttPlayerId[]){ players[i].id, TTT_GUEST }, game,
                                   NULL);
        }
    }
  ttt_household_seat_pair (household, players[0].id, players[1].id);
  household->state->knows_opponent = TRUE;
  ttt_household_save (household);
  ttt_household_close (household);
  return ttt_household_get_failure (household) != NULL;
}
