#include "ttt-visiting.h"

#include <glib/gi18n.h>

#include "ttt-board-text.h"
#include "ttt-friend-seat.h"
#include "ttt-play-page.h"
#include "ttt-prose.h"
#include "ttt-visit-text.h"

/* NULL if the game is simply a new one. */
static char *
describe_games (TttSession *session, gboolean has_dropped)
{
  const TttMatch *match = session->visit->match;

  if (has_dropped)
    return g_strdup (_ ("Your old game is in My Games. Your friend does not have it."));
  if (match->remembers && !ttt_session_is_persistent (session))
    return g_strdup (
        _ ("There are already 24 friends in Players, so this one will not be remembered."));
  if (ttt_history_get_cursor (match->history) > 0)
    return g_strdup (_ ("Your game goes on."));
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    if (ttt_match_has_waiting (match, rules))
      /* Translators: %s is a rule set, such as Ultimate. */
      return g_strdup_printf (_ ("Your game of %s is waiting too. Choose it at the top."),
                              _ (ttt_rules[rules].name));
  return NULL;
}

static void
show_meeting (TttWindow *window, TttVisit *visit)
{
  gboolean has_dropped;
  g_autoptr (TttSession) session =
      ttt_friend_seat_new_session (ttt_window_get_session (window), visit, &has_dropped);
  g_autofree char *introduction = ttt_visit_text_introduce (visit);
  g_autofree char *games = describe_games (session, has_dropped);
  g_autofree char *greeting = ttt_prose_join_take (g_strdup (introduction), g_strdup (games));
  TttPage *page = ttt_play_page_new (session);

  ttt_window_push (window, page, NULL);
  ttt_toast_show (page->toast, greeting,
                  games != NULL ? TTT_TOAST_LONG_SECONDS : TTT_TOAST_BRIEF_SECONDS);
  ttt_page_notify (page, &visit->friend, introduction, NULL);
}

static void
notify (TttPage *page, TttVisit *visit, TttVisitEvent event)
{
  const TttHistory *game = visit->match->history;
  g_autofree char *wish = ttt_visit_text_for_wish (visit);
  g_autofree char *name = ttt_prose_isolate (ttt_visit_text_name (&visit->friend));
  /* Translators: the title of a desktop notification. %s is a friend’s name. */
  g_autofree char *moved = g_strdup_printf (_ ("%s has moved"), name);

  if (event == TTT_EVENT_MOVED &&
      ttt_history_get_mover (game, ttt_history_get_cursor (game) - 1) != visit->match->mark)
    ttt_page_notify (page, &visit->friend, moved, wish != NULL ? wish : _ ("The game is over."));
  else if (event != TTT_EVENT_NONE)
    ttt_page_notify (page,
                     visit->stage == TTT_VISIT_AWAITING_ACCEPT ? &visit->caller : &visit->friend,
                     wish, NULL);
}

static void
on_visit_changed (TttWindow *window, TttVisitEvent event, TttVisit *visit)
{
  TttPage *page = ttt_window_get_page (window);
  g_autofree char *text = ttt_visit_text_describe (visit);

  if (page == NULL)
    return;
  if (event == TTT_EVENT_MET)
    {
      show_meeting (window, visit);
      return;
    }
  notify (page, visit, event);
  ttt_window_update (window);
  if (page->is_root || event == TTT_EVENT_NONE)
    return;
  if (text == NULL && event == TTT_EVENT_MOVED)
    text = ttt_board_text_for_last_move (ttt_history_get_position (visit->match->history));
  if (text != NULL)
    ttt_toast_show (page->toast, text, TTT_TOAST_LONG_SECONDS);
}

void
ttt_visiting_begin (TttWindow *window, TttVisit *visit)
{
  show_meeting (window, visit);
  /* It comes after the session's handler, so that the game is up to date. */
  g_signal_connect_object (visit, "changed", G_CALLBACK (on_visit_changed), window,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
