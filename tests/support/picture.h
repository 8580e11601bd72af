/* Pictures of what a window or a menu has drawn. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  int width;
  int height;
  guint32 pixels[]; /* ARGB */
} Picture;

/* The area of @widget, enlarged by @zoom, with all that lies beneath it, as it is next or was last
 * drawn. Free it with g_free(). */
Picture *take_picture (GtkWidget *widget, float zoom);

/* What @widget would draw at this moment, as a PNG. A frame may come too late to catch an
 * animation. */
GBytes *draw_now (GtkWidget *widget);

/* Luminance and contrast are those of WCAG 2. */
double get_luminance (guint32 pixel);
double get_contrast (guint32 a, guint32 b);

guint32 get_commonest_pixel (const Picture *picture);

/* Between the commonest pixel and the one least like it. */
double get_ink_contrast (GtkWidget *widget);
