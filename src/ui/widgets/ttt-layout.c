#include "ttt-layout.h"

#include <math.h>

#include "ttt-floor-plan.h"
#include "ttt-widget.h"

enum
{
  MARGIN = 13,
  /* With more room than this, the text, the controls and the margin grow with the board. */
  ROOMY_BOARD = 520,
  ROOMY_MARGIN = 80,
};

static const float MAX_ZOOM = 1.5F;

static const char *const part_types[TTT_N_PARTS] = {
  [TTT_PART_HEADING] = "heading", [TTT_PART_BOARD] = "board",
  [TTT_PART_COACH] = "coach",     [TTT_PART_COACH_BUTTON] = "coach-button",
  [TTT_PART_OPTIONS] = "options", [TTT_PART_NEW_GAME] = "new-game",
  [TTT_PART_TOAST] = "toast",     [TTT_PART_MOVES] = "moves",
};

struct _TttLayout
{
  GtkWidget parent_instance;

  GtkWidget *parts[TTT_N_PARTS];
};

static void
ttt_layout_add_child (GtkBuildable *buildable,
                      GtkBuilder *builder,
                      GObject *child,
                      const char *type)
{
  TttLayout *self = TTT_LAYOUT (buildable);

  for (TttPart part = 0; part < TTT_N_PARTS; part++)
    if (g_strcmp0 (type, part_types[part]) == 0)
      self->parts[part] = GTK_WIDGET (child);
  gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (self));
}

static void
init_buildable (GtkBuildableIface *interface)
{
  interface->add_child = ttt_layout_add_child;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TttLayout,
                               ttt_layout,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE, init_buildable))

static gboolean
has_part (TttLayout *self, TttPart part)
{
  return self->parts[part] != NULL && gtk_widget_get_visible (self->parts[part]);
}

static int
get_width (TttLayout *self, TttPart part)
{
  int natural;

  gtk_widget_measure (self->parts[part], GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL,
                      NULL);
  return natural;
}

static int
get_height (TttLayout *self, TttPart part, int width)
{
  int natural;

  gtk_widget_measure (self->parts[part], GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL,
                      NULL);
  return natural;
}

static TttNeeds
get_needs (TttLayout *self)
{
  return (TttNeeds){
    .heading_height = get_height (self, TTT_PART_HEADING, -1),
    .coach_height = get_height (self, TTT_PART_COACH, -1),
    .row_height =
        MAX (get_height (self, TTT_PART_OPTIONS, -1), get_height (self, TTT_PART_NEW_GAME, -1)),
    .coach_button_width = get_width (self, TTT_PART_COACH_BUTTON),
    .button_width =
        MAX (get_width (self, TTT_PART_COACH_BUTTON), get_width (self, TTT_PART_NEW_GAME)),
    .options_width = get_width (self, TTT_PART_OPTIONS),
    .has_moves = has_part (self, TTT_PART_MOVES),
  };
}

static TttFloorPlan
plan_with_toast (TttLayout *self, const TttNeeds *needs, int width, int height)
{
  TttFloorPlan plan = ttt_floor_plan_make (needs, width, height);
  GdkRectangle *coach = &plan.areas[TTT_PART_COACH];
  int toast;

  if (!has_part (self, TTT_PART_TOAST))
    return plan;
  toast = get_height (self, TTT_PART_TOAST, coach->width);
  if (toast <= coach->height)
    {
      plan.areas[TTT_PART_TOAST] =
          (GdkRectangle){ coach->x, coach->y + (coach->height - toast) / 2, coach->width, toast };
      coach->width = 0;
      return plan;
    }

  toast = get_height (self, TTT_PART_TOAST, width);
  plan = ttt_floor_plan_make (
      needs, width,
      MAX (height - toast - TTT_FLOOR_PLAN_GAP, ttt_floor_plan_get_min_height (needs)));
  plan.areas[TTT_PART_TOAST] = (GdkRectangle){ 0, height - toast, width, toast };
  return plan;
}

static void
ttt_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttLayout *self = TTT_LAYOUT (widget);
  TttNeeds needs = get_needs (self);
  int board = ttt_floor_plan_make (&needs, width - 2 * MARGIN, height - 2 * MARGIN)
                  .areas[TTT_PART_BOARD]
                  .width;
  float zoom = CLAMP (floorf (4 * (float) board / ROOMY_BOARD) / 4, 1, MAX_ZOOM);
  int margin = MARGIN + (int) ((zoom - 1) * ROOMY_MARGIN);
  TttFloorPlan plan = plan_with_toast (self, &needs, (int) ((float) (width - 2 * margin) / zoom),
                                       (int) ((float) (height - 2 * margin) / zoom));

  for (TttPart part = 0; part < TTT_N_PARTS; part++)
    {
      const GdkRectangle *planned = &plan.areas[part];
      GtkAllocation area = { margin + (int) (zoom * (float) planned->x),
                             margin + (int) (zoom * (float) planned->y),
                             (int) (zoom * (float) planned->width),
                             (int) (zoom * (float) planned->height) };

      if (self->parts[part] == NULL)
        continue;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        area.x = width - area.x - area.width;
      gtk_widget_set_child_visible (self->parts[part], area.width > 0 || part == TTT_PART_BOARD);
      ttt_widget_allocate_zoomed (self->parts[part], area, part == TTT_PART_BOARD ? 1 : zoom);
    }
}

static void
ttt_layout_measure (GtkWidget *widget,
                    GtkOrientation orientation,
                    int for_size,
                    int *minimum,
                    int *natural,
                    int *minimum_baseline,
                    int *natural_baseline)
{
  TttNeeds needs = get_needs (TTT_LAYOUT (widget));

  *minimum = *natural = 2 * MARGIN + (orientation == GTK_ORIENTATION_HORIZONTAL
                                          ? ttt_floor_plan_get_min_width (&needs)
                                          : ttt_floor_plan_get_min_height (&needs));
}

static void
ttt_layout_class_init (TttLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  widget_class->measure = ttt_layout_measure;
  widget_class->size_allocate = ttt_layout_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_layout_init (TttLayout *self)
{
  GtkWidget *panel =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (panel, "side-panel");
  gtk_widget_set_parent (panel, GTK_WIDGET (self));
  self->parts[TTT_PART_PANEL] = panel;
}
