#include "ttt-narrator.h"

#include "ttt-exercise-narration.h"
#include "ttt-narration.h"
#include "ttt-prose.h"
#include "ttt-speech.h"
#include "ttt-square.h"
#include "ttt-text.h"

struct _TttNarrator
{
  GObject parent_instance;

  GtkWidget *window;
  TttNavigator *navigator;
  char *unsaid;
  char *told_of_draft;
  int cursor; /* Of the game as it was last told */
};

G_DEFINE_FINAL_TYPE (TttNarrator, ttt_narrator, G_TYPE_OBJECT)

/* @text may be NULL or empty. */
static void
say_take (TttNarrator *self, char *text)
{
  if (text != NULL && *text != '\0')
    ttt_speech_say (self->window, text);
  g_free (text);
}

/* A screen reader speaks its new name by itself. */
static TttMove
get_focused_square (TttNarrator *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self->window));

  return TTT_IS_SQUARE (focus) ? ttt_square_get_place (TTT_SQUARE (focus)) : TTT_NO_MOVE;
}

static void
note_cursor (TttNarrator *self)
{
  self->cursor = ttt_history_get_cursor (
      ttt_game_get_history (ttt_navigator_get_session (self->navigator)->game));
}

static void
on_game_changed (TttNarrator *self, TttChange change)
{
  /* On one board the coach's verdict is close behind, and would cut the result short. */
  g_free (self->unsaid);
  self->unsaid =
      ttt_narration_for_change (self->navigator, change, self->cursor, get_focused_square (self));
  note_cursor (self);
  if (!ttt_coach_is_busy (ttt_navigator_get_session (self->navigator)->coach) ||
      !ttt_position_has_solver (ttt_navigator_get_position (self->navigator)))
    say_take (self, g_steal_pointer (&self->unsaid));
}

static void
on_coach_changed (TttNarrator *self)
{
  gboolean is_draft = ttt_coach_is_busy (ttt_navigator_get_session (self->navigator)->coach);
  g_autofree char *told_of_draft = g_steal_pointer (&self->told_of_draft);
  g_autofree char *text = NULL;

  if (!ttt_navigator_shows_game (self->navigator) ||
      (is_draft && ttt_coach_get_step (ttt_navigator_get_session (self->navigator)->coach) == NULL))
    return;
  text =
      ttt_narration_for_coach (self->navigator, ttt_navigator_get_session (self->navigator)->coach);
  if (is_draft)
    self->told_of_draft = g_strdup (text);
  /* The full review is news only where it differs. */
  if (is_draft || g_strcmp0 (text, told_of_draft) != 0)
    say_take (self, ttt_prose_join_take (g_steal_pointer (&self->unsaid), g_steal_pointer (&text)));
}

static void
on_page_changed (TttNarrator *self)
{
  TttPage page = ttt_navigator_get_page (self->navigator);

  g_clear_pointer (&self->unsaid, g_free);
  note_cursor (self);
  if (page == TTT_PAGE_PLAY)
    on_game_changed (self, TTT_CHANGE_REPLACED);
  else if (page == TTT_PAGE_EXERCISE)
    say_take (self, ttt_exercise_narration_for_start (self->navigator));
  else if (page != TTT_PAGE_PAST_GAME)
    say_take (self, g_strdup (ttt_navigator_get_title (self->navigator)));
}

static void
on_attempt_changed (TttNarrator *self, TttAttemptEvent event, TttAttempt *attempt)
{
  self->unsaid = ttt_prose_join_take (
      self->unsaid,
      ttt_exercise_narration_for_event (self->navigator, event, get_focused_square (self)));
  /* The reply can move the focus, which would cut the praise short. */
  if (ttt_attempt_get_state (attempt)->stage != TTT_STAGE_REPLYING)
    say_take (self, g_steal_pointer (&self->unsaid));
}

static void
on_refused (TttNarrator *self, TttRefusal refusal)
{
  ttt_speech_say (self->window, ttt_text_describe_refusal (
                                    ttt_navigator_get_position (self->navigator), refusal));
}

static void
ttt_narrator_finalize (GObject *object)
{
  g_free (TTT_NARRATOR (object)->unsaid);
  g_free (TTT_NARRATOR (object)->told_of_draft);
  G_OBJECT_CLASS (ttt_narrator_parent_class)->finalize (object);
}

static void
ttt_narrator_class_init (TttNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_narrator_finalize;
}

static void
ttt_narrator_init (TttNarrator *self)
{
}

static void
listen (TttNarrator *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

TttNarrator *
ttt_narrator_new (GtkWidget *window, TttNavigator *navigator)
{
  TttNarrator *self = g_object_new (TTT_TYPE_NARRATOR, NULL);

  self->window = window;
  self->navigator = navigator;
  listen (self, navigator, "changed", G_CALLBACK (on_page_changed));
  listen (self, navigator, "game-changed", G_CALLBACK (on_game_changed));
  listen (self, navigator, "refused", G_CALLBACK (on_refused));
  listen (self, ttt_navigator_get_attempt (navigator), "changed", G_CALLBACK (on_attempt_changed));
  listen (self, navigator, "coach-changed", G_CALLBACK (on_coach_changed));
  on_page_changed (self);
  return self;
}
