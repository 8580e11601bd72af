/* A small sign of whether something is done. CSS gives it its size. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  TTT_BADGE_OPEN,
  TTT_BADGE_CURRENT,
  TTT_BADGE_HELPED,
  TTT_BADGE_DONE,
  TTT_BADGE_NO_STAR,
  TTT_BADGE_STAR,
} TttBadgeKind;

#define TTT_TYPE_BADGE (ttt_badge_get_type ())
G_DECLARE_FINAL_TYPE (TttBadge, ttt_badge, TTT, BADGE, GtkWidget)

void ttt_badge_show (TttBadge *self, TttBadgeKind kind);
