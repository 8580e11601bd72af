#include "picture.h"

#include <math.h>

#include "window-fixture.h"

static GskRenderNode *
get_last_frame (GtkWidget *native, float zoom)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (native);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_snapshot_scale (snapshot, zoom, zoom);
  gdk_paintable_snapshot (paintable, snapshot, gdk_paintable_get_intrinsic_width (paintable),
                          gdk_paintable_get_intrinsic_height (paintable));
  return gtk_snapshot_free_to_node (snapshot);
}

Picture *
take_picture (GtkWidget *widget, float zoom)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  graphene_rect_t whole;
  graphene_rect_t area;
  Picture *picture;

  /* A widget has no picture from when it changes until it is drawn. */
  wait_until ((node = get_last_frame (native, zoom)) != NULL);
  require (gtk_widget_compute_bounds (native, native, &whole) &&
           gtk_widget_compute_bounds (widget, native, &area));
  graphene_rect_offset (&area, -whole.origin.x, -whole.origin.y);
  graphene_rect_scale (&area, zoom, zoom, &area);
  graphene_rect_round_extents (&area, &area);
  texture =
      gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (native)), node, &area);

  picture = g_malloc (sizeof *picture + sizeof (guint32) * gdk_texture_get_width (texture) *
                                            gdk_texture_get_height (texture));
  picture->width = gdk_texture_get_width (texture);
  picture->height = gdk_texture_get_height (texture);
  gdk_texture_download (texture, (guchar *) picture->pixels, sizeof (guint32) * picture->width);
  return picture;
}

GBytes *
draw_now (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  /* GTK 4.8's GL renderer may mistake a new node for a freed one at the same address. */
  g_autoptr (GskRenderer) renderer = gsk_cairo_renderer_new ();

  require (gsk_renderer_realize (renderer, NULL, NULL));
  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (renderer, node, NULL);
  gsk_renderer_unrealize (renderer);
  return gdk_texture_save_to_png_bytes (texture);
}

static double
linearize (guint32 byte)
{
  double channel = (byte & 0xFF) / 255.0;

  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

double
get_luminance (guint32 pixel)
{
  return 0.2126 * linearize (pixel >> 16) + 0.7152 * linearize (pixel >> 8) +
         0.0722 * linearize (pixel);
}

double
get_contrast (guint32 a, guint32 b)
{
  double ratio = (get_luminance (a) + 0.05) / (get_luminance (b) + 0.05);

  return MAX (ratio, 1 / ratio);
}

static GHashTable *
count_pixels (const Picture *picture)
{
  GHashTable *counts = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < picture->width * picture->height; i++)
    {
      gpointer pixel = GUINT_TO_POINTER (picture->pixels[i]);

      g_hash_table_insert (
          counts, pixel,
          GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (counts, pixel)) + 1));
    }
  return counts;
}

guint32
get_commonest_pixel (const Picture *picture)
{
  g_autoptr (GHashTable) counts = count_pixels (picture);
  GHashTableIter each;
  gpointer commonest = NULL;
  gpointer pixel;
  gpointer count;

  for (g_hash_table_iter_init (&each, counts); g_hash_table_iter_next (&each, &pixel, &count);)
    if (GPOINTER_TO_INT (count) > GPOINTER_TO_INT (g_hash_table_lookup (counts, commonest)))
      commonest = pixel;
  return GPOINTER_TO_UINT (commonest);
}

double
get_ink_contrast (GtkWidget *widget)
{
  /* Enlarged, so that thin strokes reach their full colour. */
  g_autofree Picture *picture = take_picture (widget, 3);
  g_autoptr (GHashTable) counts = count_pixels (picture);
  guint32 ground = get_commonest_pixel (picture);
  GHashTableIter each;
  gpointer pixel;
  double best = 1;

  for (g_hash_table_iter_init (&each, counts); g_hash_table_iter_next (&each, &pixel, NULL);)
    best = MAX (best, get_contrast (ground, GPOINTER_TO_UINT (pixel)));
  return best;
}
