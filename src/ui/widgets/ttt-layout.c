#include "ttt-layout.h"

#include "ttt-widget.h"

enum
{
  MARGIN = 13,
  GAP = 8,
  /* A page that is narrower or lower than this has less space around and between its parts. */
  CRAMPED_SIZE = 380,
  CRAMPED_MARGIN = 8,
  CRAMPED_GAP = 5,
  /* With more room than this, the text, the controls and the margin grow with the board. */
  ROOMY_BOARD = 600,
  ROOMY_MARGIN = 80,
  /* A heading has room for scripts that stand taller than the Latin sample. */
  LINE_PERCENT = 110,
  MIN_PERCENT = 40,
  STEP_PERCENT = 4,
};

static const double CARD_LINES = 2.7;

static const char *const part_types[TTT_N_PARTS] = {
  [TTT_PART_LEAD] = "lead",       [TTT_PART_FIRST_CARD] = "first-card",
  [TTT_PART_DRAWS] = "draws",     [TTT_PART_SECOND_CARD] = "second-card",
  [TTT_PART_HEADING] = "heading", [TTT_PART_BOARD] = "board",
  [TTT_PART_COACH] = "coach",     [TTT_PART_TOOLS] = "tools",
  [TTT_PART_MOVES] = "moves",     [TTT_PART_OPTIONS] = "options",
  [TTT_PART_EXIT] = "exit",       [TTT_PART_TOAST] = "toast",
};

struct _TttLayout
{
  GtkWidget parent_instance;

  TttPlanKind kind;
  GtkWidget *parts[TTT_N_PARTS];
  GtkWidget *children[TTT_N_PARTS]; /* Each part, or the scrolled window around it */
};

static gboolean
scroll_to_end (gpointer adjustment)
{
  gtk_adjustment_set_value (adjustment, gtk_adjustment_get_upper (adjustment));
  return G_SOURCE_REMOVE;
}

/* A question ends in its buttons, which must be in sight. GTK is still placing them at this point.
 */
static void
reset_scroll (GtkAdjustment *adjustment, GParamSpec *pspec, GtkWidget *words)
{
  gtk_adjustment_set_value (adjustment, 0);
  if (gtk_widget_has_css_class (words, "question"))
    g_idle_add_full (G_PRIORITY_DEFAULT, scroll_to_end, g_object_ref (adjustment), g_object_unref);
}

static GtkWidget *
new_scroller (GtkWidget *words)
{
  GtkScrolledWindow *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", words, "hscrollbar-policy", GTK_POLICY_NEVER,
                    "overlay-scrolling", FALSE, NULL);

  g_object_bind_property (words, "visible", scroller, "visible", G_BINDING_SYNC_CREATE);
  /* A scrolled window would be a tab stop even with nothing in it to press. */
  g_object_bind_property (words, "can-focus", scroller, "can-focus", G_BINDING_SYNC_CREATE);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (scroller), "notify::upper",
                           G_CALLBACK (reset_scroll), words, 0);
  return GTK_WIDGET (scroller);
}

static void
ttt_layout_add_child (GtkBuildable *buildable,
                      GtkBuilder *builder,
                      GObject *child,
                      const char *type)
{
  TttLayout *self = TTT_LAYOUT (buildable);
  GtkWidget *widget = GTK_WIDGET (child);

  for (TttPart part = 0; part < TTT_N_PARTS; part++)
    if (g_strcmp0 (type, part_types[part]) == 0)
      {
        self->parts[part] = widget;
        self->children[part] =
            part == TTT_PART_COACH || part == TTT_PART_TOAST ? new_scroller (widget) : widget;
        gtk_widget_set_parent (self->children[part], GTK_WIDGET (self));
      }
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

static TttNeeds
get_needs (TttLayout *self, int gap)
{
  int line = ttt_widget_get_line_height (GTK_WIDGET (self));

  return (TttNeeds){
    .gap = gap,
    .line_height = line,
    .lead_height = self->parts[TTT_PART_FIRST_CARD] != NULL
                       ? (int) (CARD_LINES * line)
                       : ttt_widget_measure_height (self->parts[TTT_PART_LEAD], -1),
    .heading_height = ttt_widget_measure_height (self->parts[TTT_PART_HEADING], -1),
    .row_height = MAX (ttt_widget_measure_height (self->parts[TTT_PART_OPTIONS], -1),
                       ttt_widget_measure_height (self->parts[TTT_PART_EXIT], -1)),
    .tools_width = ttt_widget_measure_width (self->parts[TTT_PART_TOOLS]),
    .options_width = ttt_widget_measure_width (self->parts[TTT_PART_OPTIONS]),
    .exit_width = ttt_widget_measure_width (self->parts[TTT_PART_EXIT]),
    .has_cards = has_part (self, TTT_PART_FIRST_CARD),
    .kind = self->kind,
  };
}

static void
center_words (TttLayout *self, TttPart part, GdkRectangle *area)
{
  /* Without the extra gap, rounding in the zoom would wrap the last word. */
  int width = MIN (area->width, ttt_widget_measure_width (self->parts[part]) + GAP);

  area->x += (area->width - width) / 2;
  area->width = width;
}

/* The toast takes the coach's place if it fits there, or else the larger of that and its own. */
static void
place_toast (TttLayout *self, TttFloorPlan *plan)
{
  GdkRectangle *toast = &plan->areas[TTT_PART_TOAST];
  GdkRectangle coach = plan->areas[TTT_PART_COACH];

  if (ttt_widget_measure_height (self->parts[TTT_PART_TOAST], coach.width) <= coach.height ||
      coach.width * coach.height >= toast->width * toast->height)
    *toast = coach;
}

static TttFloorPlan
make_plan (TttLayout *self, const TttNeeds *needs, int width, int height)
{
  TttFloorPlan plan = ttt_floor_plan_make (needs, width, height);

  if (has_part (self, TTT_PART_TOAST))
    place_toast (self, &plan);
  if (plan.is_centered)
    {
      center_words (self, TTT_PART_COACH, &plan.areas[TTT_PART_COACH]);
      center_words (self, TTT_PART_TOAST, &plan.areas[TTT_PART_TOAST]);
    }
  return plan;
}

static void
ttt_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttLayout *self = TTT_LAYOUT (widget);
  gboolean is_cramped = MIN (width, height) < CRAMPED_SIZE;
  TttNeeds needs = get_needs (self, is_cramped ? CRAMPED_GAP : GAP);
  int board = ttt_floor_plan_make (&needs, width, height).areas[TTT_PART_BOARD].width;
  float zoom = ttt_widget_choose_zoom (board, ROOMY_BOARD);
  int margin = is_cramped ? CRAMPED_MARGIN : MARGIN + (int) ((zoom - 1) * ROOMY_MARGIN);
  TttFloorPlan plan = make_plan (self, &needs, (int) ((float) (width - 2 * margin) / zoom),
                                 (int) ((float) (height - 2 * margin) / zoom));

  for (TttPart part = 0; part < TTT_N_PARTS; part++)
    {
      const GdkRectangle *planned = &plan.areas[part];
      GtkAllocation area = { margin + (int) (zoom * (float) planned->x),
                             margin + (int) (zoom * (float) planned->y),
                             (int) (zoom * (float) planned->width),
                             (int) (zoom * (float) planned->height) };
      gboolean is_covered = part != TTT_PART_TOAST && has_part (self, TTT_PART_TOAST) &&
                            gdk_rectangle_intersect (planned, &plan.areas[TTT_PART_TOAST], NULL);

      if (!has_part (self, part))
        continue;
      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        area.x = width - area.x - area.width;
      gtk_widget_set_child_visible (self->children[part], area.width > 0);
      /* Hiding it would change the order of Tab. */
      gtk_widget_set_opacity (self->children[part], is_covered ? 0 : 1);
      gtk_widget_set_can_target (self->children[part], !is_covered);
      ttt_widget_allocate_zoomed (self->children[part], area, part == TTT_PART_BOARD ? 1 : zoom);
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
  TttNeeds needs = get_needs (TTT_LAYOUT (widget), CRAMPED_GAP);

  *minimum = *natural = 2 * CRAMPED_MARGIN + (orientation == GTK_ORIENTATION_HORIZONTAL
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
  gtk_widget_class_set_css_name (widget_class, "ttt-layout");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_layout_init (TttLayout *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

void
ttt_layout_set_kind (TttLayout *self, TttPlanKind kind)
{
  if (self->kind != kind)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  self->kind = kind;
}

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
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_shrink_box_init (TttShrinkBox *self)
{
}
