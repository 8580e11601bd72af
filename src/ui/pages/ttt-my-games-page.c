#include "config.h"

#include "ttt-my-games-page.h"

#include <glib/gi18n.h>

#include "ttt-board-row.h"
#include "ttt-prose.h"
#include "ttt-puzzles.h"
#include "ttt-star-table.h"
#include "ttt-text.h"
#include "ttt-widget.h"

/* A row takes 2 ms to make, so older games wait until they are asked for. */
enum
{
  GAMES_AT_ONCE = 15,
};

struct _TttMyGamesPage
{
  TttPage page;

  guint n_wanted;

  TttStarTable *stars;
  GtkBox *rows;
  GtkWidget *clear_button;
  GtkWidget *more_button;
  GtkBox *unfinished_rows;
};

G_DEFINE_FINAL_TYPE (TttMyGamesPage, ttt_my_games_page, TTT_TYPE_PAGE)

/* @rival is a name, or NULL. */
static char *
name_result (const TttPastGame *game, const char *rival)
{
  TttMark winner = ttt_position_get_winner (ttt_history_get_position (game->history));

  if (!ttt_position_is_over (ttt_history_get_position (game->history)))
    /* Translators: the title of an unfinished game in a list. A click goes on with it. */
    return g_strdup (_ ("Play on"));
  if (winner == TTT_MARK_NONE)
    return ttt_text_describe_outcome (TTT_OUTCOME_DRAW, (TttSides){ game->person });
  if (winner == game->person || ttt_pairing_has_computer (game->pairing))
    return g_strdup (winner == game->person ? _ ("You won") : _ ("The computer won"));
  /* Translators: a past game between two people. %s is X, O or a name. */
  return g_strdup_printf (_ ("%s won"), rival != NULL ? rival : ttt_mark_letter (winner));
}

static char *
name_opponent (TttPairing pairing, const char *rival)
{
  if (rival != NULL)
    /* Translators: under a past game. %s is the other player’s name. */
    return g_strdup_printf (_ ("With %s"), rival);
  return g_strdup (ttt_pairing_has_computer (pairing)
                       ? ttt_text_name_level (pairing.level, pairing.rules)
                       : _ ("Two players"));
}

static char *
name_day (GDateTime *time)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (time);
  TttDay day = ttt_day_from_time (local != NULL ? local : time);
  TttDay days_ago = ttt_day_today () - day;

  if (days_ago <= 1)
    return g_strdup (days_ago == 0 ? _ ("Today") : _ ("Yesterday"));
  /* xgettext:no-c-format */
  return ttt_day_format (day, days_ago < TTT_DAYS_IN_WEEK ? "%A" : _ ("%b %-d, %Y"));
}

static void
show_game (TttHousehold *household, TttBoardRow *row, const TttPastGame *game)
{
  const TttPlayer *rival = ttt_household_get_rival (household, game);
  g_autofree char *name =
      rival->id != TTT_GUEST ? ttt_prose_isolate (ttt_player_get_name (rival)) : NULL;
  g_autofree char *result = name_result (game, name);
  g_autofree char *opponent = name_opponent (game->pairing, name);
  g_autofree char *day = name_day (game->time);
  g_autofree char *detail =
      g_strjoin (" · ", _ (ttt_rules[game->pairing.rules].name), opponent, day, NULL);

  ttt_board_row_show (row, ttt_history_get_position (game->history), result, detail);
}

static void
show_title (TttMyGamesPage *self, TttHousehold *household)
{
  g_autofree char *name = ttt_prose_isolate (
      ttt_player_get_name (ttt_roster_find (household->roster, household->state->first)));
  /* Translators: the title of My Games when there are several players. %s is a name. */
  g_autofree char *title = g_strdup_printf (_ ("%s’s Games"), name);

  if (household->roster->count > 1)
    g_object_set (self, "title", title, NULL);
}

/* Rows are used again, so that the focus stays where it is. */
static void
show_games (TttHousehold *household, GtkBox *rows, const GPtrArray *games, guint count)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (rows));
  gboolean are_finished = games == household->profile->past_games->finished;

  for (guint i = 0; i < count; i++, row = gtk_widget_get_next_sibling (row))
    {
      const TttPastGame *game = games->pdata[i];

      if (row == NULL)
        gtk_box_append (rows, row = g_object_new (TTT_TYPE_BOARD_ROW, NULL));
      g_object_set (row, "visible", TRUE, "action-target",
                    are_finished ? g_variant_new_int32 ((int) i) : g_variant_new_uint32 (game->id),
                    "action-name", are_finished ? "win.past-game" : "go.play-on", NULL);
      show_game (household, TTT_BOARD_ROW (row), game);
    }
  for (; row != NULL; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, FALSE);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (rows)), count > 0);
}

static void
refresh (TttPage *page)
{
  TttMyGamesPage *self = TTT_MY_GAMES_PAGE (page);
  TttHousehold *household = page->session->household;
  const TttPastGames *games = household->profile->past_games;
  TttState *state = household->state;

  show_title (self, household);
  ttt_star_table_show (self->stars, ttt_state_get_table (state, state->first, TTT_GUEST));
  show_games (household, self->unfinished_rows, games->unfinished, games->unfinished->len);
  show_games (household, self->rows, games->finished, MIN (games->finished->len, self->n_wanted));
  gtk_widget_set_visible (self->more_button, self->n_wanted < games->finished->len);
  ttt_page_keep_focus (page, FALSE);
}

static void
show_more (TttMyGamesPage *self)
{
  /* The new rows have no place yet, so the page could not scroll to one of them. */
  gtk_widget_grab_focus (gtk_widget_get_last_child (GTK_WIDGET (self->rows)));
  self->n_wanted += GAMES_AT_ONCE;
  refresh (&self->page);
}

static GtkWidget *
get_focus_target (TttPage *page)
{
  TttMyGamesPage *self = TTT_MY_GAMES_PAGE (page);

  return gtk_widget_is_visible (GTK_WIDGET (self->unfinished_rows))
             ? gtk_widget_get_first_child (GTK_WIDGET (self->unfinished_rows))
             : GTK_WIDGET (self->stars);
}

static void
ttt_my_games_page_class_init (TttMyGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  TTT_PAGE_CLASS (klass)->refresh = refresh;
  TTT_PAGE_CLASS (klass)->get_focus_target = get_focus_target;
  g_type_ensure (TTT_TYPE_STAR_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/ttt-my-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttPage, columns);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, stars);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, rows);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, clear_button);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, more_button);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, unfinished_rows);
}

static void
ttt_my_games_page_init (TttMyGamesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Translators: read aloud for the button “Clear”. */
  ttt_widget_set_name (self->clear_button, _ ("Clear Recent Games"));
  self->n_wanted = GAMES_AT_ONCE;
}
