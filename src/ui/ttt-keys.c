#include "ttt-keys.h"

#include "ttt-square.h"

enum
{
  GUARD_MILLISECONDS = 600,
};

struct _TttKeys
{
  GtkWidget *window;
  TttBoard *board;
  TttToast *toast;
  TttCoachSession *coach;

  guint held_key;     /* The code of the last key pressed, until it is released */
  GtkWidget *guarded; /* Only ever compared */
  gint64 guard_end;
};

static gboolean
is_on_keypad (guint keyval)
{
  return keyval >= GDK_KEY_KP_Space && keyval <= GDK_KEY_KP_9;
}

static int
get_digit (guint keyval)
{
  return g_unichar_digit_value (gdk_keyval_to_unicode (keyval));
}

/* Some layouts, such as the French, have their digits behind Shift. Returns @keyval for other keys.
 */
static guint
prefer_digit (TttKeys *self, guint keyval, guint keycode)
{
  g_autofree guint *keyvals = NULL;
  int n_keyvals = 0;

  if (get_digit (keyval) >= 0 || is_on_keypad (keyval))
    return keyval;
  gdk_display_map_keycode (gtk_widget_get_display (self->window), keycode, NULL, &keyvals,
                           &n_keyvals);
  /* Beyond the first two levels, some layouts put digits on letters. */
  for (int i = 0; i < MIN (n_keyvals, 2); i++)
    if (get_digit (keyvals[i]) >= 0)
      return keyvals[i];
  return keyval;
}

/* The keypad goes by position, so its top row is 7 8 9. */
static int
get_square (guint keyval)
{
  int digit = get_digit (keyval);

  if (digit < 1)
    return -1;
  return is_on_keypad (keyval) ? 3 * (2 - (digit - 1) / 3) + (digit - 1) % 3 : digit - 1;
}

static gboolean
handle_arrow (TttKeys *self, GtkWidget *focus, int right, int down)
{
  gboolean mirrored = gtk_widget_get_direction (self->window) == GTK_TEXT_DIR_RTL;

  if (TTT_IS_SQUARE (focus))
    ttt_board_move_focus (self->board, right, down);
  else if (ttt_coach_session_is_reviewing (self->coach) && right != 0)
    ttt_coach_session_step (self->coach, mirrored ? -right : right);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
handle_jump (TttKeys *self, int index)
{
  ttt_coach_session_go_to (self->coach, index);
  return ttt_coach_session_is_reviewing (self->coach);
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
    ttt_coach_session_close (self->coach);
}

static gboolean
handle_escape (TttKeys *self)
{
  if (ttt_coach_session_get_shown_position (self->coach) != NULL)
    ttt_coach_session_stop_show_me (self->coach);
  else if (!(self->board != NULL && ttt_board_cancel_choice (self->board)) &&
           !ttt_toast_dismiss (self->toast))
    leave (self);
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
      if (get_square (keyval) < 0 || self->board == NULL)
        return GDK_EVENT_PROPAGATE;
      if (!is_repeat)
        ttt_board_enter_square (self->board, get_square (keyval));
      return GDK_EVENT_STOP;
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
  return handle_plain_key (self, focus, prefer_digit (self, keyval, keycode), is_repeat);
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
ttt_keys_attach (GtkWidget *window, TttCoachSession *coach)
{
  TttKeys *self = g_new (TttKeys, 1);

  *self = (TttKeys){ window, .coach = coach };
  g_object_set_data_full (G_OBJECT (window), "ttt-keys", self, g_free);
  /* The controller that is added last hears first. */
  listen (self, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed));
  listen (self, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event));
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
