/* A seeded random player drives the real window. STRESS_STEPS and STRESS_SEED set the run, and
 * STRESS_LAUNCH the steps between restarts. */

#include "window-fixture.h"

#include <stdlib.h>

#include "ledger.h"
#include "memory-use.h"
#include "ttt-notation.h"
#include "ttt-score-card.h"
#include "ttt-square.h"
#include "ttt-text.h"

enum
{
  PAUSE_MILLISECONDS = 3,
};

/* New Game comes last, because it leaves any other page. */
static const char *const actions[] = {
  "win.undo",          "win.undo",          "win.undo",     "win.redo",          "win.redo",
  "win.hint",          "win.review",        "win.review",   "win.previous-move", "win.next-move",
  "win.try-from-here", "win.close-review",  "win.copy",     "win.next-step",     "win.show-me",
  "win.next-mistake",  "win.go-to-move(3)", "win.new-game",
};

static const char *const rare_actions[] = {
  "win.rules::classic",
  "win.rules::misere",
  "win.rules::vanishing",
  "win.rules::ultimate",
  "win.choose-rules::classic",
  "win.choose-rules::misere",
  "win.choose-rules::vanishing",
  "win.choose-rules::ultimate",
  "app.computer",
  "app.level::easy",
  "app.level::medium",
  "app.level::hard",
  "app.level::expert",
  "app.level::master",
  "app.level::perfect",
  "app.play-as::x",
  "app.play-as::o",
  "app.first-move::x",
  "app.first-move::o",
  "app.first-move::take-turns",
  "app.style::system",
  "app.style::dark",
  "app.style::light",
  "win.reset-score",
  "win.how-to-play",
  "win.shortcuts",
  "win.about",
};

static const char *const page_actions[] = {
  "win.learn",
  "win.my-games",
  "win.lesson::mixed",
  "win.lesson::vanishing-aim",
  "win.lesson::ultimate-closed",
  "win.puzzle(0)",
  "win.puzzle(40)",
  "go.puzzles",
  "go.practice(uint32 0)",
  "win.retry-mistakes",
  "win.past-game(0)",
  "win.past-game(2)",
  "win.next-exercise",
  "win.back",
  "win.clear-games",
  "go.players",
};

static const guint keys[] = {
  GDK_KEY_1,  GDK_KEY_5,    GDK_KEY_9,     GDK_KEY_KP_4,   GDK_KEY_Left, GDK_KEY_Right,
  GDK_KEY_Up, GDK_KEY_Down, GDK_KEY_space, GDK_KEY_Escape, GDK_KEY_Home,
};

#define PICK(rand, table) (table)[g_rand_int_range (rand, 0, G_N_ELEMENTS (table))]

static void
answer_dialog (GRand *rand)
{
  GtkWindow *dialog = GTK_WINDOW (get_dialog ());
  g_autoptr (GPtrArray) buttons = NULL;
  GtkWidget *answer;

  if (dialog == NULL)
    return;
  buttons = find_widgets (gtk_window_get_child (dialog), GTK_TYPE_BUTTON);
  if (buttons->len == 0 || GTK_IS_ABOUT_DIALOG (dialog))
    {
      gtk_window_destroy (dialog);
      return;
    }
  answer = buttons->pdata[g_rand_int_range (rand, 0, (int) buttons->len)];
  if (g_str_equal (gtk_button_get_label (GTK_BUTTON (answer)), "Reset"))
    ledger_reset (ttt_session_get_pairing (session));
  if (g_str_equal (gtk_button_get_label (GTK_BUTTON (answer)), "Clear"))
    ledger_clear (household->state->first);
  g_signal_emit_by_name (answer, "clicked");
}

static void
paste_something (GRand *rand)
{
  g_autoptr (TttHistory) history = play_random_game (g_rand_int_range (rand, 0, TTT_N_RULES),
                                                     g_rand_int_range (rand, 0, 70), rand);
  g_autofree char *text = ttt_notation_write (history, ttt_history_get_length (history));

  paste (g_rand_int_range (rand, 0, 5) == 0 ? "5 5" : text);
}

static void
change_seat (GRand *rand)
{
  int index = g_rand_int_range (rand, 0, household->roster->count + 1);

  ttt_session_seat (session, g_rand_boolean (rand) ? TTT_CARD_FIRST : TTT_CARD_SECOND,
                    index < household->roster->count ? household->roster->players[index].id
                                                     : TTT_GUEST);
}

static void
start (void)
{
  open_window (PAUSE_MILLISECONDS);
  ledger_follow_session ();
}

static void
check_marks (const TttPosition *shown, TttMove played)
{
  /* A square that is about to lose the focus gets its name after that. */
  ttt_board_flush_focus (get_page ()->board);
  for (TttMove place = 0; place < ttt_position_get_rules (shown)->n_boards * TTT_N_SQUARES; place++)
    {
      g_autofree char *name = ttt_square_name_find (get_scene (), place);
      g_autofree char *other_name = gtk_test_accessible_check_property (
          GTK_ACCESSIBLE (get_square (place)), GTK_ACCESSIBLE_PROPERTY_LABEL, name);

      require (get_look (place).tile.mark ==
               (place == played ? shown->turn : ttt_position_get_mark (shown, place)));
      if (other_name != NULL)
        ck_abort_msg ("A square is called “%s” instead of “%s”", other_name, name);
    }
}

static void
take_step_on_page (GRand *rand)
{
  const TttPosition *position = get_page ()->board != NULL ? &get_scene ()->position : NULL;
  int dice = g_rand_int_range (rand, 0, 100);

  if (dice < 40 && position != NULL && !ttt_position_is_over (position))
    click (pick_any_move (position, rand));
  else if (dice < 55 && is_enabled ("next-exercise"))
    wait_until (get_scene ()->playable || !is_enabled ("play"));
  else if (dice < 65)
    press (PICK (rand, keys));
  else if (dice < 80)
    activate (actions[g_rand_int_range (rand, 0, G_N_ELEMENTS (actions) - 1)]);
  else if (dice < 95)
    activate (PICK (rand, page_actions));
  else
    wait_for_frame ();
  answer_dialog (rand);
}

static gboolean
is_away (void)
{
  return get_page () != ttt_window_get_root_page (TTT_WINDOW (window));
}

/* Some steps on other pages, after which the game in progress must be as it was. */
static void
wander (GRand *rand)
{
  g_autofree char *before = NULL;

  wait_for_reply ();
  before = write_state ();
  activate (PICK (rand, page_actions));
  answer_dialog (rand);
  for (int i = 0; i < 25 && is_away (); i++)
    {
      GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

      require (focus != NULL && gtk_widget_is_sensitive (focus) && gtk_widget_is_visible (focus));
      take_step_on_page (rand);
    }
  while (is_away ())
    activate ("win.back");
  assert_text (write_state (), before);
}

static void
take_step (GRand *rand)
{
  const TttPosition *position = ttt_session_get_position (session);
  gboolean thinks_long = !ttt_position_has_solver (position) &&
                         ttt_session_get_pairing (session).level == TTT_LEVEL_PERFECT;
  int dice = g_rand_int_range (rand, 0, 100);

  if (dice < 40 && !ttt_position_is_over (position))
    click (pick_any_move (position, rand));
  else if (dice < 45)
    click (g_rand_int_range (rand, 0, ttt_position_get_rules (position)->n_boards * TTT_N_SQUARES));
  else if (dice < 60)
    wait_until (thinks_long || !ttt_session_is_thinking (session));
  else if (dice < 70)
    press (PICK (rand, keys));
  else if (dice < 89)
    activate (PICK (rand, actions));
  else if (dice < 92)
    change_seat (rand);
  else if (dice < 97)
    activate (PICK (rand, rare_actions));
  else if (dice < 98)
    paste_something (rand);
  else if (dice < 99)
    wander (rand);
  else
    wait_for_frame ();
  answer_dialog (rand);
}

/* By what the cards say. */
static char *
predict_heading (const TttPosition *position, GPtrArray *cards)
{
  gboolean over = ttt_position_is_over (position);
  TttMark mark = over ? ttt_position_get_winner (position) : position->turn;
  gboolean is_first =
      gtk_widget_has_css_class (cards->pdata[0], mark == TTT_MARK_X ? "mark-x" : "mark-o");
  GtkWidget *shown = cards->pdata[is_first ? TTT_CARD_FIRST : TTT_CARD_SECOND];
  const char *title = gtk_label_get_text (
      GTK_LABEL (gtk_widget_get_template_child (shown, TTT_TYPE_SCORE_CARD, "title_label")));
  gboolean is_nameless =
      g_strv_contains ((const char *[]){ "Player X", "Player O", "Guest", NULL }, title);

  if (mark == TTT_MARK_NONE)
    return g_strdup ("Draw");
  if (ttt_pairing_has_computer (ttt_session_get_pairing (session)))
    return g_strdup (over       ? is_first ? "You win!" : "The computer wins"
                     : is_first ? "Your turn"
                                : "The computer’s turn");
  if (is_nameless || (over && !gtk_widget_has_css_class (shown, "lit")))
    return g_strconcat (ttt_mark_letter (mark), over ? " wins" : "’s turn", NULL);
  /* The ledger checks that. */
  if (ttt_session_ends_match (session))
    return g_strconcat (title, " wins the match!", NULL);
  return g_strconcat (title, over ? " wins!" : "’s turn", NULL);
}

static void
check_labels (const TttPosition *position, const TttReviewedMove *step)
{
  g_autoptr (GPtrArray) cards = find_widgets (window, TTT_TYPE_SCORE_CARD);
  g_autofree char *heading = predict_heading (position, cards);
  gboolean over = ttt_position_is_over (position);

  require (g_strcmp0 (get_text ("turn_label"), over ? NULL : heading) == 0);
  if (g_strcmp0 (get_text ("winner_label"), over && step == NULL ? heading : NULL) != 0)
    ck_abort_msg ("The result is “%s” instead of “%s”", get_text ("winner_label"), heading);
  for (TttCard card = 0; card < TTT_N_CARDS; card++)
    {
      GObject *points =
          gtk_widget_get_template_child (cards->pdata[card], TTT_TYPE_SCORE_CARD, "points_label");

      require (strtol (gtk_label_get_text (GTK_LABEL (points)), NULL, 10) ==
               ttt_session_get_tally (session)->points[card]);
    }
}

/* Rules that a player could state. */
static void
check_controls (const TttPosition *position)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  gboolean over = ttt_position_is_over (position);
  gboolean is_your_turn = g_strcmp0 (get_text ("turn_label"), "Your turn") == 0;
  gboolean has_point = FALSE;
  static const char *const cards[] = { "first_card", "draws_card", "second_card" };

  for (guint i = 0; i < G_N_ELEMENTS (cards); i++)
    has_point |= !g_str_equal (gtk_label_get_text (GTK_LABEL (gtk_widget_get_template_child (
                                   get_part (cards[i]), TTT_TYPE_SCORE_CARD, "points_label"))),
                               "0");
  /* The squares are disabled while a result is the heading. */
  require (gtk_widget_is_sensitive (get_square (0)) == (get_text ("winner_label") == NULL));
  /* Whoever is told that it is their turn can ask for a hint, and nobody can after the end. */
  require (is_enabled ("hint") ? !over : !is_your_turn);
  /* A move of one's own can always be undone. */
  require (is_enabled ("undo") || count_moves () < 2);
  require (is_enabled ("review") == over);
  require (!is_enabled ("try-from-here") || over);
  require (is_enabled ("reset-score") == has_point);
  require (focus != NULL && gtk_widget_is_sensitive (focus) && gtk_widget_get_mapped (focus));
}

static gboolean
is_saved (void)
{
  g_autofree char *path = g_build_filename (household->root, "state.ini", NULL);
  g_autofree char *expected = write_state ();
  g_autofree char *actual = NULL;

  return g_file_get_contents (path, &actual, NULL, NULL) && g_str_equal (actual, expected);
}

static void
check_window (void)
{
  const TttPosition *position = ttt_session_get_position (session);
  const TttReviewedMove *reviewed = view->mode == TTT_COACH_REVIEW ? view->move : NULL;

  /* The square with the focus would wait for the verdict. */
  if (view->mode == TTT_COACH_EXPLORING && view->move == NULL)
    ttt_board_finish_showing (get_page ()->board);
  if (view->mode == TTT_COACH_EXPLORING || view->mode == TTT_COACH_LINE)
    check_marks (&view->position, TTT_NO_MOVE);
  else
    {
      check_marks (reviewed != NULL ? &reviewed->before : position,
                   reviewed != NULL ? reviewed->played.move : TTT_NO_MOVE);
      check_labels (position, reviewed);
    }
  check_controls (position);
  ledger_check ();
  ledger_check_lists ();
}

static guint64
get_setting (const char *name, guint64 usual)
{
  return g_getenv (name) != NULL ? g_ascii_strtoull (g_getenv (name), NULL, 10) : usual;
}

START_TEST (the_window_always_agrees_with_the_model)
{
  guint64 n_steps = get_setting ("STRESS_STEPS", 2000);
  guint64 steps_per_launch = get_setting ("STRESS_LAUNCH", 450);
  g_autoptr (GRand) rand = g_rand_new_with_seed (get_setting ("STRESS_SEED", 1));

  start ();
  click (0);
  activate ("win.add-player::Fox");
  click (0);
  activate ("win.add-player::Owl");
  click (0);
  for (guint64 step = 1; step <= n_steps; step++)
    {
      take_step (rand);
      check_window ();
      wait_until (is_saved ());
      g_main_context_iteration (NULL, FALSE);
      check_window ();
      if (step % 10000 == 0)
        g_printerr ("After %" G_GUINT64_FORMAT " steps: %.0f MiB resident\n", step,
                    get_mebibytes ("VmRSS:"));
      if (step % steps_per_launch == 0)
        {
          /* Or the reply could come before the ledger is listening again. */
          wait_for_reply ();
          close_window ();
          start ();
        }
    }
  ck_assert_int_gt (ledger_check (), 10);
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_test (tests, the_window_always_agrees_with_the_model);
}
