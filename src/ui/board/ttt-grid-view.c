#include "ttt-grid-view.h"

#include <math.h>

#include "ttt-grid-overlay.h"
#include "ttt-widget.h"

struct _TttGridView
{
  GtkWidget parent_instance;

  GtkWidget *grid;
  TttGridOverlay *overlay;
  double margin;
};

G_DEFINE_FINAL_TYPE (TttGridView, ttt_grid_view, GTK_TYPE_WIDGET)

static void
ttt_grid_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttGridView *self = TTT_GRID_VIEW (widget);
  /* A multiple of three, so that all squares are the same size. */
  int side = 3 * (int) lround (MIN (width, height) * (1 - 2 * self->margin) / 3);
  GtkAllocation area = { (width - side) / 2, (height - side) / 2, side, side };

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_size_allocate (child, &area, -1);
    }
}

static void
ttt_grid_view_class_init (TttGridViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = ttt_grid_view_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_grid_view_init (TttGridView *self)
{
  self->grid =
      g_object_new (GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  self->overlay = g_object_new (TTT_TYPE_GRID_OVERLAY, NULL);
  /* Square 1 is the top left in every language. */
  gtk_widget_set_direction (self->grid, GTK_TEXT_DIR_LTR);
  gtk_widget_set_parent (self->grid, GTK_WIDGET (self));
  gtk_widget_set_parent (GTK_WIDGET (self->overlay), GTK_WIDGET (self));
}

TttGridView *
ttt_grid_view_new (double margin)
{
  TttGridView *self = g_object_new (TTT_TYPE_GRID_VIEW, NULL);

  self->margin = margin;
  return self;
}

void
ttt_grid_view_attach (TttGridView *self, GtkWidget *child, int square)
{
  gtk_grid_attach (GTK_GRID (self->grid), child, square % 3, square / 3, 1, 1);
}

void
ttt_grid_view_set_look (TttGridView *self, TttGridLook look)
{
  ttt_grid_overlay_set_look (self->overlay, &look);
}

void
ttt_grid_view_play_ending (TttGridView *self)
{
  ttt_grid_overlay_play_ending (self->overlay);
}
