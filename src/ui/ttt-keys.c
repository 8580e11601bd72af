#include "ttt-keys.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-keyboard-layout.h"
#include "ttt-readout.h"
#include "ttt-speech.h"
#include "ttt-square.h"
#include "ttt-text.h"

enum
{
  GUARD_MILLISECONDS = 600,
  READOUT_SECONDS = 15,
};

struct _TttKeys
{
  GtkWidget *window;
  TttNavigator *navigator;
  TttBoard *board;
  TttToast *toast;

  gboolean has_read_out;
  guint held_key;     /* The code of the last key pressed, until it is released */
  GtkWidget *guarded; /* Only ever compared */
  gint64 guard_end;
};

static gboolean
handle_arrow (TttKeys *self, GtkWidget *focus, int right, int down)
{
  gboolean mirrored = gtk_widget_get_direction (self->window) == GTK_TEXT_DIR_RTL;

  if (TTT_IS_SQUARE (focus))
    {
      if (!ttt_board_move_focus (self->board, right, down))
        /* Translators: read aloud when an arrow key can go no further. */
        ttt_speech_say (self->window, _ ("Edge of the board."));
    }
  else if (ttt_coach_is_reviewing (ttt_navigator_get_session (self->navigator)->coach) &&
           right != 0)
    ttt_coach_step (ttt_navigator_get_session (self->navigator)->coach, mirrored ? -right : right);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
handle_jump (TttKeys *self, int index)
{
  ttt_coach_go_to (ttt_navigator_get_session (self->navigator)->coach, index);
  return ttt_coach_is_reviewing (ttt_navigator_get_session (self->navigator)->coach);
}

static gboolean
handle_activation (TttKeys *self, GtkWidget *focus, gboolean is_repeat)
{
  if (focus == self->guarded && (is_repeat || g_get_monotonic_time () < self->guard_end))
    return GDK_EVENT_STOP;
  if (!TTT_IS_SQUARE (focus))
    return GDK_EVENT_PROPAGATE;

  /* A button would wait for the key to be released. */
  g_signal_emit_by_name (focus, "clicked");
  return GDK_EVENT_STOP;
}

static void
leave (TttKeys *self)
{
  if (g_action_group_get_action_enabled (G_ACTION_GROUP (self->window), "back"))
    g_action_group_activate_action (G_ACTION_GROUP (self->window), "back", NULL);
  else
    ttt_coach_close (ttt_navigator_get_session (self->navigator)->coach);
}

static gboolean
handle_escape (TttKeys *self)
{
  /* Whoever had something read aloud may not know that it is on show, so it does not use up the
   * key. */
  if (self->has_read_out)
    ttt_toast_expire (self->toast);
  self->has_read_out = FALSE;
  if (ttt_coach_get_shown_position (ttt_navigator_get_session (self->navigator)->coach) != NULL)
    ttt_coach_stop_show_me (ttt_navigator_get_session (self->navigator)->coach);
  else if (self->board != NULL && ttt_board_cancel_choice (self->board))
    ttt_speech_say (self->window, _ ("Play in any open board."));
  else if (!ttt_toast_dismiss (self->toast))
    leave (self);
  return GDK_EVENT_STOP;
}

static void
enter_square (TttKeys *self, int square)
{
  const TttPosition *position = &ttt_board_get_scene (self->board)->position;

  if (!ttt_board_enter_square (self->board, square))
    return;
  if (ttt_grid_contains (ttt_position_get_boards_in_play (position), square))
    ttt_speech_say (self->window, ttt_text_name_board (square));
  else
    ttt_navigator_refuse (self->navigator, TTT_MOVE_CLOSED_BOARD);
}

static gboolean
handle_digit (TttKeys *self, int square)
{
  if (square < 0)
    return GDK_EVENT_PROPAGATE;
  if (ttt_navigator_get_page (self->navigator) == TTT_PAGE_EXERCISE)
    ttt_attempt_skip_punishment (ttt_navigator_get_attempt (self->navigator));
  if (ttt_board_get_scene (self->board)->playable)
    enter_square (self, square);
  else if (!g_action_group_get_action_enabled (G_ACTION_GROUP (self->window), "play"))
    ttt_navigator_refuse (self->navigator, TTT_MOVE_GAME_OVER);
  else
    /* Translators: read aloud for a key that is pressed while the computer is moving. */
    ttt_speech_say (self->window, _ ("One moment."));
  return GDK_EVENT_STOP;
}

static gboolean
handle_letter (TttKeys *self, char letter, gboolean shifted)
{
  /* In the order of TttReadout */
  static const char letters[] = "bBlst";
  const char *found =
      letter != 0 ? strchr (letters, letter == 'b' && shifted ? 'B' : letter) : NULL;
  g_autofree char *text = NULL;

  if (found == NULL)
    return GDK_EVENT_PROPAGATE;
  text = ttt_readout_make (found - letters, self->board, self->navigator);
  ttt_toast_show (self->toast, text, READOUT_SECONDS);
  self->has_read_out = TRUE;
  return GDK_EVENT_STOP;
}

static gboolean
handle_plain_key (TttKeys *self, GtkWidget *focus, guint keyval, gboolean is_repeat)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return handle_arrow (self, focus, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return handle_arrow (self, focus, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return handle_arrow (self, focus, 0, -1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return handle_arrow (self, focus, 0, 1);
    case GDK_KEY_space:
    case GDK_KEY_KP_Space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
      return handle_activation (self, focus, is_repeat);
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return handle_jump (self, 0);
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return handle_jump (self, G_MAXINT);
    case GDK_KEY_Escape:
      return handle_escape (self);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static gboolean
on_key_pressed (TttKeys *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (self->window));
  gboolean in_menu = focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;
  gboolean is_repeat = keycode == self->held_key;

  self->held_key = keycode;
  if (in_menu || modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  return handle_plain_key (self, focus, keyval, is_repeat) ||
         (self->board != NULL && !is_repeat &&
          (handle_digit (self, ttt_keyboard_layout_get_square (keyval, keycode)) ||
           handle_letter (self, ttt_keyboard_layout_get_letter (keyval, keycode),
                          modifiers & GDK_SHIFT_MASK)));
}

/* GTK hides its own focus ring after a few seconds. The board's stays until the pointer is used. */
static gboolean
on_event (TttKeys *self, GdkEvent *event)
{
  switch (gdk_event_get_event_type (event))
    {
    case GDK_KEY_PRESS:
      gtk_widget_add_css_class (self->window, "keyboard");
      break;
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
      gtk_widget_remove_css_class (self->window, "keyboard");
      break;
    case GDK_KEY_RELEASE:
      self->held_key = 0;
      break;
    default:
      break;
    }
  return GDK_EVENT_PROPAGATE;
}

/* The release of a key may go to a menu or to another window. */
static void
forget_held_key (TttKeys *self)
{
  self->held_key = 0;
}

static void
listen (TttKeys *self, GtkEventController *controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_name (controller, signal);
  g_signal_connect_swapped (controller, signal, callback, self);
  gtk_widget_add_controller (self->window, controller);
}

TttKeys *
ttt_keys_attach (GtkWidget *window, TttNavigator *navigator)
{
  TttKeys *self = g_new (TttKeys, 1);

  *self = (TttKeys){ window, navigator };
  g_object_set_data_full (G_OBJECT (window), "ttt-keys", self, g_free);
  /* The controller that is added last hears first. */
  listen (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed));
  listen (self, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event));
  ttt_keyboard_layout_add_shortcuts (GTK_WINDOW (window));
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (forget_held_key), self);
  return self;
}

void
ttt_keys_set_page (TttKeys *self, TttBoard *board, TttToast *toast)
{
  self->board = board;
  self->toast = toast;
}

void
ttt_keys_guard (TttKeys *self)
{
  self->guarded = gtk_root_get_focus (GTK_ROOT (self->window));
  self->guard_end = g_get_monotonic_time () + GUARD_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
}
