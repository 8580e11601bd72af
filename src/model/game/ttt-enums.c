#include "ttt-enums.h"

#include "ttt-opponent.h"

G_DEFINE_ENUM_TYPE (TttFirstMove,
                    ttt_first_move,
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_X, "x"),
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_O, "o"),
                    G_DEFINE_ENUM_VALUE (TTT_FIRST_MOVE_TAKE_TURNS, "take-turns"))

G_DEFINE_ENUM_TYPE (TttLevel,
                    ttt_level,
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_EASY, "easy"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_MEDIUM, "medium"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_HARD, "hard"),
                    G_DEFINE_ENUM_VALUE (TTT_LEVEL_PERFECT, "perfect"))

G_DEFINE_ENUM_TYPE (TttMark,
                    ttt_mark,
                    G_DEFINE_ENUM_VALUE (TTT_MARK_X, "x"),
                    G_DEFINE_ENUM_VALUE (TTT_MARK_O, "o"))
