#include "ttt-speech.h"

#define UNHEARD "ttt-unheard"

#if GTK_CHECK_VERSION(4, 14, 0)

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

static void
speak (GtkWidget *window, const char *text)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (window));

  /* GTK falls back on this context when there is no accessibility bus, and announcing to it
   * crashes. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

G_GNUC_END_IGNORE_DEPRECATIONS

#else

/* Older GTK cannot announce, but Orca speaks a change in the focused widget's description. */

static void
clear_description (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, clear_description, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

static void
speak (GtkWidget *window, const char *text)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));

  if (focus == NULL)
    return;
  /* Cleared now so that the same words are spoken again, and on leaving so that old news is not. */
  clear_description (focus);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
  g_signal_connect (focus, "notify::has-focus", G_CALLBACK (clear_description), NULL);
}

#endif

static void
on_first_active (GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  g_autofree char *unheard = g_object_steal_data (G_OBJECT (window), UNHEARD);

  g_signal_handlers_disconnect_by_func (window, on_first_active, NULL);
  gtk_window_set_focus (window, NULL);
  gtk_window_set_focus (window, focus);
  if (unheard != NULL)
    speak (GTK_WIDGET (window), unheard);
}

void
ttt_speech_introduce (GtkWindow *window)
{
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_first_active), NULL);
}

void
ttt_speech_say (GtkWidget *window, const char *text)
{
  if (gtk_widget_get_mapped (window))
    speak (window, text);
  else
    g_object_set_data_full (G_OBJECT (window), UNHEARD, g_strdup (text), g_free);
}
