#include "ttt-star-table.h"

#include <glib/gi18n.h>

#include "ttt-face.h"
#include "ttt-icon.h"
#include "ttt-text.h"
#include "ttt-widget.h"

typedef struct
{
  GtkWidget *button;
  GtkWidget *star;
  GtkWidget *face; /* In the star's place until that is won */
  GtkLabel *score;
} Cell;

struct _TttStarTable
{
  GtkBox parent_instance;

  Cell cells[TTT_N_RULES][TTT_N_LEVELS];
};

G_DEFINE_FINAL_TYPE (TttStarTable, ttt_star_table, GTK_TYPE_BOX)

static gboolean
ttt_star_table_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TTT_STAR_TABLE (widget)->cells[0][0].button);
}

static void
ttt_star_table_class_init (TttStarTableClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = ttt_star_table_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-star-table");
}

static GtkLabel *
add_label (GtkBox *box, const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, css_class);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static Cell
new_cell (TttRulesId rules, TttLevel level)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  Cell cell = {
    g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "hexpand", TRUE,
                  "action-target", g_variant_new ("(uu)", rules, level), "action-name",
                  "go.challenge", NULL),
    ttt_icon_new (TTT_ICON_STAR),
    g_object_new (TTT_TYPE_FACE, "halign", GTK_ALIGN_CENTER, NULL),
  };

  ttt_face_show (TTT_FACE (cell.face), (TttFaceLook){ level, TTT_MARK_O });
  gtk_box_append (box, cell.star);
  gtk_box_append (box, cell.face);
  add_label (box, ttt_text_name_level (level, rules), "summary");
  cell.score = add_label (box, NULL, "summary");
  return cell;
}

static void
ttt_star_table_init (TttStarTable *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      GtkBox *row = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
      GtkBox *cells = g_object_new (GTK_TYPE_BOX, "homogeneous",
                                    ttt_rules[rules].n_levels < TTT_N_LEVELS, NULL);

      gtk_label_set_xalign (add_label (row, _ (ttt_rules[rules].name), "strong"), 0);
      for (int i = 0; i < ttt_rules[rules].n_levels; i++)
        {
          self->cells[rules][i] = new_cell (rules, ttt_rules[rules].levels[i].level);
          gtk_box_append (cells, self->cells[rules][i].button);
        }
      gtk_box_append (row, GTK_WIDGET (cells));
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (row));
    }
}

/* Counts the wins, or if there are none, the draws. */
static char *
describe_best (const int *points)
{
  int wins = points[TTT_CARD_FIRST];
  int draws = points[TTT_CARD_DRAWS];

  if (wins > 0)
    return g_strdup_printf (ngettext ("%d win", "%d wins", wins), wins);
  return draws > 0 ? g_strdup_printf (ngettext ("%d draw", "%d draws", draws), draws)
                   : g_strdup ("");
}

static void
show_cell (const Cell *cell, TttRulesId rules, TttLevel level, const TttTally *tally)
{
  const int *points = tally->points;
  g_autofree char *figures = describe_best (points);
  g_autofree char *words = g_strdup_printf (
      /* Translators: %1$s is a level, such as Easy. */
      tally->has_star ? _ ("%1$s: a star! Wins %2$d, draws %3$d, losses %4$d.")
                      /* Translators: %1$s is a level, such as Easy. */
                      : _ ("%1$s: no star yet. Wins %2$d, draws %3$d, losses %4$d."),
      ttt_text_name_level (level, rules), points[TTT_CARD_FIRST], points[TTT_CARD_DRAWS],
      points[TTT_CARD_SECOND]);

  gtk_widget_set_visible (cell->star, tally->has_star);
  gtk_widget_set_visible (cell->face, !tally->has_star);
  ttt_widget_set_text (cell->score, figures);
  gtk_widget_set_visible (GTK_WIDGET (cell->score), *figures != '\0');
  ttt_widget_set_unspoken_tooltip (gtk_button_get_child (GTK_BUTTON (cell->button)), words);
  ttt_widget_set_name_and_detail (cell->button, _ (ttt_rules[rules].name), words);
}

void
ttt_star_table_show (TttStarTable *self, const TttTable *table)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    for (int i = 0; i < ttt_rules[rules].n_levels; i++)
      {
        TttLevel level = ttt_rules[rules].levels[i].level;

        show_cell (&self->cells[rules][i], rules, level, &table->tallies[rules][level]);
      }
}
