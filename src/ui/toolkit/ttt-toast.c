#include "config.h"

#include "ttt-toast.h"

#include <string.h>

#include "ttt-prose.h"
#include "ttt-speech.h"
#include "ttt-widget.h"

struct _TttToast
{
  GtkBox parent_instance;

  GtkLabel *label;
  guint timeout;
  char *warning;
};

G_DEFINE_FINAL_TYPE (TttToast, ttt_toast, GTK_TYPE_BOX)

static void
ttt_toast_dispose (GObject *object)
{
  g_clear_handle_id (&TTT_TOAST (object)->timeout, g_source_remove);
  g_clear_pointer (&TTT_TOAST (object)->warning, g_free);
  G_OBJECT_CLASS (ttt_toast_parent_class)->dispose (object);
}

static void
ttt_toast_class_init (TttToastClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_toast_dispose;
  gtk_widget_class_set_css_name (widget_class, "ttt-toast");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/toolkit/ttt-toast.ui");
  gtk_widget_class_bind_template_child (widget_class, TttToast, label);
  gtk_widget_class_bind_template_callback (widget_class, ttt_toast_dismiss);
}

static void
ttt_toast_init (TttToast *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_widget_name_icon_buttons (GTK_WIDGET (self));
}

static void
show_text (TttToast *self, const char *text)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
}

void
ttt_toast_show (TttToast *self, const char *text, guint seconds)
{
  show_text (self, text);
  ttt_speech_say (GTK_WIDGET (self), text);
  self->timeout = g_timeout_add_once (1000 * seconds, (GSourceOnceFunc) ttt_toast_expire, self);
}

void
ttt_toast_warn (TttToast *self, const char *text)
{
  if (self->warning == NULL || strstr (self->warning, text) == NULL)
    self->warning = ttt_prose_join_take (self->warning, g_strdup (text));
  show_text (self, self->warning);
  ttt_speech_say (GTK_WIDGET (self), text);
}

void
ttt_toast_withdraw (TttToast *self, const char *text)
{
  g_autofree char *warning = g_steal_pointer (&self->warning);
  g_autoptr (GString) others = g_string_new (warning);

  g_string_replace (others, text, "", 1);
  if (*g_strstrip (others->str) != '\0')
    self->warning = g_strdup (others->str);
  if (self->timeout == 0)
    show_text (self, self->warning);
}

gboolean
ttt_toast_dismiss (TttToast *self)
{
  gboolean was_showing = gtk_widget_get_visible (GTK_WIDGET (self));

  if (self->timeout == 0)
    g_clear_pointer (&self->warning, g_free);
  show_text (self, self->warning);
  return was_showing;
}

void
ttt_toast_expire (TttToast *self)
{
  if (self->timeout != 0)
    ttt_toast_dismiss (self);
}

void
ttt_toast_hand_over (TttToast *self, TttToast *next)
{
  next->warning = g_steal_pointer (&self->warning);
  show_text (self, NULL);
  show_text (next, next->warning);
}
