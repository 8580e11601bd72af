#include "ttt-scene.h"

/* On one board, other moves are offered only in place of the viewpoint's own. Beside a sound move,
 * their shapes would read as what to play next. */
static void
show_step (TttScene *scene, const TttReviewedMove *step, TttMark viewpoint)
{
  gboolean is_own = step->before.turn == viewpoint;

  scene->position = step->before;
  scene->playable = TRUE;
  scene->ending = TTT_ENDING_NONE;
  scene->advice = step->remark;
  scene->advice.rating.move =
      is_own && ttt_reviewed_move_has_better_move (step) ? step->best.rating.move : TTT_NO_MOVE;
  scene->played = step->played.move;
  scene->is_mistake = step->verdict != TTT_VERDICT_OK;
  scene->is_own = is_own;
  scene->is_slip = ttt_reviewed_move_get_grade (step) == TTT_GRADE_SLIP;
  if ((is_own && scene->is_mistake) || ttt_position_is_nested (&step->before))
    scene->ratings = step->ratings;
}

static void
show_demonstration (TttScene *scene, const TttPosition *shown, TttMark viewpoint)
{
  scene->position = *shown;
  scene->playable = FALSE;
  scene->ending = TTT_ENDING_NONE;
  if (ttt_position_is_over (shown))
    scene->ending =
        ttt_position_get_winner (shown) == viewpoint ? TTT_ENDING_TRIUMPH : TTT_ENDING_DEFEAT;
}

static void
show_exploration (TttScene *scene, const TttExplorer *explorer, TttMark viewpoint)
{
  const TttPosition *position = ttt_history_get_position (ttt_explorer_get_history (explorer));

  show_demonstration (scene, position, viewpoint);
  scene->playable = !ttt_position_is_over (position);
  scene->is_own = position->turn == viewpoint;
  if (ttt_explorer_get_ratings (explorer) != NULL)
    scene->ratings = *ttt_explorer_get_ratings (explorer);
}

TttScene
ttt_scene_from_session (TttSession *session)
{
  TttCoach *coach = session->coach;
  TttMark viewpoint = ttt_coach_get_viewpoint (coach);
  TttScene scene = ttt_scene_from_position (ttt_session_get_position (session));

  scene.playable = ttt_session_is_persons_turn (session);
  scene.ending = ttt_session_get_ending (session);
  if (ttt_coach_get_shown_position (coach) != NULL)
    show_demonstration (&scene, ttt_coach_get_shown_position (coach), viewpoint);
  else if (ttt_coach_get_explorer (coach) != NULL)
    show_exploration (&scene, ttt_coach_get_explorer (coach), viewpoint);
  else if (ttt_coach_get_step (coach) != NULL)
    show_step (&scene, ttt_coach_get_step (coach), viewpoint);
  else if (ttt_coach_get_hint (coach) != NULL)
    scene.advice = *ttt_coach_get_hint (coach);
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
