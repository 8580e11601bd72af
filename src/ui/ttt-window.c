#include "config.h"

#include "ttt-window.h"

#include <glib/gi18n.h>

#include "ttt-actions.h"
#include "ttt-chooser.h"
#include "ttt-keys.h"
#include "ttt-menu-button.h"
#include "ttt-narration.h"
#include "ttt-play-page.h"
#include "ttt-show-me-pacer.h"
#include "ttt-speech.h"
#include "ttt-text.h"
#include "ttt-widget.h"

struct _TttWindow
{
  GtkApplicationWindow parent_instance;

  TttGame *game;
  TttScoreKeeper *keeper;
  TttCoachSession *coach;
  TttActions actions;
  TttKeys *keys;
  TttMark studied_person;
  char *unsaid;

  GtkHeaderBar *header;
  GtkHeaderBar *fullscreen_header;
  GtkWidget *history_buttons;
  TttChooser *rules_chooser;
  GtkMenuButton *main_menu;
  TttPlayPage *play_page;
};

G_DEFINE_FINAL_TYPE (TttWindow, ttt_window, GTK_TYPE_APPLICATION_WINDOW)

static guint restyled_signal;

static const TttTally *
get_tally (TttWindow *self)
{
  return ttt_score_keeper_get_tally (self->keeper, ttt_game_get_pairing (self->game));
}

static void
place_focus (TttWindow *self)
{
  gtk_widget_grab_focus (ttt_play_page_get_focus_target (self->play_page));
  if (ttt_play_page_get_mode (self->play_page) == TTT_MODE_OVER)
    ttt_keys_guard (self->keys);
}

static void
on_place_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (TTT_WINDOW (widget)->game != NULL)
    place_focus (TTT_WINDOW (widget));
}

static gboolean
is_usable (GtkWidget *focus)
{
  for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      if (GTK_IS_ROOT (widget))
        return gtk_widget_is_sensitive (focus);
      if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
        break;
    }
  return FALSE;
}

static void
refresh (TttWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  g_autoptr (GtkWidget) old_focus = focus != NULL ? g_object_ref (focus) : NULL;
  gboolean in_menu = focus != NULL && gtk_widget_get_mapped (focus) &&
                     gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;
  TttMode old_mode = ttt_play_page_get_mode (self->play_page);

  ttt_actions_update (&self->actions);
  ttt_chooser_set_value (self->rules_chooser,
                         _ (ttt_rules[ttt_game_get_pairing (self->game).rules].name));
  ttt_play_page_show (self->play_page, self->game, get_tally (self), self->coach);
  if ((ttt_play_page_get_mode (self->play_page) != old_mode && !in_menu) || !is_usable (old_focus))
    place_focus (self);
}

/* @text may be NULL or empty. */
static void
say_take (TttWindow *self, char *text)
{
  if (text != NULL && *text != '\0')
    ttt_speech_say (GTK_WIDGET (self), text);
  g_free (text);
}

static void
on_game_changed (TttWindow *self, TttChange change)
{
  /* A finished game is reviewed again only if “you” now means someone else. */
  if (change != TTT_CHANGE_OPTIONS || !ttt_position_is_over (ttt_game_get_position (self->game)) ||
      ttt_game_get_person (self->game) != self->studied_person)
    ttt_coach_session_study (self->coach, ttt_game_get_history (self->game),
                             ttt_game_get_person (self->game),
                             ttt_game_is_against_perfect (self->game));
  self->studied_person = ttt_game_get_person (self->game);
  refresh (self);
  if (change == TTT_CHANGE_MOVED && ttt_game_get_ending (self->game) != TTT_ENDING_NONE)
    ttt_play_page_play_ending (self->play_page, self->game);
  if (change == TTT_CHANGE_STARTED && ttt_play_page_is_on_new_game (self->play_page))
    place_focus (self);

  /* The coach's verdict on a finished game is close behind, and would cut the result short. */
  g_free (self->unsaid);
  self->unsaid = ttt_narration_for_change (self->game, get_tally (self), change);
  if (!ttt_coach_session_is_busy (self->coach))
    say_take (self, g_steal_pointer (&self->unsaid));
}

static void
on_coach_changed (TttWindow *self)
{
  /* A brief message lies over the coach's line. */
  if (ttt_coach_session_get_hint (self->coach) != NULL ||
      ttt_coach_session_is_reviewing (self->coach))
    ttt_toast_expire (ttt_play_page_get_toast (self->play_page));
  refresh (self);
  say_take (self, ttt_text_join_take (
                      g_steal_pointer (&self->unsaid),
                      ttt_narration_for_coach (self->game, get_tally (self), self->coach)));
}

static void
on_refused (TttWindow *self, TttRefusal refusal)
{
  ttt_speech_say (GTK_WIDGET (self),
                  ttt_text_describe_refusal (ttt_game_get_position (self->game), refusal));
}

static void
on_board_chosen (TttWindow *self, int board)
{
  if (board >= 0)
    ttt_speech_say (GTK_WIDGET (self), ttt_text_name_board (board));
  else
    ttt_game_refuse (self->game, TTT_MOVE_CLOSED_BOARD);
}

/* GTK hides the title bar of a full-screen window, and these controls would go with it. */
static void
on_fullscreened (TttWindow *self)
{
  gboolean is_full = gtk_window_is_fullscreen (GTK_WINDOW (self));
  GtkHeaderBar *from = is_full ? self->header : self->fullscreen_header;
  GtkHeaderBar *to = is_full ? self->fullscreen_header : self->header;

  if (gtk_header_bar_get_title_widget (from) == NULL)
    return;
  gtk_header_bar_remove (from, self->history_buttons);
  gtk_header_bar_remove (from, GTK_WIDGET (self->main_menu));
  gtk_header_bar_set_title_widget (from, NULL);
  gtk_header_bar_pack_start (to, self->history_buttons);
  gtk_header_bar_pack_end (to, GTK_WIDGET (self->main_menu));
  gtk_header_bar_set_title_widget (to, GTK_WIDGET (self->rules_chooser));
  gtk_widget_set_visible (GTK_WIDGET (self->fullscreen_header), is_full);
}

/* For X11 task bars. Giving the icon by name would load the SVG library. */
static void
set_icon (TttWindow *self)
{
  g_autoptr (GdkTexture) logo = gdk_texture_new_from_resource (APP_PATH "/icons/logo.png");
  GList icons = { logo };

  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (self))), &icons);
}

/* What the first picture can do without. It is done before anyone has seen where to click. */
static void
on_first_frame (TttWindow *self, GdkFrameClock *clock)
{
  g_autoptr (GtkBuilder) builder = NULL;

  g_signal_handlers_disconnect_by_func (clock, on_first_frame, self);
  gdk_display_flush (gtk_widget_get_display (GTK_WIDGET (self)));
  builder = gtk_builder_new_from_resource (APP_PATH "/main-menu.ui");
  gtk_menu_button_set_menu_model (self->main_menu,
                                  G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  ttt_menu_button_set_up (self->main_menu, _ ("Main Menu"));
  set_icon (self);
}

static void
ttt_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ttt_window_parent_class)->realize (widget);
  ttt_widget_set_class (widget, "cairo",
                        GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (widget))));
  g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                           G_CALLBACK (on_first_frame), widget,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
ttt_window_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (ttt_window_parent_class)->css_changed (widget, change);
  g_signal_emit (widget, restyled_signal, 0);
}

static void
ttt_window_dispose (GObject *object)
{
  TttWindow *self = TTT_WINDOW (object);

  g_clear_pointer (&self->unsaid, g_free);
  g_clear_object (&self->actions.clipboard);
  g_clear_object (&self->coach);
  g_clear_object (&self->keeper);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (ttt_window_parent_class)->dispose (object);
}

static void
ttt_window_class_init (TttWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_window_dispose;
  widget_class->realize = ttt_window_realize;
  widget_class->css_changed = ttt_window_css_changed;
  restyled_signal = g_signal_new ("restyled", TTT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "window.place-focus", NULL, on_place_focus);

  g_type_ensure (TTT_TYPE_CHOOSER);
  g_type_ensure (TTT_TYPE_PLAY_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ttt-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TttWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, fullscreen_header);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, history_buttons);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, rules_chooser);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, play_page);
  gtk_widget_class_bind_template_callback (widget_class, on_fullscreened);
}

static void
ttt_window_init (TttWindow *self)
{
  self->actions.window = GTK_WINDOW (self);
  ttt_actions_install (&self->actions);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (TttRulesId id = 0; id < TTT_N_RULES; id++)
    ttt_choice_set_text (
        ttt_chooser_add (self->rules_chooser, "win.choose-rules", ttt_rules[id].id),
        _ (ttt_rules[id].name), _ (ttt_rules[id].summary));
  ttt_speech_introduce (GTK_WINDOW (self));
}

TttWindow *
ttt_window_new (GtkApplication *application, TttGame *game, TttScoreKeeper *keeper)
{
  TttWindow *self = g_object_new (TTT_TYPE_WINDOW, "application", application, NULL);
  TttBoard *board = ttt_play_page_get_board (self->play_page);
  TttToast *toast = ttt_play_page_get_toast (self->play_page);

  self->game = g_object_ref (game);
  self->keeper = g_object_ref (keeper);
  self->coach = ttt_coach_session_new ();
  ttt_show_me_pacer_follow (self->coach);
  self->actions =
      (TttActions){ GTK_WINDOW (self), game, keeper, self->coach, ttt_clipboard_new (game, toast) };
  self->keys = ttt_keys_attach (GTK_WIDGET (self), board, toast, self->coach);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (keeper, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "changed", G_CALLBACK (on_coach_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "chosen", G_CALLBACK (on_board_chosen), self, G_CONNECT_SWAPPED);
  on_game_changed (self, TTT_CHANGE_REPLACED);
  return self;
}

TttGame *
ttt_window_get_game (TttWindow *self)
{
  return self->game;
}

TttScoreKeeper *
ttt_window_get_keeper (TttWindow *self)
{
  return self->keeper;
}

TttCoachSession *
ttt_window_get_coach (TttWindow *self)
{
  return self->coach;
}

void
ttt_window_warn (TttWindow *self, const char *text)
{
  ttt_toast_show (ttt_play_page_get_toast (self->play_page), text, 0);
}
