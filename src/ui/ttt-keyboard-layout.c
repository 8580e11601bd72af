#include "ttt-keyboard-layout.h"

#include "ttt-shortcuts.h"

/* X11 and Wayland number the keys alike. */
enum
{
  CODE_OF_1 = 10,
  CODE_OF_9 = 18,
  CODE_OF_Q = 24,
  FIRST_VENDOR_KEYVAL = 0x10000000,
};

/* Space, Enter, the keypad and the like mean the same on any key. A virtual keyboard may give them
 * the code of a digit or a letter. */
static gboolean
is_control_key (guint keyval)
{
  gboolean is_dead = keyval >= GDK_KEY_dead_grave && keyval < GDK_KEY_First_Virtual_Screen;

  return keyval == GDK_KEY_space || keyval >= FIRST_VENDOR_KEYVAL ||
         (keyval >= GDK_KEY_ISO_Lock && keyval <= GDK_KEY_Delete && !is_dead);
}

/* The top row goes by place, since layouts put other signs there, or other digits. So does the
 * keypad, whose top row is 7 8 9. */
int
ttt_keyboard_layout_get_square (guint keyval, guint keycode)
{
  int square = g_unichar_digit_value (gdk_keyval_to_unicode (keyval)) - 1;

  if (keycode >= CODE_OF_1 && keycode <= CODE_OF_9 && !is_control_key (keyval))
    return keycode - CODE_OF_1;
  if (keyval >= GDK_KEY_KP_1 && keyval <= GDK_KEY_KP_9)
    return 3 * (2 - square / 3) + square % 3;
  return MAX (square, -1);
}

char
ttt_keyboard_layout_get_letter (guint keyval, guint keycode)
{
  static const char from_q[] = "qwertyuiop    asdfghjkl     zxcvbnm";
  gunichar typed = gdk_keyval_to_unicode (keyval);
  char placed = keycode - CODE_OF_Q < sizeof from_q ? from_q[keycode - CODE_OF_Q] : 0;

  if (typed < 128 && g_ascii_isalpha (typed))
    return g_ascii_tolower ((char) typed);
  return g_ascii_isalpha (placed) && !is_control_key (keyval) ? placed : 0;
}

static gboolean
has_key_for (int layout, char letter)
{
  g_autofree GdkKeymapKey *keys = NULL;
  int n_keys = 0;

  gdk_display_map_keyval (gdk_display_get_default (), letter, &keys, &n_keys);
  for (int i = 0; i < n_keys; i++)
    if (keys[i].group == layout && keys[i].level == 0)
      return TRUE;
  return FALSE;
}

/* A letter that the layout has is left to GTK, or Dvorak's Ctrl+' would quit. */
static gboolean
on_key_pressed (GtkEventControllerKey *keys, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *window = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (keys));
  char letter = ttt_keyboard_layout_get_letter (keyval, keycode);
  const char *action = ttt_shortcuts_find_action (letter, modifiers);

  return action != NULL && !has_key_for (gtk_event_controller_key_get_group (keys), letter) &&
         gtk_widget_activate_action (window, action, NULL);
}

void
ttt_keyboard_layout_add_shortcuts (GtkApplication *application, GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
