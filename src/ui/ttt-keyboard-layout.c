#include "ttt-keyboard-layout.h"

/* X11 and Wayland number the keys alike. */
enum
{
  CODE_OF_1 = 10,
  CODE_OF_9 = 18,
};

/* The top row goes by place, since layouts put other signs there, or other digits. So does the
 * keypad, whose top row is 7 8 9. */
int
ttt_keyboard_layout_get_square (guint keyval, guint keycode)
{
  int square = g_unichar_digit_value (gdk_keyval_to_unicode (keyval)) - 1;

  if (keycode >= CODE_OF_1 && keycode <= CODE_OF_9)
    return keycode - CODE_OF_1;
  if (keyval >= GDK_KEY_KP_1 && keyval <= GDK_KEY_KP_9)
    return 3 * (2 - square / 3) + square % 3;
  return MAX (square, -1);
}

char
ttt_keyboard_layout_get_letter (guint keyval, guint keycode)
{
  static const char by_place[] = { [28] = 't', [39] = 's', [46] = 'l', [56] = 'b' };
  gunichar typed = gdk_keyval_to_unicode (keyval);

  if (typed != 0 && typed < 128 && g_ascii_isalpha (typed))
    return g_ascii_tolower ((char) typed);
  return keycode < sizeof by_place ? by_place[keycode] : 0;
}
