#include "support.h"

#include "ttt-match.h"
#include "ttt-notation.h"

static TttMatch *sides[2];
static GQueue wires[2]; /* The lines on their way to each side */

static void
set_up (void)
{
  for (TttMark mark = 0; mark < 2; mark++)
    sides[mark] = ttt_match_new (mark, TTT_RULES_CLASSIC);
}

static void
tear_down (void)
{
  for (TttMark mark = 0; mark < 2; mark++)
    {
      ttt_match_free (sides[mark]);
      g_queue_clear_full (&wires[mark], g_free);
    }
}

static void
send_all (void)
{
  for (TttMark mark = 0; mark < 2; mark++)
    for (const TttMessage *line; (line = ttt_match_take_line (sides[mark])) != NULL;)
      g_queue_push_tail (&wires[!mark], ttt_message_write (line));
}

static TttVisitEvent
receive (TttMark mark, const char *line)
{
  TttMessage message;

  require (ttt_message_read (line, &message));
  return ttt_match_receive (sides[mark], &message);
}

static void
deliver_one (TttMark mark, gboolean twice)
{
  g_autofree char *line = g_queue_pop_head (&wires[mark]);

  require (line == NULL || receive (mark, line) != TTT_EVENT_BROKEN);
  require (line == NULL || !twice || receive (mark, line) == TTT_EVENT_NONE);
  send_all ();
}

static void
deliver_all (void)
{
  for (send_all (); wires[0].length + wires[1].length > 0;)
    deliver_one (wires[0].length == 0, FALSE);
}

static void
cut (void)
{
  for (TttMark mark = 0; mark < 2; mark++)
    {
      g_queue_clear_full (&wires[mark], g_free);
      require (ttt_match_resume (sides[mark], sides[!mark]->n_received));
    }
}

static char *
write_game (TttMark mark)
{
  return ttt_notation_write (sides[mark]->history, ttt_history_get_cursor (sides[mark]->history));
}

static void
assert_both (const char *text)
{
  deliver_all ();
  assert_text (write_game (TTT_MARK_X), text);
  assert_text (write_game (TTT_MARK_O), text);
}

static void
play_in_turn (const char *squares)
{
  for (; *squares != '\0'; squares++)
    {
      require (ttt_match_play (sides[ttt_history_get_position (sides[0]->history)->turn],
                               *squares - '1') == TTT_EVENT_MOVED);
      deliver_all ();
    }
}

START_TEST (undo_goes_back_to_the_askers_turn_if_it_is_accepted)
{
  play_in_turn ("1529");
  ttt_match_ask (sides[TTT_MARK_X], TTT_VERB_UNDO, 0);
  ck_assert_int_eq (ttt_match_play (sides[TTT_MARK_X], 2), TTT_EVENT_NONE);
  deliver_all ();
  ttt_match_answer (sides[TTT_MARK_O], FALSE);
  assert_both ("X1 O5 X2 O9");
  ttt_match_ask (sides[TTT_MARK_X], TTT_VERB_UNDO, 0);
  deliver_all ();
  ttt_match_answer (sides[TTT_MARK_O], TRUE);
  assert_both ("X1 O5");
}
END_TEST

START_TEST (they_take_turns_to_start)
{
  static const char *const starts[] = { "misere:", "misere: O", "misere:" };

  for (guint i = 0; i < G_N_ELEMENTS (starts); i++)
    {
      /* Both ask at once, which is agreement. */
      ttt_match_ask (sides[TTT_MARK_X], TTT_VERB_NEW, TTT_RULES_MISERE);
      ttt_match_ask (sides[TTT_MARK_O], TTT_VERB_NEW, TTT_RULES_MISERE);
      assert_both (starts[i]);
      play_in_turn ("5");
    }
}
END_TEST

START_TEST (of_two_requests_that_cross_xs_stands)
{
  play_in_turn ("15");
  ttt_match_ask (sides[TTT_MARK_O], TTT_VERB_UNDO, 0);
  ttt_match_ask (sides[TTT_MARK_X], TTT_VERB_NEW, TTT_RULES_ULTIMATE);
  assert_both ("X1 O5");
  ck_assert (ttt_match_is_asking (sides[TTT_MARK_X]) && ttt_match_is_asked (sides[TTT_MARK_O]));
  ttt_match_answer (sides[TTT_MARK_O], TRUE);
  assert_both ("ultimate: O");
}
END_TEST

/* As the guest hears them after “X1 O5”. */
static const struct
{
  const char *line;
  TttVisitEvent event;
} lines[] = {
  { "2 move X9", TTT_EVENT_MOVED },   { "2 move X9 later\r", TTT_EVENT_MOVED },
  { "1 move X9", TTT_EVENT_NONE },    { "2 dance", TTT_EVENT_NONE },
  { "move X9", TTT_EVENT_NONE },      { "\xFF", TTT_EVENT_NONE },
  { "3 move X9", TTT_EVENT_BROKEN },  { "2 move X5", TTT_EVENT_BROKEN },
  { "2 move O9", TTT_EVENT_BROKEN },  { "2 move X0", TTT_EVENT_BROKEN },
  { "2 move X99", TTT_EVENT_BROKEN }, { "2 move", TTT_EVENT_BROKEN },
  { "2 yes", TTT_EVENT_BROKEN },      { "2 undo 3", TTT_EVENT_BROKEN },
};

START_TEST (every_line_is_checked)
{
  play_in_turn ("15");
  ck_assert_int_eq (receive (TTT_MARK_O, lines[_i].line), lines[_i].event);
  assert_text (write_game (TTT_MARK_O), lines[_i].event == TTT_EVENT_MOVED ? "X1 O5 X9" : "X1 O5");
}
END_TEST

START_TEST (a_flood_of_cancelled_requests_queues_few_lines)
{
  for (int i = 1; i < 1000; i += 2)
    {
      g_autofree char *request = g_strdup_printf ("%d new 0 classic", i);
      g_autofree char *cancel = g_strdup_printf ("%d cancel", i + 1);

      receive (TTT_MARK_X, request);
      receive (TTT_MARK_X, cancel);
    }
  ck_assert_uint_eq (sides[TTT_MARK_X]->outbox->len, 100);
}
END_TEST

START_TEST (a_move_out_of_turn_is_refused)
{
  ck_assert_int_eq (receive (TTT_MARK_X, "1 move O5"), TTT_EVENT_BROKEN);
  ck_assert (!ttt_match_resume (sides[TTT_MARK_X], 1));
}
END_TEST

/* Returns whether it changed the game. */
static gboolean
act (TttMatch *side, GRand *rand)
{
  const TttPosition *position = ttt_history_get_position (side->history);
  int dice = g_rand_int_range (rand, 0, 100);
  TttVisitEvent event;

  if (dice < 70 && !ttt_position_is_over (position))
    event = ttt_match_play (side, pick_any_move (position, rand));
  else if (dice < 76 && ttt_match_can_cancel (side))
    event = ttt_match_cancel (side);
  else if (dice < 90)
    event = ttt_match_answer (side, g_rand_boolean (rand));
  else
    event = ttt_match_ask (side, dice < 96 ? TTT_VERB_UNDO : TTT_VERB_NEW,
                           g_rand_int_range (rand, 0, TTT_N_RULES));
  return event == TTT_EVENT_MOVED;
}

START_TEST (the_sides_agree_wherever_lines_are_cut_delayed_or_repeated)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  int n_moves = 0;

  sides[0]->remembers = sides[1]->remembers = _i % 2;
  for (int step = 1; step <= 30000; step++)
    {
      TttMark mark = g_rand_int_range (rand, 0, 2);
      int dice = g_rand_int_range (rand, 0, 100);

      if (dice < 50)
        n_moves += act (sides[mark], rand);
      else if (dice < 90)
        deliver_one (mark, dice < 60);
      else
        cut ();
      send_all ();
      if (step % 100 == 0)
        {
          g_autofree char *hosts = (deliver_all (), write_game (TTT_MARK_X));

          assert_both (hosts);
          require (sides[0]->revision == sides[1]->revision &&
                   ttt_match_is_asking (sides[0]) == ttt_match_is_asked (sides[1]) &&
                   ttt_match_is_asking (sides[1]) == ttt_match_is_asked (sides[0]));
        }
    }
  ck_assert_int_gt (n_moves, 1000);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, undo_goes_back_to_the_askers_turn_if_it_is_accepted);
  tcase_add_test (tests, they_take_turns_to_start);
  tcase_add_test (tests, of_two_requests_that_cross_xs_stands);
  add_table_test (tests, every_line_is_checked, lines);
  tcase_add_test (tests, a_flood_of_cancelled_requests_queues_few_lines);
  tcase_add_test (tests, a_move_out_of_turn_is_refused);
  tcase_add_loop_test (tests, the_sides_agree_wherever_lines_are_cut_delayed_or_repeated, 0, 5);
}
