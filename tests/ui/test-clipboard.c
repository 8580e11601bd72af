#include "window-fixture.h"

static void
set_up (void)
{
  open_window (0);
  activate ("app.computer");
  click_all ("51");
}

static void
offer (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
}

START_TEST (a_game_is_copied_without_its_undone_moves)
{
  g_auto (GValue) copied = G_VALUE_INIT;

  click_all ("9");
  activate ("win.undo");
  activate ("win.copy");
  gdk_content_provider_get_value (gdk_clipboard_get_content (gtk_widget_get_clipboard (window)),
                                  g_value_init (&copied, G_TYPE_STRING), NULL);
  ck_assert_str_eq (g_value_get_string (&copied), "X5 O1");
  ck_assert_str_eq (get_toast (), "Game copied.");
}
END_TEST

START_TEST (a_paste_says_what_it_read)
{
  offer ("2,1");
  paste_and_wait ();
  ck_assert_str_eq (get_toast (), "That is another game. Pasted: Classic, 2 moves.");
  offer ("2");
  paste_and_wait ();
  ck_assert_str_eq (get_toast (), "Game pasted: Classic, 1 move.");
  activate ("win.choose-rules::ultimate");
  offer ("X55");
  paste_and_wait ();
  ck_assert_str_eq (get_toast (), "Game pasted: Ultimate, 1 move.");
  activate ("win.undo");
  ck_assert_ptr_null (get_toast ());
}
END_TEST

static void
assert_refused (const char *reason)
{
  g_autofree char *pattern = g_strconcat ("Nothing was pasted. ", reason, NULL);

  paste_and_wait ();
  ck_assert_msg (g_pattern_match_simple (pattern, get_toast ()), "%s", get_toast ());
  assert_game (ttt_session_get_history (session), "X5 O1");
  ck_assert (ttt_session_counts (session));
  press (GDK_KEY_Escape);
  ck_assert_ptr_null (get_toast ());
}

START_TEST (a_bad_paste_names_the_cause_and_changes_nothing)
{
  g_autoptr (GBytes) pixel = g_bytes_new ("RGBA", 4);
  g_autoptr (GdkTexture) image = gdk_memory_texture_new (1, 1, GDK_MEMORY_R8G8B8A8, pixel, 4);
  g_autofree char *too_long = g_strnfill (3 << 20, ' ');

  offer ("1 <b>%s</b> 9");
  assert_refused ("Move 2: no such square as “<b>%s</b>”. *");
  offer (" \r\n");
  assert_refused ("There is no text to paste.");
  gdk_clipboard_set_texture (gtk_widget_get_clipboard (window), image);
  assert_refused ("There is no text to paste.");
  offer (too_long);
  assert_refused ("The text is too long*");
}
END_TEST

static void
note_arrival (GObject *clipboard, GAsyncResult *result, gpointer flag)
{
  g_free (gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL));
  raise_flag (flag);
}

START_TEST (a_paste_that_arrives_after_a_move_is_dropped)
{
  offer ("misere: 5");
  activate ("win.paste");
  click_all ("9");
  /* The same text takes the same way again, so by then the first has arrived. */
  for (int i = 0; i < 3; i++)
    {
      gboolean has_arrived = FALSE;

      gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, note_arrival,
                                     &has_arrived);
      wait_until (has_arrived);
    }
  assert_game (ttt_session_get_history (session), "X5 O1 X9");
}
END_TEST

/* First as the one who starts, and then as the one who answers. */
START_TEST (a_game_by_message_counts)
{
  static const char *const messages[] = { "X1", "X1 O4", "X1 O4 X2", "X1 O4 X2 O5", "1 4 2 5 3" };

  activate ("win.new-game");
  for (int i = 0; i < 5; i++)
    {
      if (i % 2 == _i)
        click ("14253"[i] - '1');
      else
        paste (messages[i]);
      ck_assert (ttt_session_counts (session));
      paste (messages[i == 3 ? 1 : i]);
      ck_assert_int_eq (count_moves (), i + 1);
    }
  assert_tally (_i == 0, 0, _i == 1);
  ck_assert_int_eq (count_listed (), 1);
}
END_TEST

START_TEST (neither_a_whole_game_nor_moves_for_the_computer_count)
{
  activate ("win.new-game");
  paste ("X1 O4 X2 O5 X3");
  assert_tally (0, 0, 0);
  activate ("win.new-game");
  activate ("app.computer");
  click (0);
  paste ("X1 O4 X2 O5 X3");
  assert_tally (0, 0, 0);
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_checked_fixture (tests, set_up, close_window);
  tcase_add_test (tests, a_game_is_copied_without_its_undone_moves);
  tcase_add_test (tests, a_paste_says_what_it_read);
  tcase_add_test (tests, a_bad_paste_names_the_cause_and_changes_nothing);
  tcase_add_test (tests, a_paste_that_arrives_after_a_move_is_dropped);
  tcase_add_loop_test (tests, a_game_by_message_counts, 0, 2);
  tcase_add_test (tests, neither_a_whole_game_nor_moves_for_the_computer_count);
}
