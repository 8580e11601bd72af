#include "ttt-navigator.h"

#include <glib/gi18n.h>

struct _TttNavigator
{
  GObject parent_instance;

  TttProfile *profile;
  TttPage page;
  TttPage before_exercise;
  TttSeries series;
  gboolean was_unfinished; /* Its lesson, when the exercise began */
  TttAttempt *attempt;
  TttSession *session;
  TttSession *past_game;
};

G_DEFINE_FINAL_TYPE (TttNavigator, ttt_navigator, G_TYPE_OBJECT)

static guint changed_signal;
static guint game_changed_signal;
static guint refused_signal;
static guint coach_changed_signal;
static guint progressed_signal;

static void
on_attempt_changed (TttNavigator *self)
{
  const TttExercise *exercise = &ttt_attempt_get_state (self->attempt)->exercise;

  if (ttt_navigator_is_solved (self) && self->series.kind == TTT_SERIES_MISTAKES)
    ttt_mistakes_remove (self->profile->mistakes, &exercise->position);
  else if (ttt_navigator_is_solved (self))
    ttt_progress_add (self->profile->progress, exercise->id);
}

static void
on_game_changed (TttNavigator *self, TttChange change, TttSession *session)
{
  if (ttt_navigator_shows_game (self) && session == ttt_navigator_get_session (self))
    g_signal_emit (self, game_changed_signal, 0, change);
}

static void
on_coach_changed (TttNavigator *self)
{
  g_signal_emit (self, coach_changed_signal, 0);
}

static void
on_progressed (TttNavigator *self)
{
  g_signal_emit (self, progressed_signal, 0);
}

void
ttt_navigator_refuse (TttNavigator *self, TttRefusal refusal)
{
  g_signal_emit (self, refused_signal, 0, refusal);
}

static void
follow (TttNavigator *self, gpointer source, GCallback on_changed)
{
  g_signal_connect_object (source, "changed", on_changed, self, G_CONNECT_SWAPPED);
  if (TTT_IS_SESSION (source))
    g_object_connect (TTT_SESSION (source)->coach, "swapped-object-signal::changed",
                      on_coach_changed, self, "swapped-object-signal::progressed", on_progressed,
                      self, NULL);
  else
    g_signal_connect_object (source, "refused", G_CALLBACK (ttt_navigator_refuse), self,
                             G_CONNECT_SWAPPED);
}

static void
show (TttNavigator *self, TttPage page)
{
  self->page = page;
  if (page != TTT_PAGE_EXERCISE)
    ttt_attempt_stop (self->attempt);
  if (page != TTT_PAGE_PAST_GAME)
    g_clear_object (&self->past_game);
  g_signal_emit (self, changed_signal, 0);
}

static void
ttt_navigator_finalize (GObject *object)
{
  TttNavigator *self = TTT_NAVIGATOR (object);

  g_object_unref (self->attempt);
  g_clear_object (&self->past_game);
  G_OBJECT_CLASS (ttt_navigator_parent_class)->finalize (object);
}

static void
ttt_navigator_class_init (TttNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_navigator_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  game_changed_signal = g_signal_new ("game-changed", TTT_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  coach_changed_signal = g_signal_new ("coach-changed", TTT_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  progressed_signal = g_signal_new ("progressed", TTT_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  refused_signal = g_signal_new ("refused", TTT_TYPE_NAVIGATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ttt_navigator_init (TttNavigator *self)
{
}

TttNavigator *
ttt_navigator_new (TttProfile *profile, TttSession *session)
{
  TttNavigator *self = g_object_new (TTT_TYPE_NAVIGATOR, NULL);

  self->profile = profile;
  self->attempt = ttt_attempt_new (session->pause);
  self->session = session;
  follow (self, self->attempt, G_CALLBACK (on_attempt_changed));
  follow (self, session, G_CALLBACK (on_game_changed));
  return self;
}

TttProfile *
ttt_navigator_get_profile (TttNavigator *self)
{
  return self->profile;
}

TttPage
ttt_navigator_get_page (TttNavigator *self)
{
  return self->page;
}

const char *
ttt_navigator_get_title (TttNavigator *self)
{
  if (ttt_navigator_shows_game (self))
    return _ (ttt_rules[ttt_session_get_pairing (ttt_navigator_get_session (self)).rules].name);
  if (self->page == TTT_PAGE_EXERCISE)
    return ttt_series_get_title (self->series);
  /* Translators: the titles of two pages: lessons and puzzles; stars and past games. */
  return self->page == TTT_PAGE_LEARN ? _ ("Learn") : _ ("My Games");
}

gboolean
ttt_navigator_shows_game (TttNavigator *self)
{
  return self->page == TTT_PAGE_PLAY || self->page == TTT_PAGE_PAST_GAME;
}

TttSession *
ttt_navigator_get_session (TttNavigator *self)
{
  return self->page == TTT_PAGE_PAST_GAME ? self->past_game : self->session;
}

const TttPosition *
ttt_navigator_get_position (TttNavigator *self)
{
  return self->page == TTT_PAGE_EXERCISE
             ? &ttt_attempt_get_state (self->attempt)->shown
             : ttt_game_get_position (ttt_navigator_get_session (self)->game);
}

const TttTally *
ttt_navigator_get_tally (TttNavigator *self)
{
  return ttt_game_get_tally (self->profile->game,
                             ttt_session_get_pairing (ttt_navigator_get_session (self)));
}

TttAttempt *
ttt_navigator_get_attempt (TttNavigator *self)
{
  return self->attempt;
}

TttSeries
ttt_navigator_get_series (TttNavigator *self)
{
  return self->series;
}

void
ttt_navigator_go_to (TttNavigator *self, TttPage page)
{
  g_return_if_fail (page != TTT_PAGE_EXERCISE && page != TTT_PAGE_PAST_GAME);

  if (page != self->page)
    show (self, page);
}

void
ttt_navigator_go_back (TttNavigator *self)
{
  if (self->page == TTT_PAGE_EXERCISE)
    show (self, self->before_exercise);
  else
    ttt_navigator_go_to (self,
                         self->page == TTT_PAGE_PAST_GAME ? TTT_PAGE_MY_GAMES : TTT_PAGE_PLAY);
}

void
ttt_navigator_open_series (TttNavigator *self, TttSeries series)
{
  TttExercise exercise = ttt_series_get_exercise (series, self->profile->mistakes);

  if (self->page != TTT_PAGE_EXERCISE)
    self->before_exercise = self->page == TTT_PAGE_PLAY ? TTT_PAGE_PLAY : TTT_PAGE_LEARN;
  self->series = series;
  self->was_unfinished = series.lesson != NULL &&
                         ttt_progress_find_exercise (self->profile->progress, series.lesson) >= 0;
  ttt_attempt_start (self->attempt, &exercise);
  show (self, TTT_PAGE_EXERCISE);
}

void
ttt_navigator_open_past_game (TttNavigator *self, int index)
{
  const TttPastGame *past = ttt_past_games_get (self->profile->past_games, index);

  g_clear_object (&self->past_game);
  self->past_game =
      ttt_session_new_past (self->session, past->history, past->pairing, past->person);
  follow (self, self->past_game, G_CALLBACK (on_game_changed));
  show (self, TTT_PAGE_PAST_GAME);
}

gboolean
ttt_navigator_is_solved (TttNavigator *self)
{
  return self->page == TTT_PAGE_EXERCISE &&
         ttt_attempt_get_state (self->attempt)->stage == TTT_STAGE_SOLVED;
}

gboolean
ttt_navigator_has_completed_lesson (TttNavigator *self)
{
  const TttLesson *lesson = self->series.lesson;

  return ttt_navigator_is_solved (self) && lesson != NULL &&
         (self->was_unfinished || self->series.index == ttt_lesson_get_length (lesson) - 1) &&
         ttt_progress_find_exercise (self->profile->progress, lesson) < 0;
}

const char *
ttt_navigator_get_exercise_heading (TttNavigator *self)
{
  return ttt_navigator_has_completed_lesson (self) ? _ ("Lesson complete!")
                                                   : ttt_attempt_get_state (self->attempt)->heading;
}

gboolean
ttt_navigator_find_next (TttNavigator *self, TttSeries *next)
{
  *next = self->series;
  if (ttt_navigator_has_completed_lesson (self))
    next->index = ttt_lesson_get_length (next->lesson) - 1;
  return ttt_series_advance (next, ttt_navigator_is_solved (self), self->profile->progress,
                             self->profile->mistakes);
}
