#include "ttt-move-list.h"

#include <glib/gi18n.h>

#include "ttt-icon.h"
#include "ttt-notation.h"
#include "ttt-prose.h"
#include "ttt-text.h"
#include "ttt-widget.h"

enum
{
  /* Only Vanishing can go on longer. Then the list holds the hundred that the move on show is
   * among. */
  MAX_ROWS = 100,
};

typedef struct
{
  GtkWidget *row;
  TttIcon *mark;
  GtkLabel *place;
} Row;

struct _TttMoveList
{
  GtkBox parent_instance;

  Row items[MAX_ROWS]; /* They are made as they are needed */
  int first;
  int index;

  GtkScrolledWindow *scroller;
  GtkFlowBox *rows;
};

G_DEFINE_FINAL_TYPE (TttMoveList, ttt_move_list, GTK_TYPE_BOX)

static void
on_row_selected (TttMoveList *self)
{
  g_autoptr (GList) selected = gtk_flow_box_get_selected_children (self->rows);
  int index =
      selected != NULL ? self->first + gtk_flow_box_child_get_index (selected->data) : self->index;

  if (index != self->index)
    gtk_widget_activate_action (GTK_WIDGET (self), "page.go-to-move", "i", index);
}

/* Rows that are new or have changed get their places in the first of these frames. */
static gboolean
scroll_when_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer frames_left)
{
  TttMoveList *self = TTT_MOVE_LIST (widget);
  GtkWidget *row = self->items[self->index % MAX_ROWS].row;
  graphene_rect_t bounds;

  if (row != NULL && gtk_widget_compute_bounds (row, GTK_WIDGET (self->rows), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + bounds.size.height);
  return --*(int *) frames_left > 0;
}

static void
scroll_soon (GtkWidget *widget)
{
  if (gtk_widget_get_mapped (widget))
    gtk_widget_add_tick_callback (widget, scroll_when_laid_out,
                                  g_memdup2 (&(int){ 2 }, sizeof (int)), g_free);
}

static void
ttt_move_list_class_init (TttMoveListClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-move-list");
}

static void
ttt_move_list_init (TttMoveList *self)
{
  self->rows = g_object_new (GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "max-children-per-line", 6,
                             "valign", GTK_ALIGN_START, NULL);
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->rows, "hexpand", TRUE,
                                 "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->scroller));
  ttt_widget_set_name (GTK_WIDGET (self->rows), _ ("Moves"));
  g_signal_connect_object (self->rows, "selected-children-changed", G_CALLBACK (on_row_selected),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_after (self, "map", G_CALLBACK (scroll_soon), NULL);
}

static Row
add_row (TttMoveList *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 2, NULL);
  Row item = {
    .row = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", box, NULL),
    .mark = g_object_new (TTT_TYPE_ICON, NULL),
    .place = g_object_new (GTK_TYPE_LABEL, "width-chars", 4, "xalign", 0.0, NULL),
  };

  gtk_box_append (box, GTK_WIDGET (item.mark));
  gtk_box_append (box, GTK_WIDGET (item.place));
  gtk_flow_box_append (self->rows, item.row);
  return item;
}

static void
show_row (const Row *item, const TttReview *review, int index)
{
  const TttPosition *final = ttt_review_get_final_position (review);
  TttMoveSummary summary = ttt_review_get_summary (review, index);
  gboolean is_marked = summary.verdict != TTT_VERDICT_OK;
  g_autofree char *place = g_strdup_printf ("%d%s", ttt_notation_get_number (final, summary.move),
                                            !is_marked        ? ""
                                            : summary.is_slip ? "▿"
                                                              : "▼");
  g_autofree char *name = ttt_text_describe_place (final, summary.mover, summary.move);

  if (is_marked)
    name = ttt_prose_join_take (name, ttt_prose_end_heading_take (g_strdup (
                                          summary.is_slip ? _ ("A slip") : _ ("A mistake"))));
  ttt_widget_set_text (item->place, place);
  ttt_widget_set_class (GTK_WIDGET (item->place), "strong", is_marked);
  ttt_icon_show (item->mark, summary.mover == TTT_MARK_X ? TTT_ICON_X : TTT_ICON_O);
  ttt_widget_set_class (item->row, "mark-x", summary.mover == TTT_MARK_X);
  ttt_widget_set_class (item->row, "mark-o", summary.mover == TTT_MARK_O);
  ttt_widget_set_name (item->row, name);
  gtk_widget_set_tooltip_text (gtk_widget_get_first_child (item->row), name);
}

void
ttt_move_list_show (TttMoveList *self, const TttReview *review, int index)
{
  self->index = index;
  self->first = index - index % MAX_ROWS;
  for (int i = 0; i < MAX_ROWS; i++)
    {
      gboolean is_used = self->first + i < ttt_review_get_length (review);

      if (is_used && self->items[i].row == NULL)
        self->items[i] = add_row (self);
      if (is_used)
        show_row (&self->items[i], review, self->first + i);
      if (self->items[i].row != NULL)
        gtk_widget_set_visible (self->items[i].row, is_used);
    }
  gtk_flow_box_select_child (self->rows, GTK_FLOW_BOX_CHILD (self->items[index % MAX_ROWS].row));
  if (gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    gtk_widget_grab_focus (self->items[index % MAX_ROWS].row);
  scroll_soon (GTK_WIDGET (self));
}
