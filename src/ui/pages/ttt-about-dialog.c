#include "config.h"

#include "ttt-about-dialog.h"

#include <glib/gi18n.h>

#include "ttt-speech.h"

struct _TttAboutDialog
{
  TttDialog parent_instance;

  GtkImage *logo;
  GtkLabel *version_label;
  GtkLabel *credits_label;
};

G_DEFINE_FINAL_TYPE (TttAboutDialog, ttt_about_dialog, TTT_TYPE_DIALOG)

static void
ttt_about_dialog_class_init (TttAboutDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/ttt-about-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TttAboutDialog, logo);
  gtk_widget_class_bind_template_child (widget_class, TttAboutDialog, version_label);
  gtk_widget_class_bind_template_child (widget_class, TttAboutDialog, credits_label);
}

static void
ttt_about_dialog_init (TttAboutDialog *self)
{
  g_autofree char *version = g_strdup_printf (_ ("Version %s"), VERSION);
  /* Translators: say here, in a sentence, who or what made this translation. */
  const char *credits = _ ("translator-credits");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_image_set_from_resource (self->logo, APP_PATH "/icons/logo.png");
  gtk_label_set_text (self->version_label, version);
  gtk_label_set_text (self->credits_label, credits);
  gtk_widget_set_visible (GTK_WIDGET (self->credits_label),
                          !g_str_equal (credits, "translator-credits"));
}

void
ttt_about_dialog_present (GtkWindow *parent)
{
  TttAboutDialog *self = ttt_dialog_new_unless_open (TTT_TYPE_ABOUT_DIALOG, parent);

  if (self == NULL)
    return;
  ttt_speech_say (GTK_WIDGET (self), gtk_label_get_text (self->version_label));
  gtk_window_present (GTK_WINDOW (self));
}
