/* What the windows that open over the game have in common: they are modal, and Esc closes them. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_DIALOG (ttt_dialog_get_type ())
G_DECLARE_DERIVABLE_TYPE (TttDialog, ttt_dialog, TTT, DIALOG, GtkWindow)

struct _TttDialogClass
{
  GtkWindowClass parent_class;
};

/* Makes a dialog of @type over @parent in place of any other, for the caller to present. If one of
 * that type is open already, it is raised and the result is NULL. */
gpointer ttt_dialog_new_unless_open (GType type, GtkWindow *parent);
