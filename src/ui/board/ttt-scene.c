#include "ttt-scene.h"

#include <glib/gi18n.h>

#include "ttt-text.h"

static const TttGridLook blank_grid = { TTT_MARK_NONE, TTT_MARK_NONE, TTT_MARK_NONE };

TttScene
ttt_scene_from_game (TttGame *game, TttCoachSession *coach)
{
  const TttStep *step = ttt_coach_session_get_step (coach);
  TttScene scene = {
    .position = *ttt_game_get_position (game),
    .playable = ttt_game_is_persons_turn (game),
    .finished = ttt_position_is_over (ttt_game_get_position (game)),
    .played = TTT_NO_MOVE,
    .advice.rating.move = TTT_NO_MOVE,
  };

  if (ttt_coach_session_get_hint (coach) != NULL)
    scene.advice = *ttt_coach_session_get_hint (coach);
  if (step != NULL)
    {
      scene.position = step->before;
      scene.played = step->played.move;
      scene.ratings = step->ratings;
      if (step->verdict != TTT_VERDICT_OK)
        scene.advice = step->best;
    }
  return scene;
}

static TttMark
get_shown_mark (const TttScene *scene, TttMove place)
{
  return place == scene->played ? scene->position.turn
                                : ttt_position_get_mark (&scene->position, place);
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

static TttMark
get_tint (const TttScene *scene, TttMove place, gboolean is_last)
{
  const TttPosition *position = &scene->position;
  gboolean nested = ttt_position_is_nested (position);

  if (is_last ||
      (!nested && ttt_grid_contains (ttt_grid_cover (ttt_position_get_final_lines (position)),
                                     ttt_move_square (place))))
    return get_shown_mark (scene, place);
  if (nested &&
      ttt_grid_contains (ttt_position_get_boards_in_play (position), ttt_move_board (place)) &&
      !scene->finished)
    return position->turn;
  return TTT_MARK_NONE;
}

TttSquareLook
ttt_scene_look_at_square (const TttScene *scene, TttMove place)
{
  const TttPosition *position = &scene->position;
  const TttRating *rating = ttt_ratings_find (&scene->ratings, place);
  gboolean is_last = place == get_last_move (scene);
  gboolean is_open = scene->playable && ttt_position_check (position, place) == TTT_MOVE_ALLOWED;

  return (TttSquareLook){
    .mark = get_shown_mark (scene, place),
    .tint = get_tint (scene, place, is_last),
    .preview = is_open ? position->turn : TTT_MARK_NONE,
    .advised = place == scene->advice.rating.move ? position->turn : TTT_MARK_NONE,
    .is_last = is_last,
    .is_leaving = place == ttt_position_get_leaving (position),
    .is_covered = get_cover (scene, ttt_move_board (place)) != TTT_MARK_NONE,
    .is_small = ttt_position_is_nested (position),
    .is_rated = rating != NULL,
    .rating = rating != NULL ? *rating : (TttRating){ 0 },
  };
}

static TttGridLook
look_at_advice (const TttScene *scene, int board)
{
  TttGridLook look = blank_grid;

  if (scene->advice.rating.move == TTT_NO_MOVE ||
      ttt_move_board (scene->advice.rating.move) != board)
    return look;
  look.dotted_mark = scene->advice.lines[TTT_MARK_X] != 0 ? TTT_MARK_X : TTT_MARK_O;
  look.dotted = scene->advice.lines[look.dotted_mark];
  look.spared = TTT_ALL_SQUARES & ~ttt_position_get_free (&scene->position, board);
  /* The other player's line runs on through the move that blocks it. */
  if (look.dotted_mark == scene->position.turn)
    look.spared |= ttt_grid_bit (ttt_move_square (scene->advice.rating.move));
  if (scene->played != TTT_NO_MOVE && ttt_move_board (scene->played) == board)
    look.spared |= ttt_grid_bit (ttt_move_square (scene->played));
  return look;
}

TttGridLook
ttt_scene_look_at_board (const TttScene *scene)
{
  TttGridLook look =
      ttt_position_is_nested (&scene->position) ? blank_grid : look_at_advice (scene, 0);

  look.struck = ttt_position_get_final_lines (&scene->position);
  return look;
}

TttGridLook
ttt_scene_look_at_small_board (const TttScene *scene, int board, int chosen, TttMove pointed)
{
  const TttPosition *position = &scene->position;
  TttGridLook look = look_at_advice (scene, board);

  look.owner = get_cover (scene, board);
  if (look.owner != TTT_MARK_NONE && ttt_move_board (get_last_move (scene)) == board)
    look.spared = ttt_grid_bit (ttt_move_square (get_last_move (scene)));
  if (chosen >= 0 ? board == chosen
                  : ttt_grid_contains (ttt_position_get_boards_in_play (position), board))
    look.outline = position->turn;
  if (scene->playable && ttt_position_check (position, pointed) == TTT_MOVE_ALLOWED)
    {
      TttPosition next = ttt_position_after (position, pointed);

      if (ttt_grid_contains (ttt_position_get_boards_in_play (&next), board))
        look.destination = next.turn;
    }
  return look;
}

char *
ttt_scene_name_square (const TttScene *scene, TttMove place)
{
  TttMark mark = get_shown_mark (scene, place);
  TttMark cover = get_cover (scene, ttt_move_board (place));
  const char *board = ttt_text_name_board (ttt_move_board (place));
  const char *square = ttt_text_name_square (ttt_move_square (place));
  /* Translators: read aloud for a square with no mark: “Top left, empty”. */
  const char *content = mark == TTT_MARK_NONE ? _ ("empty") : ttt_mark_letter (mark);

  if (cover != TTT_MARK_NONE)
    /* Translators: read aloud: “Center board, Top left, empty, board won by X”. */
    return g_strdup_printf (_ ("%s, %s, %s, board won by %s"), board, square, content,
                            ttt_mark_letter (cover));
  if (ttt_position_is_nested (&scene->position))
    /* Translators: read aloud: “Center board, Top left, empty”. */
    return g_strdup_printf (_ ("%s, %s, %s"), board, square, content);
  /* Translators: read aloud: “Top left, X”. In Vanishing, one mark leaves the board next. */
  return g_strdup_printf (place == ttt_position_get_leaving (&scene->position)
                              ? _ ("%s, %s, leaves next")
                              : _ ("%s, %s"),
                          square, content);
}
