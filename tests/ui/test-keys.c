/* Every key of a keyboard layout, pressed through the X server. LAYOUTS names other layouts than
 * the sample, such as "de us(dvorak)", or is "all". */

#include "window-fixture.h"

#include <X11/XF86keysym.h>
#include <X11/XKBlib.h>
#include <X11/extensions/XTest.h>
#include <gdk/x11/gdkx.h>

#include "ttt-keyboard-layout.h"

enum
{
  FIRST_CODE = 9,
  LAST_CODE = 255,
  CODE_OF_1 = 10,
  CODE_OF_Q = 24,
  CONTROL = 37,
  SHIFT = 50,
  ALT_GR = 108,
};

static const guint chords[][2] = { { 0 },      { SHIFT },          { CONTROL },
                                   { ALT_GR }, { CONTROL, SHIFT }, { SHIFT, ALT_GR } };

static GStrv layouts;
static Display *server;
static guint awaited_code;
static guint heard_keyval;

/* With their variants. “custom” stands for a file that the user writes. */
static GStrv
list_all_layouts (void)
{
  const char *command = "awk '/^!/ { part = $2; next } !NF || $1 == \"custom\" { next } part == "
                        "\"layout\" { print $1 }"
                        " part == \"variant\" { sub (/:/, \"(\" $1 \")\", $2); print $2 }'"
                        " /usr/share/X11/xkb/rules/evdev.lst";
  g_autofree char *names = NULL;

  if (!g_spawn_command_line_sync (command, &names, NULL, NULL, NULL) || *names == '\0')
    g_error ("There is no list of layouts");
  return g_strsplit (g_strchomp (names), "\n", -1);
}

static gboolean
hear (GtkEventController *controller, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS &&
      gdk_key_event_get_keycode (event) == awaited_code)
    {
      heard_keyval = gdk_key_event_get_keyval (event);
      awaited_code = 0;
    }
  return GDK_EVENT_PROPAGATE;
}

static gboolean
refuse (GtkWidget *widget)
{
  g_signal_stop_emission (widget, g_signal_get_invocation_hint (widget)->signal_id, 0);
  return GDK_EVENT_STOP;
}

static void
catch_up (void)
{
  XSync (server, False);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
hold (const guint *chord, gboolean down)
{
  for (guint i = 0; i < G_N_ELEMENTS (chords[0]) && chord[i] != 0; i++)
    XTestFakeKeyEvent (server, chord[i], down, CurrentTime);
}

/* Keys such as Caps Lock would change what the next one means. */
static void
release_locks (void)
{
  XkbLockModifiers (server, XkbUseCoreKbd, XkbAllModifiersMask, 0);
  XkbLatchModifiers (server, XkbUseCoreKbd, XkbAllModifiersMask, 0);
  XkbLockGroup (server, XkbUseCoreKbd, 0);
  XkbChangeEnabledControls (server, XkbUseCoreKbd, XkbMouseKeysMask, 0);
}

/* The X server keeps some keys for itself, such as those that change the video mode. */
static gboolean
is_for_server (const guint *chord, guint code)
{
  XkbStateRec state;
  KeySym symbol;
  guint consumed;

  hold (chord, TRUE);
  XkbGetState (server, XkbUseCoreKbd, &state);
  hold (chord, FALSE);
  release_locks ();
  return XkbLookupKeySym (server, code, state.mods, &consumed, &symbol) &&
         symbol >= XF86XK_Switch_VT_1 && symbol <= XF86XK_LogGrabInfo;
}

/* Fails unless the window gets the key. */
static void
strike (const guint *chord, guint code)
{
  g_autofree char *awaited =
      g_strdup_printf ("key %u arrives, with %u and %u held", code, chord[0], chord[1]);
  guint deadline = start_deadline (awaited);

  hold (chord, TRUE);
  awaited_code = code;
  XTestFakeKeyEvent (server, code, TRUE, CurrentTime);
  XTestFakeKeyEvent (server, code, FALSE, CurrentTime);
  hold (chord, FALSE);
  release_locks ();
  catch_up ();
  while (awaited_code != 0)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (deadline);
}

/* A menu, a dialog or another page would keep the next key from the board. */
static void
return_to_board (void)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  GtkWidget *menu = focus != NULL ? gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) : NULL;
  GtkWidget *dialog = get_dialog ();

  if (menu != NULL)
    gtk_popover_popdown (GTK_POPOVER (menu));
  if (dialog != NULL)
    {
      wait_until (gtk_window_is_active (GTK_WINDOW (dialog)));
      gtk_window_destroy (GTK_WINDOW (dialog));
    }
  while (is_enabled ("back"))
    activate ("win.back");
  wait_until (gtk_window_is_active (GTK_WINDOW (window)));
}

static void
use_layout (const char *layout)
{
  const char *command[] = { "setxkbmap", layout, NULL };
  int status;

  /* The layout belongs to a keyboard, and the test's comes with its first key. */
  strike (chords[0], SHIFT);
  require (g_spawn_sync (NULL, (char **) command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL,
                         &status, NULL));
  ck_assert_msg (status == 0, "There is no layout %s", layout);
  catch_up ();
}

static void
open_on_layout (const char *layout)
{
  GtkEventController *ear;

  start_gtk ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  open_window (0);
  activate ("app.computer");
  ear = gtk_event_controller_legacy_new ();
  gtk_event_controller_set_propagation_phase (ear, GTK_PHASE_CAPTURE);
  g_signal_connect (ear, "event", G_CALLBACK (hear), NULL);
  gtk_widget_add_controller (window, ear);
  /* The window has to outlive Ctrl+Q and Ctrl+W, and GTK's inspector would take the keys. */
  g_action_map_remove_action (G_ACTION_MAP (application), "quit");
  g_signal_connect (window, "close-request", G_CALLBACK (refuse), NULL);
  g_signal_connect (window, "enable-debugging", G_CALLBACK (refuse), NULL);
  /* GTK 4.8 leaks when it reads a clipboard that is not its own. */
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), "X5 O1");

  server = gdk_x11_display_get_xdisplay (gtk_widget_get_display (window));
  /* On a busy machine a key could be down for long enough to repeat. */
  XAutoRepeatOff (server);
  wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  use_layout (layout);
}

START_TEST (no_key_does_harm)
{
  int n_presses = 0;

  open_on_layout (layouts[_i]);
  for (const char *digit = "14253"; *digit != '\0'; digit++)
    strike (chords[0], CODE_OF_1 + *digit - '1');
  ck_assert_msg (ttt_position_is_over (&get_scene ()->position), "The top row of %s does not play",
                 layouts[_i]);
  activate ("win.new-game");

  for (guint i = 0; i < G_N_ELEMENTS (chords); i++)
    for (guint code = FIRST_CODE; code <= LAST_CODE; code++)
      if (code != chords[i][0] && code != chords[i][1] && !is_for_server (chords[i], code))
        {
          strike (chords[i], code);
          return_to_board ();
          n_presses++;
        }
  close_window ();
  g_printerr ("%s: %d key presses\n", layouts[_i], n_presses);
}
END_TEST

START_TEST (a_sign_that_gtk_cannot_name_plays_by_its_place)
{
  const guint combining_grave_accent = 0x1000300;

  open_on_layout ("vn");
  strike (chords[0], CODE_OF_1 + 4);
  ck_assert_uint_eq (heard_keyval, combining_grave_accent);
  ck_assert_uint_eq (get_scene ()->position.marks[TTT_MARK_X][0], 1 << 4);
  close_window ();
}
END_TEST

/* A virtual keyboard numbers its keys as it likes. */
static const guint control_keys[] = {
  GDK_KEY_space,   GDK_KEY_Return, GDK_KEY_KP_Enter,     GDK_KEY_ISO_Enter, GDK_KEY_Escape,
  GDK_KEY_Tab,     GDK_KEY_Left,   GDK_KEY_ISO_Left_Tab, GDK_KEY_Page_Up,   GDK_KEY_F10,
  GDK_KEY_Shift_L, GDK_KEY_Delete, GDK_KEY_AudioMute,
};

START_TEST (a_control_key_never_goes_by_its_place)
{
  ck_assert_int_eq (ttt_keyboard_layout_get_square (control_keys[_i], CODE_OF_1), -1);
  ck_assert_int_eq (ttt_keyboard_layout_get_letter (control_keys[_i], CODE_OF_Q), 0);
}
END_TEST

START_TEST (a_dead_key_goes_by_its_place_and_the_keypad_by_its_own)
{
  ck_assert_int_eq (ttt_keyboard_layout_get_square (GDK_KEY_dead_grave, CODE_OF_1), 0);
  ck_assert_int_eq (ttt_keyboard_layout_get_letter (GDK_KEY_dead_grave, CODE_OF_Q), 'q');
  ck_assert_int_eq (ttt_keyboard_layout_get_square (GDK_KEY_KP_3, CODE_OF_1), 8);
}
END_TEST

void
add_tests (TCase *tests)
{
  const char *chosen = g_getenv ("LAYOUTS");

  if (g_strcmp0 (chosen, "all") == 0)
    layouts = list_all_layouts ();
  else
    layouts = g_strsplit (chosen != NULL ? chosen : "in ir fr", " ", -1);
  tcase_add_loop_test (tests, no_key_does_harm, 0, g_strv_length (layouts));
  tcase_add_test (tests, a_sign_that_gtk_cannot_name_plays_by_its_place);
  add_table_test (tests, a_control_key_never_goes_by_its_place, control_keys);
  tcase_add_test (tests, a_dead_key_goes_by_its_place_and_the_keypad_by_its_own);
}
