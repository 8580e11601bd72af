#include "ttt-dialog.h"

#include "ttt-speech.h"
#include "ttt-widget.h"

G_DEFINE_ABSTRACT_TYPE (TttDialog, ttt_dialog, GTK_TYPE_WINDOW)

static void
ttt_dialog_class_init (TttDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
}

static void
ttt_dialog_init (TttDialog *self)
{
  g_object_set (self, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  ttt_speech_introduce (GTK_WINDOW (self));
}

static GtkWindow *
find_open_dialog (GtkApplication *application)
{
  for (GList *each = gtk_application_get_windows (application); each != NULL; each = each->next)
    if (TTT_IS_DIALOG (each->data))
      return each->data;
  return NULL;
}

gpointer
ttt_dialog_new_unless_open (GType type, GtkWindow *parent)
{
  GtkApplication *application = gtk_window_get_application (parent);
  GtkWindow *dialog = find_open_dialog (application);

  if (dialog != NULL && G_OBJECT_TYPE (dialog) == type)
    {
      gtk_window_present (dialog);
      return NULL;
    }
  if (dialog != NULL)
    gtk_window_destroy (dialog);

  dialog = g_object_new (type, "application", application, "transient-for", parent, NULL);
  if (gtk_window_get_title (dialog) != NULL)
    ttt_widget_set_name (GTK_WIDGET (dialog), gtk_window_get_title (dialog));
  return dialog;
}
