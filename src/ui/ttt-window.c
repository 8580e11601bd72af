#include "config.h"

#include "ttt-window.h"

#include <glib/gi18n.h>

#include "ttt-actions.h"
#include "ttt-icon.h"
#include "ttt-keys.h"
#include "ttt-layout.h"
#include "ttt-legend.h"
#include "ttt-menus.h"
#include "ttt-narration.h"
#include "ttt-page-stack.h"
#include "ttt-score-cards.h"
#include "ttt-shrink-box.h"
#include "ttt-speech.h"
#include "ttt-text.h"
#include "ttt-widget.h"

/* In the order of the coach's buttons. */
typedef enum
{
  MODE_PLAYING,
  MODE_OVER,
  MODE_REVIEWING,
} Mode;

struct _TttWindow
{
  GtkApplicationWindow parent_instance;

  TttGame *game;
  TttScoreKeeper *keeper;
  TttCoachSession *coach;
  TttKeys *keys;
  Mode mode; /* As last shown, to tell when the focus should move */
  char *unsaid;

  GtkMenuButton *main_menu;
  GtkMenuButton *rules_menu;
  GtkMenuButton *level_menu;
  TttToast *toast;
  TttScoreCards *cards;
  TttLegend *legend;
  GtkLabel *turn_label;
  GtkLabel *winner_label;
  GtkLabel *step_label;
  TttBoard *board;
  GtkLabel *coach_label;
  TttPageStack *coach_buttons;
  TttPageStack *options;
  GtkWidget *next_button;
  GtkWidget *done_button;
  GtkWidget *new_game_button;
};

G_DEFINE_FINAL_TYPE (TttWindow, ttt_window, GTK_TYPE_APPLICATION_WINDOW)

static const TttTally *
get_tally (TttWindow *self)
{
  return ttt_score_keeper_get_tally (self->keeper, ttt_game_get_pairing (self->game));
}

static Mode
get_mode (TttWindow *self)
{
  if (ttt_coach_session_is_reviewing (self->coach))
    return MODE_REVIEWING;
  return ttt_position_is_over (ttt_game_get_position (self->game)) ? MODE_OVER : MODE_PLAYING;
}

/* Frees @text. NULL or empty text hides the label. */
static void
show_text_take (GtkLabel *label, char *text)
{
  ttt_widget_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
  g_free (text);
}

static void
show_heading (TttWindow *self)
{
  const TttPosition *position = ttt_game_get_position (self->game);
  const TttStep *step = ttt_coach_session_get_step (self->coach);
  gboolean over = ttt_position_is_over (position);

  show_text_take (self->turn_label, !over ? ttt_text_describe_turn (position->turn) : NULL);
  show_text_take (self->winner_label,
                  over && step == NULL ? ttt_text_describe_outcome (position->outcome) : NULL);
  show_text_take (self->step_label,
                  step != NULL ? ttt_narration_name_step (self->game, self->coach) : NULL);
  ttt_score_cards_show (self->cards, self->game, get_tally (self));
  if (step != NULL)
    ttt_legend_show (self->legend, &step->before);
  gtk_widget_set_visible (GTK_WIDGET (self->cards), step == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->legend), step != NULL);
}

static char *
describe_game (TttWindow *self)
{
  const TttPosition *position = ttt_game_get_position (self->game);
  char *advice = ttt_coach_session_describe (self->coach);

  if (advice != NULL)
    return advice;
  if (ttt_game_is_thinking (self->game) && !ttt_position_is_solved (position))
    return g_strdup (_ ("The computer is thinking…"));
  return ttt_text_describe_task (position);
}

static void
show_footer (TttWindow *self)
{
  show_text_take (self->coach_label, describe_game (self));
  ttt_page_stack_show (self->coach_buttons, self->mode);
  ttt_page_stack_show (self->options, self->mode == MODE_REVIEWING);
  ttt_widget_set_class (self->new_game_button, "suggested-action", self->mode == MODE_OVER);
}

static gboolean
is_usable (GtkWidget *focus)
{
  return focus != NULL && gtk_widget_is_sensitive (focus) && gtk_widget_get_root (focus) != NULL;
}

void
ttt_window_place_focus (TttWindow *self)
{
  if (self->mode == MODE_PLAYING)
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
  else if (self->mode == MODE_REVIEWING)
    gtk_widget_grab_focus (gtk_widget_is_sensitive (self->next_button) ? self->next_button
                                                                       : self->done_button);
  else
    {
      gtk_widget_grab_focus (self->new_game_button);
      ttt_keys_guard (self->keys);
    }
}

static void
refresh (TttWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  g_autoptr (GtkWidget) old_focus = focus != NULL ? g_object_ref (focus) : NULL;
  gboolean in_menu = focus != NULL && gtk_widget_get_mapped (focus) &&
                     gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;
  TttScene scene = ttt_scene_from_game (self->game, self->coach);
  Mode old_mode = self->mode;

  self->mode = get_mode (self);
  ttt_actions_update (self);
  ttt_board_show (self->board, &scene);
  ttt_menus_show_choices (self->rules_menu, self->level_menu, self->game);
  show_heading (self);
  show_footer (self);
  if ((self->mode != old_mode && !in_menu) || !is_usable (old_focus))
    ttt_window_place_focus (self);
}

/* Frees @text, which may be NULL or empty. */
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
  if (change != TTT_CHANGE_OPTIONS || !ttt_position_is_over (ttt_game_get_position (self->game)))
    ttt_coach_session_study (self->coach, ttt_game_get_history (self->game),
                             ttt_game_is_against_perfect (self->game));
  refresh (self);
  if (change == TTT_CHANGE_STARTED && gtk_widget_is_focus (self->new_game_button))
    ttt_window_place_focus (self);

  /* The coach's verdict on a finished game is close behind, and would cut the result short. */
  g_free (self->unsaid);
  self->unsaid = ttt_narration_for_change (self->game, get_tally (self), change);
  if (!ttt_coach_session_is_busy (self->coach))
    say_take (self, g_steal_pointer (&self->unsaid));
}

static void
on_coach_changed (TttWindow *self)
{
  refresh (self);
  say_take (self, ttt_text_join_take (g_steal_pointer (&self->unsaid),
                                      ttt_narration_for_coach (self->game, self->coach)));
}

static void
on_board_chosen (TttWindow *self, int board)
{
  const TttPosition *position = ttt_game_get_position (self->game);

  say_take (self,
            g_strdup (board >= 0 ? ttt_text_name_board (board)
                                 : ttt_text_describe_refusal (position, TTT_MOVE_CLOSED_BOARD)));
}

/* For X11 task bars. Giving the icon by name would load the SVG library. */
static void
ttt_window_realize (GtkWidget *widget)
{
  g_autoptr (GdkTexture) logo = gdk_texture_new_from_resource (APP_PATH "/logo.png");
  GList icons = { logo };

  GTK_WIDGET_CLASS (ttt_window_parent_class)->realize (widget);
  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (widget))), &icons);
}

static void
ttt_window_dispose (GObject *object)
{
  TttWindow *self = TTT_WINDOW (object);

  g_clear_pointer (&self->unsaid, g_free);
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
  g_type_ensure (TTT_TYPE_BOARD);
  g_type_ensure (TTT_TYPE_SCORE_CARDS);
  g_type_ensure (TTT_TYPE_SHRINK_BOX);
  g_type_ensure (TTT_TYPE_ICON);
  g_type_ensure (TTT_TYPE_LAYOUT);
  g_type_ensure (TTT_TYPE_LEGEND);
  g_type_ensure (TTT_TYPE_TOAST);
  g_type_ensure (TTT_TYPE_PAGE_STACK);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ttt-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TttWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, rules_menu);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, level_menu);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, toast);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, cards);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, legend);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, turn_label);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, winner_label);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, step_label);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, board);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, coach_label);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, coach_buttons);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, options);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, next_button);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, done_button);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, new_game_button);
  gtk_widget_class_bind_template_callback (widget_class, on_board_chosen);
  gtk_widget_class_bind_template_callback (widget_class, ttt_toast_place);
}

static void
ttt_window_init (TttWindow *self)
{
  ttt_actions_install (self);
  gtk_widget_init_template (GTK_WIDGET (self));
}

TttWindow *
ttt_window_new (GtkApplication *application, TttGame *game, TttScoreKeeper *keeper)
{
  TttWindow *self = g_object_new (TTT_TYPE_WINDOW, "application", application, NULL);

  self->game = g_object_ref (game);
  self->keeper = g_object_ref (keeper);
  g_signal_connect_object (keeper, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  self->coach = ttt_coach_session_new ();
  self->keys = ttt_keys_attach (GTK_WIDGET (self), self->board, self->toast, self->coach);
  ttt_menus_set_up (self->main_menu, self->rules_menu, self->level_menu, game);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_game_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->coach, "changed", G_CALLBACK (on_coach_changed), self,
                           G_CONNECT_SWAPPED);
  ttt_speech_introduce (GTK_WINDOW (self));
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
ttt_window_notify (TttWindow *self, const char *text, guint seconds)
{
  if (text != NULL)
    ttt_toast_show (self->toast, text, seconds);
  else
    ttt_toast_dismiss (self->toast);
}
