#include "ttt-keyboard-layout.h"

static gboolean
is_on_keypad (guint keyval)
{
  return keyval >= GDK_KEY_KP_Space && keyval <= GDK_KEY_KP_9;
}

static int
get_digit (guint keyval)
{
  return g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
}

/* Some layouts, such as the French, have their digits behind Shift. Returns @keyval for other keys.
 */
static guint
prefer_digit (guint keyval, guint keycode)
{
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  if (get_digit (keyval) >= 0 || is_on_keypad (keyval))
    return keyval;
  gdk_display_map_keycode (gdk_display_get_default (), keycode, NULL, &keyvals, &n_keyvals);
  /* Beyond the first two levels, some layouts put digits on letters. */
  for (int i = 0; i < MIN (n_keyvals, 2); i++)
    if (get_digit (keyvals[i]) >= 0)
      return keyvals[i];
  return keyval;
}

/* The keypad goes by position, so its top row is 7 8 9. */
int
ttt_keyboard_layout_get_square (guint keyval, guint keycode)
{
  int digit = get_digit (prefer_digit (keyval, keycode));

  if (digit < 1)
    return -1;
  return is_on_keypad (keyval) ? 3 * (2 - (digit - 1) / 3) + (digit - 1) % 3 : digit - 1;
}

char
ttt_keyboard_layout_get_letter (guint keyval, guint keycode)
{
  /* X11 and Wayland number the keys alike. */
  static const char by_place[] = { [28] = 't', [39] = 's', [46] = 'l', [56] = 'b' };
  gunichar typed = gdk_keyval_to_unicode (keyval);

  if (typed != 0 && typed < 128 && g_ascii_isalpha (typed))
    return g_ascii_tolower ((char) typed);
  return keycode < sizeof by_place ? by_place[keycode] : 0;
}
