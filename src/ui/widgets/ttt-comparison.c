#include "ttt-comparison.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-icon.h"
#include "ttt-prose.h"
#include "ttt-review-text.h"
#include "ttt-widget.h"

typedef struct
{
  GtkBox *box;
  TttIcon *icon;
  GtkLabel *label;
} Row;

struct _TttComparison
{
  GtkBox parent_instance;

  Row played;
  Row better;
};

G_DEFINE_FINAL_TYPE (TttComparison, ttt_comparison, GTK_TYPE_BOX)

static void
ttt_comparison_class_init (TttComparisonClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-comparison");
}

static Row
add_row (TttComparison *self, const char *action, const char *name)
{
  Row row = {
    g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL),
    g_object_new (TTT_TYPE_ICON, NULL),
    g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0,
                  "hexpand", TRUE, NULL),
  };

  gtk_box_append (row.box, GTK_WIDGET (row.icon));
  gtk_box_append (row.box, GTK_WIDGET (row.label));
  gtk_box_append (row.box,
                  g_object_new (GTK_TYPE_BUTTON, "icon-name", "media-playback-start-symbolic",
                                "tooltip-text", name, "action-name", action, "focus-on-click",
                                FALSE, "valign", GTK_ALIGN_CENTER, NULL));
  ttt_widget_name_icon_buttons (GTK_WIDGET (row.box));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (row.box));
  return row;
}

static void
ttt_comparison_init (TttComparison *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  self->played = add_row (self, "page.show-me", _ ("Show What Follows"));
  self->better = add_row (self, "page.show-best", _ ("Show the Best Move"));
}

/* @titles has the sentences for a proven loss, draw and win, and then the one for an estimate. */
static char *
word_title (const char *const titles[4], gboolean is_proven, int percent)
{
  return is_proven ? g_strdup (_ (titles[percent / 50])) : g_strdup_printf (_ (titles[3]), percent);
}

static void
show_row_take (const Row *row, TttIconKind icon, char *title, char *reason)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);
  g_autofree char *text = NULL;

  bold->end_index = strlen (title);
  pango_attr_list_insert (attributes, bold);
  text = ttt_prose_join_take (title, reason);
  if (ttt_widget_set_text (row->label, text))
    gtk_label_set_attributes (row->label, attributes);
  ttt_icon_show (row->icon, icon);
}

void
ttt_comparison_show (TttComparison *self, const TttReviewedMove *move, TttMark viewpoint)
{
  /* Translators: what a move is worth to the player. These stand in bold before a reason. */
  static const char *const own[] = { N_ ("Your move: a sure loss."), N_ ("Your move: a draw."),
                                     N_ ("Your move: a sure win."),
                                     N_ ("Your move: %d%% chance.") };
  static const char *const theirs[] = { N_ ("For you now: a sure loss."),
                                        N_ ("For you now: a draw."),
                                        N_ ("For you now: a sure win."),
                                        N_ ("For you now: %d%% chance.") };
  static const char *const better[] = { N_ ("Better: a sure loss."), N_ ("Better: a draw."),
                                        N_ ("Better: a sure win."), N_ ("Better: %d%% chance.") };
  TttMoveSummary summary = ttt_reviewed_move_summarize (move, viewpoint);
  gboolean is_own = move->before.turn == viewpoint;

  show_row_take (&self->played, TTT_ICON_SIGN + summary.sign,
                 word_title (is_own ? own : theirs, move->played.exact, summary.after),
                 ttt_review_text_for_move (move, viewpoint));
  show_row_take (&self->better, TTT_ICON_DONE,
                 word_title (better, move->best.rating.exact, summary.before),
                 ttt_review_text_for_better_move (move, viewpoint));
  gtk_widget_set_visible (GTK_WIDGET (self->better.box),
                          is_own && ttt_reviewed_move_has_better_move (move));
}
