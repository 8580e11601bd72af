#include "ttt-columns.h"

#include <math.h>

#include "ttt-widget.h"

enum
{
  MAX_COLUMNS = 3,
  SPACING = 18,
  /* A column's width, in lines of text. */
  MIN_LINES = 17,
  MAX_LINES = 29,
  /* In more width than this, everything is drawn larger. */
  ROOMY_LINES = 62,
};

struct _TttColumns
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TttColumns, ttt_columns, GTK_TYPE_WIDGET)

/* Returns the least width that all of them fit in. */
static int
survey_children (GtkWidget *widget, int *n_visible)
{
  int widest = 0;
  int least;

  *n_visible = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
      widest = MAX (widest, least);
      *n_visible += gtk_widget_get_visible (child);
    }
  return widest;
}

static int
add_heights (GtkWidget *widget, int width)
{
  int total = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    total += ttt_widget_measure_height (child, width);
  return total;
}

/* Returns the height that they need in @full_width. */
static int
arrange (GtkWidget *widget, int full_width, gboolean allocate)
{
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  int line = ttt_widget_get_line_height (widget);
  float zoom = ttt_widget_choose_zoom (full_width, ROOMY_LINES * line);
  int width = (int) ((float) full_width / zoom);
  int n_visible;
  int least = survey_children (widget, &n_visible);
  int n_fitting = (width + SPACING) / (MAX (least, MIN_LINES * line) + SPACING);
  int n_columns = MAX (1, MIN (n_fitting, MIN (n_visible, MAX_COLUMNS)));
  int pitch =
      MAX (least + SPACING, MIN ((width + SPACING) / n_columns, MAX_LINES * line + SPACING));
  int share = add_heights (widget, pitch - SPACING) / n_columns;
  int start = (width + SPACING - n_columns * pitch) / 2;
  int column = 0;
  int y = 0;
  int tallest = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int height = ttt_widget_measure_height (child, pitch - SPACING);
      graphene_point_t corner;

      if (!gtk_widget_get_visible (child))
        continue;
      if (y > 0 && y + height / 2 > share && column < n_columns - 1)
        {
          column++;
          y = 0;
        }
      corner =
          GRAPHENE_POINT_INIT (start + (is_mirrored ? n_columns - 1 - column : column) * pitch, y);
      if (allocate)
        gtk_widget_allocate (
            child, pitch - SPACING, height, -1,
            gsk_transform_translate (gsk_transform_scale (NULL, zoom, zoom), &corner));
      tallest = MAX (tallest, y + height);
      y += height + SPACING;
    }
  return (int) ceilf (zoom * (float) tallest);
}

static GtkSizeRequestMode
ttt_columns_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ttt_columns_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  int n_visible;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = *natural = survey_children (widget, &n_visible);
  else if (for_size >= 0)
    *minimum = *natural = arrange (widget, for_size, FALSE);
}

static void
ttt_columns_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  arrange (widget, width, TRUE);
}

static gboolean
ttt_columns_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (!is_forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (ttt_columns_parent_class)->focus (widget, direction);
  if (child == NULL)
    child = is_forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  while (child != NULL && !gtk_widget_child_focus (child, direction))
    child = is_forward ? gtk_widget_get_next_sibling (child) : gtk_widget_get_prev_sibling (child);
  return child != NULL;
}

static void
ttt_columns_class_init (TttColumnsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  widget_class->get_request_mode = ttt_columns_get_request_mode;
  widget_class->measure = ttt_columns_measure;
  widget_class->size_allocate = ttt_columns_size_allocate;
  widget_class->focus = ttt_columns_focus;
  gtk_widget_class_set_css_name (widget_class, "ttt-columns");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_columns_init (TttColumns *self)
{
}
