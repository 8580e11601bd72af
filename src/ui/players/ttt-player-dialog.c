#include "config.h"

#include "ttt-player-dialog.h"

#include <glib/gi18n.h>

#include "ttt-dialog.h"
#include "ttt-face.h"
#include "ttt-prose.h"
#include "ttt-speech.h"
#include "ttt-widget.h"

#define PLAYER "ttt-player"

enum
{
  N_COLUMNS = 4,
};

struct _TttPlayerDialog
{
  GtkWindow parent_instance;
  TttSession *session;
  TttPlayer player;
  gboolean is_new;
  TttCard card;

  GtkEditable *name_entry;
  GtkLabel *problem_label;
  GtkGrid *animals;
  GtkWidget *new_part;
  GtkWidget *remove_button;
  GtkCheckButton *take_over_button;
  TttFace *helper_face;
  GtkSwitch *helper_switch;
};

G_DEFINE_FINAL_TYPE (TttPlayerDialog, ttt_player_dialog, GTK_TYPE_WINDOW)

/* NULL takes it away. */
static void
show_problem (TttPlayerDialog *self, const char *problem)
{
  gtk_label_set_text (self->problem_label, problem);
  gtk_widget_set_visible (GTK_WIDGET (self->problem_label), problem != NULL);
  ttt_widget_set_class (GTK_WIDGET (self->name_entry), "error", problem != NULL);
  if (problem == NULL)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self->name_entry));
  ttt_speech_say (GTK_WIDGET (self), problem);
}

static void
on_typed (TttPlayerDialog *self)
{
  show_problem (self, NULL);
}

/* Whoever takes over from “You” stays at that table, so the window has no change to tell of. */
static void
greet (GtkWindow *parent, const TttPlayer *player)
{
  g_autofree char *name = ttt_prose_isolate (player->name);
  g_autofree char *text = g_strdup_printf (_ ("%s is playing now."), name);

  ttt_speech_say (GTK_WIDGET (parent), text);
}

static void
save (TttPlayerDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  gboolean takes_over = gtk_check_button_get_active (self->take_over_button);
  g_autoptr (TttSession) session = g_object_ref (self->session);
  const TttRoster *roster = session->household->roster;
  TttCard card = self->is_new ? self->card : TTT_N_CARDS;
  TttPlayer player = self->player;
  const char *problem;

  if (takes_over)
    player.id = roster->players[0].id;
  if (gtk_switch_get_active (self->helper_switch) || player.helper == TTT_HELPER_ON)
    player.helper = gtk_switch_get_active (self->helper_switch) ? TTT_HELPER_ON : TTT_HELPER_OFF;
  problem = ttt_roster_try_name (roster, &player, gtk_editable_get_text (self->name_entry));
  /* A new player who types nothing is called after their animal. */
  if (problem != NULL && !(self->is_new && *player.name == '\0' && player.picture != NULL))
    {
      if (self->is_new)
        self->player.picture = NULL;
      show_problem (self, problem);
      return;
    }
  /* Enter in the name's field leads on to the animals. */
  if (self->is_new && player.picture == NULL)
    {
      gtk_widget_child_focus (GTK_WIDGET (self->animals), GTK_DIR_TAB_FORWARD);
      return;
    }
  gtk_window_destroy (GTK_WINDOW (self));
  ttt_household_put (session->household, player);
  if (card != TTT_N_CARDS)
    ttt_session_seat (session, card, player.id);
  if (takes_over)
    greet (parent, &roster->players[0]);
}

/* A player who is called after their animal is called after the new one. */
static void
follow_animal (TttPlayerDialog *self, const TttAnimal *animal)
{
  const char *typed = gtk_editable_get_text (self->name_entry);
  TttPlayer named = { self->player.id, .picture = animal };

  ttt_roster_fill_in (self->session->household->roster, &named);
  if (*typed == '\0' ||
      (self->player.picture != NULL && g_str_equal (typed, _ (self->player.picture->name))))
    gtk_editable_set_text (self->name_entry, named.name);
}

static void
on_animal (GObject *button, TttPlayerDialog *self)
{
  const TttAnimal *animal = g_object_get_data (button, PLAYER);

  if (!self->is_new)
    follow_animal (self, animal);
  self->player.picture = animal;
  if (self->is_new)
    save (self);
}

static void
remove_player (TttPlayerDialog *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));
  TttPlayerId id = self->player.id;

  gtk_window_destroy (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (parent), "go.remove-player", "u", id);
}

static void
ttt_player_dialog_dispose (GObject *object)
{
  g_clear_object (&TTT_PLAYER_DIALOG (object)->session);
  G_OBJECT_CLASS (ttt_player_dialog_parent_class)->dispose (object);
}

static void
ttt_player_dialog_class_init (TttPlayerDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_player_dialog_dispose;
  g_type_ensure (TTT_TYPE_FACE);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_DIALOG);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/players/ttt-player-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, TttPlayerDialog, name_entry);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerDialog, problem_label);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerDialog, animals);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerDialog, new_part);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerDialog, remove_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerDialog, take_over_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerDialog, helper_face);
  gtk_widget_class_bind_template_child (widget_class, TttPlayerDialog, helper_switch);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_bind_template_callback (widget_class, remove_player);
}

static void
ttt_player_dialog_init (TttPlayerDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
add_animal (TttPlayerDialog *self, int index)
{
  const TttAnimal *animal = &ttt_animals[index];
  TttFace *face = g_object_new (TTT_TYPE_FACE, NULL);
  GtkWidget *button =
      g_object_new (self->is_new ? GTK_TYPE_BUTTON : GTK_TYPE_TOGGLE_BUTTON, "child", face,
                    "has-frame", FALSE, "tooltip-text", _ (animal->name), NULL);

  ttt_face_show (face, (TttFaceLook){ .is_person = TRUE, .animal = animal });
  ttt_widget_set_name (button, _ (animal->name));
  ttt_speech_hide_tooltip (button);
  /* A child who cannot read knows the players by their animals alone. */
  gtk_widget_set_sensitive (button,
                            animal == self->player.picture ||
                                !ttt_roster_has_animal (self->session->household->roster, animal));
  if (!self->is_new)
    g_object_set (button, "group", gtk_grid_get_child_at (self->animals, 0, 0), "active",
                  animal == self->player.picture, NULL);
  g_object_set_data (G_OBJECT (button), PLAYER, (gpointer) animal);
  g_signal_connect (button, "clicked", G_CALLBACK (on_animal), self);
  gtk_grid_attach (self->animals, button, index % N_COLUMNS, index / N_COLUMNS, 1, 1);
}

void
ttt_player_dialog_present (GtkWindow *parent, TttSession *session, TttPlayer player, TttCard card)
{
  TttPlayerDialog *self = g_object_new (TTT_TYPE_PLAYER_DIALOG, NULL);
  const TttRoster *roster = session->household->roster;
  gboolean has_only_you = roster->count == 1 && *roster->players[0].name == '\0';
  gboolean is_fresh =
      has_only_you && !ttt_household_has_played (session->household, roster->players[0].id);

  self->session = g_object_ref (session);
  self->player = player;
  self->card = card;
  self->is_new = ttt_roster_find (roster, player.id) == NULL;
  for (int i = 0; i < TTT_N_ANIMALS; i++)
    add_animal (self, i);
  gtk_editable_set_text (self->name_entry, player.name);
  gtk_switch_set_active (self->helper_switch, player.helper == TTT_HELPER_ON);
  ttt_face_show (self->helper_face,
                 (TttFaceLook){ .is_person = TRUE, .animal = player.picture, .has_helper = TRUE });
  gtk_widget_set_visible (self->new_part, self->is_new);
  gtk_widget_set_visible (self->remove_button, !is_fresh);
  /* The first new player may be the one who has played as “You”. If nobody has, they just take
   * that place. */
  if (self->is_new && card == TTT_CARD_FIRST)
    g_object_set (self->take_over_button, "visible", has_only_you && !is_fresh, "active", is_fresh,
                  NULL);
  if (ttt_dialog_present (GTK_WINDOW (self), parent,
                          self->is_new ? _ ("New Player") : _ ("Edit Player")) &&
      self->is_new)
    ttt_speech_say (GTK_WIDGET (self), gtk_label_get_text (GTK_LABEL (self->new_part)));
}
