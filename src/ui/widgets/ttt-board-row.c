#include "config.h"

#include "ttt-board-row.h"

#include <glib/gi18n.h>

#include "ttt-icon.h"
#include "ttt-widget.h"

struct _TttBoardRow
{
  GtkButton parent_instance;

  TttIcon *thumbnail;
  GtkLabel *title_label;
  GtkLabel *detail_label;
  GtkWidget *arrow;
  GtkWidget *start_label;
  TttIcon *tick;
  TttRowState state;
};

G_DEFINE_FINAL_TYPE (TttBoardRow, ttt_board_row, GTK_TYPE_BUTTON)

static void
ttt_board_row_class_init (TttBoardRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/widgets/ttt-board-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TttBoardRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, TttBoardRow, title_label);
  gtk_widget_class_bind_template_child (widget_class, TttBoardRow, detail_label);
  gtk_widget_class_bind_template_child (widget_class, TttBoardRow, arrow);
  gtk_widget_class_bind_template_child (widget_class, TttBoardRow, start_label);
  gtk_widget_class_bind_template_child (widget_class, TttBoardRow, tick);
}

static void
ttt_board_row_init (TttBoardRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
update_name (TttBoardRow *self)
{
  const char *const states[] = {
    [TTT_ROW_SUGGESTED] = gtk_label_get_text (GTK_LABEL (self->start_label)),
    [TTT_ROW_HELPED] = _ ("Solved, with help"),
    /* Translators: read aloud for a lesson or a puzzle that has a tick. */
    [TTT_ROW_DONE] = _ ("Solved"),
  };
  g_autofree char *name =
      g_strjoin ("\n", gtk_label_get_text (self->title_label),
                 gtk_label_get_text (self->detail_label), states[self->state], NULL);

  ttt_widget_set_name (GTK_WIDGET (self), name);
}

void
ttt_board_row_show (TttBoardRow *self,
                    const TttPosition *position,
                    const char *title,
                    const char *detail)
{
  ttt_icon_show_position (self->thumbnail, position);
  ttt_widget_set_text (self->title_label, title);
  ttt_widget_set_text (self->detail_label, detail);
  update_name (self);
}

void
ttt_board_row_set_state (TttBoardRow *self, TttRowState state)
{
  self->state = state;
  gtk_widget_set_visible (self->arrow, state == TTT_ROW_PLAIN);
  gtk_widget_set_visible (self->start_label, state == TTT_ROW_SUGGESTED);
  gtk_widget_set_visible (GTK_WIDGET (self->tick), state >= TTT_ROW_HELPED);
  ttt_icon_show (self->tick, state == TTT_ROW_DONE ? TTT_ICON_DONE : TTT_ICON_HELPED);
  update_name (self);
}
