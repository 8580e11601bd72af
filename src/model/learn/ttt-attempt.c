#include "ttt-attempt.h"

#include "ttt-jobs.h"
#include "ttt-prose.h"
#include "ttt-text.h"
#include "ttt-threats.h"

enum
{
  PAUSES_BEFORE_REPLY = 2,
  PAUSES_IN_PUNISHMENT = 4,
};

struct _TttAttempt
{
  GObject parent_instance;

  TttAttemptState state;
  int pause;
  int n_shown; /* How many of the sequel's moves are on the board */
  TttJob *job;
  guint timer;
  int moves_left;
  gboolean was_slower; /* The latest right move brought the win no nearer */
  TttHintLevel wanted_hint;
  gboolean has_hint;
  TttAdvice hint;
};

G_DEFINE_FINAL_TYPE (TttAttempt, ttt_attempt, G_TYPE_OBJECT)

static guint changed_signal;

static void show_next_move (gpointer data);

static void
set_take (char **text, char *value)
{
  g_free (*text);
  *text = value;
}

static void
set_comment_take (TttAttempt *self, char *comment)
{
  set_take (&self->state.comment, comment);
  self->state.has_new_comment = TRUE;
}

static void
stop (TttAttempt *self)
{
  g_clear_pointer (&self->job, ttt_job_cancel);
  g_clear_handle_id (&self->timer, g_source_remove);
}

static void
take_back (TttAttempt *self)
{
  TttAttemptState *state = &self->state;
  TttMark other = ttt_mark_other (state->asked.turn);

  stop (self);
  state->stage = TTT_STAGE_ASKING;
  state->shown = state->asked;
  state->advice.lines[other] &= ttt_threats_find_winning_lines (&state->asked, other);
  set_take (&state->heading, ttt_exercise_text_for_task (&state->exercise, self->moves_left));
  state->comment = ttt_prose_join_take (
      state->comment, g_strdup (ttt_exercise_text_for_phrase (TTT_PHRASE_TRY_AGAIN)));
  g_signal_emit (self, changed_signal, 0, TTT_ATTEMPT_TAKEN_BACK);
}

static void
finish_right_move (TttAttempt *self)
{
  TttAttemptState *state = &self->state;
  const char *comment = self->was_slower
                            ? ttt_exercise_text_for_phrase (TTT_PHRASE_SLOWER_WIN)
                            : ttt_exercise_text_for_reply (&state->judgement, &state->shown);
  gboolean is_over = ttt_position_is_over (&state->shown);

  if (comment != NULL)
    set_comment_take (self, g_strdup (comment));
  if (is_over || ttt_task_takes_one_move (state->exercise.task))
    {
      state->stage = TTT_STAGE_SOLVED;
      set_take (&state->heading,
                g_strdup (ttt_exercise_text_for_verdict (&state->judgement, TRUE)));
      return;
    }
  state->stage = TTT_STAGE_ASKING;
  state->asked = state->shown;
  self->has_hint = FALSE;
  state->advice.lines[state->shown.turn] &=
      ttt_threats_find_winning_lines (&state->shown, state->shown.turn);
  state->advice.lines[ttt_mark_other (state->shown.turn)] = 0;
  set_take (&state->heading,
            self->moves_left > 0
                ? ttt_exercise_text_for_task (&state->exercise, self->moves_left)
                : ttt_text_describe_turn (state->shown.turn, (TttSides){ state->shown.turn }));
}

static void
schedule_next_move (TttAttempt *self)
{
  if (!self->state.judgement.is_right)
    self->timer = g_timeout_add_once (PAUSES_IN_PUNISHMENT * self->pause, show_next_move, self);
  else if (self->n_shown < self->state.judgement.sequel.n_moves)
    self->timer = g_timeout_add_once (PAUSES_BEFORE_REPLY * self->pause, show_next_move, self);
  else
    finish_right_move (self);
}

static void
show_next_move (gpointer data)
{
  TttAttempt *self = data;
  const TttPlayout *sequel = &self->state.judgement.sequel;

  self->timer = 0;
  if (self->n_shown == sequel->n_moves)
    {
      take_back (self);
      return;
    }
  ttt_position_apply (&self->state.shown, sequel->moves[self->n_shown++]);
  if (self->state.stage == TTT_STAGE_PUNISHING)
    set_take (&self->state.heading, g_strdup (ttt_exercise_text_for_phrase (TTT_PHRASE_WATCH)));
  schedule_next_move (self);
  g_signal_emit (self, changed_signal, 0, TTT_ATTEMPT_MOVED);
}

static void
note_judgement (TttAttempt *self)
{
  TttAttemptState *state = &self->state;
  const TttPlayout *sequel = &state->judgement.sequel;
  TttRating rating = state->judgement.remark.rating;
  int moves_before = self->moves_left;
  TttPosition replied;

  self->was_slower = FALSE;
  if (!state->judgement.is_right)
    ttt_puzzle_progress_add_help (&state->puzzle_progress, TTT_FOUND_AFTER_WRONG_MOVE);
  if (!state->judgement.is_right || sequel->n_moves < 2)
    return;
  /* A slower win is right too, and then the count goes up. */
  self->moves_left = state->exercise.length > 0 && rating.exact ? (rating.distance - 1) / 2 : 0;
  self->was_slower = moves_before > 0 && self->moves_left >= moves_before;
  replied = ttt_position_after (&state->shown, sequel->moves[1]);
  if (!ttt_position_is_over (&replied))
    ttt_puzzle_progress_advance (&state->puzzle_progress, sequel, self->moves_left);
}

static void
on_judged (const TttJobResult *result, gpointer owner)
{
  TttAttempt *self = owner;
  TttAttemptState *state = &self->state;

  self->job = NULL;
  self->n_shown = 1;
  state->judgement = result->judgement;
  state->stage = state->judgement.is_right ? TTT_STAGE_REPLYING : TTT_STAGE_PUNISHING;
  state->advice = state->judgement.remark;
  state->advice.rating.move = TTT_NO_MOVE;
  note_judgement (self);
  set_take (&state->heading, g_strdup (ttt_exercise_text_for_verdict (&state->judgement, FALSE)));
  set_comment_take (
      self, ttt_exercise_text_for_judgement (&state->exercise, &state->asked, &state->judgement));
  schedule_next_move (self);
  g_signal_emit (self, changed_signal, 0, TTT_ATTEMPT_JUDGED);
}

static void
show_hint (TttAttempt *self)
{
  TttAttemptState *state = &self->state;

  state->puzzle_progress.hint = self->wanted_hint;
  ttt_puzzle_progress_add_help (&state->puzzle_progress, TTT_FOUND_WITH_HINT);
  state->advice =
      self->wanted_hint == TTT_HINT_SQUARE ? self->hint : (TttAdvice){ .rating.move = TTT_NO_MOVE };
  state->clue = (TttClue){ 0 };
  if (self->wanted_hint == TTT_HINT_IDEA)
    set_comment_take (self, ttt_exercise_text_for_idea (&state->asked, self->hint));
  else if (self->wanted_hint == TTT_HINT_PLACE)
    set_comment_take (
        self, ttt_exercise_text_for_place (&state->asked, self->hint.rating.move, &state->clue));
  else
    set_comment_take (self,
                      ttt_exercise_text_for_hint (&state->exercise, &state->asked, self->hint));
  g_signal_emit (self, changed_signal, 0, TTT_ATTEMPT_HINTED);
}

static void
on_hint (const TttJobResult *result, gpointer owner)
{
  TttAttempt *self = owner;

  self->job = NULL;
  self->has_hint = TRUE;
  self->hint = result->hint;
  show_hint (self);
}

static void
give_hint (TttAttempt *self, TttHintLevel level)
{
  self->wanted_hint = level;
  if (self->has_hint)
    show_hint (self);
  else
    self->job = ttt_job_start ((TttJobRequest){ TTT_JOB_EXERCISE_HINT, self->state.asked,
                                                .exercise = self->state.exercise },
                               on_hint, self);
}

static void
ttt_attempt_finalize (GObject *object)
{
  TttAttempt *self = TTT_ATTEMPT (object);

  stop (self);
  g_free (self->state.heading);
  g_free (self->state.comment);
  G_OBJECT_CLASS (ttt_attempt_parent_class)->finalize (object);
}

static void
ttt_attempt_class_init (TttAttemptClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_attempt_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_ATTEMPT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
ttt_attempt_init (TttAttempt *self)
{
}

TttAttempt *
ttt_attempt_new (int pause)
{
  TttAttempt *self = g_object_new (TTT_TYPE_ATTEMPT, NULL);

  self->pause = pause;
  return self;
}

void
ttt_attempt_start (TttAttempt *self, const TttExercise *exercise, const TttPuzzleProgress *resumed)
{
  TttPosition reached;
  gboolean resumes = resumed != NULL && ttt_puzzle_progress_replay (resumed, exercise, &reached);
  TttExercise present = *exercise;
  TttPuzzleProgress progress = resumes ? *resumed : ttt_puzzle_progress_new (exercise);

  if (resumes)
    present.position = reached;
  stop (self);
  g_free (self->state.heading);
  g_free (self->state.comment);
  self->has_hint = FALSE;
  self->moves_left = progress.moves_left;
  self->state = (TttAttemptState){
    .exercise = *exercise,
    .asked = present.position,
    .shown = present.position,
    .advice.rating.move = TTT_NO_MOVE,
    .puzzle_progress = progress,
    .heading = ttt_exercise_text_for_task (exercise, progress.moves_left),
    .comment = ttt_exercise_text_for_start (&present),
  };
  if (progress.hint != TTT_HINT_NONE)
    give_hint (self, progress.hint);
}

const TttAttemptState *
ttt_attempt_get_state (TttAttempt *self)
{
  return &self->state;
}

TttRefusal
ttt_attempt_play (TttAttempt *self, TttMove move)
{
  TttAttemptState *state = &self->state;
  TttRefusal refusal = ttt_position_check (&state->asked, move);

  if (state->stage != TTT_STAGE_ASKING)
    {
      ttt_attempt_skip_punishment (self);
      return TTT_MOVE_ALLOWED;
    }
  /* A newcomer to Ultimate needs to be told why a click did nothing. */
  if (refusal == TTT_MOVE_WRONG_BOARD)
    {
      set_comment_take (self, ttt_text_explain_task (&state->asked));
      g_signal_emit (self, changed_signal, 0, TTT_ATTEMPT_REFUSED);
    }
  if (refusal != TTT_MOVE_ALLOWED)
    return refusal;

  stop (self);
  state->stage = TTT_STAGE_JUDGING;
  state->advice = (TttAdvice){ .rating.move = TTT_NO_MOVE };
  state->clue = (TttClue){ 0 };
  ttt_position_apply (&state->shown, move);
  self->job = ttt_job_start (
      (TttJobRequest){ TTT_JOB_JUDGE, state->asked, .exercise = state->exercise, .move = move },
      on_judged, self);
  g_signal_emit (self, changed_signal, 0, TTT_ATTEMPT_MOVED);
  return TTT_MOVE_ALLOWED;
}

void
ttt_attempt_skip_punishment (TttAttempt *self)
{
  if (self->state.stage == TTT_STAGE_PUNISHING)
    take_back (self);
}

void
ttt_attempt_request_hint (TttAttempt *self)
{
  /* An exercise about a rule has its idea in its task. */
  TttHintLevel first =
      ttt_task_is_rule (self->state.exercise.task) ? TTT_HINT_PLACE : TTT_HINT_IDEA;

  ttt_attempt_skip_punishment (self);
  if (self->state.stage == TTT_STAGE_ASKING && self->job == NULL)
    give_hint (self, CLAMP (self->state.puzzle_progress.hint + 1, first, TTT_HINT_SQUARE));
}
