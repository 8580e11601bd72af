#include "config.h"

#include "ttt-window.h"

#include <glib/gi18n.h>

#include "ttt-board-text.h"
#include "ttt-dialog.h"
#include "ttt-friend-seat.h"
#include "ttt-play-page.h"
#include "ttt-prose.h"
#include "ttt-speech.h"
#include "ttt-visit-text.h"
#include "ttt-widget.h"

G_DEFINE_FINAL_TYPE (TttWindow, ttt_window, GTK_TYPE_APPLICATION_WINDOW)

static guint page_changed_signal;
static guint restyled_signal;

static void
on_place_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (TTT_WINDOW (widget)->page != NULL)
    ttt_page_place_focus (TTT_WINDOW (widget)->page);
}

static void
update (TttWindow *self)
{
  if (self->page == NULL)
    return;
  ttt_header_show_wish (self->header,
                        ttt_window_can_go_back (self) ? ttt_window_get_visit (self) : NULL);
  g_signal_emit (self, page_changed_signal, 0);
}

static void
show_header (TttWindow *self)
{
  ttt_header_show (self->header, self->page, !ttt_window_can_go_back (self),
                   self->session->household);
  update (self);
}

static void check_date (gpointer data);

/* Away from the game, pages show the date. A timer for midnight itself would be late after the
 * computer has slept, so this one is for the next whole minute. */
static void
watch_date (TttWindow *self)
{
  g_clear_handle_id (&self->clock, g_source_remove);
  if (self->page != ttt_window_get_root_page (self))
    self->clock = g_timeout_add_once (
        1 + (G_TIME_SPAN_MINUTE - g_get_real_time () % G_TIME_SPAN_MINUTE) / 1000, check_date,
        self);
}

static void
refresh_if_new_day (TttWindow *self)
{
  if (self->page == NULL || self->today == ttt_day_today ())
    return;
  self->today = ttt_day_today ();
  if (self->page != ttt_window_get_root_page (self))
    ttt_page_refresh (self->page);
  show_header (self);
}

static void
check_date (gpointer data)
{
  TTT_WINDOW (data)->clock = 0;
  refresh_if_new_day (data);
  watch_date (data);
}

static void
ttt_window_realize (GtkWidget *widget)
{
  g_autoptr (GdkTexture) logo = gdk_texture_new_from_resource (APP_PATH "/icons/logo-64.png");
  GList icons = { logo };

  GTK_WIDGET_CLASS (ttt_window_parent_class)->realize (widget);
  ttt_widget_set_class (widget, "cairo",
                        GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (widget))));
  /* For X11 task bars. Giving the icon by name would load the SVG library. */
  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (widget))), &icons);
}

static void
ttt_window_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (ttt_window_parent_class)->css_changed (widget, change);
  g_signal_emit (widget, restyled_signal, 0);
}

static void
withdraw_notification (TttWindow *self)
{
  if (self->page != NULL)
    ttt_page_notify (self->page, NULL, NULL, NULL);
}

static void
ttt_window_dispose (GObject *object)
{
  TttWindow *self = TTT_WINDOW (object);

  withdraw_notification (self);
  if (self->page != NULL)
    ttt_page_leave (g_steal_pointer (&self->page));
  if (self->session != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->session, self);
      g_signal_handlers_disconnect_by_data (self->session->household, self);
      g_signal_handlers_disconnect_by_data (self->profile->progress->store, self);
    }
  g_clear_handle_id (&self->clock, g_source_remove);
  g_clear_object (&self->session);
  g_clear_pointer (&self->profile, ttt_profile_unref);
  g_clear_pointer (&self->failure, g_free);
  G_OBJECT_CLASS (ttt_window_parent_class)->dispose (object);
}

static void
ttt_window_class_init (TttWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_window_dispose;
  widget_class->realize = ttt_window_realize;
  widget_class->css_changed = ttt_window_css_changed;
  page_changed_signal = g_signal_new ("page-changed", TTT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 0);
  restyled_signal = g_signal_new ("restyled", TTT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "window.place-focus", NULL, on_place_focus);

  g_type_ensure (TTT_TYPE_HEADER);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ttt-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TttWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, pages);
  gtk_widget_class_bind_template_callback (widget_class, refresh_if_new_day);
}

static void
ttt_window_init (TttWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_header_attach (self->header, GTK_WINDOW (self));
  ttt_speech_introduce (GTK_WINDOW (self));
  g_signal_connect (self, "notify::is-active", G_CALLBACK (withdraw_notification), NULL);
}

static void
take_profile (TttWindow *self)
{
  if (self->profile != NULL)
    g_signal_handlers_disconnect_by_data (self->profile->progress->store, self);
  g_clear_pointer (&self->profile, ttt_profile_unref);
  self->profile = ttt_profile_ref (self->session->household->profile);
  g_signal_connect_swapped (self->profile->progress->store, "changed", G_CALLBACK (show_header),
                            self);
}

/* The other pages were about the player before. */
static void
change_player (TttWindow *self)
{
  const TttPlayer *player = ttt_session_get_player (self->session, TTT_CARD_FIRST);
  g_autofree char *name = ttt_prose_isolate (player->name);

  take_profile (self);
  ttt_window_end_visit (self);
  if (!self->page->is_for_everyone)
    ttt_window_go_to (self, ttt_window_get_root_page (self));
  if (*player->name != '\0')
    /* Translators: read aloud after a change of player. %s is a name. */
    ttt_page_say_take (self->page, g_strdup_printf (_ ("%s is playing now."), name));
}

static void
show_players (TttWindow *self)
{
  ttt_page_refresh (self->page);
  show_header (self);
}

static void
on_session_changed (TttWindow *self, TttChange change)
{
  if (change != TTT_CHANGE_SEATED)
    return;
  /* A question would be about the table before. */
  ttt_dialog_close (GTK_WINDOW (self));
  if (self->profile != self->session->household->profile)
    change_player (self);
  show_players (self);
}

static void
show_trouble (TttWindow *self)
{
  g_autofree char *losses = ttt_household_steal_losses (self->session->household);
  g_autofree char *told = self->failure;

  if (losses != NULL)
    ttt_toast_warn (self->page->toast, losses);
  self->failure = g_strdup (ttt_household_get_failure (self->session->household));
  if (g_strcmp0 (told, self->failure) == 0)
    return;
  if (told != NULL)
    ttt_toast_withdraw (self->page->toast, told);
  if (self->failure != NULL)
    ttt_toast_warn (self->page->toast, self->failure);
}

TttWindow *
ttt_window_new (GtkApplication *application, TttSession *session)
{
  TttWindow *self = g_object_new (TTT_TYPE_WINDOW, "application", application, NULL);

  self->session = g_object_ref (session);
  take_profile (self);
  ttt_window_go_to (self, ttt_window_insert (self, ttt_play_page_new (session), NULL));
  g_signal_connect_swapped (session, "changed", G_CALLBACK (on_session_changed), self);
  g_signal_connect_swapped (session->household, "changed", G_CALLBACK (show_players), self);
  g_signal_connect_swapped (session->household, "trouble", G_CALLBACK (show_trouble), self);
  /* Translators: read aloud when the game opens. The keys B and F1 stay as they are. */
  ttt_speech_say (GTK_WIDGET (self), _ ("Press B to read the board, or F1 for help."));
  show_trouble (self);
  return self;
}

TttPage *
ttt_window_get_bottom_page (TttWindow *self)
{
  return TTT_PAGE (gtk_widget_get_first_child (GTK_WIDGET (self->pages)));
}

TttPage *
ttt_window_get_root_page (TttWindow *self)
{
  GtkWidget *page = GTK_WIDGET (self->page);

  while (!TTT_PAGE (page)->is_root)
    page = gtk_widget_get_prev_sibling (page);
  return TTT_PAGE (page);
}

gboolean
ttt_window_can_go_back (TttWindow *self)
{
  return self->page != ttt_window_get_root_page (self) || self->page->mode == TTT_PAGE_REVIEWING;
}

TttPage *
ttt_window_find_page (TttWindow *self, GType type)
{
  GtkWidget *page = GTK_WIDGET (self->page);

  while (page != NULL && G_OBJECT_TYPE (page) != type)
    page = gtk_widget_get_prev_sibling (page);
  return TTT_PAGE (page);
}

void
ttt_window_go_to (TttWindow *self, TttPage *page)
{
  TttPage *left = self->page;
  GtkWidget *dropped;

  if (page == left)
    return;
  self->page = page;
  if (left != NULL)
    {
      ttt_page_leave (left);
      ttt_toast_hand_over (left->toast, page->toast);
    }
  ttt_page_enter (page);
  if (left != NULL && left->farewell != NULL)
    ttt_toast_show (page->toast, left->farewell, TTT_TOAST_LONG_SECONDS);
  show_header (self);
  self->today = ttt_day_today ();
  watch_date (self);
  /* Only now: GTK 4.8 never frees a widget that is hidden and removed with the focus inside. */
  while ((dropped = gtk_widget_get_next_sibling (GTK_WIDGET (self->page))) != NULL)
    gtk_box_remove (self->pages, dropped);
}

TttPage *
ttt_window_insert (TttWindow *self, TttPage *page, TttPage *over)
{
  gtk_box_insert_child_after (self->pages, GTK_WIDGET (page), GTK_WIDGET (over));
  g_signal_connect_object (page, "notify::title", G_CALLBACK (show_header), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (page->actions, "action-enabled-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return page;
}

/* NULL if the game is simply a new one. */
static char *
describe_games (TttSession *session, gboolean has_dropped)
{
  const TttMatch *match = session->visit->match;

  if (has_dropped)
    return g_strdup (_ ("Your old game is in My Games. Your friend does not have it."));
  if (match->remembers &&
      ttt_household_find_friend (session->household, session->visit->friend.network_id) == NULL)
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
show_meeting (TttWindow *self, TttVisit *visit)
{
  gboolean has_dropped;
  g_autoptr (TttSession) session = ttt_friend_seat_new_session (self->session, visit, &has_dropped);
  g_autofree char *introduction = ttt_visit_text_introduce (visit);
  g_autofree char *games = describe_games (session, has_dropped);
  g_autofree char *greeting = ttt_prose_join_take (g_strdup (introduction), g_strdup (games));
  TttPage *page = ttt_play_page_new (session);

  ttt_window_go_to (self, ttt_window_insert (self, page, ttt_window_get_bottom_page (self)));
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
  g_autofree char *moved = g_strdup_printf (_ ("%s made a move"), name);

  if (event == TTT_EVENT_MOVED &&
      ttt_history_get_mover (game, ttt_history_get_cursor (game) - 1) != visit->match->mark)
    ttt_page_notify (page, &visit->friend, moved, wish != NULL ? wish : _ ("The game is over."));
  else if (event != TTT_EVENT_NONE)
    ttt_page_notify (page,
                     visit->stage == TTT_VISIT_AWAITING_ACCEPT ? &visit->caller : &visit->friend,
                     wish, NULL);
}

static void
on_visit_changed (TttWindow *self, TttVisitEvent event, TttVisit *visit)
{
  TttPage *page = self->page;
  g_autofree char *text = ttt_visit_text_describe (visit);

  if (page == NULL)
    return;
  if (event == TTT_EVENT_MET)
    {
      show_meeting (self, visit);
      return;
    }
  notify (page, visit, event);
  update (self);
  if (page->is_root || event == TTT_EVENT_NONE)
    return;
  if (text == NULL && event == TTT_EVENT_MOVED)
    text = ttt_board_text_for_last_move (ttt_history_get_position (visit->match->history));
  if (text != NULL)
    ttt_toast_show (page->toast, text, TTT_TOAST_LONG_SECONDS);
}

void
ttt_window_begin_visit (TttWindow *self, TttVisit *visit)
{
  show_meeting (self, visit);
  /* It comes after the session's handler, so that the game is up to date. */
  g_signal_connect_object (visit, "changed", G_CALLBACK (on_visit_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

TttVisit *
ttt_window_get_visit (TttWindow *self)
{
  return ttt_window_get_root_page (self)->session->visit;
}

void
ttt_window_end_visit (TttWindow *self)
{
  if (ttt_window_get_visit (self) == NULL)
    return;
  ttt_visit_leave (ttt_window_get_visit (self));
  ttt_window_go_to (self, ttt_window_get_bottom_page (self));
}
