#include "config.h"

#include "ttt-play-page.h"

#include <glib/gi18n.h>

#include "ttt-chooser.h"
#include "ttt-clipboard.h"
#include "ttt-coach-text.h"
#include "ttt-comparison.h"
#include "ttt-debounce.h"
#include "ttt-face.h"
#include "ttt-friend-seat.h"
#include "ttt-graph.h"
#include "ttt-icon.h"
#include "ttt-layout.h"
#include "ttt-narrator.h"
#include "ttt-offer.h"
#include "ttt-play-actions.h"
#include "ttt-player-list.h"
#include "ttt-prose.h"
#include "ttt-score-card.h"
#include "ttt-sound.h"
#include "ttt-text.h"
#include "ttt-turning-points.h"
#include "ttt-visit-text.h"
#include "ttt-widget.h"

struct _TttPlayPage
{
  TttPage page;

  gboolean was_connected;
  gboolean was_asking;
  TttNarrator narrator;
  GtkWidget *levels[TTT_N_LEVELS];
  TttFace *faces[TTT_N_LEVELS];

  TttScoreCard *cards[TTT_N_CARDS];
  TttGraph *graph;
  TttLayout *layout;
  TttComparison *comparison;
  TttTurningPoints *turning_points;
  TttIcon *trophy;
  TttFace *champion;
  GtkLabel *turn_label;
  GtkLabel *winner_label;
  GtkLabel *other_label;
  GtkLabel *coach_label;
  GtkWidget *offer_button;
  GtkLabel *offer_label;
  TttFace *offer_face;
  GtkWidget *answer_buttons;
  GtkWidget *cancel_button;
  GtkWidget *coach_box;
  TttSwitcher *coach_buttons;
  GtkWidget *undo_button;
  GtkWidget *hint_button;
  GtkWidget *review_button;
  GtkWidget *show_me_button;
  GtkWidget *pause_button;
  GtkWidget *return_button;
  TttSwitcher *exits;
  GtkWidget *done_button;
  GtkWidget *again_button;
  GtkWidget *leave_button;
  TttSwitcher *options;
  GtkWidget *opponent_options;
  GtkWidget *review_options;
  TttSwitcher *level_place;
  TttChooser *level_chooser;
  GtkWidget *previous_button;
  GtkWidget *next_button;
  GtkWidget *try_button;
  GtkWidget *new_game_button;
  GMenuModel *root_menu;
  GMenuModel *past_menu;
};

G_DEFINE_FINAL_TYPE (TttPlayPage, ttt_play_page, TTT_TYPE_PAGE)

/* NULL or empty text hides the label. */
static void
show_text_take (GtkLabel *label, char *text)
{
  ttt_widget_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
  g_free (text);
}

/* A question waits until the review is closed. */
static gboolean
shows_question (TttPage *page)
{
  return page->session->visit != NULL && ttt_visit_is_asked (page->session->visit) &&
         page->mode != TTT_PAGE_REVIEWING;
}

/* NULL unless the friend has gone, and can come back to this table. */
static char *
name_absent_friend (TttPage *page)
{
  if (page->mode != TTT_PAGE_STOPPED || !ttt_session_is_persistent (page->session) ||
      page->session->visit->stage == TTT_VISIT_BROKEN)
    return NULL;
  return ttt_prose_isolate (ttt_session_get_player (page->session, TTT_CARD_SECOND)->name);
}

/* The heading for a board that is not a game under way or its result, or NULL. */
static char *
name_other_heading (TttPage *page)
{
  g_autofree char *name = name_absent_friend (page);

  if (page->mode != TTT_PAGE_STOPPED ||
      ttt_position_is_over (ttt_session_get_position (page->session)))
    return ttt_coach_text_for_heading (page->session->view, ttt_session_get_sides (page->session));
  if (name != NULL)
    /* Translators: the heading once a friend on another computer has gone. %s is their name. */
    return g_strdup_printf (_ ("%s is away"), name);
  /* Translators: the heading once a friend on another computer has gone in mid-game. */
  return g_strdup (_ ("The game has stopped"));
}

static void
show_heading (TttPlayPage *self, TttSession *session)
{
  const TttPosition *position = ttt_session_get_position (session);
  TttSides sides = ttt_session_get_sides (session);
  TttMark cheered = ttt_session_get_ending (session) == TTT_ENDING_TRIUMPH
                        ? ttt_position_get_winner (position)
                        : TTT_MARK_NONE;
  gboolean over = ttt_position_is_over (position);
  char *other = name_other_heading (&self->page);

  show_text_take (self->turn_label,
                  !over && other == NULL ? ttt_text_describe_turn (position->turn, sides) : NULL);
  show_text_take (self->winner_label,
                  over && other == NULL ? ttt_narrator_describe_result (session) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->trophy),
                          other == NULL && ttt_session_ends_match (session));
  if (ttt_session_ends_match (session))
    ttt_face_show (self->champion, ttt_face_look_for (ttt_session_get_player (
                                       session, ttt_session_get_ending_card (session))));
  show_text_take (self->other_label, other);
  ttt_widget_set_class (GTK_WIDGET (self->winner_label), "mark-x", cheered == TTT_MARK_X);
  ttt_widget_set_class (GTK_WIDGET (self->winner_label), "mark-o", cheered == TTT_MARK_O);
}

static void
show_review (TttPlayPage *self, const TttCoachView *view)
{
  const TttReview *review = view->is_reviewing ? view->review : NULL;
  gboolean is_analysis = review != NULL && ttt_position_is_nested (&view->position);
  gboolean compares = is_analysis && view->mode == TTT_COACH_REVIEW;

  if (review != NULL)
    ttt_graph_show (self->graph, review, view->index);
  if (is_analysis)
    ttt_turning_points_show (self->turning_points, review, view->index);
  if (compares)
    ttt_comparison_show (self->comparison, view->move, view->viewpoint);
  gtk_widget_set_visible (GTK_WIDGET (self->graph), review != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->turning_points),
                          is_analysis && ttt_review_find_mistake (review, -1, 1) >= 0);
  gtk_widget_set_visible (GTK_WIDGET (self->comparison), compares);
  gtk_label_set_justify (self->coach_label, review != NULL ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gtk_label_set_xalign (self->coach_label, review != NULL ? 0.5F : 0);
  ttt_layout_set_kind (self->layout, is_analysis      ? TTT_PLAN_ANALYSIS
                                     : review != NULL ? TTT_PLAN_REVIEW
                                                      : TTT_PLAN_GAME);
}

static char *
describe_game (TttSession *session)
{
  const TttPosition *position = ttt_session_get_position (session);
  char *advice = ttt_coach_text (session->view, ttt_session_get_sides (session));

  /* The offer needs the room, and the loser does not need the winner's praise. */
  if (ttt_offer_find_helped (session) != NULL && !session->view->is_reviewing)
    g_clear_pointer (&advice, g_free);
  if (advice != NULL || session->view->is_reviewing)
    return ttt_prose_join_take (advice, ttt_offer_describe_aside (session));
  if (ttt_session_is_thinking (session) && !ttt_position_has_solver (position))
    return g_strdup (_ ("The computer is thinking…"));
  if (ttt_session_counts (session))
    return ttt_text_explain_task (position);
  return ttt_prose_join_take (g_strdup (_ ("This game does not count for the score.")),
                              ttt_position_is_nested (position) ? ttt_text_describe_task (position)
                                                                : NULL);
}

/* NULL unless a friend elsewhere has asked something, is being asked, or is out of reach. */
static char *
describe_visit (TttPage *page)
{
  g_autofree char *name = name_absent_friend (page);

  if (page->session->visit == NULL)
    return NULL;
  if (page->mode != TTT_PAGE_STOPPED)
    return ttt_visit_text_describe (page->session->visit);
  if (name == NULL)
    return ttt_prose_join_take (ttt_visit_text_describe (page->session->visit),
                                g_strdup (ttt_friend_seat_say_where (page->session)));
  if (ttt_friend_seat_say_where (page->session) != NULL)
    return g_strdup (ttt_friend_seat_say_where (page->session));
  /* Translators: %s is the name of a friend on another computer. */
  return g_strdup_printf (_ ("%s is away. Your score is saved for when you next meet."), name);
}

/* The same, with the heading that it relies on. */
static char *
describe_visit_aloud (TttPage *page)
{
  g_autofree char *name = name_absent_friend (page);
  char *heading = name != NULL ? name_other_heading (page) : NULL;

  if (heading == NULL)
    return describe_visit (page);
  return ttt_prose_join_take (ttt_prose_end_heading_take (heading), describe_visit (page));
}

/* The player with the helper's badge, or the robot that is offered. */
static TttFaceLook
look_at_offer (TttSession *session)
{
  const TttPlayer *helped = ttt_offer_find_helped (session);

  if (helped != NULL)
    return (TttFaceLook){ .is_person = TRUE, .animal = helped->picture, .has_helper = TRUE };
  return (TttFaceLook){ ttt_offer_find_pairing (session).level,
                        ttt_session_get_mark (session, TTT_CARD_SECOND) };
}

/* The buttons for a request go where no control was, so that they take no click by surprise. */
static void
show_coach (TttPlayPage *self, TttSession *session)
{
  gboolean is_reviewing = self->page.mode == TTT_PAGE_REVIEWING;
  gboolean can_cancel = !is_reviewing && session->visit != NULL &&
                        session->visit->stage == TTT_VISIT_PLAYING &&
                        ttt_match_can_cancel (session->visit->match);
  char *words = is_reviewing ? NULL : describe_visit (&self->page);
  g_autofree char *text = self->page.is_root && !is_reviewing ? ttt_offer_describe (session) : NULL;

  if (text != NULL && ttt_widget_set_text (self->offer_label, text))
    ttt_widget_set_name (self->offer_button, text);
  ttt_face_show (self->offer_face, look_at_offer (session));
  show_text_take (self->coach_label, words != NULL ? words : describe_game (session));
  ttt_widget_set_class (self->coach_box, "question", shows_question (&self->page));
  gtk_widget_set_visible (self->offer_button, text != NULL);
  gtk_widget_set_visible (self->answer_buttons, shows_question (&self->page));
  gtk_widget_set_visible (self->cancel_button, can_cancel);
  gtk_widget_set_can_focus (self->coach_box,
                            text != NULL || shows_question (&self->page) || can_cancel ||
                                gtk_widget_get_visible (GTK_WIDGET (self->comparison)));
}

static void
show_levels (TttPlayPage *self, TttSession *session)
{
  TttPairing pairing = ttt_session_get_pairing (session);

  for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
    {
      const TttLevelInfo *offered = ttt_rules_get_level (pairing.rules, level);

      gtk_widget_set_visible (GTK_WIDGET (self->levels[level]), offered->level == level);
      /* A level that stands in for the chosen one has its tick. */
      gtk_actionable_set_action_target (
          GTK_ACTIONABLE (self->levels[level]), "s",
          ttt_level_get_id (level == pairing.level ? ttt_session_get_level (session) : level));
      ttt_choice_set_text (self->levels[level], _ (offered->name), _ (offered->summary));
      ttt_face_show (self->faces[level],
                     (TttFaceLook){ level, ttt_session_get_mark (session, TTT_CARD_SECOND) });
    }
  ttt_chooser_set_value (self->level_chooser, ttt_text_name_level (pairing.level, pairing.rules));
  ttt_switcher_show (self->level_place,
                     ttt_pairing_has_computer (pairing) ? GTK_WIDGET (self->level_chooser) : NULL);
}

static void
show_tools (TttPlayPage *self, TttSession *session, gboolean is_over)
{
  const TttCoachView *view = session->view;
  gboolean has_line = view->mode == TTT_COACH_LINE;
  GtkWidget *tool = session->visit == NULL ? self->hint_button : NULL;
  /* Translators: a button that stops Show Me where it is, and the same button to go on. */
  const char *pause_name = view->is_playing ? _ ("Pause") : C_ ("Show Me", "Play");

  /* Once a hint has given its square, Hint has no more to say. */
  if (has_line || view->mode == TTT_COACH_EXPLORING)
    tool = self->return_button;
  else if (view->is_reviewing && ttt_position_is_nested (&view->position))
    tool = NULL;
  else if (view->is_reviewing || ttt_coach_can_show_me (session->coach, TTT_LINE_SEQUEL))
    tool = self->show_me_button;
  else if (is_over)
    tool = self->review_button;
  ttt_switcher_show (self->coach_buttons, tool);
  /* In a review it would be mistaken for Previous Move. */
  gtk_widget_set_visible (self->undo_button, self->page.mode != TTT_PAGE_REVIEWING);
  g_object_set (
      self->pause_button, "visible", has_line, "tooltip-text", pause_name, "icon-name",
      view->is_playing ? "media-playback-pause-symbolic" : "media-playback-start-symbolic", NULL);
  ttt_widget_set_name (self->pause_button, pause_name);
}

static void
show_exits (TttPlayPage *self, TttSession *session)
{
  GtkWidget *options = session->visit != NULL ? self->leave_button : self->opponent_options;
  GtkWidget *exit =
      self->page.mode == TTT_PAGE_STOPPED ? self->again_button : self->new_game_button;

  if (self->page.mode == TTT_PAGE_REVIEWING || !self->page.is_root)
    {
      options = self->page.mode == TTT_PAGE_REVIEWING ? self->review_options : NULL;
      exit = session->view->is_reviewing && session->view->review != NULL ? self->try_button
                                                                          : self->done_button;
    }
  ttt_switcher_show (self->options, options);
  ttt_switcher_show (self->exits, exit);
  ttt_widget_set_class (self->new_game_button, "suggested-action",
                        self->page.mode == TTT_PAGE_OVER);
}

static TttPageMode
find_mode (TttPage *page)
{
  TttVisit *visit = page->session->visit;

  if (page->session->view->is_reviewing || page->session->view->mode == TTT_COACH_LINE)
    return TTT_PAGE_REVIEWING;
  if (visit != NULL && ttt_visit_has_ended (visit))
    return TTT_PAGE_STOPPED;
  return ttt_position_is_over (ttt_session_get_position (page->session)) ? TTT_PAGE_OVER
                                                                         : TTT_PAGE_PLAYING;
}

static GtkWidget *
get_focus_target (TttPage *page)
{
  TttPlayPage *self = TTT_PLAY_PAGE (page);

  if (page->mode == TTT_PAGE_PLAYING)
    return GTK_WIDGET (page->board);
  if (page->mode == TTT_PAGE_STOPPED)
    return self->leave_button;
  if (gtk_widget_get_child_visible (self->new_game_button))
    return self->new_game_button;
  if (gtk_widget_is_sensitive (self->next_button))
    return self->next_button;
  return gtk_widget_is_sensitive (self->previous_button) ? self->previous_button
                                                         : self->done_button;
}

static void
refresh (TttPage *page)
{
  TttPlayPage *self = TTT_PLAY_PAGE (page);
  TttSession *session = page->session;
  const TttCoachView *view = session->view;
  TttScene scene = ttt_scene_from_session (session);
  TttPageMode old_mode = page->mode;

  page->mode = find_mode (page);
  ttt_play_actions_update (page);
  g_object_set (self, "title",
                page->mode != TTT_PAGE_REVIEWING
                    ? _ (ttt_position_get_rules (&scene.position)->name)
                : view->is_reviewing ? _ ("Review")
                                     : _ ("Hint"),
                NULL);
  ttt_board_show (page->board, &scene);
  for (TttCard card = 0; card < TTT_N_CARDS; card++)
    ttt_score_card_show (self->cards[card], session, card);
  show_heading (self, session);
  show_review (self, view);
  show_coach (self, session);
  show_levels (self, session);
  show_tools (self, session, scene.finished);
  show_exits (self, session);
  ttt_page_keep_focus (page, page->mode != old_mode);
  /* A move that is only tried is told along with its verdict, so the focus waits for that. */
  if (view->mode != TTT_COACH_EXPLORING || view->move != NULL)
    ttt_board_finish_showing (page->board);
  if (page->mode != old_mode && page->mode != TTT_PAGE_PLAYING && page->mode != TTT_PAGE_REVIEWING)
    ttt_debounce_delay_keys (get_focus_target (page));
}

static void
tell_change (TttPlayPage *self, TttChange change)
{
  ttt_page_say_take (&self->page,
                     ttt_narrator_tell_change (&self->narrator, self->page.session, change,
                                               ttt_page_get_told_square (&self->page)));
}

static void
act_out_move (TttPlayPage *self, TttSession *session)
{
  TttEnding ending = ttt_session_get_ending (session);
  gboolean wins_match = ending == TTT_ENDING_TRIUMPH && ttt_session_ends_match (session);

  if (wins_match)
    ttt_sound_play ("match");
  else
    ttt_sound_play_move (ttt_session_get_position (session), ending);
  if (ending == TTT_ENDING_NONE)
    return;
  ttt_board_play_ending (self->page.board);
  if (wins_match)
    ttt_board_throw_confetti (self->page.board, TTT_WINS_IN_MATCH);
  for (TttCard card = 0; card < TTT_N_CARDS; card++)
    ttt_score_card_play_ending (self->cards[card], session, card);
}

static void
on_game_changed (TttPlayPage *self, TttChange change, TttSession *session)
{
  const TttPosition *position = ttt_session_get_position (session);
  gboolean is_reply =
      change == TTT_CHANGE_MOVED && position->turn == ttt_session_get_person (session);

  if (!ttt_page_is_on_show (&self->page))
    return;
  /* The player has gone on to something else. */
  if (change != TTT_CHANGE_OPTIONS && !is_reply)
    {
      ttt_clipboard_cancel_paste (&self->page);
      ttt_toast_expire (self->page.toast);
    }
  refresh (&self->page);
  if (change == TTT_CHANGE_MOVED)
    act_out_move (self, session);
  if (change == TTT_CHANGE_STARTED && gtk_widget_is_focus (self->new_game_button))
    ttt_page_place_focus (&self->page);
  tell_change (self, change);
}

static void
on_coach_changed (TttPlayPage *self)
{
  if (!ttt_page_is_on_show (&self->page))
    return;
  /* A brief message lies over the coach's line. */
  if (self->page.session->view->mode != TTT_COACH_GAME)
    ttt_toast_expire (self->page.toast);
  refresh (&self->page);
  ttt_page_say_take (&self->page, ttt_narrator_tell_coach (&self->narrator, self->page.session));
}

static void
on_visit_changed (TttPlayPage *self, TttVisitEvent event, TttVisit *visit)
{
  /* A move turns a request down. */
  g_autofree char *remark = ttt_visit_text_for_event (
      visit, self->was_asking && event == TTT_EVENT_MOVED ? TTT_EVENT_DECLINED : event);
  gboolean is_reconnected = !self->was_connected && visit->stage == TTT_VISIT_PLAYING;
  gboolean has_status = event == TTT_EVENT_ASKED || event == TTT_EVENT_STAGE;

  self->was_connected = visit->stage == TTT_VISIT_PLAYING;
  self->was_asking = ttt_match_is_asking (visit->match);
  /* Another meeting gets another page. */
  if (!ttt_page_is_on_show (&self->page) || event == TTT_EVENT_MET)
    return;
  if (has_status)
    ttt_toast_expire (self->page.toast);
  refresh (&self->page);
  if (remark != NULL || is_reconnected)
    ttt_toast_show (self->page.toast, is_reconnected ? ttt_visit_text_for_reconnected () : remark,
                    TTT_TOAST_BRIEF_SECONDS);
  if (has_status)
    ttt_page_say_take (&self->page, describe_visit_aloud (&self->page));
  if (has_status && shows_question (&self->page))
    /* Translators: read aloud after a friend’s question. */
    ttt_page_say_take (&self->page, g_strdup (_ ("Press Tab to find Decline and Accept.")));
}

static void
enter (TttPage *page)
{
  TttPlayPage *self = TTT_PLAY_PAGE (page);

  if (page->session->view->review == NULL)
    ttt_session_reset_coach (page->session);
  if (!page->is_root)
    {
      self->narrator.cursor = ttt_history_get_cursor (ttt_session_get_history (page->session));
      ttt_coach_open_review (page->session->coach);
    }
  refresh (page);
  ttt_page_place_focus (page);
  if (page->session->view->mode == TTT_COACH_REVIEW)
    ttt_page_say_take (page, ttt_narrator_tell_coach (&self->narrator, page->session));
  else if (page->is_root)
    {
      tell_change (self, TTT_CHANGE_REPLACED);
      ttt_page_say_take (page, describe_visit_aloud (page));
    }
}

static void
leave (TttPage *page)
{
  TttPlayPage *self = TTT_PLAY_PAGE (page);

  ttt_clipboard_cancel_paste (page);
  /* A finished review waits as it is. */
  if (page->session->view->review != NULL)
    ttt_coach_stop_exploring (page->session->coach);
  else
    ttt_coach_close (page->session->coach);
  ttt_narrator_clear (&self->narrator);
}

static char *
describe_standing (TttPage *page)
{
  return ttt_prose_join_take (ttt_narrator_describe_standing (page->session),
                              describe_visit_aloud (page));
}

static char *
repeat_words (TttPage *page)
{
  char *visit_status = page->mode != TTT_PAGE_REVIEWING ? describe_visit_aloud (page) : NULL;

  return visit_status != NULL ? visit_status : ttt_narrator_repeat_coach (page->session);
}

static void
ttt_play_page_class_init (TttPlayPageClass *klass)
{
  static const char *const card_ids[TTT_N_CARDS] = { "first_card", "draws_card", "second_card" };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TttPageClass *page_class = TTT_PAGE_CLASS (klass);

  page_class->refresh = refresh;
  page_class->get_focus_target = get_focus_target;
  page_class->enter = enter;
  page_class->leave = leave;
  page_class->describe_standing = describe_standing;
  page_class->repeat_words = repeat_words;
  g_type_ensure (TTT_TYPE_CHOOSER);
  g_type_ensure (TTT_TYPE_GRAPH);
  g_type_ensure (TTT_TYPE_LAYOUT);
  g_type_ensure (TTT_TYPE_COMPARISON);
  g_type_ensure (TTT_TYPE_TURNING_POINTS);
  g_type_ensure (TTT_TYPE_SWITCHER);
  g_type_ensure (TTT_TYPE_SCORE_CARD);
  g_type_ensure (TTT_TYPE_SHRINK_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/ttt-play-page.ui");
  for (TttCard card = 0; card < TTT_N_CARDS; card++)
    gtk_widget_class_bind_template_child_full (
        widget_class, card_ids[card], FALSE,
        (gssize) (G_STRUCT_OFFSET (TttPlayPage, cards) + card * sizeof (gpointer)));
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, graph);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, comparison);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, turning_points);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, show_me_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, pause_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, return_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, exits);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, turn_label);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, winner_label);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, other_label);
  gtk_widget_class_bind_template_child (widget_class, TttPage, board);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, coach_label);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, offer_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, offer_label);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, offer_face);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, trophy);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, champion);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, coach_buttons);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, undo_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, review_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, done_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, again_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, coach_box);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, answer_buttons);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, leave_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, options);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, opponent_options);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, review_options);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, level_place);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, level_chooser);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, previous_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, try_button);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, TttPage, toast);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, root_menu);
  gtk_widget_class_bind_template_child (widget_class, TttPlayPage, past_menu);
}

static void
ttt_play_page_init (TttPlayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_widget_name_icon_buttons (GTK_WIDGET (self));
  ttt_icon_show (self->trophy, TTT_ICON_TROPHY);
  gtk_widget_set_cursor_from_name (self->offer_button, "pointer");
  for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
    {
      self->faces[level] = g_object_new (TTT_TYPE_FACE, NULL);
      self->levels[level] =
          ttt_chooser_add (self->level_chooser, "app.level", ttt_level_get_id (level),
                           GTK_WIDGET (self->faces[level]));
      ttt_chooser_reserve (self->level_chooser, ttt_text_name_level (level, TTT_RULES_ULTIMATE));
    }
  ttt_chooser_reserve (self->level_chooser,
                       ttt_text_name_level (TTT_LEVEL_PERFECT, TTT_RULES_CLASSIC));
}

static void
show_players (GtkWidget *list)
{
  ttt_player_list_show (TTT_PLAYER_LIST (list),
                        TTT_PAGE (gtk_widget_get_ancestor (list, TTT_TYPE_PAGE))->session);
  gtk_widget_grab_focus (list);
}

static void
add_player_menu (TttPlayPage *self, TttCard card)
{
  TttPlayerList *list = ttt_player_list_new (card, FALSE);
  GtkWidget *menu = ttt_score_card_set_menu (self->cards[card], GTK_WIDGET (list));

  gtk_widget_set_halign (menu, card == TTT_CARD_FIRST ? GTK_ALIGN_START : GTK_ALIGN_END);
  if (card == TTT_CARD_SECOND)
    ttt_player_list_add_link (list, "ttt-computer-symbolic", _ ("On Another Computer…"),
                              "go.network");
  ttt_player_list_add_link (list, "view-list-symbolic", _ ("Players"), "go.players");
  g_signal_connect_swapped (menu, "show", G_CALLBACK (show_players), list);
}

TttPage *
ttt_play_page_new (TttSession *session)
{
  TttPlayPage *self = ttt_page_new (TTT_TYPE_PLAY_PAGE, session);
  gboolean is_past = session->household == NULL;

  self->page.menu = is_past || session->visit != NULL ? self->past_menu : self->root_menu;
  self->page.is_root = !is_past;
  self->page.mode = TTT_PAGE_PLAYING;
  ttt_play_actions_install (&self->page);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session->coach, "changed", G_CALLBACK (on_coach_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session->coach, "progressed", G_CALLBACK (ttt_page_refresh), self,
                           G_CONNECT_SWAPPED);
  if (session->visit != NULL)
    {
      self->was_connected = TRUE;
      gtk_button_set_label (GTK_BUTTON (self->again_button),
                            session->visit->dialed != NULL ? _ ("Join Again") : _ ("Invite Again"));
      g_signal_connect_object (session->visit, "changed", G_CALLBACK (on_visit_changed), self,
                               G_CONNECT_SWAPPED);
    }
  else if (!is_past)
    {
      add_player_menu (self, TTT_CARD_FIRST);
      add_player_menu (self, TTT_CARD_SECOND);
    }
  return &self->page;
}
