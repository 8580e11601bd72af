/* A scene is what the board is asked to show: a session, a review, an exercise or a picture. A look
 * is what one part of the board shows of it. Both are plain values, so widgets only have to draw.
 */
#pragma once

#include "ttt-attempt.h"
#include "ttt-session.h"
#include "ttt-threats.h"
#include "ttt-tile.h"

typedef struct
{
  TttPosition position;
  gboolean playable;           /* A person may move now, or in a review, try a move */
  gboolean finished;           /* The game is over, whatever position is shown */
  TttEnding ending;            /* If that position is the last */
  TttAdvice advice;            /* The lines to draw, and the move to point out or TTT_NO_MOVE */
  TttHelp help[TTT_N_SQUARES]; /* By board */

  /* In a review */
  TttMove played;  /* The move that was made from this position */
  TttSign sign;    /* Of that move, or of an exercise's */
  gboolean is_own; /* It is the viewpoint's move */
  TttRatings ratings;

  /* In an exercise */
  TttMove judged;     /* The player's move, which is right unless it has a sign */
  TttMove retried;    /* The move of the player's game, in a mistake that is tried again */
  TttSquares starred; /* The board to send the other player to */
  TttClue clue;
} TttScene;

typedef enum
{
  TTT_AGE_YOUNG,
  TTT_AGE_MIDDLE,
  TTT_AGE_LEAVES_SECOND,
  TTT_AGE_LEAVES_NEXT,
} TttAge;

/* These hold only bytes, so they can be compared as bytes. Marks may be TTT_MARK_NONE. */
typedef struct
{
  TttTileLook tile;
  guint8 preview; /* Shown faintly under the pointer */
  guint8 advised; /* Shown hollow within a dashed border */
  guint8 age;
  guint8 is_last;
  guint8 is_wanted; /* The helper points it out, in the colour of the tile's tint */
  guint8 is_unsafe;
  guint8 is_praised;
  guint8 sign;
  guint8 faint;      /* The mark that was played here in a game */
  guint8 is_better;  /* It is better than the mistake that was played */
  guint8 is_covered; /* Its board has been won */
  guint8 is_bare;    /* Its board is drawn, and is one tile */
  guint8 is_small;
  guint8 is_rated;
  guint8 percent;      /* If so, the viewpoint's chances after a move here */
  guint8 shows_rating; /* Among the other player's choices in a review, it is only spoken */
  guint8 shade;        /* From 0 to 100: how near that is to the best square's, in Ultimate */
} TttSquareLook;

typedef struct
{
  TttTileLook cover; /* One large tile, if the board is closed */
  guint8 is_closed;
  guint8 is_last; /* It was won by the last move */
  guint8 last_square;
  guint8 is_in_play;
  guint8 is_destination; /* The square that is pointed at would send the other player here */
  TttLines dotted[2];    /* By mark */
  guint16 has_star;      /* Two bytes leave no padding, so looks can be compared whole */
  TttSquares spared;     /* Dotted lines let these show */
} TttGridLook;

TttScene ttt_scene_from_session (TttSession *session);
TttScene ttt_scene_from_attempt (const TttAttemptState *attempt);

/* A position with nothing to do in it. If it is over, it is somebody's triumph or a draw. */
TttScene ttt_scene_from_position (const TttPosition *position);

TttSquareLook ttt_scene_look_at_square (const TttScene *scene, TttMove place);

/* The only board of a rule set that has one. */
TttGridLook ttt_scene_look_at_board (const TttScene *scene);

/* One of Ultimate's boards. @chosen is the one picked by a digit key, or -1; @pointed is the square
 * under the pointer, or TTT_NO_MOVE. */
TttGridLook
ttt_scene_look_at_small_board (const TttScene *scene, int board, int chosen, TttMove pointed);
