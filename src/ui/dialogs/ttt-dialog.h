/* The windows that open over the game. They are modal, Esc closes them, and one is open at a time.
 */
#pragma once

#include <gtk/gtk.h>

/* Shows @dialog in place of any other, and returns TRUE. If one with this @title is open already,
 * that is raised instead, and @dialog is destroyed. */
gboolean ttt_dialog_present (GtkWindow *dialog, GtkWindow *parent, const char *title);

void ttt_dialog_close (GtkWindow *parent);

/* Asks before something is lost for good. Returns the button that says @answer, for the caller to
 * connect to, or NULL if the question is open already. */
GObject *
ttt_dialog_confirm (GtkWidget *asker, const char *title, const char *question, const char *answer);
