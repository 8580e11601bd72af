#include "ttt-layout.h"

#include <math.h>

#include "ttt-widget.h"

enum
{
  HEADING,
  BOARD,
  COACH,
  COACH_BUTTON,
  OPTIONS,
  NEW_GAME,
  N_PARTS,
};

enum
{
  GAP = 8,
  MIN_BOARD = 120,
  SIDE_WIDTH = 300,
  SIDE_GAP = 36,
  /* With more room than this, the text and the controls grow with the board. */
  ROOMY_BOARD = 520,
  ROOMY_MARGIN = 80,
};

static const float MAX_ZOOM = 1.5F;

struct _TttLayout
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TttLayout, ttt_layout, GTK_TYPE_WIDGET)

/* Sizes that do not depend on what any label says at the moment. */
typedef struct
{
  GtkWidget *parts[N_PARTS];
  int heading_height;
  int coach_height;
  int row_height;
  int button_width;
  int options_width;
} Needs;

typedef struct
{
  GtkAllocation areas[N_PARTS];
} Plan;

static int
measure (GtkWidget *widget, GtkOrientation orientation)
{
  int natural;

  gtk_widget_measure (widget, orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

static Needs
get_needs (GtkWidget *widget)
{
  Needs needs = { .parts = { gtk_widget_get_first_child (widget) } };
  GtkWidget **parts = needs.parts;

  for (int i = 1; i < N_PARTS; i++)
    parts[i] = gtk_widget_get_next_sibling (parts[i - 1]);
  needs.heading_height = measure (parts[HEADING], GTK_ORIENTATION_VERTICAL);
  needs.coach_height = measure (parts[COACH], GTK_ORIENTATION_VERTICAL);
  needs.row_height = MAX (measure (parts[OPTIONS], GTK_ORIENTATION_VERTICAL),
                          measure (parts[NEW_GAME], GTK_ORIENTATION_VERTICAL));
  needs.button_width = MAX (measure (parts[COACH_BUTTON], GTK_ORIENTATION_HORIZONTAL),
                            measure (parts[NEW_GAME], GTK_ORIENTATION_HORIZONTAL));
  needs.options_width = measure (parts[OPTIONS], GTK_ORIENTATION_HORIZONTAL);
  return needs;
}

static int
get_narrowest (const Needs *needs)
{
  return MAX (needs->options_width, 2 * needs->button_width + GAP);
}

/* The width at which the options and New Game can share a row. */
static int
get_shared_row_width (const Needs *needs)
{
  return needs->options_width + GAP + needs->button_width;
}

static int
get_footer_height (const Needs *needs, int width)
{
  int n_rows = width >= get_shared_row_width (needs) ? 1 : 2;

  return needs->coach_height + n_rows * (GAP + needs->row_height);
}

static void
plan_footer (const Needs *needs, Plan *plan, int x, int y, int width)
{
  int row = needs->row_height;
  int below = y + needs->coach_height + GAP;
  gboolean shared = width >= get_shared_row_width (needs);
  int button =
      shared ? MAX (needs->button_width, MIN (width * 3 / 10, width - GAP - needs->options_width))
             : (width - GAP) / 2;
  int rest = shared ? width - GAP - button : width;

  plan->areas[COACH] = (GtkAllocation){ x, y, rest, needs->coach_height };
  plan->areas[NEW_GAME] = (GtkAllocation){ x + width - button, below, button, row };
  plan->areas[OPTIONS] = (GtkAllocation){ x, shared ? below : below + row + GAP, rest, row };
  if (shared)
    plan->areas[COACH_BUTTON] =
        (GtkAllocation){ x + width - button, y + (needs->coach_height - row) / 2, button, row };
  else
    plan->areas[COACH_BUTTON] = (GtkAllocation){ x, below, button, row };
}

static Plan
plan_tall (const Needs *needs, int width, int height)
{
  int others = needs->heading_height + 2 * GAP + get_footer_height (needs, width);
  int side = CLAMP (height - others, 0, width);
  int column =
      MAX (side, width >= get_shared_row_width (needs) ? get_shared_row_width (needs) : width);
  int x = (width - column) / 2;
  int y = (height - others - side) / 2;
  Plan plan;

  plan.areas[HEADING] = (GtkAllocation){ x, y, column, needs->heading_height };
  y += needs->heading_height + GAP;
  plan.areas[BOARD] = (GtkAllocation){ (width - side) / 2, y, side, side };
  plan_footer (needs, &plan, x, y + side + GAP, column);
  return plan;
}

static Plan
plan_wide (const Needs *needs, int width, int height)
{
  int column = MAX (SIDE_WIDTH, get_narrowest (needs));
  int side = CLAMP (width - SIDE_GAP - column, 0, height);
  int others = needs->heading_height + 2 * GAP + get_footer_height (needs, column);
  int x = (width - side - SIDE_GAP - column) / 2;
  int y = (height - others) / 2;
  Plan plan;

  plan.areas[BOARD] = (GtkAllocation){ x, (height - side) / 2, side, side };
  x += side + SIDE_GAP;
  plan.areas[HEADING] = (GtkAllocation){ x, y, column, needs->heading_height };
  plan_footer (needs, &plan, x, y + needs->heading_height + 2 * GAP, column);
  return plan;
}

static Plan
plan_best (const Needs *needs, int width, int height)
{
  Plan tall = plan_tall (needs, width, height);
  Plan wide = plan_wide (needs, width, height);

  return wide.areas[BOARD].width > tall.areas[BOARD].width ? wide : tall;
}

static void
ttt_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Needs needs = get_needs (widget);
  float roominess = (float) plan_best (&needs, width, height).areas[BOARD].width / ROOMY_BOARD;
  float zoom = CLAMP (floorf (4 * roominess) / 4, 1, MAX_ZOOM);
  int margin = (int) ((zoom - 1) * ROOMY_MARGIN);
  Plan plan = plan_best (&needs, (int) ((float) (width - 2 * margin) / zoom),
                         (int) ((float) (height - 2 * margin) / zoom));

  for (int i = 0; i < N_PARTS; i++)
    {
      const GtkAllocation *planned = &plan.areas[i];
      GtkAllocation area = { margin + (int) (zoom * (float) planned->x),
                             margin + (int) (zoom * (float) planned->y),
                             (int) (zoom * (float) planned->width),
                             (int) (zoom * (float) planned->height) };

      if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
        area.x = width - area.x - area.width;
      ttt_widget_allocate_zoomed (needs.parts[i], area, i == BOARD ? 1 : zoom);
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
  Needs needs = get_needs (widget);

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = get_narrowest (&needs);
  else
    *minimum = needs.heading_height + 2 * GAP + MIN_BOARD + get_footer_height (&needs, 0);
  *natural = *minimum;
}

static void
ttt_layout_dispose (GObject *object)
{
  ttt_widget_remove_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (ttt_layout_parent_class)->dispose (object);
}

static void
ttt_layout_class_init (TttLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_layout_dispose;
  widget_class->measure = ttt_layout_measure;
  widget_class->size_allocate = ttt_layout_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "layout");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_layout_init (TttLayout *self)
{
}
