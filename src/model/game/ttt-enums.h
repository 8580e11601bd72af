/* The model's enumerations as GTypes. Their nicks are the values that GSettings stores. */
#pragma once

#include <glib-object.h>

typedef enum
{
  TTT_FIRST_MOVE_X,
  TTT_FIRST_MOVE_O,
  TTT_FIRST_MOVE_TAKE_TURNS,
} TttFirstMove;

GType ttt_first_move_get_type (void);
GType ttt_level_get_type (void);
GType ttt_mark_get_type (void);
