#include "ttt-clamp.h"

#include "ttt-widget.h"

enum
{
  MAX_WIDTH = 560,
};

struct _TttClamp
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TttClamp, ttt_clamp, GTK_TYPE_WIDGET)

static int
get_child_width (GtkWidget *widget, int width)
{
  int least;

  gtk_widget_measure (gtk_widget_get_first_child (widget), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                      NULL, NULL, NULL);
  return MAX (least, MIN (width, MAX_WIDTH));
}

static GtkSizeRequestMode
ttt_clamp_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ttt_clamp_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  gboolean is_height = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;

  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation,
                      is_height ? get_child_width (widget, for_size) : -1, minimum, natural, NULL,
                      NULL);
}

static void
ttt_clamp_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int used = get_child_width (widget, width);

  gtk_widget_size_allocate (gtk_widget_get_first_child (widget),
                            &(GtkAllocation){ (width - used) / 2, 0, used, height }, -1);
}

static void
ttt_clamp_class_init (TttClampClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  widget_class->get_request_mode = ttt_clamp_get_request_mode;
  widget_class->measure = ttt_clamp_measure;
  widget_class->size_allocate = ttt_clamp_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_clamp_init (TttClamp *self)
{
}
