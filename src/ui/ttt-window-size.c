#include "ttt-window-size.h"

/* The height of GTK's usual 11-point text, in pixels. */
static const double USUAL_TEXT_SIZE = 11 * 96 / 72.0;

/* Once, on closing, rather than at every step of a resize. */
static void
save (GtkWindow *window, GSettings *settings)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

static double
get_text_scale (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return pango_units_to_double (pango_font_description_get_size (font)) / USUAL_TEXT_SIZE;
}

/* Until the player has given it a size, it grows with large text. GTK keeps it within the screen.
 */
void
ttt_window_size_remember (GtkWindow *window, GSettings *settings)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, "window-size");
  double scale = chosen == NULL ? MAX (get_text_scale (GTK_WIDGET (window)), 1) : 1;
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, (int) CLAMP (scale * width + 0.5, 1, G_MAXINT16),
                               (int) CLAMP (scale * height + 0.5, 1, G_MAXINT16));
  g_object_set (window, "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (save), settings, 0);
}
