#include "ttt-scene.h"

#include <string.h>

enum
{
  /* A square that is this many percentage points behind the best has no shade. */
  SHADE_RANGE = 15,
};

/* A better move is shown only in place of the viewpoint's own, so green is always good for them. */
static void
show_reviewed_move (TttScene *scene, const TttReviewedMove *move, TttMark viewpoint)
{
  scene->playable = TRUE;
  scene->ending = TTT_ENDING_NONE;
  scene->is_own = move->before.turn == viewpoint;
  scene->advice = move->remark;
  scene->advice.rating.move = scene->is_own && ttt_reviewed_move_has_better_move (move)
                                  ? move->best.rating.move
                                  : TTT_NO_MOVE;
  scene->played = move->played.move;
  scene->sign = ttt_reviewed_move_summarize (move, viewpoint).sign;
  if (ttt_position_is_nested (&move->before))
    scene->ratings = move->ratings;
}

static void
show_exploration (TttScene *scene, const TttCoachView *view)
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
    show_exploration (&scene, view);
  else if (view->mode == TTT_COACH_REVIEW)
    show_reviewed_move (&scene, view->move, view->viewpoint);
  else if (view->mode == TTT_COACH_HINT)
    scene.advice = *view->hint;
  else if (ttt_session_is_helping (session))
    for (int board = 0; board < TTT_N_SQUARES; board++)
      scene.help[board] = ttt_threats_find_help (&scene.position, board);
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
    .retried = TTT_NO_MOVE,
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
  /* The player's own lines stay hidden until the wrong move is taken back. */
  if (attempt->stage == TTT_STAGE_PUNISHING)
    scene.advice.lines[attempt->asked.turn] = 0;
  if (attempt->stage != TTT_STAGE_ASKING && attempt->stage != TTT_STAGE_JUDGING &&
      (!scene.finished || !attempt->judgement.is_right))
    scene.judged = attempt->judgement.sequel.moves[0];
  if (attempt->exercise.target >= 0)
    scene.starred = ttt_grid_bit (attempt->exercise.target);
  scene.playable = attempt->stage == TTT_STAGE_ASKING;
  scene.sign = attempt->stage == TTT_STAGE_PUNISHING ? TTT_SIGN_MISTAKE : TTT_SIGN_NONE;
  if (scene.playable && attempt->asked.recent[0] == attempt->exercise.position.recent[0])
    scene.retried = attempt->exercise.played;
  scene.is_own = TRUE;
  scene.clue = attempt->clue;
  return scene;
}

static TttMove
get_last_move (const TttScene *scene)
{
  return scene->played != TTT_NO_MOVE ? scene->played
                                      : ttt_position_get_last_move (&scene->position);
}

static TttMark
get_cover (const TttScene *scene, int board)
{
  return ttt_position_is_nested (&scene->position)
             ? ttt_position_get_board_owner (&scene->position, board)
             : TTT_MARK_NONE;
}

/* @cell is a square, or where boards are nested, a board; @owner has it. */
static TttGlow
get_glow (const TttScene *scene, int cell, TttMark owner)
{
  const TttPosition *position = &scene->position;
  gboolean in_line =
      ttt_grid_contains (ttt_grid_cover (ttt_position_get_final_lines (position)), cell);
  gboolean is_triumph = scene->ending == TTT_ENDING_TRIUMPH;

  if (scene->ending == TTT_ENDING_NONE || owner == TTT_MARK_NONE)
    return TTT_GLOW_NONE;
  if (scene->ending == TTT_ENDING_DRAW)
    return TTT_GLOW_EVEN;
  if (!ttt_position_get_rules (position)->line_loses)
    return !in_line ? TTT_GLOW_DIM : is_triumph ? TTT_GLOW_BRIGHT : TTT_GLOW_SOFT;
  if (owner != ttt_position_get_winner (position))
    return in_line ? TTT_GLOW_SLUMPED : TTT_GLOW_DIM;
  return is_triumph ? TTT_GLOW_BRIGHT : TTT_GLOW_NONE;
}

/* Lines light up along their length, and a draw in a wave from the top left. */
static TttTileLook
look_at_cell (const TttScene *scene, int cell, TttMark owner)
{
  TttSquares line = ttt_grid_cover (ttt_position_get_final_lines (&scene->position));

  return (TttTileLook){
    .mark = owner,
    .tint = TTT_MARK_NONE,
    .glow = get_glow (scene, cell, owner),
    .beat = ttt_grid_contains (line, cell) ? ttt_grid_count (line & (ttt_grid_bit (cell) - 1))
                                           : cell / 3 + cell % 3,
  };
}

static gboolean
is_in_drawn_board (const TttScene *scene, TttMove place)
{
  return ttt_position_is_nested (&scene->position) &&
         ttt_grid_contains (scene->position.closed, ttt_move_board (place)) &&
         get_cover (scene, ttt_move_board (place)) == TTT_MARK_NONE;
}

static gboolean
is_in_clue (const TttScene *scene, TttMove place)
{
  return ttt_move_board (place) == scene->clue.board &&
         ttt_grid_contains (scene->clue.squares, ttt_move_square (place));
}

static TttTileLook
look_at_tile (const TttScene *scene, TttMove place)
{
  const TttPosition *position = &scene->position;
  const TttHelp *help = &scene->help[ttt_move_board (place)];
  TttMark mark = place == scene->played ? position->turn : ttt_position_get_mark (position, place);
  TttTileLook tile = { .mark = mark, .tint = TTT_MARK_NONE };

  if (!ttt_position_is_nested (position))
    tile = look_at_cell (scene, place, tile.mark);
  else if (scene->ending != TTT_ENDING_NONE || is_in_drawn_board (scene, place))
    tile.glow = TTT_GLOW_DIM;
  else if (!scene->finished &&
           ttt_grid_contains (ttt_position_get_boards_in_play (position), ttt_move_board (place)))
    tile.tint = position->turn;

  if (scene->clue.squares != 0)
    tile.tint = is_in_clue (scene, place) ? position->turn : TTT_MARK_NONE;
  else if (place == get_last_move (scene) && scene->ending == TTT_ENDING_NONE)
    tile.tint = tile.mark;
  if (place == scene->advice.rating.move && !scene->finished)
    tile.tint = position->turn;
  if (ttt_grid_contains (help->wanted, ttt_move_square (place)))
    tile.tint = help->owner;
  /* A review has colours of its own for these. */
  if (ttt_ratings_find (&scene->ratings, place) != NULL ||
      (place == scene->played && scene->sign != TTT_SIGN_NONE))
    tile.tint = TTT_MARK_NONE;
  return tile;
}

static TttAge
get_age (const TttPosition *position, TttMove place)
{
  if (place == ttt_position_get_leaving (position))
    return TTT_AGE_LEAVES_NEXT;
  if (place == ttt_position_get_leaving_second (position))
    return TTT_AGE_LEAVES_SECOND;
  /* A puzzle has no earlier moves to remember, so the whole order must show. */
  return ttt_position_get_capacity (position) > 0 && !ttt_position_is_over (position) &&
                 (place == position->recent[2] || place == position->recent[3])
             ? TTT_AGE_MIDDLE
             : TTT_AGE_YOUNG;
}

/* Only the viewpoint's own choices are shaded. The best of poor chances is paler than of good ones.
 */
static int
get_shade (const TttScene *scene, const TttRating *rating)
{
  if (rating == NULL || rating->move == scene->played || !scene->is_own ||
      !ttt_position_is_nested (&scene->position))
    return 0;
  return MAX (0,
              SHADE_RANGE - (scene->ratings.moves[scene->ratings.best].percent - rating->percent)) *
         MIN (100, 4 * rating->percent) / SHADE_RANGE;
}

TttSquareLook
ttt_scene_look_at_square (const TttScene *scene, TttMove place)
{
  const TttPosition *position = &scene->position;
  const TttRating *rating = ttt_ratings_find (&scene->ratings, place);
  const TttHelp *help = &scene->help[ttt_move_board (place)];
  gboolean is_advised = place == scene->advice.rating.move;
  gboolean is_open = scene->playable && place != scene->played &&
                     ttt_position_check (position, place) == TTT_MOVE_ALLOWED;

  return (TttSquareLook){
    .tile = look_at_tile (scene, place),
    .preview = is_open ? position->turn : TTT_MARK_NONE,
    .advised = is_advised && !scene->finished ? position->turn : TTT_MARK_NONE,
    .age = get_age (position, place),
    .is_last = place == get_last_move (scene) && scene->ending == TTT_ENDING_NONE,
    .is_wanted = ttt_grid_contains (help->wanted, ttt_move_square (place)),
    .is_unsafe = ttt_grid_contains (help->unsafe, ttt_move_square (place)),
    .is_praised = place == scene->judged && scene->sign == TTT_SIGN_NONE,
    .sign = place == scene->played || place == scene->judged ? scene->sign : TTT_SIGN_NONE,
    .faint = place == scene->retried ? position->turn : TTT_MARK_NONE,
    .is_better = is_advised && scene->finished,
    .is_covered = get_cover (scene, ttt_move_board (place)) != TTT_MARK_NONE,
    .is_bare = is_in_drawn_board (scene, place),
    .is_small = ttt_position_is_nested (position),
    .is_rated = rating != NULL,
    .percent = rating == NULL  ? 0
               : scene->is_own ? rating->percent
                               : 100 - rating->percent,
    .shows_rating =
        rating != NULL && place != scene->played && (scene->is_own || scene->played == TTT_NO_MOVE),
    .shade = get_shade (scene, rating),
  };
}

static TttGridLook
look_at_advice (const TttScene *scene, int board)
{
  const TttMove shown[] = { scene->played, scene->advice.rating.move };
  TttGridLook look = { 0 };

  if (get_cover (scene, board) != TTT_MARK_NONE)
    return look;
  if (scene->advice.board == board)
    memcpy (look.dotted, scene->advice.lines, sizeof look.dotted);
  look.dotted[scene->help[board].owner] |= scene->help[board].lines;
  if ((look.dotted[TTT_MARK_X] | look.dotted[TTT_MARK_O]) == 0)
    return look;
  look.spared = TTT_ALL_SQUARES & ~ttt_position_get_free (&scene->position, board);
  for (guint i = 0; i < G_N_ELEMENTS (shown); i++)
    if (ttt_move_board (shown[i]) == board)
      look.spared |= ttt_grid_bit (ttt_move_square (shown[i]));
  if (scene->ratings.n_moves > 0 &&
      ttt_grid_contains (ttt_position_get_boards_in_play (&scene->position), board))
    look.spared = TTT_ALL_SQUARES;
  return look;
}

TttGridLook
ttt_scene_look_at_board (const TttScene *scene)
{
  return look_at_advice (scene, 0);
}

TttGridLook
ttt_scene_look_at_small_board (const TttScene *scene, int board, int chosen, TttMove pointed)
{
  const TttPosition *position = &scene->position;
  TttGridLook look = look_at_advice (scene, board);

  look.has_star = ttt_grid_contains (scene->starred, board);
  look.is_closed = ttt_grid_contains (position->closed, board);
  look.cover = look_at_cell (scene, board, get_cover (scene, board));
  look.cover.tint = look.cover.glow == TTT_GLOW_DIM ? TTT_MARK_NONE : look.cover.mark;
  look.is_last = look.cover.mark != TTT_MARK_NONE && scene->ending == TTT_ENDING_NONE &&
                 ttt_move_board (get_last_move (scene)) == board;
  look.last_square = look.is_last ? ttt_move_square (get_last_move (scene)) : 0;
  look.is_in_play = chosen >= 0
                        ? board == chosen
                        : ttt_grid_contains (ttt_position_get_boards_in_play (position), board);
  if (scene->playable && ttt_position_check (position, pointed) == TTT_MOVE_ALLOWED)
    {
      TttPosition next = ttt_position_after (position, pointed);

      look.is_destination = ttt_grid_contains (ttt_position_get_boards_in_play (&next), board);
    }
  return look;
}
