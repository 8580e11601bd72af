#include "ttt-players-page.h"

#include <glib/gi18n.h>

#include "ttt-player-list.h"

struct _TttPlayersPage
{
  TttPage page;
  TttPlayerList *home_list;
  TttPlayerList *away_list;
};

G_DEFINE_FINAL_TYPE (TttPlayersPage, ttt_players_page, TTT_TYPE_PAGE)

static void
refresh (TttPage *page)
{
  ttt_player_list_refresh (TTT_PLAYERS_PAGE (page)->home_list);
  ttt_player_list_refresh (TTT_PLAYERS_PAGE (page)->away_list);
  ttt_page_keep_focus (page, FALSE);
}

static GtkWidget *
get_focus_target (TttPage *page)
{
  return GTK_WIDGET (TTT_PLAYERS_PAGE (page)->home_list);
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
}

TttPage *
ttt_players_page_new (TttHousehold *household)
{
  TttPlayersPage *self = g_object_new (TTT_TYPE_PLAYERS_PAGE, "title", _ ("Players"), NULL);

  self->home_list = ttt_player_list_new (household, TTT_COLUMN_HOME, TRUE);
  self->away_list = ttt_player_list_new (household, TTT_COLUMN_AWAY, TRUE);
  ttt_page_make_list (&self->page, (GtkWidget *[]){ GTK_WIDGET (self->home_list),
                                                    GTK_WIDGET (self->away_list), NULL });
  return &self->page;
}
