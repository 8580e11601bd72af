#include "ttt-scene.h"

/* On one board, other moves are offered only in place of the viewpoint's own. Beside a sound move,
 * their shapes would read as what to play next. */
static void
show_reviewed_move (TttScene *scene, const TttReviewedMove *move, TttMark viewpoint)
{
  gboolean is_own = move->before.turn == viewpoint;

  scene->playable = TRUE;
  scene->ending = TTT_ENDING_NONE;
  scene->advice = move->remark;
  scene->advice.rating.move =
      is_own && ttt_reviewed_move_has_better_move (move) ? move->best.rating.move : TTT_NO_MOVE;
  scene->played = move->played.move;
  scene->is_mistake = move->verdict != TTT_VERDICT_OK;
  scene->is_own = is_own;
  scene->is_slip = ttt_reviewed_move_get_grade (move) == TTT_GRADE_SLIP;
  if ((is_own && scene->is_mistake) || ttt_position_is_nested (&move->before))
    scene->ratings = move->ratings;
}

static void
show_branch (TttScene *scene, const TttCoachView *view)
{
  gboolean is_over = ttt_position_is_over (&view->position);

  scene->playable = !is_over && view->is_reviewing && !view->is_playing;
  scene->is_own = view->mode == TTT_COACH_EXPLORING && view->position.turn == view->viewpoint;
  scene->ending = TTT_ENDING_NONE;
  if (is_over)
    scene->ending = ttt_position_get_winner (&view->position) == view->viewpoint
                        ? TTT_ENDING_TRIUMPH
                        : TTT_ENDING_DEFEAT;
  if (view->ratings != NULL)
    scene->ratings = *view->ratings;
}

TttScene
ttt_scene_from_session (TttSession *session)
{
  const TttCoachView *view = session->view;
  TttScene scene = ttt_scene_from_position (ttt_session_get_position (session));

  scene.position = view->position;
  scene.playable = ttt_session_is_persons_turn (session);
  scene.ending = ttt_session_get_ending (session);
  if (view->mode == TTT_COACH_EXPLORING || view->mode == TTT_COACH_LINE)
    show_branch (&scene, view);
  else if (view->mode == TTT_COACH_REVIEW)
    show_reviewed_move (&scene, view->move, view->viewpoint);
  else if (view->mode == TTT_COACH_HINT)
    scene.advice = *view->hint;
  return scene;
}

TttScene
ttt_scene_from_position (const TttPosition *position)
{
  TttScene scene = {
    .position = *position,
    .finished = ttt_position_is_over (position),
    .played = TTT_NO_MOVE,
    .judged = TTT_NO_MOVE,
    .advice.rating.move = TTT_NO_MOVE,
  };

  if (scene.finished)
    scene.ending = position->outcome == TTT_OUTCOME_DRAW ? TTT_ENDING_DRAW : TTT_ENDING_TRIUMPH;
  return scene;
}

TttScene
ttt_scene_from_attempt (const TttAttemptState *attempt)
{
  TttScene scene = ttt_scene_from_position (&attempt->shown);

  if (ttt_position_get_winner (&attempt->shown) == ttt_mark_other (attempt->asked.turn))
    scene.ending = TTT_ENDING_DEFEAT;
  if (!scene.finished)
    scene.advice = attempt->advice;
  /* What the player could have done shows once they can do it. */
  if (attempt->stage == TTT_STAGE_PUNISHING)
    scene.advice.lines[attempt->asked.turn] = 0;
  if (attempt->stage != TTT_STAGE_ASKING && attempt->stage != TTT_STAGE_JUDGING &&
      (!scene.finished || !attempt->judgement.is_right))
    scene.judged = attempt->judgement.sequel.moves[0];
  if (attempt->exercise.target >= 0)
    scene.starred = ttt_grid_bit (attempt->exercise.target);
  scene.playable = attempt->stage == TTT_STAGE_ASKING;
  scene.is_mistake = attempt->stage == TTT_STAGE_PUNISHING;
  scene.is_own = TRUE;
  scene.clue = attempt->clue;
  scene.is_numbered = !scene.finished;
  return scene;
}
