#include "ttt-play-actions.h"

#include <glib/gi18n.h>

#include "ttt-clipboard.h"
#include "ttt-dialog.h"
#include "ttt-offer.h"
#include "ttt-prose.h"
#include "ttt-text.h"

static void
play (TttPage *page, GVariant *parameter)
{
  TttMove move = g_variant_get_int32 (parameter);
  const TttPosition *position;

  if (ttt_session_play (page->session, move) || !ttt_session_is_persons_turn (page->session))
    return;
  position = ttt_session_get_position (page->session);
  if (ttt_position_check (position, move) != TTT_MOVE_ALLOWED)
    ttt_page_refuse (page, position, ttt_position_check (position, move));
}

static char *
describe_reset (TttSession *session)
{
  TttPairing pairing = ttt_session_get_pairing (session);
  const TttPlayer *rival = ttt_session_get_player (session, TTT_CARD_SECOND);
  const char *rules = _ (ttt_rules[pairing.rules].name);
  g_autofree char *opponent = NULL;

  if (rival == NULL && !ttt_pairing_has_computer (pairing))
    return g_strdup_printf (
        /* Translators: %s is a rule set, such as Classic. */
        _ ("The %s score for two people goes back to zero. All other scores stay."), rules);
  opponent = rival != NULL ? ttt_prose_isolate (ttt_player_get_name (rival))
                           : g_strdup (ttt_text_name_level (pairing.level, pairing.rules));
  return g_strdup_printf (
      /* Translators: a rule set, such as Classic, then a level, such as Medium, or a player’s name.
       */
      _ ("The %1$s score against %2$s goes back to zero. All other scores stay."), rules, opponent);
}

static void
on_reset_confirmed (GObject *button, TttSession *session)
{
  ttt_session_reset_score (session, *(TttPairing *) g_object_get_data (button, "pairing"));
}

static void
reset_score (TttPage *page)
{
  TttPairing pairing = ttt_session_get_pairing (page->session);
  g_autofree char *question = describe_reset (page->session);
  GObject *button =
      /* Translators: “Reset” is the button that sets the score back to zero. */
      ttt_dialog_confirm (GTK_WIDGET (page), _ ("Reset Score?"), question, _ ("Reset"));

  if (button == NULL)
    return;
  /* The question may outlast the pairing on show and the page, but not the table. */
  g_object_set_data_full (button, "pairing", g_memdup2 (&pairing, sizeof pairing), g_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_reset_confirmed), page->session, 0);
}

static void
undo (TttPage *page)
{
  GObject *button;

  if (!ttt_session_would_undo_result (page->session))
    {
      ttt_session_undo (page->session);
      return;
    }
  button = ttt_dialog_confirm (
      GTK_WIDGET (page), _ ("Undo the Last Move?"),
      _ ("This game is over. If you undo its last move, it comes off the score for both of you."),
      /* Translators: undoes the move. It stands beside Cancel, and must not sound like it. */
      _ ("Take It Back"));
  if (button == NULL)
    return;
  g_signal_connect_object (button, "clicked", G_CALLBACK (ttt_session_undo), page->session,
                           G_CONNECT_SWAPPED);
  /* The question is about this game alone. */
  g_signal_connect_object (page->session, "changed", G_CALLBACK (gtk_window_destroy),
                           gtk_widget_get_root (GTK_WIDGET (button)), G_CONNECT_SWAPPED);
}

static void
answer (TttSession *session, GVariant *accepts)
{
  if (session->visit->stage == TTT_VISIT_AWAITING_ACCEPT)
    ttt_visit_answer_caller (session->visit, g_variant_get_boolean (accepts));
  else
    ttt_visit_answer (session->visit, g_variant_get_boolean (accepts));
}

static void
cancel_request (TttSession *session)
{
  ttt_visit_cancel (session->visit);
}

static void
try_from_here (TttSession *session)
{
  ttt_session_try_take (session, ttt_coach_copy_shown_game (session->coach));
}

static void
close_review (TttPage *page)
{
  if (page->is_root)
    ttt_coach_close (page->session->coach);
  else
    gtk_widget_activate_action (GTK_WIDGET (page), "win.back", NULL);
}

static void
previous_move (TttCoach *coach)
{
  ttt_coach_step (coach, -1);
}

static void
next_move (TttCoach *coach)
{
  ttt_coach_step (coach, 1);
}

static void
go_to_move (TttCoach *coach, GVariant *index)
{
  ttt_coach_go_to (coach, g_variant_get_int32 (index));
}

static void
previous_mistake (TttCoach *coach)
{
  ttt_coach_go_to (coach, ttt_coach_find_mistake (coach, -1));
}

/* After the last one it goes round to the first. */
static void
next_mistake (TttCoach *coach)
{
  int next = ttt_coach_find_mistake (coach, 1);

  ttt_coach_go_to (coach,
                   next >= 0 ? next
                             : ttt_review_find_mistake (ttt_coach_get_view (coach)->review, -1, 1));
}

static void
show_me (TttCoach *coach)
{
  ttt_coach_show_me (coach, TTT_LINE_SEQUEL);
}

static void
show_best (TttCoach *coach)
{
  ttt_coach_show_me (coach, TTT_LINE_BEST);
}

void
ttt_play_actions_install (TttPage *page)
{
  static const TttPageAction on_page[] = {
    { "play", G_CALLBACK (play), "i" },
    { "undo", G_CALLBACK (undo) },
    { "copy", G_CALLBACK (ttt_clipboard_copy) },
    { "paste", G_CALLBACK (ttt_clipboard_paste) },
    { "reset-score", G_CALLBACK (reset_score) },
    { "close-review", G_CALLBACK (close_review) },
    { NULL },
  };
  static const TttPageAction on_session[] = {
    { "answer", G_CALLBACK (answer), "b" },
    { "cancel-request", G_CALLBACK (cancel_request) },
    { "redo", G_CALLBACK (ttt_session_redo) },
    { "hint", G_CALLBACK (ttt_session_hint) },
    { "next-step", G_CALLBACK (ttt_offer_take) },
    { "try-from-here", G_CALLBACK (try_from_here) },
    { NULL },
  };
  static const TttPageAction on_coach[] = {
    { "review", G_CALLBACK (ttt_coach_open_review) },
    { "previous-move", G_CALLBACK (previous_move) },
    { "next-move", G_CALLBACK (next_move) },
    { "go-to-move", G_CALLBACK (go_to_move), "i" },
    { "previous-mistake", G_CALLBACK (previous_mistake) },
    { "next-mistake", G_CALLBACK (next_mistake) },
    { "show-me", G_CALLBACK (show_me) },
    { "show-best", G_CALLBACK (show_best) },
    { "stop-exploring", G_CALLBACK (ttt_coach_stop_exploring) },
    { NULL },
  };

  ttt_page_add_actions (page, on_page, page);
  ttt_page_add_actions (page, on_session, page->session);
  ttt_page_add_actions (page, on_coach, page->session->coach);
}

void
ttt_play_actions_update (TttPage *page)
{
  TttSession *session = page->session;
  TttCoach *coach = session->coach;
  const TttCoachView *view = session->view;
  g_autofree char *offer = ttt_offer_describe (session);
  gboolean over = ttt_position_is_over (ttt_session_get_position (session));
  gboolean has_review = view->is_reviewing && view->review != NULL;
  gboolean is_local = session->visit == NULL;
  gboolean has_earlier_mistake = ttt_coach_find_mistake (coach, -1) >= 0;

  page->is_busy = view->is_busy;
  ttt_page_enable (page, "play", !over || has_review);
  ttt_page_enable (page, "undo", ttt_session_can_undo (session));
  ttt_page_enable (page, "redo", ttt_session_can_redo (session));
  ttt_page_enable (page, "answer", !is_local && ttt_visit_is_asked (session->visit));
  ttt_page_enable (page, "cancel-request",
                   !is_local && ttt_match_can_cancel (session->visit->match));
  /* Against a friend elsewhere, the game changes only by moves and by consent. */
  ttt_page_enable (page, "paste", is_local);
  ttt_page_enable (page, "try-from-here", is_local && has_review);
  ttt_page_enable (page, "reset-score",
                   is_local && page->is_root &&
                       !ttt_tally_is_empty (ttt_session_get_tally (session)));
  ttt_page_enable (page, "close-review", !page->is_root || page->mode == TTT_PAGE_REVIEWING);
  ttt_page_enable (page, "hint", ttt_session_can_hint (session));
  ttt_page_enable (page, "next-step", page->is_root && offer != NULL);
  ttt_page_enable (page, "review", over);
  ttt_page_enable (page, "previous-move", ttt_coach_can_step (coach, -1));
  ttt_page_enable (page, "next-move", ttt_coach_can_step (coach, 1));
  ttt_page_enable (page, "go-to-move", has_review);
  ttt_page_enable (page, "previous-mistake", has_earlier_mistake);
  ttt_page_enable (page, "next-mistake",
                   has_earlier_mistake || ttt_coach_find_mistake (coach, 1) >= 0);
  ttt_page_enable (page, "show-me", ttt_coach_can_show_me (coach, TTT_LINE_SEQUEL));
  ttt_page_enable (page, "show-best", ttt_coach_can_show_me (coach, TTT_LINE_BEST));
  ttt_page_enable (page, "stop-exploring",
                   view->mode == TTT_COACH_EXPLORING || view->mode == TTT_COACH_LINE);
}
