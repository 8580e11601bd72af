#include "ttt-shrink-box.h"

#include "ttt-widget.h"

enum
{
  /* Other scripts stand taller than the Latin sample. */
  LINE_PERCENT = 110,
  MIN_PERCENT = 40,
  STEP_PERCENT = 4,
};

struct _TttShrinkBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TttShrinkBox, ttt_shrink_box, GTK_TYPE_WIDGET)

static gboolean
fits (GtkWidget *child, int width, int height)
{
  int needed;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &needed, NULL, NULL, NULL);
  if (needed > width)
    return FALSE;
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  return needed <= height;
}

static void
ttt_shrink_box_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = *natural = ttt_widget_get_line_height (widget) * LINE_PERCENT / 100;
}

static void
ttt_shrink_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int percent = 100;

  if (!gtk_widget_should_layout (child))
    return;
  while (percent > MIN_PERCENT && !fits (child, width * 100 / percent, height * 100 / percent))
    percent -= STEP_PERCENT;
  ttt_widget_allocate_zoomed (child, (GtkAllocation){ 0, 0, width, height }, (float) percent / 100);
}

static void
ttt_shrink_box_class_init (TttShrinkBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  widget_class->measure = ttt_shrink_box_measure;
  widget_class->size_allocate = ttt_shrink_box_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "ttt-shrink-box");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_shrink_box_init (TttShrinkBox *self)
{
}
