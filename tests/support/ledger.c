#include "ledger.h"

enum
{
  SECOND_PERSON = TTT_N_LEVELS,
  MAX_MOVES = 4096,
};

/* The last game of a rule set that a person moved in. */
typedef struct
{
  int *point; /* Where its point went */
  gboolean is_borrowed;
  struct
  {
    int opponent;
    gboolean by_person;
  } moves[MAX_MOVES];

  gboolean is_hidden; /* By a game that no person has moved in yet */
  gboolean hider_is_borrowed;
  int hiders_opener;
} Account;

static Account accounts[TTT_N_RULES];
static int points[TTT_N_RULES][TTT_N_LEVELS + 1][TTT_N_COLUMNS];
static int n_entries;
static Cause cause;
static TttRulesId last_rules;

static int
get_opponent (TttPairing pairing)
{
  return ttt_pairing_has_computer (pairing) ? (int) pairing.opponent.level : SECOND_PERSON;
}

static void
note_move (Account *account)
{
  TttMark mover = ttt_mark_other (ttt_game_get_position (game)->turn);
  TttMark person = ttt_session_get_person (session);
  gboolean by_person = person == TTT_MARK_NONE || person == mover;

  if (account->is_hidden && !by_person)
    {
      account->hiders_opener = get_opponent (ttt_session_get_pairing (session));
      return;
    }
  if (account->is_hidden)
    *account = (Account){ .is_borrowed = account->hider_is_borrowed,
                          .moves[0].opponent = account->hiders_opener };
  account->moves[count_moves () - 1].opponent = get_opponent (ttt_session_get_pairing (session));
  account->moves[count_moves () - 1].by_person = by_person;
}

/* The one opponent of every move, or -1. */
static int
find_opponent (const Account *account)
{
  for (int i = 1; i < count_moves (); i++)
    if (account->moves[i].opponent != account->moves[0].opponent)
      return -1;
  return account->moves[0].opponent;
}

static void
give_point (Account *account, const TttPosition *position)
{
  int opponent = account->is_hidden || account->is_borrowed ? -1 : find_opponent (account);
  TttMark winner = ttt_position_get_winner (position);
  gboolean winner_moved_last = winner != position->turn;
  gboolean home_won;

  if (opponent < 0)
    return;
  home_won = opponent == SECOND_PERSON
                 ? winner == TTT_MARK_X
                 : account->moves[count_moves () - 1].by_person == winner_moved_last;
  account->point = &points[position->rules][opponent][winner == TTT_MARK_NONE ? TTT_COLUMN_DRAWS
                                                      : home_won              ? TTT_COLUMN_HOME
                                                                              : TTT_COLUMN_AWAY];
  ++*account->point;
  n_entries++;
}

static void
note_change (TttGame *source, TttChange change)
{
  const TttPosition *position = ttt_game_get_position (game);
  Account *account = &accounts[position->rules];

  if (change == TTT_CHANGE_MOVED)
    note_move (account);
  if ((change == TTT_CHANGE_MOVED || change == TTT_CHANGE_REDONE) &&
      ttt_position_is_over (position))
    give_point (account, position);
  if (change == TTT_CHANGE_UNDONE && !account->is_hidden && account->point != NULL)
    {
      --*account->point;
      account->point = NULL;
      n_entries++;
    }
  if (change == TTT_CHANGE_STARTED || (change == TTT_CHANGE_REPLACED && cause == BORROWING))
    {
      account->is_hidden = TRUE;
      account->hider_is_borrowed =
          change == TTT_CHANGE_REPLACED && ttt_history_get_length (ttt_game_get_history (game)) > 0;
    }
  if (change == TTT_CHANGE_REPLACED && cause == UNDOING)
    account->is_hidden = accounts[last_rules].is_hidden = FALSE;
  last_rules = position->rules;
}

void
ledger_follow_game (void)
{
  g_signal_connect (game, "changed", G_CALLBACK (note_change), NULL);
}

void
ledger_expect (Cause next)
{
  cause = next;
}

void
ledger_reset (TttPairing pairing)
{
  int *tally = points[pairing.rules][get_opponent (pairing)];

  for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
    {
      tally[column] = 0;
      if (accounts[pairing.rules].point == &tally[column])
        accounts[pairing.rules].point = NULL;
    }
}

int
ledger_check (void)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (int opponent = 0; opponent <= SECOND_PERSON; opponent++)
      {
        TttSeatKind kind = opponent == SECOND_PERSON ? TTT_SEAT_PERSON : TTT_SEAT_COMPUTER;
        TttPairing pairing = { rules, { kind, opponent % TTT_N_LEVELS } };

        require (memcmp (ttt_game_get_tally (game, pairing)->points, points[rules][opponent],
                         sizeof points[rules][opponent]) == 0);
      }
  return n_entries;
}
