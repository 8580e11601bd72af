#include "ttt-star-table.h"

#include <glib/gi18n.h>

#include "ttt-badge.h"
#include "ttt-face.h"
#include "ttt-text.h"
#include "ttt-widget.h"

struct _TttStarTable
{
  GtkBox parent_instance;

  GtkSizeGroup *names;
  GtkWidget *rows[TTT_N_RULES];
  TttBadge *badges[TTT_N_RULES][TTT_N_LEVELS];
  GtkLabel *scores[TTT_N_RULES][TTT_N_LEVELS];
};

G_DEFINE_FINAL_TYPE (TttStarTable, ttt_star_table, GTK_TYPE_BOX)

static gboolean
ttt_star_table_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (TTT_STAR_TABLE (widget)->rows[TTT_RULES_CLASSIC]);
}

static void
ttt_star_table_finalize (GObject *object)
{
  g_object_unref (TTT_STAR_TABLE (object)->names);
  G_OBJECT_CLASS (ttt_star_table_parent_class)->finalize (object);
}

static void
ttt_star_table_class_init (TttStarTableClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_star_table_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = ttt_star_table_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-star-table");
}

/* Its cells go in the last child. */
static GtkWidget *
new_row (TttStarTable *self, GtkWidget *name)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_size_group_add_widget (self->names, name);
  gtk_box_append (row, name);
  gtk_box_append (row, g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "hexpand", TRUE, NULL));
  return GTK_WIDGET (row);
}

static GtkLabel *
add_cell (GtkWidget *row, gpointer picture, const char *caption)
{
  GtkBox *cell = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_CENTER, NULL);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", caption, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, "summary");
  gtk_box_append (cell, picture);
  gtk_box_append (cell, label);
  gtk_box_append (GTK_BOX (gtk_widget_get_last_child (row)), GTK_WIDGET (cell));
  return GTK_LABEL (label);
}

static void
add_levels (TttStarTable *self)
{
  GtkWidget *row = new_row (self, gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  gtk_box_append (GTK_BOX (self), row);
  for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
    {
      TttFace *face = g_object_new (TTT_TYPE_FACE, "halign", GTK_ALIGN_CENTER, NULL);

      ttt_face_show (face, (TttFaceLook){ level, TTT_MARK_O });
      add_cell (row, face, ttt_text_name_level (level, TTT_RULES_CLASSIC));
    }
}

static void
add_rules (TttStarTable *self, TttRulesId rules)
{
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", _ (ttt_rules[rules].name), "xalign", 0.0,
                                  "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *row = new_row (self, name);

  gtk_widget_add_css_class (name, "strong");
  self->rows[rules] = g_object_new (GTK_TYPE_BUTTON, "child", row, "has-frame", FALSE,
                                    "action-target", g_variant_new_string (ttt_rules[rules].id),
                                    "action-name", "win.choose-rules", NULL);
  gtk_box_append (GTK_BOX (self), self->rows[rules]);
  for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
    {
      self->badges[rules][level] = g_object_new (TTT_TYPE_BADGE, NULL);
      self->scores[rules][level] = add_cell (row, self->badges[rules][level], NULL);
    }
}

static void
ttt_star_table_init (TttStarTable *self)
{
  self->names = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  add_levels (self);
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    add_rules (self, rules);
}

/* Returns the cell in words. */
static char *
show_cell (TttStarTable *self, TttPairing pairing, const TttTally *tally)
{
  const int *points = tally->points;
  TttBadge *badge = self->badges[pairing.rules][pairing.opponent.level];
  g_autofree char *figures = g_strdup_printf ("%d–%d–%d", points[TTT_COLUMN_HOME],
                                              points[TTT_COLUMN_DRAWS], points[TTT_COLUMN_AWAY]);
  char *words = g_strdup_printf (
      /* Translators: %1$s is a level, such as Easy. */
      tally->has_star ? _ ("%1$s: a star! Wins %2$d, draws %3$d, losses %4$d.")
                      /* Translators: %1$s is a level, such as Easy. */
                      : _ ("%1$s: no star yet. Wins %2$d, draws %3$d, losses %4$d."),
      ttt_text_name_level (pairing.opponent.level, pairing.rules), points[TTT_COLUMN_HOME],
      points[TTT_COLUMN_DRAWS], points[TTT_COLUMN_AWAY]);

  ttt_badge_show (badge, tally->has_star ? TTT_BADGE_STAR : TTT_BADGE_NO_STAR);
  ttt_widget_set_text (self->scores[pairing.rules][pairing.opponent.level], figures);
  gtk_widget_set_visible (GTK_WIDGET (self->scores[pairing.rules][pairing.opponent.level]),
                          !ttt_tally_is_empty (tally));
  gtk_widget_set_tooltip_text (gtk_widget_get_parent (GTK_WIDGET (badge)), words);
  return words;
}

void
ttt_star_table_show (TttStarTable *self, const TttScore *score)
{
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    {
      g_autoptr (GString) name = g_string_new (_ (ttt_rules[rules].name));

      for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
        {
          TttPairing pairing = { rules, { TTT_SEAT_COMPUTER, level } };
          g_autofree char *words =
              show_cell (self, pairing, &score->tallies[ttt_pairing_to_index (pairing)]);

          g_string_append_printf (name, "\n%s", words);
        }
      ttt_widget_set_name (self->rows[rules], name->str);
    }
}
