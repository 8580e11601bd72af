#include "ttt-shrink-box.h"

#include "ttt-widget.h"

enum
{
  PROP_LINES = 1,
  MIN_PERCENT = 40,
  STEP_PERCENT = 4,
};

struct _TttShrinkBox
{
  GtkWidget parent_instance;

  double lines;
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
  g_autoptr (PangoLayout) sample = NULL;
  int line_height = 0;

  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      sample = gtk_widget_create_pango_layout (widget, "X");
      pango_layout_get_pixel_size (sample, NULL, &line_height);
    }
  *minimum = *natural = (int) (TTT_SHRINK_BOX (widget)->lines * line_height);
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
ttt_shrink_box_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TTT_SHRINK_BOX (object)->lines = g_value_get_double (value);
}

static void
ttt_shrink_box_class_init (TttShrinkBoxClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ttt_shrink_box_set_property;
  object_class->dispose = ttt_widget_dispose;
  widget_class->measure = ttt_shrink_box_measure;
  widget_class->size_allocate = ttt_shrink_box_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "ttt-shrink-box");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_object_class_install_property (
      object_class, PROP_LINES,
      g_param_spec_double ("lines", NULL, NULL, 1, 10, 1,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
ttt_shrink_box_init (TttShrinkBox *self)
{
}
