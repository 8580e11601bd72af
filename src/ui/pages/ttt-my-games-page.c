#include "config.h"

#include "ttt-my-games-page.h"

#include <glib/gi18n.h>

#include "ttt-board-row.h"
#include "ttt-clamp.h"
#include "ttt-puzzles.h"
#include "ttt-star-table.h"
#include "ttt-text.h"

enum
{
  /* Rows are made as the end of the list comes near, since all of them would take too long. */
  ROWS_AT_ONCE = 3,
  NEAR_END = 100,
};

struct _TttMyGamesPage
{
  GtkBox parent_instance;

  TttPastGames *games;
  TttBoardRow *items[TTT_MAX_PAST_GAMES];
  int n_items;
  guint growing;

  GtkScrolledWindow *scroller;
  TttStarTable *stars;
  GtkWidget *clear_button;
  GtkBox *rows;
  GtkWidget *empty_label;
};

G_DEFINE_FINAL_TYPE (TttMyGamesPage, ttt_my_games_page, GTK_TYPE_BOX)

static char *
name_result (const TttPastGame *game)
{
  TttMark winner = ttt_position_get_winner (ttt_history_get_position (game->history));

  if (winner == TTT_MARK_NONE)
    return ttt_text_describe_outcome (TTT_OUTCOME_DRAW, game->person);
  if (ttt_pairing_has_computer (game->pairing))
    return g_strdup (winner == game->person ? _ ("You won") : _ ("The computer won"));
  /* Translators: a past game between two people. %s is X or O. */
  return g_strdup_printf (_ ("%s won"), ttt_mark_letter (winner));
}

static char *
name_day (GDateTime *time)
{
  g_autoptr (GDateTime) local = g_date_time_to_local (time);
  TttDay days_ago = local != NULL ? ttt_day_today () - ttt_day_from_time (local) : G_MAXUINT32;

  if (days_ago <= 1)
    return g_strdup (days_ago == 0 ? _ ("Today") : _ ("Yesterday"));
  return g_date_time_format (local != NULL ? local : time,
                             days_ago < TTT_DAYS_IN_WEEK ? "%A" : "%x");
}

static void
show_game (TttMyGamesPage *self, int index)
{
  const TttPastGame *game = ttt_past_games_get (self->games, index);
  TttPairing pairing = game->pairing;
  g_autofree char *result = name_result (game);
  g_autofree char *day = name_day (game->time);
  g_autofree char *detail =
      g_strjoin (" · ", _ (ttt_rules[pairing.rules].name),
                 ttt_pairing_has_computer (pairing)
                     ? ttt_text_name_level (pairing.opponent.level, pairing.rules)
                     : _ ("Two players"),
                 day, NULL);

  ttt_board_row_show (self->items[index], ttt_history_get_position (game->history), result, detail);
}

static void
add_rows (TttMyGamesPage *self, int n_wanted)
{
  for (; self->n_items < n_wanted && self->n_items < ttt_past_games_count (self->games);
       self->n_items++)
    {
      self->items[self->n_items] =
          g_object_new (TTT_TYPE_BOARD_ROW, "action-target", g_variant_new_int32 (self->n_items),
                        "action-name", "win.past-game", NULL);
      gtk_box_append (self->rows, GTK_WIDGET (self->items[self->n_items]));
      show_game (self, self->n_items);
    }
}

static void
grow (gpointer data)
{
  TttMyGamesPage *self = data;

  self->growing = 0;
  add_rows (self, self->n_items + ROWS_AT_ONCE);
}

/* This can come while GTK lays the page out, when no widget may be added. */
static void
on_scrolled (TttMyGamesPage *self, GtkAdjustment *adjustment)
{
  double unseen = gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_value (adjustment) -
                  gtk_adjustment_get_page_size (adjustment);

  if (self->growing == 0 && self->games != NULL && unseen < NEAR_END)
    self->growing = g_idle_add_once (grow, self);
}

static gboolean
ttt_my_games_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (TTT_MY_GAMES_PAGE (widget)->stars));
}

static void
ttt_my_games_page_dispose (GObject *object)
{
  TTT_MY_GAMES_PAGE (object)->games = NULL;
  g_clear_handle_id (&TTT_MY_GAMES_PAGE (object)->growing, g_source_remove);
  G_OBJECT_CLASS (ttt_my_games_page_parent_class)->dispose (object);
}

static void
ttt_my_games_page_class_init (TttMyGamesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_my_games_page_dispose;
  widget_class->grab_focus = ttt_my_games_page_grab_focus;
  g_type_ensure (TTT_TYPE_CLAMP);
  g_type_ensure (TTT_TYPE_STAR_TABLE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/pages/ttt-my-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, stars);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, clear_button);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, rows);
  gtk_widget_class_bind_template_child (widget_class, TttMyGamesPage, empty_label);
}

static void
ttt_my_games_page_init (TttMyGamesPage *self)
{
  GtkAdjustment *adjustment;

  gtk_widget_init_template (GTK_WIDGET (self));
  adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);
  g_signal_connect_object (adjustment, "changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (adjustment, "value-changed", G_CALLBACK (on_scrolled), self,
                           G_CONNECT_SWAPPED);
}

void
ttt_my_games_page_show (TttMyGamesPage *self, TttProfile *profile)
{
  int count = ttt_past_games_count (profile->past_games);

  self->games = profile->past_games;
  ttt_star_table_show (self->stars, ttt_game_get_score (profile->game));
  while (self->n_items > count)
    gtk_box_remove (self->rows, GTK_WIDGET (self->items[--self->n_items]));
  for (int i = 0; i < self->n_items; i++)
    show_game (self, i);
  add_rows (self, ROWS_AT_ONCE);
  gtk_widget_set_visible (self->clear_button, count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->rows), count > 0);
  gtk_widget_set_visible (self->empty_label, count == 0);
}
