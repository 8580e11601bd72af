/* A seeded random player acts for three or for twelve, and is killed now and then. FAMILY_STEPS
 * sets the length of each run. */

#include "ledger.h"

#include <string.h>

#include "ttt-disk.h"
#include "ttt-notation.h"

/* While this is not 0, a kill is near: it decides which files are still written. */
static guint kill_dice;

gboolean __real_ttt_disk_replace (const char *path, GBytes *known, GBytes *bytes, GError **error);
gboolean __wrap_ttt_disk_replace (const char *path, GBytes *known, GBytes *bytes, GError **error);

static gboolean
is_still_written (const char *name)
{
  return kill_dice == 0 || ((g_str_hash (name) * kill_dice) >> 16 & 1) != 0;
}

gboolean
__wrap_ttt_disk_replace (const char *path, GBytes *known, GBytes *bytes, GError **error)
{
  return !is_still_written (path + strlen (folder) + 1) ||
         __real_ttt_disk_replace (path, known, bytes, error);
}

static TttPlayerId
pick_player (const TttRoster *roster, GRand *rand)
{
  return roster->players[g_rand_int_range (rand, 0, roster->count)].id;
}

/* Names the place of a game, whichever card each player has. */
static char *
name_place (const TttTable *table, TttRulesId rules)
{
  return g_strdup_printf ("%x %x %d", MIN (table->players[0], table->players[1]),
                          MAX (table->players[0], table->players[1]), rules);
}

/* Every game that shows a person's move, with its moves and who plays X, by its place. */
static GHashTable *
list_games (void)
{
  GHashTable *games = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);

  for (guint i = 0; i < household->state->tables->len; i++)
    for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
      {
        const TttTable *table = household->state->tables->pdata[i];
        const TttRecord *record = table->games[rules];
        g_autofree char *moves = NULL;
        gboolean has_guest;

        if (record == NULL || !ttt_record_shows_persons_move (record))
          continue;
        /* Neither mark is the player's own in a game with a guest. */
        has_guest = !ttt_table_is_pair (table) && !ttt_pairing_has_computer (record->pairing) &&
                    record->switched_at == TTT_NEVER;
        moves = ttt_notation_write (record->history, ttt_history_get_length (record->history));
        g_hash_table_insert (
            games, name_place (table, rules),
            g_strdup_printf ("%s %s %d %x %d", ttt_record_is_over (record) ? "over" : "waiting",
                             moves, ttt_history_get_cursor (record->history),
                             has_guest ? TTT_GUEST : table->players[record->person],
                             ttt_record_counts (record)));
      }
  return games;
}

static char *
name_shown_place (void)
{
  return name_place (session->table, session->table->shown);
}

/* Choosing people changes no waiting game, even the one that comes on screen. */
static void
check_other_games (GHashTable *before, const char *was_shown, gboolean only_chose)
{
  g_autoptr (GHashTable) after = list_games ();
  g_autofree char *shown = name_shown_place ();
  GHashTableIter each;
  char *place;
  char *game;

  g_hash_table_iter_init (&each, before);
  while (g_hash_table_iter_next (&each, (gpointer *) &place, (gpointer *) &game))
    if ((only_chose && g_str_has_prefix (game, "waiting")) ||
        (!g_str_equal (place, was_shown) && !g_str_equal (place, shown)))
      if (g_strcmp0 (game, g_hash_table_lookup (after, place)) != 0)
        ck_abort_msg ("At %s, “%s” became “%s”", place, game,
                      (char *) g_hash_table_lookup (after, place));
}

static void
switch_helper (GRand *rand)
{
  TttPlayer player = *ttt_roster_find (household->roster, pick_player (household->roster, rand));

  player.helper = player.helper == TTT_HELPER_ON ? TTT_HELPER_OFF : TTT_HELPER_ON;
  if (*player.name != '\0')
    ttt_household_put (household, player);
}

static void
change_players (GRand *rand)
{
  const TttState *state = household->state;
  int dice = g_rand_int_range (rand, -2, 20);

  if (dice < 0)
    switch_helper (rand);
  else if (dice < 4)
    ttt_session_seat (session, TTT_CARD_FIRST, pick_player (&state->roster, rand));
  else if (dice < 8)
    ttt_session_seat (session, TTT_CARD_SECOND, pick_player (&state->roster, rand));
  else if (dice < 9)
    ttt_session_seat (session, TTT_CARD_SECOND, TTT_GUEST);
  else if (dice < 12)
    ttt_session_seat (session, TTT_CARD_SECOND, state->first);
  else if (dice < 17)
    g_object_set (session, "computer", !state->has_computer, NULL);
  else if (dice < 18 && state->roster.count > 1)
    require (ttt_household_remove (household, g_rand_boolean (rand)
                                                  ? state->first
                                                  : pick_player (&state->roster, rand)) == NULL);
  else if (state->removed.count > 0)
    require (ttt_household_bring_back (household, pick_player (&state->removed, rand)) == NULL);
}

/* Until someone has played in a game, it is for a player who alone has the helper to start. An
 * empty board that is pasted names its own starter. */
static void
check_starter (void)
{
  const TttRecord *record = ttt_session_get_record (session);
  gboolean has_first = ttt_session_has_helper (session, TTT_CARD_FIRST);

  if (record->origin == TTT_ORIGIN_PLAYED && !ttt_record_is_played_in (record) &&
      has_first != ttt_session_has_helper (session, TTT_CARD_SECOND))
    require (record->due_starter ==
             ttt_session_get_mark (session, has_first ? TTT_CARD_FIRST : TTT_CARD_SECOND));
}

static void
do_something_rare (GRand *rand)
{
  TttRulesId rules = g_rand_boolean (rand) ? 0 : g_rand_int_range (rand, 0, TTT_N_RULES);
  int dice = g_rand_int_range (rand, 0, 10);

  if (dice == 0)
    ttt_session_paste_take (session, play_random_game (rules, g_rand_int_range (rand, 0, 9), rand));
  else if (dice == 1 && count_moves () > 0)
    try_from (g_rand_int_range (rand, 0, count_moves ()));
  else if (dice == 2)
    g_object_set (session, "level", g_rand_int_range (rand, 0, TTT_LEVEL_EXPERT), NULL);
  else if (dice == 3)
    g_object_set (session, "play-as", g_rand_int_range (rand, 0, 2), "first-move",
                  g_rand_int_range (rand, 0, 3), NULL);
  else if (dice < 6)
    {
      ledger_reset (ttt_session_get_pairing (session));
      ttt_session_reset_score (session, ttt_session_get_pairing (session));
    }
  else if (dice < 7)
    ttt_session_start (session, rules);
  else
    ttt_session_switch (session, rules);
}

static void
act_at_table (GRand *rand)
{
  int dice = g_rand_int_range (rand, 0, 100);

  if (dice < 70 && ttt_session_is_persons_turn (session))
    ttt_session_play (session, pick_any_move (ttt_session_get_position (session), rand));
  else if (dice < 70 && ttt_session_is_thinking (session))
    wait_for_reply ();
  else if (dice < 40)
    ttt_session_start (session, session->table->shown);
  else if (dice < 80)
    ttt_session_undo (session);
  else if (dice < 90)
    ttt_session_redo (session);
  else
    do_something_rare (rand);
}

static void
start (void)
{
  launch_with_settings (FALSE, TRUE, TTT_LEVEL_MEDIUM);
  ledger_follow_session ();
}

/* The step has happened if the state file has it. */
static void
die (void)
{
  gboolean is_saved = is_still_written ("state.ini");

  ttt_household_close (household);
  tear_down_game ();
  kill_dice = 0;
  if (!is_saved)
    ledger_roll_back ();
  start ();
}

static void
take_step (GRand *rand)
{
  g_autoptr (GHashTable) before = list_games ();
  g_autofree char *was_shown = name_shown_place ();
  gboolean was_over = ttt_record_is_over (ttt_session_get_record (session));
  gboolean only_chooses = g_rand_int_range (rand, 0, 100) < 12;
  gboolean dies = g_rand_int_range (rand, 0, 100) < 4;

  if (dies)
    {
      ttt_household_close (household);
      ledger_mark ();
      /* Undo waits for the state before it touches a list. */
      do
        kill_dice = g_rand_int (rand) | 1;
      while (was_over && !is_still_written ("state.ini"));
    }
  if (only_chooses)
    change_players (rand);
  else
    act_at_table (rand);
  if (dies)
    die ();
  check_other_games (before, was_shown, only_chooses);
  check_starter ();
}

START_TEST (games_scores_and_lists_keep_their_rules)
{
  const char *steps = g_getenv ("FAMILY_STEPS");
  guint64 n_steps = steps != NULL ? g_ascii_strtoull (steps, NULL, 10) : 2000;
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);

  g_random_set_seed (_i);
  start ();
  while (household->roster->count < (_i % 2 == 0 ? TTT_MAX_PLAYERS : 3))
    ttt_household_put (household, ttt_household_draft (household));
  for (guint64 step = 0; step < n_steps; step++)
    {
      take_step (rand);
      if (g_rand_int_range (rand, 0, 200) == 0)
        {
          ledger_clear (household->state->first);
          ttt_past_games_clear (household->profile->past_games);
        }
      ledger_check ();
      ledger_check_lists ();
    }
  ck_assert_int_gt (ledger_check (), 50);
  quit ("");
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, make_folder, remove_folder);
  tcase_add_loop_test (tests, games_scores_and_lists_keep_their_rules, 0, 4);
}
