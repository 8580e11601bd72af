#include "ttt-legend.h"

#include <glib/gi18n.h>

#include "ttt-glyph.h"
#include "ttt-widget.h"

struct _TttLegend
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *names[TTT_RESULT_WIN + 1];
};

G_DEFINE_FINAL_TYPE (TttLegend, ttt_legend, GTK_TYPE_BOX)

static void
build (TttLegend *self)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);

  self->title = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->title), "summary");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->title));
  gtk_box_append (GTK_BOX (self), row);
  for (int result = TTT_RESULT_WIN; result >= TTT_RESULT_LOSS; result--)
    {
      self->names[result] =
          g_object_new (GTK_TYPE_LABEL, "margin-end", result == TTT_RESULT_LOSS ? 0 : 16, NULL);
      gtk_box_append (GTK_BOX (row), ttt_glyph_new_result (result));
      gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->names[result]));
    }
}

static void
ttt_legend_class_init (TttLegendClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-legend");
}

static void
ttt_legend_init (TttLegend *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER,
                "spacing", 3, NULL);
}

void
ttt_legend_show (TttLegend *self, const TttPosition *position)
{
  /* Translators: these head a review’s key to its shapes. %s is X or O. */
  g_autofree char *title = g_strdup_printf (!ttt_position_is_solved (position)
                                                ? _ ("%s’s choices (outlines are estimates)")
                                                : _ ("%s’s choices"),
                                            ttt_mark_letter (position->turn));

  if (self->title == NULL)
    build (self);
  ttt_widget_set_text (self->title, title);
  /* Translators: what a move leads to with best play. Vanishing has no draws, so it says “Safe”. */
  ttt_widget_set_text (self->names[TTT_RESULT_DRAW],
                       ttt_position_get_rules (position)->has_draws ? _ ("Draw") : _ ("Safe"));
  /* Translators: a noun, what a move leads to with best play. */
  ttt_widget_set_text (self->names[TTT_RESULT_WIN], _ ("Win"));
  ttt_widget_set_text (self->names[TTT_RESULT_LOSS], _ ("Loss"));
}
