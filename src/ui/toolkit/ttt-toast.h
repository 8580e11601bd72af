/* A short message that is shown and spoken. */
#pragma once

#include <gtk/gtk.h>

enum
{
  TTT_TOAST_BRIEF_SECONDS = 3,
  TTT_TOAST_LONG_SECONDS = 12,
};

#define TTT_TYPE_TOAST (ttt_toast_get_type ())
G_DECLARE_FINAL_TYPE (TttToast, ttt_toast, TTT, TOAST, GtkBox)

/* It goes away after @seconds. */
void ttt_toast_show (TttToast *self, const char *text, guint seconds);

/* Warnings add up, and stay until they are dismissed. */
void ttt_toast_warn (TttToast *self, const char *text);

/* Takes back a warning that is no longer true. */
void ttt_toast_withdraw (TttToast *self, const char *text);

/* Returns whether one was showing. */
gboolean ttt_toast_dismiss (TttToast *self);

/* Dismisses a message that would have gone by itself. */
void ttt_toast_expire (TttToast *self);

/* Hides @self, and has @next show its warnings. */
void ttt_toast_hand_over (TttToast *self, TttToast *next);
