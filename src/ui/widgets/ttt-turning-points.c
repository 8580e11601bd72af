#include "ttt-turning-points.h"

#include <glib/gi18n.h>

#include "ttt-icon.h"
#include "ttt-widget.h"

typedef struct
{
  GtkWidget *button;
  TttIcon *sign;
  GtkLabel *name;
  GtkLabel *chances;
} Row;

struct _TttTurningPoints
{
  GtkBox parent_instance;

  Row rows[TTT_MAX_TURNING_POINTS];
};

G_DEFINE_FINAL_TYPE (TttTurningPoints, ttt_turning_points, GTK_TYPE_BOX)

static void
ttt_turning_points_class_init (TttTurningPointsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-turning-points");
}

static void
ttt_turning_points_init (TttTurningPoints *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_START, NULL);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_LABEL, "label", _ ("Turning points"), "xalign", 0.0,
                                "css-classes", (const char *[]){ "strong", NULL }, NULL));
}

static Row
add_row (TttTurningPoints *self)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  Row row = {
    g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "action-target",
                  g_variant_new_int32 (0), "action-name", "page.go-to-move", NULL),
    g_object_new (TTT_TYPE_ICON, NULL),
    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END,
                  NULL),
    g_object_new (GTK_TYPE_LABEL, NULL),
  };

  gtk_box_append (box, GTK_WIDGET (row.sign));
  gtk_box_append (box, GTK_WIDGET (row.name));
  gtk_box_append (box, GTK_WIDGET (row.chances));
  gtk_box_append (GTK_BOX (self), row.button);
  return row;
}

static void
show_row (const Row *row, TttMoveSummary summary, int index)
{
  /* Translators: rows in a list of a game’s turning points. %d is the number of a move. */
  static const char *const names[] = {
    [TTT_SIGN_SLIP] = N_ ("Move %d: your slip"),
    [TTT_SIGN_MISTAKE] = N_ ("Move %d: your mistake"),
    [TTT_SIGN_CHANCE] = N_ ("Move %d: a chance for you"),
  };
  g_autofree char *name = g_strdup_printf (_ (names[summary.sign]), index + 1);
  /* Translators: the player’s chances before and after a move. */
  g_autofree char *chances = g_strdup_printf (_ ("%1$d%% → %2$d%%"), summary.before, summary.after);

  ttt_icon_show (row->sign, TTT_ICON_SIGN + summary.sign);
  ttt_widget_set_text (row->name, name);
  ttt_widget_set_text (row->chances, chances);
  ttt_widget_set_name_and_detail (row->button, name, chances);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row->button), "i", index);
}

/* The review's own turning point comes first, then the greater fall, then the earlier move. */
static int
weigh (const TttReview *review, int index)
{
  int fall = index == review->turning_point ? 200 : ttt_review_get_fall (review, index);

  return fall * TTT_MAX_MOVES - index;
}

static gboolean
is_listed (const TttReview *review, int index)
{
  int n_weightier = 0;

  for (int i = -1; (i = ttt_review_find_mistake (review, i, 1)) >= 0;)
    n_weightier += weigh (review, i) > weigh (review, index);
  return n_weightier < TTT_MAX_TURNING_POINTS;
}

void
ttt_turning_points_show (TttTurningPoints *self, const TttReview *review, int index)
{
  int next = -1;

  for (Row *row = self->rows; row < self->rows + TTT_MAX_TURNING_POINTS; row++)
    {
      if (row->button == NULL)
        *row = add_row (self);
      while (++next < review->length &&
             (review->summaries[next].sign == TTT_SIGN_NONE || !is_listed (review, next)))
        continue;
      gtk_widget_set_visible (row->button, next < review->length);
      ttt_widget_set_class (row->button, "current", next == index);
      if (next < review->length)
        show_row (row, review->summaries[next], next);
    }
}
