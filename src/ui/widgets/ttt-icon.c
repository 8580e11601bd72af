#include "ttt-icon.h"

#include <math.h>

#include "ttt-paint.h"

enum
{
  PROP_SHAPE = 1,
  SIZE = 16,
  MAX_STROKES = 3,
};

typedef struct
{
  const char *name;
  guint8 strokes[MAX_STROKES][4]; /* From x, y to x, y */
  gboolean hooked;
} Shape;

static const Shape shapes[] = {
  { "undo", { { 6, 2, 2, 6 }, { 6, 10, 2, 6 }, { 2, 6, 10, 6 } }, .hooked = TRUE },
  { "back", { { 10, 3, 5, 8 }, { 5, 8, 10, 13 } } },
  { "down", { { 4, 6, 8, 10 }, { 8, 10, 12, 6 } } },
  { "check", { { 3, 9, 6, 12 }, { 6, 12, 13, 5 } } },
  { "close", { { 4, 4, 12, 12 }, { 12, 4, 4, 12 } } },
  { "menu", { { 2, 3, 14, 3 }, { 2, 8, 14, 8 }, { 2, 13, 14, 13 } } },
};

struct _TttIcon
{
  GObject parent_instance;

  const Shape *shape;
};

static void
trace (const Shape *shape, cairo_t *cr)
{
  for (int i = 0; i < MAX_STROKES && shape->strokes[i][0] != 0; i++)
    {
      cairo_move_to (cr, shape->strokes[i][0], shape->strokes[i][1]);
      cairo_line_to (cr, shape->strokes[i][2], shape->strokes[i][3]);
    }
  if (shape->hooked)
    {
      cairo_arc (cr, 10, 10, 4, -G_PI_2, G_PI_2);
      cairo_line_to (cr, 7, 14);
    }
}

static void
ttt_icon_snapshot_symbolic (GtkSymbolicPaintable *paintable,
                            GdkSnapshot *snapshot,
                            double width,
                            double height,
                            const GdkRGBA *colors,
                            gsize n_colors)
{
  g_autoptr (cairo_t) cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  cairo_translate (cr, floor ((width - SIZE) / 2), floor ((height - SIZE) / 2));
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (cr, 2);
  gdk_cairo_set_source_rgba (cr, &colors[GTK_SYMBOLIC_COLOR_FOREGROUND]);
  trace (TTT_ICON (paintable)->shape, cr);
  cairo_stroke (cr);
}

static void
init_symbolic_paintable (GtkSymbolicPaintableInterface *interface)
{
  interface->snapshot_symbolic = ttt_icon_snapshot_symbolic;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (TttIcon,
                               ttt_icon,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, NULL)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_SYMBOLIC_PAINTABLE,
                                                          init_symbolic_paintable))

static void
ttt_icon_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  for (guint i = 0; i < G_N_ELEMENTS (shapes); i++)
    if (g_strcmp0 (g_value_get_string (value), shapes[i].name) == 0)
      TTT_ICON (object)->shape = &shapes[i];
  g_return_if_fail (TTT_ICON (object)->shape != NULL);
}

static void
ttt_icon_class_init (TttIconClass *klass)
{
  G_OBJECT_CLASS (klass)->set_property = ttt_icon_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SHAPE,
      g_param_spec_string ("shape", NULL, NULL, NULL,
                           G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS));
}

static void
ttt_icon_init (TttIcon *self)
{
}

GtkWidget *
ttt_icon_new_image (const char *shape)
{
  g_autoptr (TttIcon) icon = g_object_new (TTT_TYPE_ICON, "shape", shape, NULL);

  return g_object_new (GTK_TYPE_IMAGE, "paintable", icon, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}
