#include "ledger.h"

/* A game that a person played to its end. */
typedef struct
{
  TttGameId id;
  TttPlayerId players[2]; /* The second is TTT_GUEST for the computer too */
  TttPairing pairing;
  TttCard card; /* For the first of those. TTT_N_CARDS once it is in no score. */
  gboolean is_cleared[2];
  TttPlayerId match_winner; /* Or TTT_GUEST */
} Entry;

static GArray *entries;
static GArray *marked;
static int n_events;

static Entry *
get_entry (guint index)
{
  return &g_array_index (entries, Entry, index);
}

static TttPlayerId
get_seated (TttCard card)
{
  const TttPlayer *player = ttt_session_get_player (session, card);

  return player != NULL ? player->id : TTT_GUEST;
}

/* The entry's column in the score that @first has against @second, or TTT_N_CARDS. */
static TttCard
find_card (const Entry *entry, TttPlayerId first, TttPlayerId second)
{
  if (entry->card != TTT_N_CARDS && entry->players[0] == second && entry->players[1] == first)
    return TTT_CARD_SECOND - entry->card;
  return entry->players[0] == first && entry->players[1] == second ? entry->card : TTT_N_CARDS;
}

/* The wins of @first against @second since the last match of theirs was won. */
static int
count_race_wins (TttPlayerId first, TttPlayerId second, TttRulesId rules)
{
  int n_wins = 0;

  for (guint n = 0; n < entries->len; n++)
    {
      TttCard card = get_entry (n)->pairing.rules == rules
                         ? find_card (get_entry (n), first, second)
                         : TTT_N_CARDS;

      if (card != TTT_N_CARDS)
        n_wins = get_entry (n)->match_winner != TTT_GUEST ? 0 : n_wins + (card == TTT_CARD_FIRST);
    }
  return n_wins;
}

static void
note_change (TttSession *source, TttChange change)
{
  const TttRecord *record = ttt_session_get_record (session);
  TttMark winner = ttt_position_get_winner (ttt_record_get_position (record));
  Entry entry = { record->id,
                  { get_seated (TTT_CARD_FIRST), get_seated (TTT_CARD_SECOND) },
                  record->pairing,
                  TTT_CARD_DRAWS };
  /* Against a guest who is here, the first column is X's. */
  TttMark home = entry.players[1] == TTT_GUEST && !ttt_pairing_has_computer (entry.pairing) &&
                         !record->by_message
                     ? TTT_MARK_X
                     : record->person;

  for (guint i = 0; change == TTT_CHANGE_UNDONE && i < entries->len; i++)
    if (get_entry (i)->id == record->id)
      {
        /* A reset has taken this game off the score already, and left its trophy. */
        if (get_entry (i)->card == TTT_N_CARDS && get_entry (i)->match_winner != TTT_GUEST)
          get_entry (i)->is_cleared[0] = get_entry (i)->is_cleared[1] = TRUE;
        else
          g_array_remove_index (entries, i);
        n_events++;
      }
  if ((change != TTT_CHANGE_MOVED && change != TTT_CHANGE_REDONE) || !ttt_record_is_over (record) ||
      !ttt_record_is_played_in (record))
    return;
  if (winner != TTT_MARK_NONE)
    entry.card = winner == home ? TTT_CARD_FIRST : TTT_CARD_SECOND;
  if (!ttt_session_counts (session))
    entry.card = TTT_N_CARDS;
  if (entry.players[1] != TTT_GUEST &&
      (entry.card == TTT_CARD_FIRST || entry.card == TTT_CARD_SECOND))
    {
      int side = entry.card == TTT_CARD_SECOND;

      if (count_race_wins (entry.players[side], entry.players[!side], entry.pairing.rules) == 2)
        entry.match_winner = entry.players[side];
    }
  require (ttt_session_ends_match (session) == (entry.match_winner != TTT_GUEST));
  g_array_append_val (entries, entry);
  n_events++;
}

void
ledger_follow_session (void)
{
  if (entries == NULL)
    entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_signal_connect (session, "changed", G_CALLBACK (note_change), NULL);
}

void
ledger_reset (TttPairing pairing)
{
  for (guint n = 0; n < entries->len; n++)
    if (ttt_pairing_equal (get_entry (n)->pairing, pairing) &&
        find_card (get_entry (n), get_seated (TTT_CARD_FIRST), get_seated (TTT_CARD_SECOND)) !=
            TTT_N_CARDS)
      get_entry (n)->card = TTT_N_CARDS;
}

void
ledger_clear (TttPlayerId id)
{
  for (guint n = 0; n < entries->len; n++)
    for (int side = 0; side < 2; side++)
      get_entry (n)->is_cleared[side] |= get_entry (n)->players[side] == id;
}

void
ledger_mark (void)
{
  g_clear_pointer (&marked, g_array_unref);
  marked = g_array_copy (entries);
}

void
ledger_roll_back (void)
{
  g_array_unref (entries);
  entries = g_steal_pointer (&marked);
}

static void
check_matches (const TttTable *table, TttRulesId rules, int side)
{
  const TttTally *tally = &table->tallies[rules][TTT_N_LEVELS];
  TttCard card = side == 0 ? TTT_CARD_FIRST : TTT_CARD_SECOND;
  int n_trophies = 0;

  for (guint n = 0; n < entries->len; n++)
    n_trophies += get_entry (n)->match_winner == table->players[side] &&
                  get_entry (n)->pairing.rules == rules &&
                  (get_entry (n)->players[0] == table->players[!side] ||
                   get_entry (n)->players[1] == table->players[!side]);
  require (tally->trophies[card] == n_trophies);
  require ((ttt_tally_has_match_winner (tally) ? 0 : tally->race[card]) ==
           count_race_wins (table->players[side], table->players[!side], rules));
}

static void
check_table (const TttTable *table)
{
  int points[TTT_N_RULES][TTT_N_OPPONENTS][TTT_N_CARDS + 1] = { 0 };

  for (guint n = 0; n < entries->len; n++)
    points[get_entry (n)->pairing.rules]
          [ttt_pairing_has_computer (get_entry (n)->pairing) ? get_entry (n)->pairing.level
                                                             : TTT_N_LEVELS]
          [find_card (get_entry (n), table->players[0], table->players[1])]++;
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (int i = 0; i < TTT_N_OPPONENTS; i++)
      for (TttCard card = 0; card < TTT_N_CARDS; card++)
        require (table->tallies[rules][i].points[card] == points[rules][i][card]);
  for (int i = 0; i < 2 * TTT_N_RULES && ttt_table_is_pair (table); i++)
    check_matches (table, i / 2, i % 2);
}

int
ledger_check (void)
{
  const TttState *state = household->state;

  for (guint i = 0; i < state->tables->len; i++)
    check_table (state->tables->pdata[i]);
  /* A table that was lost whole would have no wrong score. */
  for (guint n = 0; n < entries->len; n++)
    require (ttt_state_find_table (state, get_entry (n)->players[0], get_entry (n)->players[1]) !=
                 NULL ||
             ttt_state_find_player (state, get_entry (n)->players[0]) == NULL ||
             (get_entry (n)->players[1] != TTT_GUEST &&
              ttt_state_find_player (state, get_entry (n)->players[1]) == NULL));
  return n_events;
}

/* A list has room for only so many. Undo makes room again, which an older game does not get back.
 */
static void
check_list (TttPlayerId id)
{
  const GPtrArray *listed = get_list (id)->finished;
  guint n_expected = 0;
  guint n_found = 0;

  for (guint i = entries->len; i-- > 0;)
    for (int side = 0; side < 2; side++)
      {
        const Entry *entry = get_entry (i);

        if (entry->players[side] != id || entry->is_cleared[side])
          continue;
        n_expected++;
        if (n_found < listed->len)
          require (((TttPastGame *) listed->pdata[n_found++])->id == entry->id);
      }
  require (n_found == listed->len);
  require (n_found == n_expected || n_found > TTT_MAX_PAST_GAMES - 20);
}

void
ledger_check_lists (void)
{
  for (int i = 0; i < household->roster->count; i++)
    check_list (household->roster->players[i].id);
}
