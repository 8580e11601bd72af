/* A brief shower of confetti from the middle of its area. It takes no clicks, and otherwise draws
 * nothing. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_CONFETTI (ttt_confetti_get_type ())
G_DECLARE_FINAL_TYPE (TttConfetti, ttt_confetti, TTT, CONFETTI, GtkWidget)

void ttt_confetti_throw (TttConfetti *self);
void ttt_confetti_clear (TttConfetti *self);
