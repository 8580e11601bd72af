/* Two households play each other on loopback, part in every way, and meet again. */

#include "profile-fixture.h"
#include "wire.h"

#include "ttt-friend-seat.h"
#include "ttt-notation.h"

#define ID "0123456789abcdef0123456789abcdef"
#define REMEMBERING_GUEST "tictactoe 1\nremember\nhello " ID " owl Owl\n"

typedef struct
{
  char *folder;
  TttSession *own;
  TttVisit *visit;
  TttSession *game; /* With the friend, or NULL */
  gboolean has_dropped;
  int n_started; /* New games since they last met */
} Computer;

static Computer computers[2];
static Computer *const fox = &computers[0];
static Computer *const owl = &computers[1];

static void
switch_on (Computer *self)
{
  g_autoptr (TttHousehold) its_household = ttt_household_new (self->folder);

  self->own = ttt_session_new (0, 0);
  ttt_session_resume (self->own, its_household, FALSE, FALSE);
  ck_assert_pstr_eq (ttt_household_steal_losses (its_household), NULL);
}

static void
end_visit (Computer *self)
{
  g_clear_object (&self->game);
  g_clear_object (&self->visit);
}

static void
switch_off (Computer *self)
{
  end_visit (self);
  ttt_household_close (self->own->household);
  g_clear_object (&self->own);
}

/* It starts again from the state file as it is now, whatever it has yet to save. */
static void
kill_and_restart (Computer *self)
{
  g_autofree char *path = g_build_filename (self->folder, "state.ini", NULL);
  g_autofree char *saved = NULL;

  require (g_file_get_contents (path, &saved, NULL, NULL));
  switch_off (self);
  require (g_file_set_contents (path, saved, -1, NULL));
  switch_on (self);
}

static void
set_up (void)
{
  wire_tick_ms = TTT_TICK_MS;
  for (Computer *each = computers; each < computers + 2; each++)
    {
      each->folder = g_dir_make_tmp (NULL, NULL);
      switch_on (each);
    }
}

static void
tear_down (void)
{
  for (Computer *each = computers; each < computers + 2; each++)
    {
      switch_off (each);
      remove_tree (each->folder);
      g_free (each->folder);
    }
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
on_changed (Computer *self, TttVisitEvent event)
{
  self->n_started += event == TTT_EVENT_STARTED;
  if (event != TTT_EVENT_MET)
    return;
  self->n_started = 0;
  g_clear_object (&self->game);
  self->game = ttt_friend_seat_new_session (self->own, self->visit, &self->has_dropped);
}

static void
begin_visit (Computer *self)
{
  end_visit (self);
  self->visit = ttt_friend_seat_new_visit (self->own, wire_tick_ms);
  g_signal_connect_data (self->visit, "changed", G_CALLBACK (on_changed), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static guint16
invite (Computer *self, TttRulesId rules)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);

  begin_visit (self);
  require (ttt_visit_invite (self->visit, rules, loopback, 0, NULL));
  return self->visit->port;
}

static void
join (Computer *self, guint16 port)
{
  g_autofree char *address = g_strdup_printf ("127.0.0.1:%u", port);

  begin_visit (self);
  ttt_visit_join (self->visit, address);
}

static void
accept_caller (Computer *host)
{
  wait_until (host->visit->stage == TTT_VISIT_AWAITING_ACCEPT);
  ttt_visit_answer_caller (host->visit, TRUE);
}

static void
meet (Computer *host, Computer *guest, TttRulesId rules)
{
  end_visit (guest);
  join (guest, invite (host, rules));
  accept_caller (host);
  wait_until (host->game != NULL && guest->game != NULL);
}

static const TttHistory *
get_game (Computer *self)
{
  return ttt_session_get_history (self->game);
}

static gboolean
are_level (void)
{
  return ttt_history_begins_with (get_game (fox), get_game (owl)) &&
         ttt_history_begins_with (get_game (owl), get_game (fox));
}

static void
play_together (const char *squares)
{
  for (; *squares != '\0'; squares++)
    {
      require (ttt_session_play (fox->game, *squares - '1') ||
               ttt_session_play (owl->game, *squares - '1'));
      wait_until (are_level ());
    }
}

static void
agree_on_rules (TttRulesId rules)
{
  ttt_session_start (fox->game, rules);
  ttt_session_start (owl->game, rules);
  wait_until (fox->visit->match->request.verb == TTT_VERB_UNKNOWN &&
              owl->visit->match->request.verb == TTT_VERB_UNKNOWN);
}

static void
assert_both (const char *expected)
{
  assert_game (get_game (fox), expected);
  assert_game (get_game (owl), expected);
}

static void
assert_scores_agree (void)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (TttCard card = 0; card < TTT_N_CARDS; card++)
      {
        const TttTally *foxs = ttt_table_get_tally (fox->game->table, (TttPairing){ rules });
        const TttTally *owls = ttt_table_get_tally (owl->game->table, (TttPairing){ rules });

        require (foxs->points[card] == owls->points[TTT_CARD_SECOND - card]);
        require (foxs->trophies[card] == owls->trophies[TTT_CARD_SECOND - card]);
        require (ttt_tally_has_match_winner (foxs) || ttt_tally_has_match_winner (owls) ||
                 foxs->race[card] == owls->race[TTT_CARD_SECOND - card]);
      }
}

static TttPastGames *
get_past (Computer *self)
{
  return self->own->household->profile->past_games;
}

static char *
read_state (Computer *self)
{
  g_autofree char *path = g_build_filename (self->folder, "state.ini", NULL);
  char *text = NULL;

  require (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

START_TEST (the_game_and_the_score_go_on_whoever_invites)
{
  meet (fox, owl, TTT_RULES_CLASSIC);
  play_together ("14253");
  agree_on_rules (TTT_RULES_CLASSIC);
  play_together ("519");
  kill_and_restart (fox);
  kill_and_restart (owl);
  meet (owl, fox, TTT_RULES_CLASSIC);
  assert_both ("O5 X1 O9");
  ck_assert (ttt_session_is_persons_turn (fox->game) && !fox->has_dropped && !owl->has_dropped);
  play_together ("2376");
  ck_assert_int_eq (ttt_session_get_tally (fox->game)->points[TTT_CARD_FIRST], 1);
  ck_assert_int_eq (ttt_session_get_tally (owl->game)->points[TTT_CARD_FIRST], 1);
  assert_scores_agree ();
  ck_assert_uint_eq (get_past (owl)->finished->len, 2);
  ck_assert_uint_eq (get_past (owl)->unfinished->len, 0);

  meet (fox, owl, TTT_RULES_CLASSIC);
  assert_both ("");
  ck_assert_int_eq (fox->own->household->state->friends.count, 1);
}
END_TEST

START_TEST (a_match_with_a_friend_goes_on_and_has_no_helper)
{
  static const char *const games[] = { "14253", "914253", "14253" };
  TttPlayer helped = fox->own->household->roster->players[0];

  helped.helper = TTT_HELPER_ON;
  ttt_household_put (fox->own->household, helped);
  for (int i = 0; i < 3; i++)
    {
      meet (fox, owl, TTT_RULES_CLASSIC);
      ck_assert (!ttt_session_has_helper (fox->game, TTT_CARD_FIRST));
      play_together (games[i]);
      ck_assert_int_eq (ttt_session_count_race_wins (owl->game, TTT_CARD_SECOND), i + 1);
    }
  ck_assert (ttt_session_ends_match (fox->game) && owl->game->needs_helper == NULL);
  assert_scores_agree ();
}
END_TEST

START_TEST (a_player_who_takes_a_name_is_still_known)
{
  TttPlayer named = { TTT_FIRST_PLAYER, "Owl" };

  meet (fox, owl, TTT_RULES_CLASSIC);
  play_together ("15");
  end_visit (owl);
  ttt_household_put (owl->own->household, named);
  meet (fox, owl, TTT_RULES_CLASSIC);
  assert_both ("X1 O5");
  ck_assert_str_eq (ttt_session_get_player (fox->game, TTT_CARD_SECOND)->name, "Owl");
}
END_TEST

START_TEST (each_rule_set_keeps_its_game)
{
  meet (fox, owl, TTT_RULES_VANISHING);
  play_together ("15");
  meet (fox, owl, TTT_RULES_CLASSIC);
  play_together ("9");
  agree_on_rules (TTT_RULES_VANISHING);
  assert_both ("vanishing: X1 O5");
  agree_on_rules (TTT_RULES_VANISHING);
  assert_both ("vanishing: O");
  agree_on_rules (TTT_RULES_CLASSIC);
  assert_both ("X9");
}
END_TEST

static void
check_saved_but_unsent (GSocket *socket)
{
  g_autofree char *saved = read_state (fox);
  char piece[1024] = "";

  g_socket_receive_with_blocking (socket, piece, sizeof piece - 1, FALSE, NULL, NULL);
  ck_assert_ptr_null (strstr (piece, "move"));
  ck_assert_ptr_nonnull (strstr (saved, "moves=X5\n"));
}

START_TEST (a_move_is_on_the_disk_before_it_is_sent)
{
  g_autoptr (GSocket) socket = wire_dial (invite (fox, TTT_RULES_CLASSIC), REMEMBERING_GUEST);

  accept_caller (fox);
  wire_send (socket, "friend " ID "\n");
  wait_until (fox->game != NULL);
  g_signal_connect_data (fox->visit, "changed", G_CALLBACK (check_saved_but_unsent), socket, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ttt_session_play (fox->game, 4);
  end_visit (fox);
  assert_text (wire_drain (socket), "1 move X5\nquit\n");
}
END_TEST

START_TEST (a_guest_who_was_killed_is_let_back_in)
{
  guint16 port;
  Cable *cable = cable_new (invite (fox, TTT_RULES_CLASSIC), G_MAXINT, &port);
  g_autoptr (TttVisit) stranger = NULL;

  join (owl, port);
  accept_caller (fox);
  wait_until (owl->game != NULL);
  play_together ("15");
  cable_free (cable);
  kill_and_restart (owl);
  wait_until (fox->visit->stage == TTT_VISIT_RECONNECTING);
  ttt_session_play (fox->game, 8);

  stranger = start_guest ("Frog", fox->visit->port);
  wait_until (fox->visit->stage == TTT_VISIT_AWAITING_ACCEPT);
  ttt_visit_answer_caller (fox->visit, FALSE);
  wait_until (stranger->stage == TTT_VISIT_DECLINED);
  ck_assert_int_eq (fox->visit->stage, TTT_VISIT_RECONNECTING);
  join (owl, fox->visit->port);
  accept_caller (fox);
  wait_until (owl->game != NULL);
  assert_both ("X1 O5 X9");
  play_together ("2");
}
END_TEST

static void
act_at_random (Computer *self, GRand *rand)
{
  int dice = g_rand_int_range (rand, 0, 100);

  if (self->visit->stage == TTT_VISIT_AWAITING_ACCEPT)
    ttt_visit_answer_caller (self->visit, TRUE);
  else if (self->game == NULL)
    return;
  else if (ttt_visit_is_asked (self->visit))
    ttt_visit_answer (self->visit, dice < 80);
  else if (ttt_match_is_asking (self->visit->match) && dice < 3)
    ttt_visit_cancel (self->visit);
  else if (ttt_session_is_persons_turn (self->game) && dice < 85)
    ttt_session_play (self->game, pick_any_move (ttt_session_get_position (self->game), rand));
  else if (ttt_session_is_persons_turn (self->game) ||
           ttt_record_is_over (ttt_session_get_record (self->game)))
    ttt_visit_ask (self->visit, dice % 3 > 0 ? TTT_VERB_NEW : TTT_VERB_UNDO, dice % 2);
}

/* The moves of the game of @rules that both have on the board, or NULL if it is over for both or is
 * not the same game. */
static TttHistory *
copy_common_moves (TttRulesId rules)
{
  const TttRecord *a = fox->game != NULL ? fox->game->table->games[rules] : NULL;
  const TttRecord *b = owl->game != NULL ? owl->game->table->games[rules] : NULL;

  if (a == NULL || b == NULL || (ttt_record_is_over (a) && ttt_record_is_over (b)))
    return NULL;
  /* A new game that only one of them knows of may begin like the old one. */
  if (fox->n_started != owl->n_started &&
      rules == (fox->n_started > owl->n_started ? fox : owl)->game->table->shown)
    return NULL;
  if (ttt_history_get_cursor (a->history) == 0 || ttt_history_get_cursor (b->history) == 0)
    return NULL;
  if (ttt_history_begins_with (a->history, b->history))
    return ttt_history_copy (b->history);
  return ttt_history_begins_with (b->history, a->history) ? ttt_history_copy (a->history) : NULL;
}

/* Returns whether the two had moves in common when the line was lost. */
static gboolean
cut_kill_and_meet_again (int line, GRand *rand)
{
  Computer *host = &computers[g_rand_boolean (rand)];
  Computer *guest = host == fox ? owl : fox;
  TttHistory *seen[2];
  guint16 port;
  Cable *cable;

  end_visit (guest);
  cable = cable_new (invite (host, g_rand_boolean (rand)), line, &port);
  join (guest, port);
  wait_until (cable_has_cut (cable) || (act_at_random (fox, rand), act_at_random (owl, rand),
                                        g_main_context_wakeup (NULL), FALSE));
  cable_free (cable);
  /* Each goes on for a moment, not knowing. */
  for (int i = 0; i < 4; i++)
    act_at_random (&computers[i % 2], rand);
  for (TttRulesId rules = 0; rules < 2; rules++)
    seen[rules] = copy_common_moves (rules);
  kill_and_restart (&computers[g_rand_boolean (rand)]);

  meet (guest, host, g_rand_boolean (rand));
  require (are_level () && fox->visit->match->mark != owl->visit->match->mark);
  assert_scores_agree ();
  for (TttRulesId rules = 0; rules < 2; rules++)
    if (seen[rules] != NULL)
      {
        require (fox->game->table->games[rules] != NULL && owl->game->table->games[rules] != NULL);
        require (ttt_history_begins_with (fox->game->table->games[rules]->history, seen[rules]));
        require (ttt_history_begins_with (owl->game->table->games[rules]->history, seen[rules]));
        ttt_history_free (seen[rules]);
      }
  return seen[0] != NULL || seen[1] != NULL;
}

START_TEST (they_agree_and_lose_no_move_whoever_is_killed_at_whatever_line)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (_i);
  int n_resumed = 0;

  for (int line = 1; line <= 40; line++)
    n_resumed += cut_kill_and_meet_again (line, rand);
  ck_assert_int_ge (n_resumed, 10);
  ck_assert_uint_ge (get_past (fox)->finished->len, 5);
}
END_TEST

/* Fox has “X1 O5 X9” with this guest, and a win. */
static const struct
{
  const char *lines;
  const char *result; /* NULL if the caller is sent away */
} offers[] = {
  { "game o 3 X1 O5 X9\n", "X1 O5 X9" },
  { "game o 4 X1 O5 X9 O2\n", "X1 O5 X9 O2" },
  { "game o 2 X1 O5\n", "X1 O5 X9" },
  { "game o 1 X1 O5 X9\n", "X1 O5 X9" },
  { "game o 5 X1 O5 X9 O2 X3\n", "" },
  { "game o 1 X1\n", "" },
  { "game o 3 X1 O6 X9\n", "" },
  { "game x 3 X1 O5 X9\n", "" },
  { "", "" },
  { "game o 2 X1 O1\n" },
  { "game o 4 X1 O5 X9\n" },
  { "game o 1 gomoku: X1\n" },
  { "game o 1 \xFF\n" },
  { "game - 0 \n" },
  { "friend 123\n" },
  { "1 move O2\n" },
};

static GSocket *
meet_by_hand (const char *lines, const char *id)
{
  GSocket *socket = wire_dial (invite (fox, TTT_RULES_CLASSIC), REMEMBERING_GUEST);
  g_autofree char *offer = g_strconcat (lines, "friend ", id, "\n", NULL);

  accept_caller (fox);
  wire_send (socket, offer);
  wait_until (fox->visit->stage != TTT_VISIT_AWAITING_ACCEPT);
  return socket;
}

static void
store_game_and_win (void)
{
  g_autoptr (GSocket) socket = meet_by_hand ("", ID);

  ttt_session_play (fox->game, 0);
  wire_send (socket, "1 move O5\n");
  wait_until (ttt_session_play (fox->game, 8));
  ttt_table_get_tally (fox->game->table, (TttPairing){ 0 })->points[TTT_CARD_FIRST] = 1;
  ttt_household_save (fox->own->household);
  ttt_store_flush (fox->own->household->store);
}

START_TEST (an_offered_game_is_checked_and_the_stored_one_is_never_lost)
{
  g_autofree char *before = (store_game_and_win (), read_state (fox));

  g_object_unref (meet_by_hand (offers[_i].lines, ID));
  if (offers[_i].result == NULL)
    {
      ck_assert_int_eq (fox->visit->stage, TTT_VISIT_INVITING);
      ttt_household_close (fox->own->household);
      assert_text (read_state (fox), before);
      return;
    }
  assert_game (get_game (fox), offers[_i].result);
  ck_assert_int_eq (ttt_session_get_tally (fox->game)->points[TTT_CARD_FIRST], 1);
  ck_assert_int_eq (fox->has_dropped, *offers[_i].result == '\0');
  ck_assert_uint_eq (get_past (fox)->unfinished->len, fox->has_dropped);
  if (fox->has_dropped)
    assert_game (((TttPastGame *) get_past (fox)->unfinished->pdata[0])->history, "X1 O5 X9");
}
END_TEST

START_TEST (a_game_whose_moves_are_all_undone_gives_way_without_a_word)
{
  TttRecord *stored;

  store_game_and_win ();
  stored = fox->game->table->games[TTT_RULES_CLASSIC];
  ttt_history_free (stored->history);
  stored->history = read_game ("O5");
  ttt_history_seek (stored->history, 0);
  g_object_unref (meet_by_hand ("game o 2 X5 O1\n", ID));
  ck_assert_int_eq (fox->visit->stage, TTT_VISIT_PLAYING);
  ck_assert (!fox->has_dropped);
  ck_assert_uint_eq (get_past (fox)->unfinished->len, 0);
}
END_TEST

START_TEST (a_game_of_vanishing_goes_on_up_to_its_limit)
{
  for (int i = 0; i < 2; i++)
    {
      meet (fox, owl, TTT_RULES_VANISHING);
      ck_assert_int_eq (ttt_history_get_cursor (get_game (owl)), i * TTT_MAX_SAVED_MOVES);
      while (ttt_history_get_cursor (get_game (fox)) < TTT_MAX_SAVED_MOVES + i)
        play_together ((char[]){ "12349876"[ttt_history_get_cursor (get_game (fox)) % 8], '\0' });
    }
  meet (fox, owl, TTT_RULES_VANISHING);
  assert_both ("vanishing:");
  ck_assert (fox->has_dropped && owl->has_dropped);
}
END_TEST

START_TEST (a_flood_of_identities_pushes_no_friend_out)
{
  const TttRoster *friends = &fox->own->household->state->friends;

  store_game_and_win ();
  for (int i = 0; i < 60; i++)
    {
      g_autofree char *id = g_strdup_printf ("%032d", i);

      g_object_unref (meet_by_hand ("", id));
      if (i >= 30)
        ttt_session_play (fox->game, 0);
      require (friends->count == (i < 30 ? 2 : MIN (i - 28, TTT_ROSTER_SIZE)));
    }
  ck_assert (!ttt_session_is_persistent (fox->game));
  kill_and_restart (fox);
  g_object_unref (meet_by_hand ("game o 3 X1 O5 X9\n", ID));
  assert_game (get_game (fox), "X1 O5 X9");
  ck_assert_str_eq (fox->own->household->state->friends.players[1].name, "Owl 2");
}
END_TEST

START_TEST (no_id_is_sent_before_accept)
{
  g_autoptr (GSocket) socket =
      wire_dial (invite (fox, TTT_RULES_CLASSIC), REMEMBERING_GUEST "friend " ID "\n");
  guint16 port;
  g_autoptr (GSocket) listener = wire_listen (&port);
  g_autoptr (GSocket) called = (join (owl, port), wire_accept (listener));
  g_autofree char *heard = NULL;

  assert_text (wire_drain (socket), "tictactoe 1\n");
  wire_send (called, "tictactoe 1\ndeclined\n");
  heard = wire_drain (called);
  ck_assert_ptr_nonnull (strstr (heard, "hello"));
  ck_assert_ptr_null (strstr (heard, owl->visit->me.network_id));
}
END_TEST

START_TEST (forgetting_a_friend_keeps_their_game_in_the_list)
{
  store_game_and_win ();
  end_visit (fox);
  ck_assert_ptr_null (ttt_household_delete (fox->own->household,
                                            fox->own->household->state->friends.players[0].id));
  switch_off (fox);
  switch_on (fox);
  ck_assert_int_eq (fox->own->household->state->friends.count, 0);
  ck_assert_pstr_eq (
      ttt_session_play_on (fox->own, ((TttPastGame *) get_past (fox)->unfinished->pdata[0])->id),
      NULL);
  assert_game (ttt_session_get_history (fox->own), "X1 O5 X9");
}
END_TEST

START_TEST (a_game_keeps_its_place_while_the_list_cannot_be_written)
{
  g_autofree char *problem = NULL;
  g_autofree char *state = NULL;

  store_game_and_win ();
  end_visit (fox);
  set_disk_full (TRUE);
  if (_i == 0)
    problem = ttt_household_delete (fox->own->household,
                                    fox->own->household->state->friends.players[0].id);
  else
    g_object_unref (meet_by_hand ("game o 3 X1 O6 X9\n", ID));
  set_disk_full (FALSE);
  require (_i == 0 ? problem != NULL : !ttt_session_is_persistent (fox->game));
  ttt_household_close (fox->own->household);
  state = read_state (fox);
  ck_assert_ptr_nonnull (strstr (state, "X1 O5 X9"));
  ck_assert_uint_eq (get_past (fox)->unfinished->len, 0);
}
END_TEST

/* Does what the recorded @line of this side's says was done. */
static void
act_as_recorded (const char *line)
{
  TttMessage message;

  require (ttt_message_read (line, &message));
  if (message.verb == TTT_VERB_WELCOME)
    accept_caller (fox);
  else if (message.verb == TTT_VERB_MOVE)
    wait_until (fox->game != NULL && ttt_session_play (fox->game, message.move[1] - '1'));
  else if (message.verb == TTT_VERB_UNDO || message.verb == TTT_VERB_YES)
    {
      wait_until (ttt_history_get_cursor (get_game (fox)) == 3 &&
                  ttt_visit_is_asked (fox->visit) == (message.verb == TTT_VERB_YES));
      if (message.verb == TTT_VERB_YES)
        ttt_visit_answer (fox->visit, TRUE);
      else
        ttt_session_undo (fox->game);
    }
}

/* The test says what one terminal of that release said to another. */
START_TEST (release_1_2_0_is_played_in_either_role)
{
  const char *own = _i == 0 ? "host " : "guest ";
  g_autofree char *sample = read_sample ("exchange-1.2.0.txt");
  g_auto (GStrv) lines = g_strsplit (g_strchomp (sample), "\n", -1);
  guint16 port;
  g_autoptr (GSocket) listener = wire_listen (&port);
  g_autoptr (GSocket) socket = _i == 0 ? wire_dial (invite (fox, TTT_RULES_CLASSIC), "")
                                       : (join (fox, port), wire_accept (listener));
  g_autoptr (GString) expected = g_string_new (NULL);
  g_autoptr (GRegex) others =
      g_regex_new ("^(?![0-9]|friend|game).*\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *heard = NULL;

  for (char **line = lines; *line != NULL; line++)
    {
      g_autofree char *said = g_strconcat (strchr (*line, ' ') + 1, "\n", NULL);

      if (g_str_has_prefix (*line, own))
        {
          act_as_recorded (said);
          g_string_append (expected, g_ascii_isdigit (*said) ? said : "");
        }
      else
        wire_send (socket, said);
    }
  heard = wire_drain (socket);
  assert_text (g_regex_replace_literal (others, heard, -1, 0, "", 0, NULL), expected->str);
  assert_game (get_game (fox), "X1 O5 X2 O4 X3");
  ck_assert_uint_eq (get_past (fox)->finished->len, 1);
  ck_assert_int_eq (fox->own->household->state->friends.count, 0);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, tear_down);
  tcase_add_test (tests, the_game_and_the_score_go_on_whoever_invites);
  tcase_add_test (tests, a_match_with_a_friend_goes_on_and_has_no_helper);
  tcase_add_test (tests, a_player_who_takes_a_name_is_still_known);
  tcase_add_test (tests, each_rule_set_keeps_its_game);
  tcase_add_test (tests, a_move_is_on_the_disk_before_it_is_sent);
  tcase_add_test (tests, a_guest_who_was_killed_is_let_back_in);
  tcase_add_loop_test (tests, they_agree_and_lose_no_move_whoever_is_killed_at_whatever_line, 0, 3);
  add_table_test (tests, an_offered_game_is_checked_and_the_stored_one_is_never_lost, offers);
  tcase_add_test (tests, a_game_whose_moves_are_all_undone_gives_way_without_a_word);
  tcase_add_test (tests, a_game_of_vanishing_goes_on_up_to_its_limit);
  tcase_add_test (tests, a_flood_of_identities_pushes_no_friend_out);
  tcase_add_test (tests, no_id_is_sent_before_accept);
  tcase_add_test (tests, forgetting_a_friend_keeps_their_game_in_the_list);
  tcase_add_loop_test (tests, a_game_keeps_its_place_while_the_list_cannot_be_written, 0, 2);
  tcase_add_loop_test (tests, release_1_2_0_is_played_in_either_role, 0, 2);
}
