#include "ttt-players-page.h"

#include <glib/gi18n.h>

#include "ttt-columns.h"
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
  TttPlayerList *list;
  GtkBox *pairs;
  GtkBox *friends;
  GtkBox *removed;
};

G_DEFINE_FINAL_TYPE (TttPlayersPage, ttt_players_page, TTT_TYPE_PAGE)

static char *
get_name (TttPlayersPage *self, TttPlayerId id)
{
  const TttState *state = self->page.session->household->state;
  const TttPlayer *player = ttt_state_find_player (state, id);

  return ttt_prose_isolate (ttt_roster_find (&state->roster, id) != NULL
                                ? ttt_roster_get_label (&state->roster, player)
                                : ttt_player_get_name (player));
}

static GtkWidget *
new_face (TttPlayersPage *self, TttPlayerId id)
{
  TttFace *face = g_object_new (TTT_TYPE_FACE, "valign", GTK_ALIGN_CENTER, NULL);
  const TttPlayer *player = ttt_state_find_player (self->page.session->household->state, id);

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

/* A menu with the row's own action, and then the item that will @erase the player with @id. GTK
 * lets the focus out of a menu with only one item. */
static GtkWidget *
new_menu (
    TttPlayersPage *self, TttPlayerId id, const char *label, const char *action, const char *erase)
{
  g_autofree char *name = get_name (self, id);
  /* Translators: read aloud for a menu. %s is the name of a removed player or a friend. */
  g_autofree char *more = g_strdup_printf (_ ("More for %s"), name);
  g_autofree char *detailed = g_strdup_printf ("page.erase(uint32 %u)", id);
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkMenuButton *button;

  g_menu_append (menu, label, action);
  g_menu_append (menu, erase, detailed);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "menu-model",
                         menu, NULL);
  ttt_menu_button_set_up (button, more);
  return GTK_WIDGET (button);
}

static GtkWidget *
new_friend_row (TttPlayersPage *self, TttTable *table)
{
  g_autofree char *action = g_strdup_printf ("page.seat-pair((uint32 %u, uint32 %u))",
                                             table->players[0], table->players[1]);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_box_append (row, new_pair_row (self, table));
  gtk_box_append (
      row, new_menu (self, table->players[1], _ ("On Another Computer…"), action, _ ("Forget…")));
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
  g_autofree char *action = g_strdup_printf ("page.bring-back(uint32 %u)", id);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Bring Back"), "valign",
                                    GTK_ALIGN_CENTER, "action-target", g_variant_new_uint32 (id),
                                    "action-name", "page.bring-back", NULL);

  ttt_widget_set_name (button, bring_back);
  gtk_box_append (row, new_face (self, id));
  gtk_box_append (row, new_label (name, 0));
  gtk_box_append (row, button);
  gtk_box_append (row, new_menu (self, id, _ ("Bring Back"), action, _ ("Delete for Good…")));
  return GTK_WIDGET (row);
}

/* Its section is hidden until it gets a row. */
static void
empty (TttPlayersPage *self, GtkBox *rows)
{
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (rows))) != NULL)
    ttt_page_remove_row (&self->page, row);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (rows)), FALSE);
}

static void
add_row (GtkBox *rows, GtkWidget *row)
{
  gtk_box_append (rows, row);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (rows)), TRUE);
}

static void
refresh (TttPage *page)
{
  TttPlayersPage *self = TTT_PLAYERS_PAGE (page);
  const TttState *state = self->page.session->household->state;

  ttt_player_list_show (self->list, page->session);
  empty (self, self->pairs);
  empty (self, self->friends);
  empty (self, self->removed);
  for (guint i = 0; i < state->tables->len; i++)
    {
      TttTable *table = state->tables->pdata[i];

      if (ttt_roster_find (&state->roster, table->players[0]) == NULL || !ttt_table_is_used (table))
        continue;
      if (ttt_roster_find (&state->roster, table->players[1]) != NULL)
        add_row (self->pairs, new_pair_row (self, table));
      else if (ttt_roster_find (&state->friends, table->players[1]) != NULL)
        add_row (self->friends, new_friend_row (self, table));
    }
  for (int i = 0; i < state->removed.count; i++)
    add_row (self->removed, new_removed_row (self, state->removed.players[i].id));
  ttt_page_keep_focus (page, FALSE);
}

static gboolean
is_friend (TttPlayersPage *self, TttPlayerId id)
{
  return ttt_roster_find (&self->page.session->household->state->friends, id) != NULL;
}

/* A friend has to be invited or joined first. */
static void
seat_pair (TttPlayersPage *self, GVariant *parameter)
{
  const TttTable *table;
  TttRulesId rules;
  TttPlayerId first;
  TttPlayerId second;

  g_variant_get (parameter, "(uu)", &first, &second);
  if (!is_friend (self, second))
    {
      ttt_session_seat_pair (self->page.session, first, second);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
      return;
    }
  table = ttt_state_find_table (self->page.session->household->state, first, second);
  rules = ttt_table_find_waiting (table);
  ttt_session_seat (self->page.session, TTT_CARD_FIRST, first);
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

  report_take (self,
               ttt_household_bring_back (self->page.session->household, g_variant_get_uint32 (id)),
               /* Translators: %s is a player’s name. */
               _ ("%s is back."), name);
}

static void
on_erase_confirmed (GObject *button, TttPlayersPage *self)
{
  TttHousehold *household = self->page.session->household;
  TttPlayerId id = GPOINTER_TO_UINT (g_object_get_data (button, PLAYER));
  g_autofree char *name = get_name (self, id);
  /* Translators: %s is the name of a friend on another computer, or of a player. */
  const char *success =
      is_friend (self, id) ? _ ("%s is off your list.") : _ ("%s’s stars and games are deleted.");

  report_take (self, ttt_household_delete (household, id), success, name);
}

/* For a friend or a removed player. */
static void
ask_to_erase (TttPlayersPage *self, GVariant *parameter)
{
  TttPlayerId id = g_variant_get_uint32 (parameter);
  g_autofree char *name = get_name (self, id);
  g_autofree char *question = g_strdup_printf (
      is_friend (self, id)
          /* Translators: %s is the name of a friend on another computer. */
          ? _ ("This erases the score with %s on this computer. Unfinished games go to My Games.")
          /* Translators: %s is a player’s name. */
          : _ ("This erases %s’s stars, games, scores, lessons and puzzles. They cannot be brought "
               "back."),
      name);
  GObject *button =
      is_friend (self, id)
          /* Translators: “Forget” is a button that erases a friend on another computer. */
          ? ttt_dialog_confirm (GTK_WIDGET (self), _ ("Forget This Friend?"), question,
                                _ ("Forget"))
          /* Translators: “Delete” is a button that erases a removed player. */
          : ttt_dialog_confirm (GTK_WIDGET (self), _ ("Delete for Good?"), question, _ ("Delete"));

  if (button == NULL)
    return;
  g_object_set_data (button, PLAYER, GUINT_TO_POINTER (id));
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_erase_confirmed), self, 0);
}

static GtkWidget *
get_focus_target (TttPage *page)
{
  return GTK_WIDGET (TTT_PLAYERS_PAGE (page)->list);
}

static void
ttt_players_page_class_init (TttPlayersPageClass *klass)
{
  TTT_PAGE_CLASS (klass)->refresh = refresh;
  TTT_PAGE_CLASS (klass)->get_focus_target = get_focus_target;
}

static void
ttt_players_page_init (TttPlayersPage *self)
{
  static const TttPageAction actions[] = {
    { "seat-pair", G_CALLBACK (seat_pair), "(uu)" },
    { "bring-back", G_CALLBACK (bring_back), "u" },
    { "erase", G_CALLBACK (ask_to_erase), "u" },
    { NULL },
  };

  self->page.is_for_everyone = TRUE;
  ttt_page_add_actions (&self->page, actions, self);
  g_object_set (self, "title", _ ("Players"), NULL);
  self->page.columns = g_object_new (TTT_TYPE_COLUMNS, NULL);
  self->list = ttt_player_list_new (TTT_CARD_FIRST, TRUE);
  gtk_widget_set_parent (GTK_WIDGET (self->list), self->page.columns);
  /* Translators: a heading over each two players who have played each other. */
  self->pairs = ttt_page_add_section (&self->page, _ ("Games together"), NULL);
  self->friends = ttt_page_add_section (&self->page, _ ("Friends on other computers"), NULL);
  /* Translators: a heading over the players who were removed. */
  self->removed = ttt_page_add_section (&self->page, _ ("Removed"), NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->removed), "plain");
  gtk_widget_add_css_class (GTK_WIDGET (self->removed), "removed");
}
