#include "config.h"

#include "ttt-player-row.h"

#include <glib/gi18n.h>

#include "ttt-icon.h"
#include "ttt-prose.h"
#include "ttt-widget.h"

struct _TttPlayerRow
{
  GtkBox parent_instance;
  TttPlayerId id;
  gboolean is_computer;

  GtkWidget *choose_button;
  TttFace *face;
  GtkLabel *name_label;
  GtkWidget *tick;
  TttIcon *star;
  GtkLabel *stars_label;
  GtkWidget *edit_button;
};

G_DEFINE_FINAL_TYPE (TttPlayerRow, ttt_player_row, GTK_TYPE_BOX)

static guint chosen_signal;
static guint edit_signal;

static void
on_clicked (TttPlayerRow *self, GtkWidget *button)
{
  g_signal_emit (self, button == self->edit_button ? edit_signal : chosen_signal, 0);
}

static void
ttt_player_row_class_init (TttPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  chosen_signal = g_signal_new ("chosen", TTT_TYPE_PLAYER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
  edit_signal = g_signal_new ("edit", TTT_TYPE_PLAYER_ROW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 0);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_FACE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/players/ttt-player-row.ui");
  gtk_widget_class_bind_template_child (widget_class, TttPlayerRow, choose_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerRow, face);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerRow, name_label);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerRow, tick);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerRow, star);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerRow, stars_label);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerRow, edit_button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
ttt_player_row_init (TttPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_icon_show (self->star, TTT_ICON_STAR);
}

static void
name_buttons (TttPlayerRow *self, const char *name, TttPlayerRowLook look)
{
  g_autoptr (GString) spoken = g_string_new (name);
  /* Translators: read aloud for a button. %s is a player’s name. */
  g_autofree char *edit = g_strdup_printf (_ ("Edit %s"), name);

  if (look.n_stars > 0)
    g_string_append_printf (g_string_append_c (spoken, '\n'),
                            ngettext ("%d star", "%d stars", look.n_stars), look.n_stars);
  if (look.is_seated)
    /* Translators: read aloud after the name of the player who has a tick in a list. */
    g_string_append_printf (spoken, "\n%s", _ ("Playing now"));
  ttt_widget_set_name (self->choose_button, spoken->str);
  ttt_widget_set_name (self->edit_button, edit);
}

void
ttt_player_row_show (TttPlayerRow *self, TttPlayerRowLook look)
{
  g_autofree char *name = ttt_prose_isolate (look.name);
  g_autofree char *stars = g_strdup_printf ("%d", look.n_stars);

  self->id = look.id;
  self->is_computer = !look.face.is_person;
  ttt_face_show (self->face, look.face);
  ttt_widget_set_text (self->name_label, name);
  ttt_widget_set_text (self->stars_label, stars);
  gtk_widget_set_visible (self->tick, look.is_seated);
  gtk_widget_set_visible (GTK_WIDGET (self->star), look.n_stars > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->stars_label), look.n_stars > 0);
  gtk_widget_set_visible (self->edit_button, look.can_edit);
  name_buttons (self, name, look);
}

TttPlayerId
ttt_player_row_get_id (TttPlayerRow *self)
{
  return self->id;
}

gboolean
ttt_player_row_is_computer (TttPlayerRow *self)
{
  return self->is_computer;
}

gboolean
ttt_player_row_focus_if_seated (TttPlayerRow *self)
{
  return gtk_widget_get_visible (self->tick) && gtk_widget_grab_focus (self->choose_button);
}
