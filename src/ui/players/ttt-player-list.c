#include "ttt-player-list.h"

#include <glib/gi18n.h>

#include "ttt-menu-button.h"
#include "ttt-player-dialog.h"
#include "ttt-player-row.h"
#include "ttt-widget.h"

enum
{
  /* The players, a guest and the computer. */
  MAX_ROWS = TTT_MAX_PLAYERS + 2,
};

struct _TttPlayerList
{
  GtkBox parent_instance;
  TttSession *session;
  TttCard card;
  gboolean can_edit;

  GtkLabel *heading;
  GtkBox *rows;
  TttPlayerRow *items[MAX_ROWS]; /* Made as they are needed */
  GtkWidget *new_button;
};

G_DEFINE_FINAL_TYPE (TttPlayerList, ttt_player_list, GTK_TYPE_BOX)

static GtkWindow *
get_window (TttPlayerList *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
close_menu (TttPlayerList *self)
{
  GtkWidget *button = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_MENU_BUTTON);

  if (button == NULL)
    return;
  ttt_menu_button_forget_focus (GTK_MENU_BUTTON (button));
  gtk_menu_button_popdown (GTK_MENU_BUTTON (button));
}

static void
on_chosen (TttPlayerList *self, TttPlayerRow *row)
{
  GtkWindow *window = get_window (self);

  close_menu (self);
  if (ttt_player_row_is_computer (row))
    g_object_set (self->session, "computer", TRUE, NULL);
  else
    ttt_session_seat (self->session, self->card, ttt_player_row_get_id (row));
  gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
}

static void
on_edit (TttPlayerList *self, TttPlayerRow *row)
{
  ttt_player_dialog_edit (get_window (self), self->session, ttt_player_row_get_id (row));
}

static void
on_new (TttPlayerList *self)
{
  ttt_player_dialog_add (get_window (self), self->session, self->card);
}

static gboolean
ttt_player_list_grab_focus (GtkWidget *widget)
{
  TttPlayerList *self = TTT_PLAYER_LIST (widget);

  for (int i = 0; i < MAX_ROWS && self->items[i] != NULL; i++)
    if (ttt_player_row_focus_if_seated (self->items[i]))
      return TRUE;
  return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
ttt_player_list_dispose (GObject *object)
{
  g_clear_object (&TTT_PLAYER_LIST (object)->session);
  G_OBJECT_CLASS (ttt_player_list_parent_class)->dispose (object);
}

static void
ttt_player_list_class_init (TttPlayerListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_player_list_dispose;
  GTK_WIDGET_CLASS (klass)->grab_focus = ttt_player_list_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-player-list");
}

static GtkWidget *
add_button (TttPlayerList *self, const char *icon, const char *text)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (box, g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                                     GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (box, gtk_label_new (text));
  gtk_widget_add_css_class (button, "link-row");
  ttt_widget_set_name (button, text);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (close_menu), self);
  gtk_box_append (self->rows, button);
  return button;
}

static void
ttt_player_list_init (TttPlayerList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                                (const char *[]){ "strong", "section-title", NULL }, NULL);
  self->rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->heading));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->rows));
  self->new_button = add_button (self, "list-add-symbolic", _ ("New Player…"));
  g_signal_connect_swapped (self->new_button, "clicked", G_CALLBACK (on_new), self);
}

TttPlayerList *
ttt_player_list_new (TttSession *session, TttCard card, gboolean can_edit)
{
  TttPlayerList *self =
      g_object_new (TTT_TYPE_PLAYER_LIST, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  self->session = g_object_ref (session);
  self->card = card;
  self->can_edit = can_edit;
  /* The menu or the page around it has the name. */
  ttt_widget_set_name (GTK_WIDGET (self), "");
  ttt_widget_set_class (GTK_WIDGET (self->rows), "sheet", can_edit);
  gtk_widget_set_visible (GTK_WIDGET (self->heading), !can_edit);
  return self;
}

void
ttt_player_list_add_link (TttPlayerList *self,
                          const char *icon,
                          const char *text,
                          const char *action)
{
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add_button (self, icon, text)), action);
}

static TttPlayerRowLook
get_look (TttPlayerList *self, TttPlayerId id, gboolean is_person)
{
  TttSession *session = self->session;
  TttPairing pairing = ttt_session_get_pairing (session);
  const TttPlayer *player = ttt_roster_find (session->household->roster, id);
  gboolean has_first = id == session->table->players[0];
  gboolean has_second =
      id == session->table->players[1] && is_person != ttt_pairing_has_computer (pairing);
  TttPlayerRowLook look = {
    .id = id,
    /* Translators: “Guest” is a second player who has no name. */
    .name = is_person ? _ ("Guest") : _ ("Computer"),
    .face = { pairing.level, ttt_session_get_mark (session, self->card), .is_person = is_person },
    .is_seated =
        self->card == TTT_CARD_FIRST ? has_first || (self->can_edit && has_second) : has_second,
    .can_edit = self->can_edit,
  };

  if (player == NULL)
    return look;
  look.name = ttt_roster_get_label (session->household->roster, player);
  look.face.animal = player->picture;
  look.n_stars = ttt_household_count_stars (session->household, id);
  return look;
}

static void
show_row (TttPlayerList *self, int index, TttPlayerId id, gboolean is_person)
{
  if (self->items[index] == NULL)
    {
      self->items[index] =
          g_object_connect (g_object_new (TTT_TYPE_PLAYER_ROW, NULL), "swapped-signal::chosen",
                            on_chosen, self, "swapped-signal::edit", on_edit, self, NULL);
      gtk_box_insert_child_after (self->rows, GTK_WIDGET (self->items[index]),
                                  index > 0 ? GTK_WIDGET (self->items[index - 1]) : NULL);
    }
  ttt_player_row_show (self->items[index], get_look (self, id, is_person));
}

void
ttt_player_list_refresh (TttPlayerList *self)
{
  TttSession *session = self->session;
  const TttRoster *roster = session->household->roster;
  g_autofree char *question = ttt_text_ask_who_plays (ttt_session_get_mark (session, self->card));
  /* Neither a guest nor the computer can take the first card in exchange. */
  gboolean lists_first = self->card == TTT_CARD_FIRST || ttt_table_is_pair (session->table);
  int count = 0;

  ttt_widget_set_text (self->heading, question);
  for (const TttPlayer *each = roster->players; each < roster->players + roster->count; each++)
    if (lists_first || each->id != session->table->players[0])
      show_row (self, count++, each->id, TRUE);
  if (self->card == TTT_CARD_SECOND)
    {
      show_row (self, count++, TTT_GUEST, TRUE);
      show_row (self, count++, TTT_GUEST, FALSE);
    }
  for (; count < MAX_ROWS && self->items[count] != NULL; count++)
    gtk_box_remove (self->rows, GTK_WIDGET (g_steal_pointer (&self->items[count])));
  gtk_widget_set_sensitive (self->new_button, roster->count < TTT_MAX_PLAYERS);
  gtk_widget_set_tooltip_text (
      self->new_button, roster->count < TTT_MAX_PLAYERS ? NULL : ttt_text_describe_full_roster ());
}
