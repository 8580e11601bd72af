#include "ttt-star-table.h"

#include <glib/gi18n.h>

#include "ttt-icon.h"
#include "ttt-text.h"
#include "ttt-widget.h"

/* Columns line up while their names fit in this, and large text takes the room that it needs. */
enum
{
  CELL_WIDTH = 64,
  CELLS_IN_ROW = 4,
};

struct _TttStarTable
{
  GtkBox parent_instance;

  GtkWidget *rows[TTT_N_RULES];
  TttIcon *badges[TTT_N_RULES][TTT_N_LEVELS];
  GtkLabel *scores[TTT_N_RULES][TTT_N_LEVELS];
};

G_DEFINE_FINAL_TYPE (TttStarTable, ttt_star_table, GTK_TYPE_BOX)

static gboolean
ttt_star_table_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TTT_STAR_TABLE (widget)->rows[TTT_RULES_CLASSIC]);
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

static GtkWidget *
new_cell (TttStarTable *self, TttRulesId rules, TttLevel level)
{
  GtkBox *cell = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                               TRUE, "width-request", CELL_WIDTH, NULL);

  self->badges[rules][level] = g_object_new (TTT_TYPE_ICON, NULL);
  gtk_box_append (cell, GTK_WIDGET (self->badges[rules][level]));
  add_label (cell, ttt_text_name_level (level, rules), "summary");
  self->scores[rules][level] = add_label (cell, NULL, "summary");
  return GTK_WIDGET (cell);
}

static void
add_rules (TttStarTable *self, TttRulesId rules)
{
  GtkBox *row =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);
  GtkGrid *cells = g_object_new (GTK_TYPE_GRID, "column-spacing", 4, "row-spacing", 4, NULL);

  gtk_label_set_xalign (add_label (row, _ (ttt_rules[rules].name), "strong"), 0);
  gtk_box_append (row, GTK_WIDGET (cells));
  for (int i = 0; i < ttt_rules[rules].n_levels; i++)
    gtk_grid_attach (cells, new_cell (self, rules, ttt_rules[rules].levels[i].level),
                     i % CELLS_IN_ROW, i / CELLS_IN_ROW, 1, 1);
  self->rows[rules] = g_object_new (GTK_TYPE_BUTTON, "child", row, "has-frame", FALSE,
                                    "action-target", g_variant_new_string (ttt_rules[rules].id),
                                    "action-name", "win.choose-rules", NULL);
  gtk_box_append (GTK_BOX (self), self->rows[rules]);
}

static void
ttt_star_table_init (TttStarTable *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    add_rules (self, rules);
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

/* Returns the cell in words. */
static char *
show_cell (TttStarTable *self, TttPairing pairing, const TttTally *tally)
{
  const int *points = tally->points;
  TttIcon *badge = self->badges[pairing.rules][pairing.level];
  g_autofree char *figures = describe_best (points);
  char *words = g_strdup_printf (
      /* Translators: %1$s is a level, such as Easy. */
      tally->has_star ? _ ("%1$s: a star! Wins %2$d, draws %3$d, losses %4$d.")
                      /* Translators: %1$s is a level, such as Easy. */
                      : _ ("%1$s: no star yet. Wins %2$d, draws %3$d, losses %4$d."),
      ttt_text_name_level (pairing.level, pairing.rules), points[TTT_CARD_FIRST],
      points[TTT_CARD_DRAWS], points[TTT_CARD_SECOND]);

  ttt_icon_show (badge, tally->has_star ? TTT_ICON_STAR : TTT_ICON_NO_STAR);
  ttt_widget_set_text (self->scores[pairing.rules][pairing.level], figures);
  gtk_widget_set_visible (GTK_WIDGET (self->scores[pairing.rules][pairing.level]),
                          *figures != '\0');
  ttt_widget_set_unspoken_tooltip (gtk_widget_get_parent (GTK_WIDGET (badge)), words);
  return words;
}

/* A level that has no score and no star is not worth hearing about. */
static void
show_row (TttStarTable *self, TttRulesId rules, const TttTable *table)
{
  g_autoptr (GString) levels = g_string_new (NULL);
  g_autofree char *stars = NULL;
  int n_stars = 0;

  for (int i = 0; i < ttt_rules[rules].n_levels; i++)
    {
      TttPairing pairing = { rules, TTT_SEAT_COMPUTER, ttt_rules[rules].levels[i].level };
      const TttTally *tally = &table->tallies[rules][pairing.level];
      g_autofree char *words = show_cell (self, pairing, tally);

      n_stars += tally->has_star;
      if (tally->has_star || !ttt_tally_is_empty (tally))
        g_string_append_printf (levels, "\n%s", words);
    }
  stars = g_strdup_printf (ngettext ("%d star", "%d stars", n_stars), n_stars);
  ttt_widget_set_name_and_detail (self->rows[rules], _ (ttt_rules[rules].name),
                                  g_string_prepend (levels, stars)->str);
}

void
ttt_star_table_show (TttStarTable *self, const TttTable *table)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    show_row (self, rules, table);
}
