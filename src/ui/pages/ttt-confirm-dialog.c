#include "config.h"

#include "ttt-reset-dialog.h"

#include <glib/gi18n.h>

#include "ttt-speech.h"
#include "ttt-text.h"

struct _TttResetDialog
{
  TttDialog parent_instance;

  TttScoreKeeper *keeper; /* It outlives every window */
  TttPairing pairing;
  GtkLabel *question_label;
};

G_DEFINE_FINAL_TYPE (TttResetDialog, ttt_reset_dialog, TTT_TYPE_DIALOG)

static char *
describe_reset (TttPairing pairing)
{
  const char *rules = _ (ttt_rules[pairing.rules].name);

  if (!pairing.computer)
    /* Translators: %s is a rule set, such as Classic. */
    return g_strdup_printf (
        _ ("The %s score for two people goes back to zero. All other scores stay."), rules);
  /* Translators: a rule set, such as Classic, then a level, such as Medium. */
  return g_strdup_printf (_ ("The %s score against %s goes back to zero. All other scores stay."),
                          rules, ttt_text_name_level (pairing.level, pairing.rules));
}

static void
on_confirmed (TttResetDialog *self)
{
  ttt_score_keeper_reset (self->keeper, self->pairing);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ttt_reset_dialog_class_init (TttResetDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/ttt-reset-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TttResetDialog, question_label);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
ttt_reset_dialog_init (TttResetDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_reset_dialog_present (GtkWindow *parent, TttScoreKeeper *keeper, TttPairing pairing)
{
  TttResetDialog *self = ttt_dialog_new_unless_open (TTT_TYPE_RESET_DIALOG, parent);
  g_autofree char *question = describe_reset (pairing);

  if (self == NULL)
    return;
  self->keeper = keeper;
  self->pairing = pairing;
  gtk_label_set_text (self->question_label, question);
  ttt_speech_say (GTK_WIDGET (self), question);
  gtk_window_present (GTK_WINDOW (self));
}
