#include "config.h"

#include "ttt-dialog.h"

#include "ttt-debounce.h"
#include "ttt-speech.h"
#include "ttt-widget.h"

static GtkWindow *
find_open_dialog (GtkApplication *application)
{
  for (GList *each = gtk_application_get_windows (application); each != NULL; each = each->next)
    if (gtk_window_get_modal (each->data))
      return each->data;
  return NULL;
}

static void
close_on_escape (GtkWindow *dialog)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
}

gboolean
ttt_dialog_present (GtkWindow *dialog, GtkWindow *parent, const char *title)
{
  GtkApplication *application = gtk_window_get_application (parent);
  GtkWindow *open = find_open_dialog (application);

  if (open != NULL && g_str_equal (gtk_window_get_title (open), title))
    {
      gtk_window_destroy (dialog);
      gtk_window_present (open);
      return FALSE;
    }
  g_clear_pointer (&open, gtk_window_destroy);
  g_object_set (dialog, "title", title, "application", application, "transient-for", parent,
                "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  ttt_widget_set_name (GTK_WIDGET (dialog), title);
  close_on_escape (dialog);
  ttt_debounce_attach (GTK_WIDGET (dialog));
  ttt_speech_introduce (dialog);
  gtk_window_present (dialog);
  return TRUE;
}

void
ttt_dialog_close (GtkWindow *parent)
{
  GtkWindow *open = find_open_dialog (gtk_window_get_application (parent));

  g_clear_pointer (&open, gtk_window_destroy);
}

GObject *
ttt_dialog_confirm (GtkWidget *asker, const char *title, const char *question, const char *answer)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/dialogs/confirm.ui");
  GtkWindow *dialog = GTK_WINDOW (gtk_builder_get_object (builder, "dialog"));
  GObject *button = gtk_builder_get_object (builder, "confirm_button");

  g_object_set (gtk_builder_get_object (builder, "question_label"), "label", question, NULL);
  g_object_set (button, "label", answer, NULL);
  if (!ttt_dialog_present (dialog, GTK_WINDOW (gtk_widget_get_root (asker)), title))
    return NULL;
  ttt_speech_say (GTK_WIDGET (dialog), question);
  g_signal_connect_object (button, "clicked", G_CALLBACK (gtk_window_destroy), dialog,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  return button;
}
