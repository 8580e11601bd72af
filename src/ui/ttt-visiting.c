#include "ttt-visiting.h"

#include <glib/gi18n.h>

#include "ttt-board-text.h"
#include "ttt-dialog.h"
#include "ttt-friend-seat.h"
#include "ttt-network-page.h"
#include "ttt-play-page.h"
#include "ttt-visit-text.h"

/* NULL if there is none. */
static TttVisit *
get_visit (TttWindow *window)
{
  return ttt_play_page_get_session (TTT_PLAY_PAGE (ttt_window_get_root_page (window)))->visit;
}

gboolean
ttt_visiting_is_live (TttWindow *window)
{
  return get_visit (window) != NULL && !ttt_visit_has_ended (get_visit (window));
}

void
ttt_visiting_end (TttWindow *window)
{
  TttPage *page = ttt_window_get_root_page (window);

  if (get_visit (window) == NULL)
    return;
  ttt_visit_leave (get_visit (window));
  page->is_root = FALSE;
  ttt_window_turn_to (window, ttt_window_get_root_page (window));
}

static void
ask_to_leave (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const TttHistory *game =
      ttt_visiting_is_live (window) ? get_visit (window)->match->history : NULL;
  GObject *button;

  if (game == NULL || ttt_history_get_cursor (game) == 0 ||
      ttt_position_is_over (ttt_history_get_position (game)))
    {
      ttt_visiting_end (window);
      return;
    }
  button = ttt_dialog_confirm (
      window, _ ("Leave the Game?"),
      _ ("This game is not finished. If you leave, it ends for your friend too."), _ ("Leave"));
  if (button != NULL)
    g_signal_connect_object (button, "clicked", G_CALLBACK (ttt_visiting_end), window,
                             G_CONNECT_SWAPPED);
}

/* The friend should not wait in vain for a player who is looking at another page. */
static void
tell_other_page (TttWindow *window, TttVisitEvent event, TttVisit *visit)
{
  TttPage *page = ttt_window_get_page (window);
  g_autofree char *text = ttt_visit_text_describe (visit);

  if (page == NULL || page->is_root || event == TTT_EVENT_NONE)
    return;
  if (text == NULL && event == TTT_EVENT_MOVED)
    text = ttt_board_text_for_last_move (ttt_history_get_position (visit->match->history));
  if (text != NULL)
    ttt_toast_show (page->toast, text, TTT_TOAST_LONG_SECONDS);
}

static void
on_met (TttWindow *window, TttVisit *visit)
{
  g_autoptr (TttSession) session =
      ttt_friend_seat_new_session (ttt_window_get_session (window), visit);
  g_autofree char *greeting = ttt_visit_text_introduce (visit);
  TttPage *page =
      ttt_window_insert (window, ttt_play_page_new (session), ttt_window_get_root_page (window));

  g_signal_connect_object (visit, "changed", G_CALLBACK (tell_other_page), window,
                           G_CONNECT_SWAPPED);
  ttt_window_turn_to (window, page);
  ttt_toast_show (page->toast, greeting, TTT_TOAST_BRIEF_SECONDS);
}

static TttNetworkPage *
show_page (TttWindow *window)
{
  TttPage *page;

  ttt_visiting_end (window);
  page = ttt_window_get_list (window, TTT_TYPE_NETWORK_PAGE, ttt_network_page_new);
  if (page != ttt_window_get_page (window))
    g_signal_connect_swapped (page, "met", G_CALLBACK (on_met), window);
  ttt_window_turn_to (window, page);
  return TTT_NETWORK_PAGE (page);
}

static void
open_page (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_page (window);
}

static void
invite (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ttt_network_page_invite (show_page (window));
}

static void
join (GSimpleAction *action, GVariant *address, gpointer window)
{
  ttt_network_page_join (show_page (window), g_variant_get_string (address, NULL));
}

void
ttt_visiting_install (TttWindow *window, GActionMap *routes)
{
  static const GActionEntry public[] = { { "invite", invite }, { "join", join, "s" } };
  static const GActionEntry private[] = { { "network", open_page }, { "leave", ask_to_leave } };

  g_action_map_add_action_entries (G_ACTION_MAP (window), public, G_N_ELEMENTS (public), window);
  g_action_map_add_action_entries (routes, private, G_N_ELEMENTS (private), window);
}
