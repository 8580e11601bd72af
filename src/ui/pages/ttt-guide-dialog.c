#include "config.h"

#include "ttt-guide-dialog.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-notation.h"
#include "ttt-reading-list.h"
#include "ttt-thumbnail.h"

struct _TttGuideDialog
{
  TttDialog parent_instance;

  TttReadingList *list;
};

G_DEFINE_FINAL_TYPE (TttGuideDialog, ttt_guide_dialog, TTT_TYPE_DIALOG)

static void
ttt_guide_dialog_class_init (TttGuideDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_READING_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/ttt-guide-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TttGuideDialog, list);
}

static GtkWidget *
new_picture (TttRulesId rules)
{
  const char *text = ttt_rules[rules].picture;
  g_autoptr (TttHistory) game = ttt_notation_read (text, strlen (text), NULL);
  GtkWidget *picture = g_object_new (TTT_TYPE_THUMBNAIL, NULL);

  gtk_widget_add_css_class (picture, "large");
  ttt_thumbnail_show (TTT_THUMBNAIL (picture), ttt_history_get_position (game));
  return picture;
}

static void
ttt_guide_dialog_init (TttGuideDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    ttt_reading_list_add_section (self->list, _ (ttt_rules[rules].name), _ (ttt_rules[rules].guide),
                                  new_picture (rules));
  ttt_reading_list_add_section (
      self->list, _ ("Your Coach"),
      _ ("Stuck? Press Hint. If you only get a clue, press it again for a good move. A threat is a "
         "line that needs just one more mark, and a fork is two threats at once. After a game, "
         "Review shows its turning point. A tick shows a better move. A triangle points up where "
         "you could have won, and down where you would have lost. Pick a square to try it."),
      NULL);
}

void
ttt_guide_dialog_present (GtkWindow *parent, TttRulesId rules)
{
  TttGuideDialog *self = ttt_dialog_new_unless_open (TTT_TYPE_GUIDE_DIALOG, parent);

  if (self == NULL)
    return;
  ttt_reading_list_start_at (self->list, (int) rules);
  gtk_window_present (GTK_WINDOW (self));
}
