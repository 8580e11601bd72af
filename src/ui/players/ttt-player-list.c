#include "ttt-player-list.h"

#include <glib/gi18n.h>

#include "ttt-face.h"
#include "ttt-icon.h"
#include "ttt-menu-button.h"
#include "ttt-player-dialog.h"
#include "ttt-prose.h"
#include "ttt-widget.h"

enum
{
  /* The players, a guest and the computer. */
  MAX_ROWS = TTT_MAX_PLAYERS + 2,
};

typedef struct
{
  TttPlayerList *list;
  TttPlayerId id; /* TTT_GUEST for the computer too */
  gboolean is_computer;

  GtkWidget *box;
  GtkWidget *choose_button;
  TttFace *face;
  GtkLabel *name_label;
  GtkWidget *tick;
  GtkWidget *star;
  GtkLabel *stars_label;
  GtkWidget *edit_button;
} Row;

struct _TttPlayerList
{
  GtkBox parent_instance;
  TttSession *session;
  TttCard card;
  gboolean can_edit;

  GtkLabel *heading;
  GtkBox *box;
  Row rows[MAX_ROWS]; /* They are made as they are needed, and used again so that the focus stays */
  GtkWidget *new_button;
};

G_DEFINE_FINAL_TYPE (TttPlayerList, ttt_player_list, GTK_TYPE_BOX)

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
on_chosen (Row *row)
{
  TttPlayerList *self = row->list;
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  close_menu (self);
  if (row->is_computer)
    g_object_set (self->session, "computer", TRUE, NULL);
  else
    ttt_session_seat (self->session, self->card, row->id);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.back", NULL);
}

static void
edit (TttPlayerList *self, TttPlayer player)
{
  ttt_player_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), self->session,
                             player, self->card);
}

static void
on_edit (Row *row)
{
  edit (row->list, *ttt_roster_find (row->list->session->household->roster, row->id));
}

static void
on_new (TttPlayerList *self)
{
  edit (self, ttt_household_draft (self->session->household));
}

static gboolean
ttt_player_list_grab_focus (GtkWidget *widget)
{
  TttPlayerList *self = TTT_PLAYER_LIST (widget);

  for (Row *row = self->rows; row < self->rows + MAX_ROWS && row->box != NULL; row++)
    if (gtk_widget_get_visible (row->tick) && gtk_widget_grab_focus (row->choose_button))
      return TRUE;
  return gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
ttt_player_list_class_init (TttPlayerListClass *klass)
{
  GTK_WIDGET_CLASS (klass)->grab_focus = ttt_player_list_grab_focus;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "ttt-player-list");
}

static GtkWidget *
add_button (TttPlayerList *self, const char *icon, const char *text)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);

  gtk_box_append (box, ttt_widget_new_icon (icon));
  gtk_box_append (box, gtk_label_new (text));
  gtk_widget_add_css_class (button, "link-row");
  ttt_widget_set_name (button, text);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (close_menu), self);
  gtk_box_append (self->box, button);
  return button;
}

static void
ttt_player_list_init (TttPlayerList *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  self->heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "css-classes",
                                (const char *[]){ "strong", "section-title", NULL }, NULL);
  self->box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->heading));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->box));
  self->new_button = add_button (self, "list-add-symbolic", _ ("New Player…"));
  g_signal_connect_swapped (self->new_button, "clicked", G_CALLBACK (on_new), self);
}

TttPlayerList *
ttt_player_list_new (TttCard card, gboolean can_edit)
{
  TttPlayerList *self =
      g_object_new (TTT_TYPE_PLAYER_LIST, "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  self->card = card;
  self->can_edit = can_edit;
  /* The menu or the page around it has the name. */
  ttt_widget_set_name (GTK_WIDGET (self), "");
  ttt_widget_set_class (GTK_WIDGET (self->box), "sheet", can_edit);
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

static void
make_row (TttPlayerList *self, Row *row)
{
  GtkBox *parts = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);

  *row = (Row){
    .list = self,
    .box = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "player", NULL }, NULL),
    .choose_button =
        g_object_new (GTK_TYPE_BUTTON, "child", parts, "has-frame", FALSE, "hexpand", TRUE, NULL),
    .face = g_object_new (TTT_TYPE_FACE, "margin-end", 6, NULL),
    .name_label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                TTT_MAX_NAME_CHARACTERS, "css-classes",
                                (const char *[]){ "strong", NULL }, NULL),
    .tick = ttt_widget_new_icon ("object-select-symbolic"),
    .star = g_object_new (TTT_TYPE_ICON, "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL),
    .stars_label = g_object_new (GTK_TYPE_LABEL, "width-chars", 2, "xalign", 0.0, NULL),
    /* Translators: a button that changes a player’s name or picture. */
    .edit_button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Edit"), "has-frame", FALSE,
                                 "visible", self->can_edit, NULL),
  };
  ttt_icon_show (TTT_ICON (row->star), TTT_ICON_STAR);
  gtk_box_append (parts, GTK_WIDGET (row->face));
  gtk_box_append (parts, GTK_WIDGET (row->name_label));
  gtk_box_append (parts, row->tick);
  gtk_box_append (parts, row->star);
  gtk_box_append (parts, GTK_WIDGET (row->stars_label));
  gtk_box_append (GTK_BOX (row->box), row->choose_button);
  gtk_box_append (GTK_BOX (row->box), row->edit_button);
  g_signal_connect_swapped (row->choose_button, "clicked", G_CALLBACK (on_chosen), row);
  g_signal_connect_swapped (row->edit_button, "clicked", G_CALLBACK (on_edit), row);
  gtk_box_insert_child_after (self->box, row->box, row > self->rows ? row[-1].box : NULL);
}

static gboolean
is_seated (TttPlayerList *self, const Row *row)
{
  const TttTable *table = self->session->table;
  gboolean has_second =
      row->id == table->players[1] && row->is_computer == (table->opponent == TTT_SEAT_COMPUTER);

  if (self->card == TTT_CARD_SECOND)
    return has_second;
  return row->id == table->players[0] || (self->can_edit && has_second);
}

static void
name_buttons (Row *row, const char *name, int n_stars, gboolean has_helper)
{
  g_autoptr (GString) spoken = g_string_new (name);
  /* Translators: read aloud for a button. %s is a player’s name. */
  g_autofree char *edit = g_strdup_printf (_ ("Edit %s"), name);

  if (n_stars > 0)
    g_string_append_printf (g_string_append_c (spoken, '\n'),
                            ngettext ("%d star", "%d stars", n_stars), n_stars);
  if (has_helper)
    /* Translators: read aloud after a player’s name. */
    g_string_append_printf (spoken, "\n%s", _ ("Has the helper"));
  if (gtk_widget_get_visible (row->tick))
    /* Translators: read aloud after the name of the player who has a tick in a list. */
    g_string_append_printf (spoken, "\n%s", _ ("Playing now"));
  ttt_widget_set_name (row->choose_button, spoken->str);
  ttt_widget_set_name (row->edit_button, edit);
}

/* @player is NULL for a guest and the computer. */
static void
show_row (TttPlayerList *self, Row *row, const TttPlayer *player, gboolean is_computer)
{
  TttSession *session = self->session;
  /* Translators: “Guest” is a second player who has no name. */
  const char *other = is_computer ? _ ("Computer") : _ ("Guest");
  g_autofree char *name = ttt_prose_isolate (
      player != NULL ? ttt_roster_get_label (session->household->roster, player) : other);
  int n_stars = player != NULL ? ttt_household_count_stars (session->household, player->id) : 0;
  gboolean has_helper = player != NULL && player->helper == TTT_HELPER_ON;
  g_autofree char *stars = g_strdup_printf ("%d", n_stars);

  if (row->box == NULL)
    make_row (self, row);
  row->id = player != NULL ? player->id : TTT_GUEST;
  row->is_computer = is_computer;
  ttt_face_show (row->face, (TttFaceLook){ ttt_session_get_pairing (session).level,
                                           ttt_session_get_mark (session, self->card),
                                           .is_person = !is_computer,
                                           .animal = player != NULL ? player->picture : NULL,
                                           .has_helper = has_helper });
  ttt_widget_set_text (row->name_label, name);
  ttt_widget_set_text (row->stars_label, stars);
  gtk_widget_set_visible (row->tick, is_seated (self, row));
  gtk_widget_set_visible (row->star, n_stars > 0);
  gtk_widget_set_visible (GTK_WIDGET (row->stars_label), n_stars > 0);
  name_buttons (row, name, n_stars, has_helper);
}

void
ttt_player_list_show (TttPlayerList *self, TttSession *session)
{
  const TttRoster *roster = session->household->roster;
  g_autofree char *question = ttt_text_ask_who_plays (ttt_session_get_mark (session, self->card));
  /* Neither a guest nor the computer can take the first card in exchange. */
  gboolean lists_first = self->card == TTT_CARD_FIRST || ttt_table_is_pair (session->table);
  Row *row = self->rows;

  self->session = session;
  ttt_widget_set_text (self->heading, question);
  for (const TttPlayer *each = roster->players; each < roster->players + roster->count; each++)
    if (lists_first || each->id != session->table->players[0])
      show_row (self, row++, each, FALSE);
  if (self->card == TTT_CARD_SECOND)
    {
      show_row (self, row++, NULL, FALSE);
      show_row (self, row++, NULL, TRUE);
    }
  for (; row < self->rows + MAX_ROWS && row->box != NULL; row++)
    gtk_box_remove (self->box, g_steal_pointer (&row->box));
  gtk_widget_set_sensitive (self->new_button, roster->count < TTT_MAX_PLAYERS);
  gtk_widget_set_tooltip_text (
      self->new_button, roster->count < TTT_MAX_PLAYERS ? NULL : ttt_text_describe_full_roster ());
}
