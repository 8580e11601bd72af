/* A small picture of a position. CSS gives it its size. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-position.h"

#define TTT_TYPE_THUMBNAIL (ttt_thumbnail_get_type ())
G_DECLARE_FINAL_TYPE (TttThumbnail, ttt_thumbnail, TTT, THUMBNAIL, GtkWidget)

void ttt_thumbnail_show (TttThumbnail *self, const TttPosition *position);
