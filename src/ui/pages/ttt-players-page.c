#include "ttt-players-page.h"

#include <glib/gi18n.h>

#include "ttt-dialog.h"
#include "ttt-face.h"
#include "ttt-icon.h"
#include "ttt-menu-button.h"
#include "ttt-player-list.h"
#include "ttt-prose.h"
#include "ttt-widget.h"

#define PLAYER "ttt-player"

struct _TttPlayersPage
{
  TttPage page;
  TttSession *session;
  TttPlayerList *list;
  GtkBox *pairs;
  GtkBox *friends;
  GtkBox *removed;
};

G_DEFINE_FINAL_TYPE (TttPlayersPage, ttt_players_page, TTT_TYPE_PAGE)

static char *
get_name (TttPlayersPage *self, TttPlayerId id)
{
  const TttState *state = self->session->household->state;
  const TttPlayer *player = ttt_state_find_player (state, id);

  return ttt_prose_isolate (ttt_roster_find (&state->roster, id) != NULL
                                ? ttt_roster_get_label (&state->roster, player)
                                : ttt_player_get_name (player));
}

static GtkWidget *
new_face (TttPlayersPage *self, TttPlayerId id)
{
  TttFace *face = g_object_new (TTT_TYPE_FACE, "valign", GTK_ALIGN_CENTER, NULL);
  const TttPlayer *player = ttt_state_find_player (self->session->household->state, id);

  ttt_face_show (face, ttt_face_look_for (player));
  return GTK_WIDGET (face);
}

static GtkWidget *
new_label (const char *text, double xalign)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", xalign, "hexpand", TRUE,
                       "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                       (const char *[]){ "strong", NULL }, NULL);
}

/* It is hidden if @text is NULL. */
static GtkWidget *
new_caption (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "visible", text != NULL, "wrap", TRUE,
                       "justify", GTK_JUSTIFY_CENTER, "css-classes",
                       (const char *[]){ "summary", NULL }, NULL);
}

/* In a box, so that each number stays on its player's side in a mirrored window. */
static GtkWidget *
new_counts (const int *counts, GtkWidget *between, const char *css_class)
{
  g_autofree char *first = g_strdup_printf ("%d", counts[TTT_CARD_FIRST]);
  g_autofree char *second = g_strdup_printf ("%d", counts[TTT_CARD_SECOND]);
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (line), css_class);
  gtk_box_append (line, gtk_label_new (first));
  gtk_box_append (line, between);
  gtk_box_append (line, gtk_label_new (second));
  return GTK_WIDGET (line);
}

/* Once there are trophies, they stand over a smaller score. */
static GtkWidget *
new_score (const char *scope, const TttTally *total, const char *detail)
{
  gboolean has_trophies = (total->trophies[TTT_CARD_FIRST] | total->trophies[TTT_CARD_SECOND]) != 0;
  GtkBox *score = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);

  gtk_box_append (score, new_caption (scope));
  if (has_trophies)
    gtk_box_append (score, new_counts (total->trophies, ttt_icon_new (TTT_ICON_TROPHY), "status"));
  gtk_box_append (
      score, new_counts (total->points, gtk_label_new ("–"), has_trophies ? "summary" : "status"));
  gtk_box_append (score, new_caption (detail));
  return GTK_WIDGET (score);
}

/* The two names share the spare room equally, which keeps the score in the middle. */
static GtkWidget *
new_name (const char *name, double xalign)
{
  GtkWidget *label = new_label (name, xalign);

  g_object_set (label, "width-chars", 5, "max-width-chars", 5, NULL);
  return label;
}

static GtkWidget *
new_pair_row (TttPlayersPage *self, TttTable *table)
{
  g_autofree char *first = get_name (self, table->players[0]);
  g_autofree char *second = get_name (self, table->players[1]);
  TttRulesId rules = ttt_table_find_waiting (table);
  g_autofree char *waiting =
      /* Translators: two players have an unfinished game. %s is a rule set, such as Classic. */
      rules != TTT_N_RULES ? g_strdup_printf (_ ("%s game waiting"), _ (ttt_rules[rules].name))
                           : NULL;
  g_autofree char *draws = NULL;
  g_autofree char *spoken = NULL;
  g_autofree char *detail = NULL;
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "action-target",
                                 g_variant_new ("(uu)", table->players[0], table->players[1]),
                                 "action-name", "page.seat-pair", NULL);
  TttRulesId shown = rules != TTT_N_RULES ? rules : table->shown;
  const char *scope = NULL;
  TttTally total = { 0 };
  int *points = total.points;

  for (rules = 0; rules < TTT_N_RULES; rules++)
    for (TttCard card = 0; card < TTT_N_CARDS; card++)
      {
        const TttTally *tally = ttt_table_get_tally (table, (TttPairing){ rules });

        points[card] += MIN (tally->points[card], G_MAXINT - points[card]);
        total.trophies[card] += MIN (tally->trophies[card], G_MAXINT - total.trophies[card]);
        /* The cards will show less, since they have the score of one rule set. */
        if (tally->points[card] > 0 && rules != shown)
          /* Translators: over two players’ score, when it adds up several rule sets. */
          scope = _ ("In all games");
      }
  if (points[TTT_CARD_DRAWS] > 0)
    draws = g_strdup_printf (ngettext ("%d draw", "%d draws", points[TTT_CARD_DRAWS]),
                             points[TTT_CARD_DRAWS]);
  gtk_box_append (box, new_face (self, table->players[0]));
  gtk_box_append (box, new_name (first, 0));
  gtk_box_append (box, new_score (scope, &total, waiting != NULL ? waiting : draws));
  gtk_box_append (box, new_name (second, 1));
  gtk_box_append (box, new_face (self, table->players[1]));
  spoken = g_strdup_printf (_ ("Score: %1$s %2$d, %3$s %4$d, draws %5$d."), first,
                            points[TTT_CARD_FIRST], second, points[TTT_CARD_SECOND],
                            points[TTT_CARD_DRAWS]);
  /* Translators: read aloud. %1$s and %3$s are names. */
  spoken = ttt_prose_join_take (spoken, g_strdup_printf (_ ("Matches won: %1$s %2$d, %3$s %4$d."),
                                                         first, total.trophies[TTT_CARD_FIRST],
                                                         second, total.trophies[TTT_CARD_SECOND]));
  detail = scope != NULL ? g_strjoin ("\n", scope, waiting, NULL) : g_strdup (waiting);
  ttt_widget_set_name_and_detail (row, spoken, detail);
  return row;
}

/* A menu with one @item, whose @action is for the player with @id. */
static GtkWidget *
new_menu (TttPlayersPage *self, TttPlayerId id, const char *item, const char *action)
{
  g_autofree char *name = get_name (self, id);
  /* Translators: read aloud for a menu. %s is the name of a removed player or a friend. */
  g_autofree char *more = g_strdup_printf (_ ("More for %s"), name);
  g_autofree char *detailed = g_strdup_printf ("%s(uint32 %u)", action, id);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkMenuButton *button;

  g_menu_append (menu, item, detailed);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model",
                         menu, NULL);
  ttt_menu_button_set_up (button, more);
  return GTK_WIDGET (button);
}

static GtkWidget *
new_friend_row (TttPlayersPage *self, TttTable *table)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_box_append (row, new_pair_row (self, table));
  gtk_box_append (row, new_menu (self, table->players[1], _ ("Forget…"), "page.forget"));
  gtk_menu_button_set_has_frame (GTK_MENU_BUTTON (gtk_widget_get_last_child (GTK_WIDGET (row))),
                                 FALSE);
  return GTK_WIDGET (row);
}

static GtkWidget *
new_removed_row (TttPlayersPage *self, TttPlayerId id)
{
  g_autofree char *name = get_name (self, id);
  /* Translators: read aloud for the button “Bring Back”. %s is a removed player’s name. */
  g_autofree char *bring_back = g_strdup_printf (_ ("Bring Back %s"), name);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Bring Back"), "valign",
                                    GTK_ALIGN_CENTER, "action-target", g_variant_new_uint32 (id),
                                    "action-name", "page.bring-back", NULL);

  ttt_widget_set_name (button, bring_back);
  gtk_box_append (row, new_face (self, id));
  gtk_box_append (row, new_label (name, 0));
  gtk_box_append (row, button);
  gtk_box_append (row, new_menu (self, id, _ ("Delete for Good…"), "page.delete"));
  return GTK_WIDGET (row);
}

static void
empty (TttPlayersPage *self, GtkBox *rows)
{
  GtkWidget *row;

  /* GTK 4.8 never frees a widget that is removed with the focus inside. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (rows)) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
  while ((row = gtk_widget_get_first_child (GTK_WIDGET (rows))) != NULL)
    gtk_box_remove (rows, row);
}

static void
hide_if_empty (GtkBox *rows)
{
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (rows)),
                          gtk_widget_get_first_child (GTK_WIDGET (rows)) != NULL);
}

static void
refresh (TttPage *page)
{
  TttPlayersPage *self = TTT_PLAYERS_PAGE (page);
  const TttState *state = self->session->household->state;

  ttt_player_list_refresh (self->list);
  empty (self, self->pairs);
  empty (self, self->friends);
  empty (self, self->removed);
  for (guint i = 0; i < state->tables->len; i++)
    {
      TttTable *table = state->tables->pdata[i];

      if (ttt_roster_find (&state->roster, table->players[0]) == NULL || !ttt_table_is_used (table))
        continue;
      if (ttt_roster_find (&state->roster, table->players[1]) != NULL)
        gtk_box_append (self->pairs, new_pair_row (self, table));
      else if (ttt_roster_find (&state->friends, table->players[1]) != NULL)
        gtk_box_append (self->friends, new_friend_row (self, table));
    }
  for (int i = 0; i < state->removed.count; i++)
    gtk_box_append (self->removed, new_removed_row (self, state->removed.players[i].id));
  hide_if_empty (self->pairs);
  hide_if_empty (self->friends);
  hide_if_empty (self->removed);
  ttt_page_keep_focus (page, FALSE);
}

/* A friend has to be invited or joined first. */
static void
seat_pair (TttPlayersPage *self, GVariant *parameter)
{
  const TttState *state = self->session->household->state;
  const TttTable *table;
  TttRulesId rules;
  TttPlayerId first;
  TttPlayerId second;

  g_variant_get (parameter, "(uu)", &first, &second);
  if (ttt_roster_find (&state->friends, second) == NULL)
    {
      ttt_session_seat_pair (self->session, first, second);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
      return;
    }
  table = ttt_state_find_table (state, first, second);
  rules = ttt_table_find_waiting (table);
  ttt_session_seat (self->session, TTT_CARD_FIRST, first);
  gtk_widget_activate_action (GTK_WIDGET (self), "go.network-for", "u",
                              rules != TTT_N_RULES ? rules : table->shown);
}

/* Shows the @problem, or if there is none, the @success, which has a %s for the player's @name. */
static void
report_take (TttPlayersPage *self, char *problem, const char *success, const char *name)
{
  g_autofree char *text = problem != NULL ? problem : g_strdup_printf (success, name);

  ttt_toast_show (self->page.toast, text,
                  problem != NULL ? TTT_TOAST_LONG_SECONDS : TTT_TOAST_BRIEF_SECONDS);
}

static void
bring_back (TttPlayersPage *self, GVariant *id)
{
  g_autofree char *name = get_name (self, g_variant_get_uint32 (id));

  report_take (self, ttt_household_bring_back (self->session->household, g_variant_get_uint32 (id)),
               /* Translators: %s is a player’s name. */
               _ ("%s is back."), name);
}

static void
on_delete_confirmed (GObject *button, TttPlayersPage *self)
{
  TttPlayerId id = GPOINTER_TO_UINT (g_object_get_data (button, PLAYER));
  g_autofree char *name = get_name (self, id);

  /* Translators: %s is a player’s name. */
  report_take (self, ttt_household_delete (self->session->household, id),
               _ ("%s’s stars and games are deleted."), name);
}

static void
on_forget_confirmed (GObject *button, TttPlayersPage *self)
{
  TttPlayerId id = GPOINTER_TO_UINT (g_object_get_data (button, PLAYER));
  g_autofree char *name = get_name (self, id);

  /* Translators: %s is the name of a friend on another computer. */
  report_take (self, ttt_household_delete (self->session->household, id),
               _ ("%s is off your list."), name);
}

/* @format has a %s for the name of the player with @id. */
static void
ask (TttPlayersPage *self,
     GVariant *id,
     const char *title,
     const char *format,
     const char *answer,
     GCallback on_confirmed)
{
  g_autofree char *name = get_name (self, g_variant_get_uint32 (id));
  g_autofree char *question = g_strdup_printf (format, name);
  GObject *button = ttt_dialog_confirm (GTK_WIDGET (self), title, question, answer);

  if (button == NULL)
    return;
  g_object_set_data (button, PLAYER, GUINT_TO_POINTER (g_variant_get_uint32 (id)));
  g_signal_connect_object (button, "clicked", on_confirmed, self, 0);
}

static void
ask_to_delete (TttPlayersPage *self, GVariant *id)
{
  ask (self, id, _ ("Delete for Good?"),
       /* Translators: %s is a player’s name. */
       _ ("This erases %s’s stars, games, scores, lessons and puzzles. They cannot be brought "
          "back."),
       /* Translators: a button that erases a removed player. */
       _ ("Delete"), G_CALLBACK (on_delete_confirmed));
}

static void
ask_to_forget (TttPlayersPage *self, GVariant *id)
{
  ask (self, id, _ ("Forget This Friend?"),
       /* Translators: %s is the name of a friend on another computer. */
       _ ("This erases the score with %s on this computer. Unfinished games go to My Games."),
       /* Translators: a button that erases a friend on another computer. */
       _ ("Forget"), G_CALLBACK (on_forget_confirmed));
}

static GtkWidget *
get_focus_target (TttPage *page)
{
  return GTK_WIDGET (TTT_PLAYERS_PAGE (page)->list);
}

static void
ttt_players_page_dispose (GObject *object)
{
  g_clear_object (&TTT_PLAYERS_PAGE (object)->session);
  G_OBJECT_CLASS (ttt_players_page_parent_class)->dispose (object);
}

static void
ttt_players_page_class_init (TttPlayersPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_players_page_dispose;
  TTT_PAGE_CLASS (klass)->refresh = refresh;
  TTT_PAGE_CLASS (klass)->get_focus_target = get_focus_target;
}

static void
ttt_players_page_init (TttPlayersPage *self)
{
  static const TttPageAction actions[] = {
    { "seat-pair", G_CALLBACK (seat_pair), "(uu)" },
    { "bring-back", G_CALLBACK (bring_back), "u" },
    { "forget", G_CALLBACK (ask_to_forget), "u" },
    { "delete", G_CALLBACK (ask_to_delete), "u" },
    { NULL },
  };

  self->page.is_for_everyone = TRUE;
  ttt_page_add_actions (&self->page, actions, self);
}

static GtkWidget *
new_section (const char *title, GtkBox **rows, const char *const *css_classes)
{
  GtkBox *section = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);
  GtkWidget *heading = new_label (title, 0);

  *rows = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "css-classes",
                        css_classes, NULL);
  gtk_widget_add_css_class (heading, "section-title");
  ttt_widget_set_name (GTK_WIDGET (section), title);
  gtk_box_append (section, heading);
  gtk_box_append (section, GTK_WIDGET (*rows));
  return GTK_WIDGET (section);
}

TttPage *
ttt_players_page_new (TttSession *session)
{
  TttPlayersPage *self = g_object_new (TTT_TYPE_PLAYERS_PAGE, "title", _ ("Players"), NULL);

  self->session = g_object_ref (session);
  self->list = ttt_player_list_new (session, TTT_CARD_FIRST, TRUE);
  ttt_page_make_list (
      &self->page,
      (GtkWidget *[]){
          GTK_WIDGET (self->list),
          /* Translators: a heading over each two players who have played each other. */
          new_section (_ ("Games together"), &self->pairs, (const char *[]){ "sheet", NULL }),
          new_section (_ ("Friends on other computers"), &self->friends,
                       (const char *[]){ "sheet", NULL }),
          /* Translators: a heading over the players who were removed. */
          new_section (_ ("Removed"), &self->removed,
                       (const char *[]){ "sheet", "plain", "removed", NULL }),
          NULL });
  return &self->page;
}
