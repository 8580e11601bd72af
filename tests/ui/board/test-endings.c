#include "window-fixture.h"

#include "picture.h"
#include "ttt-face.h"
#include "ttt-score-card.h"
#include "ttt-square.h"

static void
set_up (void)
{
  open_window (0);
}

static const struct
{
  const char *game;
  const char *label;
  const char *glows; /* Bright, soft, slumped, even, dim or none */
} endings[] = {
  { "1 2 5 3 9", "You win!", "Bdd.B...B" },
  { "1 5 2 3 9 7", "The computer wins", "ddS.S.S.d" },
  { "1 2 3 5 4 6 8 7 9", "Draw", "=========" },
  { "misere: 1 4 2 5 3", "The computer wins", "vvv......" },
  { "misere: 4 1 5 2 9 3", "You win!", "vvvBB...B" },
};

START_TEST (each_ending_has_its_own_look)
{
  static const char letters[] = {
    [TTT_GLOW_NONE] = '.',    [TTT_GLOW_BRIGHT] = 'B', [TTT_GLOW_SOFT] = 'S',
    [TTT_GLOW_SLUMPED] = 'v', [TTT_GLOW_EVEN] = '=',   [TTT_GLOW_DIM] = 'd'
  };
  char glows[TTT_N_SQUARES + 1] = "";

  paste (endings[_i].game);
  for (TttMove place = 0; place < TTT_N_SQUARES; place++)
    glows[place] = letters[get_look (place).tile.glow];
  ck_assert_str_eq (glows, endings[_i].glows);
  ck_assert_str_eq (get_text ("winner_label"), endings[_i].label);
}
END_TEST

/* Returns what the board draws after its one grid, or NULL. */
static GskRenderNode *
snapshot_confetti (void)
{
  GtkWidget *board = get_part ("board");
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (board)->snapshot (board, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  if (gsk_render_node_get_node_type (node) != GSK_CONTAINER_NODE)
    return NULL;
  return gsk_render_node_ref (gsk_container_node_get_child (node, 1));
}

static gboolean
has_confetti (void)
{
  g_autoptr (GskRenderNode) node = snapshot_confetti ();

  return node != NULL;
}

static gboolean
draws (GtkWidget *widget, GBytes *picture)
{
  g_autoptr (GBytes) drawn = draw_now (widget);

  return g_bytes_equal (drawn, picture);
}

/* The top left square as it would be drawn now. */
static gboolean
is_still (GBytes *final)
{
  return draws (get_square (0), final);
}

static GBytes *
draw_pasted (const char *text)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  paste (text);
  return draw_now (get_square (0));
}

static void
play_last_move (const char *text, const char *square, gboolean animated)
{
  g_bytes_unref (draw_pasted (text));
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animated, NULL);
  click_all (square);
  wait_for_reply ();
}

START_TEST (a_win_is_acted_out_once_and_then_stops)
{
  g_autoptr (GBytes) final = draw_pasted ("1 2 5 3 9");

  play_last_move ("1 2 5 3", "9", TRUE);
  ck_assert (!is_still (final));
  wait_until (has_confetti ());
  wait_until (!has_confetti () && is_still (final));

  /* Neither Redo nor a game that comes back plays it again. */
  activate ("win.undo");
  activate ("win.redo");
  ck_assert (is_still (final));
}
END_TEST

START_TEST (a_win_never_holds_up_the_next_game)
{
  play_last_move ("1 2 5 3", "9", TRUE);
  wait_until (has_confetti ());
  activate ("win.new-game");
  ck_assert (!has_confetti ());
  click (0);
  ck_assert_int_eq (count_moves (), 1);
}
END_TEST

START_TEST (confetti_stays_over_the_board)
{
  graphene_rect_t allowed;
  graphene_rect_t covered;

  g_random_set_seed (_i);
  play_last_move ("1 2 5 3", "9", TRUE);
  wait_until (has_confetti ());
  ck_assert (gtk_widget_compute_bounds (get_part ("board"), get_part ("board"), &allowed));
  for (GskRenderNode *node; (node = snapshot_confetti ()) != NULL;)
    {
      gsk_render_node_get_bounds (node, &covered);
      gsk_render_node_unref (node);
      require (graphene_rect_contains_rect (&allowed, &covered));
      g_main_context_iteration (NULL, TRUE);
    }
}
END_TEST

START_TEST (a_loss_has_no_confetti)
{
  g_autoptr (GBytes) final = draw_pasted ("misere: 1 4 2 5 3");

  play_last_move ("misere: 1 4 2 5", "3", TRUE);
  ck_assert (!is_still (final));
  while (!is_still (final))
    {
      require (!has_confetti ());
      g_main_context_iteration (NULL, TRUE);
    }
}
END_TEST

START_TEST (without_animations_a_win_is_a_still_picture)
{
  g_autoptr (GBytes) final = draw_pasted ("1 2 5 3 9");

  play_last_move ("1 2 5 3", "9", FALSE);
  ck_assert (is_still (final));
}
END_TEST

static void
add_face (GHashTable *faces)
{
  g_autoptr (GPtrArray) found = find_widgets (get_part ("second_card"), TTT_TYPE_FACE);

  ck_assert_msg (g_hash_table_add (faces, draw_now (found->pdata[0])), "Face %u is not new",
                 g_hash_table_size (faces));
}

START_TEST (every_level_and_mood_has_its_own_face)
{
  static const char *const levels[] = { "app.level::easy", "app.level::medium", "app.level::hard",
                                        "app.level::perfect" };
  g_autoptr (GHashTable) faces =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      activate ("win.new-game");
      activate (levels[i]);
      add_face (faces);
      click (0);
      add_face (faces);
      paste ("1 2 5 3 9");
      add_face (faces);
      paste ("1 5 2 3 9 7");
      add_face (faces);
    }
}
END_TEST

static float
get_height (GtkWidget *widget)
{
  graphene_rect_t bounds;

  require (gtk_widget_compute_bounds (widget, window, &bounds));
  return bounds.size.height;
}

START_TEST (a_point_rolls_into_place)
{
  g_autoptr (GPtrArray) cards = find_widgets (window, TTT_TYPE_SCORE_CARD);
  GtkWidget *points = GTK_WIDGET (gtk_widget_get_template_child (
      cards->pdata[TTT_CARD_FIRST], TTT_TYPE_SCORE_CARD, "points_label"));
  float usual = get_height (points);

  activate ("app.computer");
  click_all ("14253");
  wait_until (get_height (points) != usual);
  wait_until (get_height (points) == usual);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, close_window);
  add_table_test (tests, each_ending_has_its_own_look, endings);
  tcase_add_test (tests, a_win_is_acted_out_once_and_then_stops);
  tcase_add_test (tests, a_win_never_holds_up_the_next_game);
  tcase_add_loop_test (tests, confetti_stays_over_the_board, 0, 2);
  tcase_add_test (tests, a_loss_has_no_confetti);
  tcase_add_test (tests, without_animations_a_win_is_a_still_picture);
  tcase_add_test (tests, every_level_and_mood_has_its_own_face);
  tcase_add_test (tests, a_point_rolls_into_place);
}
