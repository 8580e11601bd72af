#include "ledger.h"

#include "game-fixture.h"

enum
{
  /* Opponents are numbered: the levels, a guest, and then the players. */
  GUEST = TTT_N_LEVELS,
  N_OPPONENTS = GUEST + 1 + LEDGER_N_PLAYERS,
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
    gboolean by_home;
  } moves[MAX_MOVES];

  gboolean is_hidden; /* By a game that no person has moved in yet */
  gboolean hider_is_borrowed;
  gboolean hider_has_one_move;
  int hiders_opener;
} Account;

static Account all_accounts[LEDGER_N_PLAYERS][TTT_N_RULES];
static int points[LEDGER_N_PLAYERS][TTT_N_RULES][N_OPPONENTS][TTT_N_COLUMNS];
static int n_entries;
static Cause cause;
static TttRulesId last_rules;
static int last_count;

static int
number_player (TttPlayerId id)
{
  return (int) (ttt_roster_find (&session->roster, id) - session->roster.players);
}

static int
get_home (void)
{
  return session->roster.count > 0 ? number_player (session->home.player) : 0;
}

static int
get_opponent (TttPairing pairing)
{
  if (ttt_pairing_has_computer (pairing))
    return (int) pairing.opponent.level;
  return pairing.opponent.player == TTT_GUEST ? GUEST
                                              : GUEST + 1 + number_player (pairing.opponent.player);
}

/* For the home player. Two players have one score, which is kept with the earlier of them. */
static int *
find_point (TttRulesId rules, int opponent, TttColumn column)
{
  int rival = opponent - GUEST - 1;

  if (rival >= 0 && rival < get_home ())
    return &points[rival][rules][GUEST + 1 + get_home ()][TTT_COLUMN_AWAY - column];
  return &points[get_home ()][rules][opponent][column];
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
  /* Two people may go on from a first move that was sent to them. */
  if (account->is_hidden && account->hider_has_one_move && last_count == 1 &&
      person == TTT_MARK_NONE)
    {
      account->hider_is_borrowed = FALSE;
      account->hiders_opener = get_opponent (ttt_session_get_pairing (session));
    }
  if (account->is_hidden)
    *account = (Account){ .is_borrowed = account->hider_is_borrowed,
                          .moves[0].opponent = account->hiders_opener };
  for (int i = last_count; i < count_moves (); i++)
    account->moves[i].opponent = get_opponent (ttt_session_get_pairing (session));
  account->moves[count_moves () - 1].by_home =
      mover == ttt_session_get_mark (session, TTT_COLUMN_HOME);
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
  home_won = opponent == GUEST ? winner == TTT_MARK_X
                               : account->moves[count_moves () - 1].by_home == winner_moved_last;
  account->point = find_point (position->rules, opponent,
                               winner == TTT_MARK_NONE ? TTT_COLUMN_DRAWS
                               : home_won              ? TTT_COLUMN_HOME
                                                       : TTT_COLUMN_AWAY);
  ++*account->point;
  n_entries++;
}

static void
note_change (TttGame *source, TttChange change)
{
  const TttPosition *position = ttt_game_get_position (game);
  Account *accounts = all_accounts[get_home ()];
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
      account->hider_has_one_move = change == TTT_CHANGE_REPLACED &&
                                    ttt_history_get_length (ttt_game_get_history (game)) == 1;
      account->hider_is_borrowed =
          change == TTT_CHANGE_REPLACED && ttt_history_get_length (ttt_game_get_history (game)) > 0;
    }
  if (change == TTT_CHANGE_REPLACED && cause == UNDOING)
    account->is_hidden = accounts[last_rules].is_hidden = FALSE;
  last_rules = position->rules;
  last_count = count_moves ();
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
  for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
    {
      int *point = find_point (pairing.rules, get_opponent (pairing), column);

      *point = 0;
      for (int player = 0; player < LEDGER_N_PLAYERS; player++)
        if (all_accounts[player][pairing.rules].point == point)
          all_accounts[player][pairing.rules].point = NULL;
    }
}

static void
check_tally (TttPairing pairing)
{
  for (TttColumn column = 0; column < TTT_N_COLUMNS; column++)
    require (ttt_game_get_tally (game, pairing)->points[column] ==
             *find_point (pairing.rules, get_opponent (pairing), column));
}

int
ledger_check (void)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
        check_tally ((TttPairing){ rules, { TTT_SEAT_COMPUTER, level } });
      check_tally ((TttPairing){ rules, { TTT_SEAT_PERSON } });
      for (int i = 0; i < session->roster.count; i++)
        if (i != get_home ())
          check_tally (
              (TttPairing){ rules, { TTT_SEAT_PERSON, .player = session->roster.players[i].id } });
    }
  return n_entries;
}
