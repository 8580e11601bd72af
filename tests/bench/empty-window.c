/* The yardstick for start-up: a GTK 4 window with nothing but a header bar. */

#include <gtk/gtk.h>

static void
open_window (GtkApplication *application)
{
  GtkWindow *window =
      g_object_new (GTK_TYPE_APPLICATION_WINDOW, "application", application, "title", "Empty",
                    "default-width", 410, "default-height", 664, NULL);

  gtk_window_set_titlebar (window, gtk_header_bar_new ());
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) application =
      gtk_application_new ("org.tictactoe.Empty", G_APPLICATION_DEFAULT_FLAGS);

  g_signal_connect (application, "activate", G_CALLBACK (open_window), NULL);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
