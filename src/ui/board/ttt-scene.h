/* Works out what each part of the board shows, as plain values that widgets only have to draw. */
#pragma once

#include "ttt-coach-session.h"
#include "ttt-game.h"

/* What the board is asked to show. */
typedef struct
{
  TttPosition position;
  gboolean playable;  /* A person may move now */
  gboolean finished;  /* The game is over, whatever position is shown */
  TttMove played;     /* In a review: the move that was made from this position */
  TttRatings ratings; /* In a review: what each move was worth */
  TttAdvice advice;   /* Its move is TTT_NO_MOVE when there is none */
} TttScene;

/* These hold only bytes, so they can be compared as bytes. Marks may be TTT_MARK_NONE. */
typedef struct
{
  guint8 mark;
  guint8 tint;
  guint8 preview; /* Shown faintly under the pointer */
  guint8 advised; /* Shown faintly within a dashed border */
  guint8 is_last;
  guint8 is_leaving;
  guint8 is_covered; /* Its board has been won */
  guint8 is_small;
  guint8 is_rated;
  TttRating rating;
} TttSquareLook;

typedef struct
{
  guint8 owner;       /* Shown as one large mark */
  guint8 outline;     /* The mark that must play here */
  guint8 destination; /* The mark that would be sent here */
  TttLines struck;
  TttLines dotted;
  guint8 dotted_mark;
  TttSquares spared; /* Dotted lines and the large mark let these show */
} TttGridLook;

TttScene ttt_scene_from_game (TttGame *game, TttCoachSession *coach);
TttSquareLook ttt_scene_look_at_square (const TttScene *scene, TttMove place);

/* The board as a whole. */
TttGridLook ttt_scene_look_at_board (const TttScene *scene);

/* One of Ultimate's boards. @chosen is the one picked by a digit key, or -1; @pointed is the square
 * under the pointer, or TTT_NO_MOVE. */
TttGridLook
ttt_scene_look_at_small_board (const TttScene *scene, int board, int chosen, TttMove pointed);

/* A square's accessible name. */
char *ttt_scene_name_square (const TttScene *scene, TttMove place);
