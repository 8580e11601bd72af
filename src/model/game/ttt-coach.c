#include "ttt-coach.h"

#include "ttt-jobs.h"
#include "ttt-search.h"

enum
{
  PROGRESS_MILLISECONDS = 100,
  /* Slow enough for a child to follow. */
  PAUSES_BEFORE_MOVE = 2,
};

struct _TttCoach
{
  GObject parent_instance;

  TttCoachView view;
  TttHistory *game;
  int pause;

  /* It does one thing at a time, so these serve the hint, the review and exploring in turn. */
  TttJob *job;
  guint timer;

  TttAdvice hint; /* On show: at first it may be a nudge */
  TttAdvice full_hint;
  TttReview *review;
  TttReviewedMove reviewed;

  /* The game with other moves from an index on, or NULL. A line is its undone moves. */
  TttHistory *branch;
  int branch_start;
  TttReviewedMove tried; /* The last of those */
  TttRatings ratings;    /* Of the moves after it */
};

G_DEFINE_FINAL_TYPE (TttCoach, ttt_coach, G_TYPE_OBJECT)

static guint changed_signal;
static guint progressed_signal;

static void
stop_working (TttCoach *self)
{
  g_clear_pointer (&self->job, ttt_job_cancel);
  g_clear_handle_id (&self->timer, g_source_remove);
  self->view.is_playing = FALSE;
}

/* Fills in what follows from @mode. */
static void
set_mode (TttCoach *self, TttCoachMode mode)
{
  TttCoachView *view = &self->view;

  view->mode = mode;
  view->is_busy = self->job != NULL && self->branch == NULL;
  view->review = self->review;
  view->move = NULL;
  view->ratings = NULL;
  view->position = *ttt_history_get_position (self->branch != NULL ? self->branch : self->game);
  if (mode == TTT_COACH_REVIEW)
    {
      view->position = self->reviewed.before;
      view->ratings = &self->reviewed.ratings;
    }
  if (mode == TTT_COACH_REVIEW || (mode == TTT_COACH_LINE && view->is_reviewing))
    view->move = &self->reviewed;
  if (mode == TTT_COACH_EXPLORING && self->job == NULL)
    {
      view->move = &self->tried;
      view->ratings = &self->ratings;
    }
}

static void
show (TttCoach *self, TttCoachMode mode)
{
  set_mode (self, mode);
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_branch (TttCoach *self)
{
  stop_working (self);
  g_clear_pointer (&self->branch, ttt_history_free);
}

/* Hints */

static void
on_hint (const TttJobResult *result, gpointer owner)
{
  TttCoach *self = owner;

  self->job = NULL;
  self->full_hint = result->hint;
  self->hint = ttt_advisor_nudge (&self->view.hinted, result->hint);
  self->view.hint = &self->hint;
  show (self, TTT_COACH_HINT);
}

void
ttt_coach_request_hint (TttCoach *self)
{
  if (ttt_position_is_over (ttt_history_get_position (self->game)))
    return;
  if (self->view.hint != NULL)
    {
      drop_branch (self);
      self->hint = self->full_hint;
    }
  else if (self->job == NULL)
    self->job = ttt_job_start ((TttJobRequest){ TTT_JOB_HINT, self->view.hinted }, on_hint, self);
  show (self, self->view.hint != NULL ? TTT_COACH_HINT : TTT_COACH_GAME);
}

/* The review */

void
ttt_coach_go_to (TttCoach *self, int index)
{
  if (!self->view.is_reviewing || self->review == NULL)
    return;
  drop_branch (self);
  self->view.index = CLAMP (index, 0, self->review->length - 1);
  self->reviewed = ttt_review_get_move (self->review, self->view.index);
  show (self, TTT_COACH_REVIEW);
}

/* Shows as much of the review as there is, if it is open. */
static void
show_review (TttCoach *self)
{
  if (!self->view.is_reviewing)
    show (self, TTT_COACH_GAME);
  else if (self->review == NULL)
    show (self, TTT_COACH_AWAITING_REVIEW);
  else
    ttt_coach_go_to (self, MAX (self->review->turning_point, self->review->slide_start));
}

static void
on_review (const TttJobResult *result, gpointer owner)
{
  TttCoach *self = owner;

  self->job = NULL;
  stop_working (self);
  self->review = result->review;
  show_review (self);
}

static gboolean
report_progress (gpointer data)
{
  TttCoach *self = data;

  self->view.percent = 100 * ttt_job_get_progress (self->job) / ttt_history_get_cursor (self->game);
  g_signal_emit (self, progressed_signal, 0);
  return G_SOURCE_CONTINUE;
}

static void
start_review (TttCoach *self)
{
  self->job = ttt_job_start (
      (TttJobRequest){ TTT_JOB_REVIEW, .history = self->game, .person = self->view.person },
      on_review, self);
  self->timer = g_timeout_add (PROGRESS_MILLISECONDS, report_progress, self);
  self->view.percent = 0;
}

void
ttt_coach_open_review (TttCoach *self)
{
  if (self->view.is_reviewing || !ttt_position_is_over (ttt_history_get_position (self->game)))
    return;
  self->view.is_reviewing = TRUE;
  if (self->review == NULL && self->job == NULL)
    start_review (self);
  show_review (self);
}

int
ttt_coach_find_mistake (TttCoach *self, int direction)
{
  return self->view.is_reviewing && self->review != NULL
             ? ttt_review_find_mistake (self->review, self->view.index, direction)
             : -1;
}

/* Exploring */

static void
start_branch (TttCoach *self)
{
  drop_branch (self);
  self->branch = ttt_history_copy (self->game);
  self->branch_start =
      self->view.is_reviewing ? self->view.index : ttt_history_get_cursor (self->game);
  ttt_history_seek (self->branch, self->branch_start);
}

void
ttt_coach_stop_exploring (TttCoach *self)
{
  if (self->branch == NULL)
    return;
  drop_branch (self);
  show (self, self->view.is_reviewing ? TTT_COACH_REVIEW : TTT_COACH_HINT);
}

static void
on_rated (const TttJobResult *result, gpointer owner)
{
  TttCoach *self = owner;

  self->job = NULL;
  self->tried = result->reviewed;
  self->ratings = result->ratings;
  show (self, TTT_COACH_EXPLORING);
}

/* A move is judged by the chances that were on show for it, if those are @known. */
static void
rate_last_move (TttCoach *self, const TttRatings *known)
{
  int index = ttt_history_get_cursor (self->branch) - 1;
  TttJobRequest request = { TTT_JOB_EXPLORE, ttt_history_replay (self->branch, index),
                            .move = ttt_history_get_move (self->branch, index) };

  if (index == self->branch_start)
    request.known = self->reviewed.ratings;
  else if (known != NULL)
    request.known = *known;
  stop_working (self);
  self->job = ttt_job_start (request, on_rated, self);
  show (self, TTT_COACH_EXPLORING);
}

gboolean
ttt_coach_explore (TttCoach *self, TttMove move)
{
  if (!self->view.is_reviewing)
    ttt_coach_stop_exploring (self);
  else if (self->view.is_playing)
    ttt_coach_show_me (self, TTT_LINE_SEQUEL);
  else if (self->review != NULL &&
           ttt_position_check (&self->view.position, move) == TTT_MOVE_ALLOWED)
    {
      if (self->branch == NULL)
        start_branch (self);
      ttt_history_play (self->branch, move);
      rate_last_move (self, self->view.ratings);
      return TRUE;
    }
  return FALSE;
}

TttHistory *
ttt_coach_copy_shown_game (TttCoach *self)
{
  gboolean goes_on = self->branch != NULL && !ttt_position_is_over (&self->view.position);
  TttHistory *copy = ttt_history_copy (goes_on ? self->branch : self->game);

  if (!goes_on)
    ttt_history_seek (copy, self->view.index);
  return copy;
}

static gboolean
is_at_end_of_line (TttCoach *self)
{
  return self->job == NULL &&
         ttt_history_get_cursor (self->branch) == ttt_history_get_length (self->branch);
}

gboolean
ttt_coach_can_step (TttCoach *self, int direction)
{
  int index = self->view.index + direction;

  if (self->view.mode == TTT_COACH_REVIEW)
    return index >= 0 && index < self->review->length;
  if (self->view.mode == TTT_COACH_LINE)
    return direction < 0 || (self->job == NULL && !is_at_end_of_line (self));
  return self->view.mode == TTT_COACH_EXPLORING;
}

void
ttt_coach_step (TttCoach *self, int direction)
{
  int cursor = self->branch != NULL ? ttt_history_get_cursor (self->branch) + direction : 0;

  if (!ttt_coach_can_step (self, direction))
    return;
  if (self->view.mode == TTT_COACH_REVIEW)
    ttt_coach_go_to (self, self->view.index + direction);
  else if (self->view.mode == TTT_COACH_LINE && cursor >= self->branch_start)
    {
      stop_working (self);
      ttt_history_seek (self->branch, cursor);
      show (self, TTT_COACH_LINE);
    }
  else if (direction < 0 && cursor > self->branch_start)
    {
      ttt_history_seek (self->branch, cursor);
      rate_last_move (self, NULL);
    }
  else
    ttt_coach_stop_exploring (self);
}

/* Show Me */

/* Returns FALSE if there is nothing to show. */
static gboolean
find_first_move (TttCoach *self, TttLineKind kind, TttRating *first)
{
  const TttReviewedMove *move = &self->reviewed;

  if (self->view.hint != NULL)
    {
      *first = self->hint.rating;
      return kind == TTT_LINE_SEQUEL && ttt_rating_is (*first, TTT_RESULT_WIN) &&
             ttt_playout_is_possible (&self->view.hinted, *first);
    }
  if (self->view.mode != TTT_COACH_REVIEW && self->view.mode != TTT_COACH_LINE)
    return FALSE;
  if (kind == TTT_LINE_SEQUEL && ttt_position_has_solver (&move->before) &&
      ttt_reviewed_move_find_proof (move, first) && ttt_playout_is_possible (&move->before, *first))
    return TRUE;
  *first = kind == TTT_LINE_BEST ? move->best.rating : move->played;
  if (kind == TTT_LINE_BEST)
    return !ttt_reviewed_move_is_best (move);
  return move->verdict != TTT_VERDICT_OK ||
         (!ttt_position_has_solver (&move->before) && first->distance != 1);
}

gboolean
ttt_coach_can_show_me (TttCoach *self, TttLineKind kind)
{
  TttRating first;

  return (self->view.mode == TTT_COACH_LINE && kind == TTT_LINE_SEQUEL) ||
         find_first_move (self, kind, &first);
}

static void advance_line (gpointer data);

static void
wait_for_next_move (TttCoach *self)
{
  self->view.is_playing = !is_at_end_of_line (self);
  if (self->view.is_playing && self->job == NULL)
    self->timer = g_timeout_add_once (PAUSES_BEFORE_MOVE * self->pause, advance_line, self);
}

static void
advance_line (gpointer data)
{
  TttCoach *self = data;

  self->timer = 0;
  ttt_history_seek (self->branch, ttt_history_get_cursor (self->branch) + 1);
  wait_for_next_move (self);
  show (self, TTT_COACH_LINE);
}

static void
fill_line (TttCoach *self, TttPlayout line)
{
  for (int i = 0; i < line.n_moves; i++)
    ttt_history_play (self->branch, line.moves[i]);
  ttt_history_seek (self->branch, self->branch_start);
}

static void
on_playout (const TttJobResult *result, gpointer owner)
{
  TttCoach *self = owner;

  self->job = NULL;
  fill_line (self, result->playout);
  if (self->view.is_playing)
    wait_for_next_move (self);
  g_signal_emit (self, progressed_signal, 0);
}

/* It plays @first out to the end if that is proven and near, and otherwise its variation. */
static void
start_line (TttCoach *self, TttLineKind kind, TttRating first)
{
  TttPosition start;

  start_branch (self);
  start = *ttt_history_get_position (self->branch);
  if (ttt_playout_is_possible (&start, first))
    self->job =
        ttt_job_start ((TttJobRequest){ TTT_JOB_PLAYOUT, start, .first = first }, on_playout, self);
  else
    fill_line (self, ttt_variation_find (&start, &self->reviewed.ratings, first.move));
  self->view.line_kind = kind;
  self->view.is_estimate =
      self->job == NULL && !ttt_position_has_solver (&start) && first.distance != 1;
  wait_for_next_move (self);
}

void
ttt_coach_show_me (TttCoach *self, TttLineKind kind)
{
  TttRating first;

  if (self->view.mode != TTT_COACH_LINE || kind == TTT_LINE_BEST)
    {
      if (!find_first_move (self, kind, &first))
        return;
      start_line (self, kind, first);
    }
  else if (self->view.is_playing)
    {
      g_clear_handle_id (&self->timer, g_source_remove);
      self->view.is_playing = FALSE;
    }
  else
    {
      if (is_at_end_of_line (self))
        ttt_history_seek (self->branch, self->branch_start);
      wait_for_next_move (self);
    }
  show (self, TTT_COACH_LINE);
}

/* The object */

const TttCoachView *
ttt_coach_get_view (TttCoach *self)
{
  return &self->view;
}

void
ttt_coach_set_game (TttCoach *self,
                    const TttHistory *history,
                    TttMark person,
                    gboolean against_perfect)
{
  const TttPosition *position = ttt_history_get_position (history);
  gboolean is_over = ttt_position_is_over (position);

  drop_branch (self);
  g_clear_pointer (&self->review, ttt_review_free);
  g_clear_pointer (&self->game, ttt_history_free);
  self->game = ttt_history_copy (history);
  self->view = (TttCoachView){
    .hinted = *position,
    .person = person,
    .viewpoint = is_over ? ttt_review_choose_viewpoint (position, person) : position->turn,
    .against_perfect = against_perfect,
  };
  if (is_over)
    start_review (self);
  set_mode (self, TTT_COACH_GAME);
}

void
ttt_coach_close (TttCoach *self)
{
  if (!self->view.is_reviewing && !self->view.is_busy && self->branch == NULL)
    return;
  drop_branch (self);
  self->view.is_reviewing = FALSE;
  show (self, self->view.hint != NULL ? TTT_COACH_HINT : TTT_COACH_GAME);
}

static void
ttt_coach_finalize (GObject *object)
{
  TttCoach *self = TTT_COACH (object);

  drop_branch (self);
  g_clear_pointer (&self->review, ttt_review_free);
  ttt_history_free (self->game);
  G_OBJECT_CLASS (ttt_coach_parent_class)->finalize (object);
}

static void
ttt_coach_class_init (TttCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_coach_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  progressed_signal = g_signal_new ("progressed", TTT_TYPE_COACH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 0);
}

static void
ttt_coach_init (TttCoach *self)
{
  g_autoptr (TttHistory) empty = ttt_history_new (TTT_RULES_CLASSIC, TTT_MARK_X);

  ttt_coach_set_game (self, empty, TTT_MARK_X, FALSE);
}

TttCoach *
ttt_coach_new (int pause)
{
  TttCoach *self = g_object_new (TTT_TYPE_COACH, NULL);

  self->pause = pause;
  return self;
}
