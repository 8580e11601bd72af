#include "ttt-speech.h"

#if GTK_CHECK_VERSION(4, 14, 0)

void
ttt_speech_say (GtkWidget *window, const char *text)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (window), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

#else

/* Older GTK cannot announce, but Orca speaks a change in the focused widget's description. */

static void
clear_description (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (widget, clear_description, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "",
                                  -1);
}

void
ttt_speech_say (GtkWidget *window, const char *text)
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
