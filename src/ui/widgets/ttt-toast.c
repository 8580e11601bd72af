#include "ttt-toast.h"

#include <glib/gi18n.h>

#include "ttt-icon.h"
#include "ttt-speech.h"
#include "ttt-widget.h"

struct _TttToast
{
  GtkBox parent_instance;

  GtkLabel *label;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (TttToast, ttt_toast, GTK_TYPE_BOX)

static void
on_dismissed (gpointer self)
{
  ttt_toast_dismiss (self);
}

static void
build (TttToast *self)
{
  /* Esc does the same, so the focus need never be lost with it. */
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", ttt_icon_new_image ("close"),
                                    "valign", GTK_ALIGN_CENTER, "can-focus", FALSE, NULL);

  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 50, "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (button, "image-button");
  ttt_widget_set_name (button, _ ("Close"));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_dismissed), self);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->label));
  gtk_box_append (GTK_BOX (self), button);
}

static void
ttt_toast_dispose (GObject *object)
{
  g_clear_handle_id (&TTT_TOAST (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (ttt_toast_parent_class)->dispose (object);
}

static void
ttt_toast_class_init (TttToastClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_toast_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "toast");
}

static void
ttt_toast_init (TttToast *self)
{
  g_object_set (self, "visible", FALSE, "spacing", 8, NULL);
}

void
ttt_toast_show (TttToast *self, const char *text, guint seconds)
{
  if (self->label == NULL)
    build (self);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  ttt_speech_say (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self))), text);

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (seconds > 0)
    self->timeout = g_timeout_add_once (1000 * seconds, on_dismissed, self);
}

gboolean
ttt_toast_dismiss (TttToast *self)
{
  gboolean was_showing = gtk_widget_get_visible (GTK_WIDGET (self));

  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  return was_showing;
}

gboolean
ttt_toast_place (GtkWidget *overlay, GtkWidget *toast, GdkRectangle *area)
{
  gtk_widget_measure (toast, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &area->width, NULL, NULL);
  area->width = MIN (area->width, gtk_widget_get_width (overlay));
  gtk_widget_measure (toast, GTK_ORIENTATION_VERTICAL, area->width, NULL, &area->height, NULL,
                      NULL);
  area->x = (gtk_widget_get_width (overlay) - area->width) / 2;
  area->y = 0;
  return TRUE;
}
