#include "ttt-keys.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-actions.h"
#include "ttt-board-text.h"
#include "ttt-debounce.h"
#include "ttt-keyboard-layout.h"
#include "ttt-shortcuts.h"
#include "ttt-speech.h"
#include "ttt-square.h"
#include "ttt-text.h"

#define HAS_READ_OUT "ttt-has-read-out"

enum
{
  READOUT_SECONDS = 15,
};

/* While a review is being worked out, there is nothing to step through. */
static gboolean
can_browse (TttPage *page)
{
  return page->mode == TTT_PAGE_REVIEWING && !page->is_busy;
}

/* Returns whether the page could do that. */
static gboolean
try_action (TttPage *page, const char *action)
{
  if (!ttt_page_can (page, action))
    return FALSE;
  g_action_group_activate_action (page->actions, action, NULL);
  return TRUE;
}

static void
step (TttPage *page, gboolean forward)
{
  if (!try_action (page, forward ? "next-move" : "previous-move"))
    ttt_speech_say (GTK_WIDGET (page),
                    /* Translators: read aloud when an arrow key can go no further in a review. */
                    forward ? _ ("This is the last move.") : _ ("This is the first move."));
}

static gboolean
handle_arrow (TttPage *page, GtkWidget *focus, int right, int down)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (page)) == GTK_TEXT_DIR_RTL;

  if (TTT_IS_SQUARE (focus) || TTT_IS_BOARD (focus))
    {
      if (!ttt_board_move_focus (page->board, right, down))
        /* Translators: read aloud when an arrow key can go no further. */
        ttt_speech_say (focus, _ ("Edge of the board."));
    }
  else if (right != 0 && can_browse (page))
    step (page, (right > 0) != mirrored);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static gboolean
handle_jump (TttPage *page, int index)
{
  return can_browse (page) &&
         gtk_widget_activate_action (GTK_WIDGET (page), "page.go-to-move", "i", index);
}

static gboolean
handle_activation (GtkWidget *focus)
{
  if (!TTT_IS_SQUARE (focus))
    return GDK_EVENT_PROPAGATE;
  /* A button would wait for the key to be released. */
  g_signal_emit_by_name (focus, "clicked");
  return GDK_EVENT_STOP;
}

static gboolean
handle_escape (TttPage *page)
{
  /* Whoever had something read aloud may not know that it is on show, so it does not use up the
   * key. */
  if (g_object_steal_data (G_OBJECT (page), HAS_READ_OUT) != NULL)
    ttt_toast_expire (page->toast);
  if (try_action (page, "stop-exploring"))
    return GDK_EVENT_STOP;
  if (page->board != NULL && ttt_board_cancel_choice (page->board))
    ttt_speech_say (GTK_WIDGET (page), _ ("Play in any open board."));
  else if (!ttt_toast_dismiss (page->toast) && !try_action (page, "close-review"))
    gtk_widget_activate_action (GTK_WIDGET (page), "win.back", NULL);
  return GDK_EVENT_STOP;
}

static void
enter_square (TttPage *page, int square)
{
  const TttPosition *position = &ttt_board_get_scene (page->board)->position;

  if (!ttt_board_enter_square (page->board, square))
    return;
  if (ttt_grid_contains (ttt_position_get_boards_in_play (position), square))
    ttt_speech_say (GTK_WIDGET (page), ttt_text_name_board (square));
  else
    ttt_page_refuse (page, position, TTT_MOVE_CLOSED_BOARD);
}

static gboolean
handle_digit (TttPage *page, int square)
{
  const TttScene *scene;

  if (square < 0)
    return GDK_EVENT_PROPAGATE;
  /* A digit need not wait for moves that are playing themselves out. */
  try_action (page, "skip-moves");
  scene = ttt_board_get_scene (page->board);
  if (scene->playable)
    enter_square (page, square);
  else if (page->mode == TTT_PAGE_STOPPED)
    ttt_page_say_take (page, TTT_PAGE_GET_CLASS (page)->repeat_words (page));
  else if (page->mode == TTT_PAGE_OVER)
    ttt_page_refuse (page, &scene->position, TTT_MOVE_GAME_OVER);
  else
    /* Translators: read aloud for a key that is pressed while the computer is at work. */
    ttt_speech_say (GTK_WIDGET (page), _ ("One moment."));
  return GDK_EVENT_STOP;
}

/* NULL for a @letter that asks for nothing. */
static char *
read_out (TttPage *page, char letter, gboolean shifted)
{
  const TttScene *scene = ttt_board_get_scene (page->board);
  /* A review shows the move that was played as well. */
  TttPosition position = scene->played != TTT_NO_MOVE
                             ? ttt_position_after (&scene->position, scene->played)
                             : scene->position;

  switch (letter)
    {
    case 'b':
      if (shifted && ttt_position_is_nested (&position))
        return ttt_board_text_for_big_board (&position);
      return ttt_board_text_for_board (&position, ttt_board_get_current (page->board));
    case 'l':
      return ttt_board_text_for_last_move (&position);
    case 'r':
      return TTT_PAGE_GET_CLASS (page)->repeat_words (page);
    case 's':
      return TTT_PAGE_GET_CLASS (page)->describe_standing (page);
    case 't':
      return ttt_board_text_for_threats (&position);
    default:
      return NULL;
    }
}

static gboolean
handle_letter (TttPage *page, char letter, gboolean shifted)
{
  g_autofree char *text = read_out (page, letter, shifted);

  if (text == NULL)
    return GDK_EVENT_PROPAGATE;
  ttt_toast_show (page->toast, text, READOUT_SECONDS);
  g_object_set_data (G_OBJECT (page), HAS_READ_OUT, page);
  return GDK_EVENT_STOP;
}

static gboolean
handle_plain_key (TttPage *page, GtkWidget *focus, guint keyval)
{
  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return handle_arrow (page, focus, -1, 0);
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return handle_arrow (page, focus, 1, 0);
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return handle_arrow (page, focus, 0, -1);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return handle_arrow (page, focus, 0, 1);
    case GDK_KEY_space:
    case GDK_KEY_KP_Space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
    case GDK_KEY_ISO_Enter:
      return handle_activation (focus);
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return handle_jump (page, 0);
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return handle_jump (page, G_MAXINT);
    case GDK_KEY_Tab:
    case GDK_KEY_ISO_Left_Tab:
      /* A message may lie over the next stop. */
      ttt_toast_expire (page->toast);
      return GDK_EVENT_PROPAGATE;
    case GDK_KEY_Escape:
      return handle_escape (page);
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

/* GTK passes over the shortcut of a disabled action in silence. */
static void
explain_idle_shortcut (TttWindow *window, guint keyval, GdkModifierType modifiers)
{
  TttPage *page = window->page;
  const char *action = ttt_shortcuts_find_action (keyval, modifiers);

  if (action == NULL || !ttt_actions_is_disabled (window, strchr (action, '.') + 1))
    return;
  if (page->is_busy)
    ttt_speech_say (GTK_WIDGET (page), _ ("One moment."));
  else if (g_str_has_suffix (action, "-mistake") && can_browse (page))
    /* Translators: read aloud when a key finds no other mistake to go to in a review. */
    ttt_speech_say (GTK_WIDGET (page), _ ("There are no more mistakes."));
  else
    /* Translators: read aloud for a key that has nothing to do, such as Undo before any move. */
    ttt_speech_say (GTK_WIDGET (page), _ ("You cannot do that now."));
}

static gboolean
on_key_pressed (TttWindow *window, guint keyval, guint keycode, GdkModifierType modifiers)
{
  TttPage *page = window->page;
  GtkWidget *focus = gtk_root_get_focus (GTK_ROOT (window));
  char letter = ttt_keyboard_layout_get_letter (keyval, keycode);

  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return GDK_EVENT_PROPAGATE;
  if (page->board != NULL)
    {
      ttt_board_flush_focus (page->board);
      explain_idle_shortcut (window, letter != 0 ? (guint) letter : keyval, modifiers);
    }
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK))
    return GDK_EVENT_PROPAGATE;
  return handle_plain_key (page, gtk_root_get_focus (GTK_ROOT (window)), keyval) ||
         (page->board != NULL &&
          (handle_digit (page, ttt_keyboard_layout_get_square (keyval, keycode)) ||
           handle_letter (page, letter, modifiers & GDK_SHIFT_MASK)));
}

/* GTK hides its own focus ring after a few seconds. The board's stays until the pointer is used. */
static gboolean
on_event (GtkWidget *window, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS)
    gtk_widget_add_css_class (window, "keyboard");
  else if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    gtk_widget_remove_css_class (window, "keyboard");
  return GDK_EVENT_PROPAGATE;
}

static void
listen (TttWindow *window, GtkEventController *controller, const char *signal, GCallback callback)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_name (controller, signal);
  g_signal_connect_swapped (controller, signal, callback, window);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

void
ttt_keys_attach (TttWindow *window)
{
  /* The controller that is added last hears first. */
  listen (window, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed));
  listen (window, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event));
  ttt_debounce_attach (GTK_WIDGET (window));
}
