#include "config.h"

#include "ttt-confirm-dialog.h"

#include <glib/gi18n.h>

#include "ttt-speech.h"
#include "ttt-text.h"
#include "ttt-widget.h"

struct _TttConfirmDialog
{
  TttDialog parent_instance;

  TttScoreKeeper *keeper;
  TttPairing pairing;
  TttPastGames *games; /* Set instead of those two */

  GtkLabel *question_label;
  GtkButton *confirm_button;
};

G_DEFINE_FINAL_TYPE (TttConfirmDialog, ttt_confirm_dialog, TTT_TYPE_DIALOG)

static char *
describe_reset (TttPairing pairing)
{
  const char *rules = _ (ttt_rules[pairing.rules].name);

  if (!pairing.computer)
    return g_strdup_printf (
        /* Translators: %s is a rule set, such as Classic. */
        _ ("The %s score for two people goes back to zero. All other scores stay."), rules);
  return g_strdup_printf (
      /* Translators: a rule set, such as Classic, then a level, such as Medium. */
      _ ("The %1$s score against %2$s goes back to zero. All other scores stay."), rules,
      ttt_text_name_level (pairing.level, pairing.rules));
}

static void
on_confirmed (TttConfirmDialog *self)
{
  if (self->games != NULL)
    ttt_past_games_clear (self->games);
  else
    ttt_score_keeper_reset (self->keeper, self->pairing);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
ttt_confirm_dialog_class_init (TttConfirmDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/ttt-confirm-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, question_label);
  gtk_widget_class_bind_template_child (widget_class, TttConfirmDialog, confirm_button);
  gtk_widget_class_bind_template_callback (widget_class, on_confirmed);
}

static void
ttt_confirm_dialog_init (TttConfirmDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* NULL if one is open already, and then that keeps its question. */
static TttConfirmDialog *
ask (GtkWindow *parent, const char *title, const char *question, const char *answer)
{
  TttConfirmDialog *self = ttt_dialog_new_unless_open (TTT_TYPE_CONFIRM_DIALOG, parent);

  if (self == NULL)
    return NULL;
  gtk_window_set_title (GTK_WINDOW (self), title);
  ttt_widget_set_name (GTK_WIDGET (self), title);
  gtk_label_set_text (self->question_label, question);
  gtk_button_set_label (self->confirm_button, answer);
  ttt_speech_say (GTK_WIDGET (self), question);
  gtk_window_present (GTK_WINDOW (self));
  return self;
}

void
ttt_confirm_dialog_reset_score (GtkWindow *parent, TttScoreKeeper *keeper, TttPairing pairing)
{
  g_autofree char *question = describe_reset (pairing);
  /* Translators: “Reset” is the button that sets the score back to zero. */
  TttConfirmDialog *self = ask (parent, _ ("Reset Score?"), question, _ ("Reset"));

  if (self == NULL)
    return;
  self->keeper = keeper;
  self->pairing = pairing;
}

void
ttt_confirm_dialog_clear_games (GtkWindow *parent, TttPastGames *games)
{
  TttConfirmDialog *self = ask (parent, _ ("Clear Recent Games?"),
                                _ ("Your recent games will be gone for good. Your stars, your "
                                   "scores and the mistakes to try again stay."),
                                _ ("Clear"));

  if (self != NULL)
    self->games = games;
}
