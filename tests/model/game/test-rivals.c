#include "game-fixture.h"

#include "ttt-state.h"

enum
{
  FOX = 10,
  OWL,
  FROG,
};

static const TttRoster roster = { { { FOX, "Fox" }, { OWL, "Owl" }, { FROG, "Frog" } }, 3 };

static void
seat (TttPlayerId rival)
{
  ttt_session_seat (session, FOX, (TttSeat){ TTT_SEAT_PERSON, .player = rival });
  ttt_session_settle (session);
}

static void
set_up (void)
{
  set_up_game ();
  ttt_session_set_roster (session, &roster);
  seat (OWL);
}

/* Returns who started it. */
static const char *
let_starter_win (void)
{
  TttMark starter;

  ttt_game_start (game, TTT_RULES_CLASSIC);
  starter = ttt_game_get_position (game)->turn;
  play ("14253");
  return ttt_session_get_sides (session).names[starter];
}

START_TEST (two_players_take_turns_to_start_whatever_their_marks)
{
  ck_assert_str_eq (let_starter_win (), "Fox");
  ck_assert_str_eq (let_starter_win (), "Owl");
  g_object_set (game, "play-as", TTT_MARK_O, NULL);
  ck_assert_str_eq (let_starter_win (), "Fox");
  assert_tally (2, 0, 1);
  ck_assert (ttt_session_would_undo_result (session));
  ttt_session_undo (session);
  ck_assert (!ttt_session_would_undo_result (session));
  assert_tally (1, 0, 1);
  ck_assert_str_eq (let_starter_win (), "Fox");
}
END_TEST

START_TEST (a_pair_chooses_its_first_move_for_itself)
{
  TttFirstMove usual;

  g_object_set (game, "first-move", TTT_FIRST_MOVE_O, NULL);
  ck_assert_str_eq (let_starter_win (), "Owl");
  ck_assert_str_eq (let_starter_win (), "Owl");
  g_object_get (game, "usual-first-move", &usual, NULL);
  ck_assert_int_eq (usual, TTT_FIRST_MOVE_X);
  ttt_game_start (game, TTT_RULES_CLASSIC);
  g_object_set (session, "computer", TRUE, NULL);
  ck_assert (ttt_session_is_persons_turn (session));
}
END_TEST

START_TEST (each_pair_has_a_score_for_each_rule_set)
{
  let_starter_win ();
  seat (FROG);
  ck_assert_ptr_null (ttt_session_get_sides (session).names[TTT_MARK_X]);
  assert_tally (0, 0, 0);
  seat (TTT_GUEST);
  assert_tally (0, 0, 0);
  seat (OWL);
  assert_tally (1, 0, 0);
  ttt_session_switch (session, TTT_RULES_MISERE);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (a_game_comes_back_with_its_rival_and_counts_for_no_other)
{
  play ("14");
  ttt_session_switch (session, TTT_RULES_MISERE);
  seat (FROG);
  ttt_session_switch (session, TTT_RULES_CLASSIC);
  ck_assert_uint_eq (ttt_session_get_player (session, TTT_COLUMN_AWAY)->id, OWL);
  seat (FROG);
  play ("253");
  assert_tally (0, 0, 0);
  seat (OWL);
  assert_tally (0, 0, 0);
}
END_TEST

START_TEST (the_rival_gets_the_later_score_from_their_own_side)
{
  TttScore owls = { 0 };
  TttScore foxes = { 0 };
  const TttRivalry *seen;

  let_starter_win ();
  ck_assert (ttt_score_catch_up (&owls, OWL, ttt_game_get_score (game), FOX));
  ck_assert (!ttt_score_catch_up (&owls, OWL, ttt_game_get_score (game), FOX));
  seen = ttt_score_get_rivalry (&owls, FOX);
  ck_assert_int_eq (seen->tallies[TTT_RULES_CLASSIC].points[TTT_COLUMN_AWAY], 1);
  ck_assert_int_eq (seen->tallies[TTT_RULES_CLASSIC].points[TTT_COLUMN_HOME], 0);
  ck_assert (!seen->rival_starts);
  ck_assert (!ttt_score_catch_up (&owls, OWL, &foxes, FOX));
}
END_TEST

static const char *const damages[][2] = {
  { "[Rival 0000000b]", "[Rival 0000000b" },
  { "[Rival 0000000b]", "[Rival b]" },
  { "classic=1;0;0;", "classic=1;" },
  { "revision=", "revision=-" },
  { "take-turns", "take" },
  { "rival-starts=true", "rival-starts" },
};

START_TEST (a_damaged_rivalry_is_noticed_and_left_for_the_rival_to_mend)
{
  g_autofree char *text = (let_starter_win (), write_state ());
  g_autofree char *damaged = edit (text, damages[_i][0], damages[_i][1]);
  g_auto (TttState) whole = ttt_state_read (text, strlen (text));
  g_auto (TttState) state = ttt_state_read (damaged, strlen (damaged));

  assert_text (ttt_state_write (&whole.open, &whole.score), text);
  ck_assert (!whole.lost_score && state.lost_score && !state.lost_game);
  ck_assert_int_eq (ttt_score_get_rivalry (&state.score, OWL)->revision, 0);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down_game);
  tcase_add_test (tests, two_players_take_turns_to_start_whatever_their_marks);
  tcase_add_test (tests, a_pair_chooses_its_first_move_for_itself);
  tcase_add_test (tests, each_pair_has_a_score_for_each_rule_set);
  tcase_add_test (tests, a_game_comes_back_with_its_rival_and_counts_for_no_other);
  tcase_add_test (tests, the_rival_gets_the_later_score_from_their_own_side);
  add_table_test (tests, a_damaged_rivalry_is_noticed_and_left_for_the_rival_to_mend, damages);
}
