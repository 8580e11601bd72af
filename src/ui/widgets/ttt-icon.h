/* A small drawing: a ring, a tick, a star, a trophy, a move's sign or a position. CSS gives it its
 * size. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-position.h"

typedef enum
{
  TTT_ICON_OPEN,
  TTT_ICON_CURRENT,
  TTT_ICON_HELPED,
  TTT_ICON_DONE,
  TTT_ICON_STAR,
  TTT_ICON_TROPHY,
  TTT_ICON_THUMBNAIL, /* Only ttt_icon_show_position() sets this */
  TTT_ICON_SIGN,      /* Add a TttSign to this */
} TttIconKind;

#define TTT_TYPE_ICON (ttt_icon_get_type ())
G_DECLARE_FINAL_TYPE (TttIcon, ttt_icon, TTT, ICON, GtkWidget)

GtkWidget *ttt_icon_new (TttIconKind kind);
GtkWidget *ttt_icon_new_for_rules (TttRulesId rules);
void ttt_icon_show (TttIcon *self, TttIconKind kind);
void ttt_icon_show_position (TttIcon *self, const TttPosition *position);
