/* Small things that several widgets need and GTK 4.8 does not offer. */
#pragma once

#include <gtk/gtk.h>

/* The “dispose” of a direct subclass of GtkWidget, which has to unparent its own children. */
void ttt_widget_dispose (GObject *object);

/* Sets what a screen reader calls @widget. */
void ttt_widget_set_name (GtkWidget *widget, const char *name);

/* The same, with a @detail that is read after the name. That may be NULL. */
void ttt_widget_set_name_and_detail (GtkWidget *widget, const char *name, const char *detail);

/* A part of a button needs this, since GTK 4.18 has an ordinary tooltip read after the name. */
void ttt_widget_set_unspoken_tooltip (GtkWidget *widget, const char *text);

/* An icon that a screen reader passes over. */
GtkWidget *ttt_widget_new_icon (const char *name);

/* Names each icon button under @root by its tooltip alone. On GTK 4.8 a screen reader would add
 * “GtkImage”, and then repeat the tooltip. */
void ttt_widget_name_icon_buttons (GtkWidget *root);

/* How much to enlarge what has @size, if @roomy is plenty: from 1 to 1.5, in quarters. */
float ttt_widget_choose_zoom (int size, int roomy);

/* Lays @child out in @area as if that were smaller by a factor of @zoom, and draws it enlarged. */
void ttt_widget_allocate_zoomed (GtkWidget *child, GtkAllocation area, float zoom);

/* These return the natural size. @width may be -1, for any. */
int ttt_widget_measure_width (GtkWidget *widget);
int ttt_widget_measure_height (GtkWidget *widget, int width);

/* Returns the height of a line of text in the font of @widget. */
int ttt_widget_get_line_height (GtkWidget *widget);

/* Sets a label's text only if it differs, since GTK would otherwise lay the window out again.
 * Returns whether it did. */
gboolean ttt_widget_set_text (GtkLabel *label, const char *text);

void ttt_widget_set_class (GtkWidget *widget, const char *css_class, gboolean present);

/* A switcher shows one of its children, at the size of the largest. A GtkStack does the same, but
 * GTK 4.8 has screen readers find its hidden pages and say “GtkStackPage”. */
#define TTT_TYPE_SWITCHER (ttt_switcher_get_type ())
G_DECLARE_FINAL_TYPE (TttSwitcher, ttt_switcher, TTT, SWITCHER, GtkWidget)

void ttt_switcher_show (TttSwitcher *self, GtkWidget *shown);
