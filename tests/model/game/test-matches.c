/* First to three, and the helper. */

#include "profile-fixture.h"

#include "ttt-board-text.h"
#include "ttt-offer.h"
#include "ttt-threats.h"

static TttPlayerId fox;
static TttPlayerId owl;

static void
set_up (void)
{
  make_folder ();
  launch ();
  fox = add_player ("Fox");
  owl = add_player ("Owl");
  seat (fox, owl);
}

static void
tear_down (void)
{
  quit ("");
  remove_folder ();
}

static void
set_helper (TttPlayerId id, TttHelper helper)
{
  TttPlayer player = *ttt_roster_find (household->roster, id);

  player.helper = helper;
  ttt_household_put (household, player);
}

static TttCard
get_card_to_move (void)
{
  return ttt_session_get_position (session)->turn == ttt_session_get_mark (session, TTT_CARD_FIRST)
             ? TTT_CARD_FIRST
             : TTT_CARD_SECOND;
}

/* Plays a game for each letter: the first card's win, the second's, or a draw. */
static void
play_games (const char *results)
{
  for (; *results != '\0'; results++)
    {
      ttt_session_start (session, TTT_RULES_CLASSIC);
      if (*results == 'd')
        play ("951287364");
      else
        play ((*results == 'f') == (get_card_to_move () == TTT_CARD_FIRST) ? "14253" : "914253");
    }
}

static void
assert_race (int first, int second, int first_trophies, int second_trophies)
{
  ck_assert_int_eq (ttt_session_count_race_wins (session, TTT_CARD_FIRST), first);
  ck_assert_int_eq (ttt_session_count_race_wins (session, TTT_CARD_SECOND), second);
  ck_assert_int_eq (ttt_session_get_tally (session)->trophies[TTT_CARD_FIRST], first_trophies);
  ck_assert_int_eq (ttt_session_get_tally (session)->trophies[TTT_CARD_SECOND], second_trophies);
  ck_assert (ttt_session_ends_match (session) == (MAX (first, second) == 3));
}

START_TEST (the_third_win_takes_the_match_and_the_next_game_begins_another)
{
  play_games ("fsdf");
  assert_race (2, 1, 0, 0);
  play_games ("f");
  restart ();
  assert_race (3, 1, 1, 0);
  seat (owl, fox);
  assert_race (1, 3, 0, 1);
  ttt_session_start (session, TTT_RULES_CLASSIC);
  assert_race (0, 0, 0, 1);
  play_games ("d");
  assert_race (0, 0, 0, 1);
  play_games ("f");
  assert_race (1, 0, 0, 1);
  assert_tally (2, 2, 3);
  ttt_session_reset_score (session, ttt_session_get_pairing (session));
  assert_race (0, 0, 0, 1);
}
END_TEST

START_TEST (undo_takes_a_match_back_with_its_game)
{
  play_games ("sfff");
  ttt_session_undo (session);
  assert_race (2, 1, 0, 0);
  ttt_session_redo (session);
  assert_race (3, 1, 1, 0);
  play_games ("s");
  ttt_session_undo (session);
  assert_race (0, 0, 1, 0);
}
END_TEST

START_TEST (a_guest_is_in_no_race)
{
  seat (fox, TTT_GUEST);
  play_games ("fff");
  assert_race (0, 0, 0, 0);
}
END_TEST

static void
assert_offer (const char *expected)
{
  g_autofree char *offer = ttt_offer_describe (session);

  ck_assert_pstr_eq (offer, expected);
}

START_TEST (the_helper_is_offered_once_after_a_match_with_no_win)
{
  play_games ("sfff");
  assert_offer (NULL);
  play_games ("fff");
  assert_offer ("Would Owl like a helper?");
  restart ();
  play_games ("fff");
  assert_offer (NULL);

  play_games ("sss");
  ttt_offer_take (session);
  ck_assert (ttt_session_is_helping (session) && get_card_to_move () == TTT_CARD_FIRST);
  restart ();
  ck_assert (ttt_session_has_helper (session, TTT_CARD_FIRST));
}
END_TEST

START_TEST (taking_the_helper_gives_a_nameless_player_no_name)
{
  seat (TTT_FIRST_PLAYER, owl);
  play_games ("sss");
  ttt_offer_take (session);
  restart ();
  ck_assert (ttt_session_has_helper (session, TTT_CARD_FIRST));
  ck_assert_str_eq (ttt_roster_find (household->roster, TTT_FIRST_PLAYER)->name, "");
}
END_TEST

START_TEST (a_player_with_the_helper_starts_against_one_without)
{
  set_helper (owl, TTT_HELPER_ON);
  for (int i = 0; i < 2; i++, ttt_session_start (session, TTT_RULES_CLASSIC))
    {
      ck_assert (get_card_to_move () == TTT_CARD_SECOND && ttt_session_is_helping (session));
      play ("1");
      ck_assert (!ttt_session_is_helping (session));
      play ("4253");
    }
  set_helper (fox, TTT_HELPER_ON);
  ck_assert_int_eq (get_card_to_move (), TTT_CARD_FIRST);

  g_object_set (session, "computer", TRUE, "play-as", TTT_MARK_O, NULL);
  ck_assert (ttt_session_is_helping (session) && count_moves () == 0);
  seat (fox, TTT_GUEST);
  ck_assert (ttt_session_is_helping (session));
}
END_TEST

static TttMove
pick_among (TttSquares squares, GRand *rand)
{
  for (int n = g_rand_int_range (rand, 0, ttt_grid_count (squares)); n > 0; n--)
    squares &= squares - 1;
  return ttt_grid_first (squares);
}

/* It follows what is shown nine times in ten, and otherwise plays anywhere. */
static TttMove
choose_as_child (GRand *rand)
{
  const TttPosition *position = ttt_session_get_position (session);
  TttSquares shown =
      ttt_session_is_helping (session) ? ttt_threats_find_help (position, 0).wanted : 0;

  return pick_among (shown != 0 && g_rand_int_range (rand, 0, 10) > 0
                         ? shown
                         : ttt_position_get_free (position, 0),
                     rand);
}

static TttMove
choose_as_grown_up (gboolean forks, GRand *rand)
{
  const TttPosition *position = ttt_session_get_position (session);
  const TttSquares wishes[] = {
    ttt_threats_find_wins (position, position->turn),
    ttt_threats_find_wins (position, ttt_mark_other (position->turn)),
    forks ? ttt_threats_find_forks (position, position->turn) : 0,
    ttt_position_get_free (position, 0),
  };
  const TttSquares *wish = wishes;

  while (*wish == 0)
    wish++;
  return pick_among (*wish, rand);
}

START_TEST (with_the_helper_only_easy_gives_a_star)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  set_helper (fox, TTT_HELPER_ON);
  g_object_set (session, "computer", TRUE, NULL);
  ck_assert_int_eq (ttt_session_get_level (session), TTT_LEVEL_EASY);
  g_object_set (session, "level", _i, NULL);
  while (ttt_session_get_tally (session)->points[TTT_CARD_FIRST] == 0)
    for (ttt_session_start (session, TTT_RULES_CLASSIC); ttt_session_is_persons_turn (session);
         wait_for_reply ())
      ttt_session_play (session, choose_as_child (rand));
  ck_assert (ttt_session_get_tally (session)->has_star == (_i == TTT_LEVEL_EASY));
}
END_TEST

/* Returns the child's share of the matches, in percent. */
static int
simulate (int n_matches, gboolean grown_up_forks)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const int *trophies = ttt_session_get_tally (session)->trophies;

  while (trophies[TTT_CARD_FIRST] + trophies[TTT_CARD_SECOND] < n_matches)
    for (ttt_session_start (session, TTT_RULES_CLASSIC); ttt_session_is_persons_turn (session);)
      ttt_session_play (session, get_card_to_move () == TTT_CARD_FIRST
                                     ? choose_as_child (rand)
                                     : choose_as_grown_up (grown_up_forks, rand));
  return 100 * trophies[TTT_CARD_FIRST] / n_matches;
}

START_TEST (the_helper_makes_a_match_with_a_grown_up_fair)
{
  int percent;

  set_helper (fox, TTT_HELPER_ON);
  percent = simulate (200, _i);
  ck_assert_msg (percent >= 30 && percent <= 70, "The child won %d%%", percent);
}
END_TEST

START_TEST (without_the_helper_it_is_not_fair) { ck_assert_int_lt (simulate (50, FALSE), 5); }
END_TEST

static const struct
{
  const char *game;
  const char *help;
} helps[] = {
  { "1 5", "" },
  { "1 4 2 5", "You can finish your line: Top right." },
  { "1 5 2", "Block their line: Top right." },
  { "misere: 1 5 2 9", "These lose at once: Top right." },
  /* X's oldest mark leaves as X plays, so the top row is no line. */
  { "vanishing: 1 4 2 9 8 7", "You can finish your line: Center." },
  { "ultimate: X51 O15 X52 O25", "You can finish your line: Top right." },
  { "ultimate: O51 X15 O52 X24 O43", "These give a board away: Center." },
};

START_TEST (the_helper_shows_a_win_or_else_a_block_and_what_to_avoid)
{
  TttPosition position = read_position (helps[_i].game);

  assert_text (ttt_board_text_for_help (&position), helps[_i].help);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, the_third_win_takes_the_match_and_the_next_game_begins_another);
  tcase_add_test (tests, undo_takes_a_match_back_with_its_game);
  tcase_add_test (tests, a_guest_is_in_no_race);
  tcase_add_test (tests, the_helper_is_offered_once_after_a_match_with_no_win);
  tcase_add_test (tests, taking_the_helper_gives_a_nameless_player_no_name);
  tcase_add_test (tests, a_player_with_the_helper_starts_against_one_without);
  tcase_add_loop_test (tests, with_the_helper_only_easy_gives_a_star, TTT_LEVEL_EASY,
                       TTT_LEVEL_HARD);
  tcase_add_loop_test (tests, the_helper_makes_a_match_with_a_grown_up_fair, 0, 2);
  tcase_add_test (tests, without_the_helper_it_is_not_fair);
  add_table_test (tests, the_helper_shows_a_win_or_else_a_block_and_what_to_avoid, helps);
}
