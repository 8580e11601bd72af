/* An Ultimate position as the features that the neural net reads. The search plays its moves on
 * these directly, which is several times quicker than deriving them from a TttPosition. */
#pragma once

#include "ttt-position.h"

/* What one side has on one board. The lowest nine bits are its marks. */
enum
{
  TTT_FEATURE_THREATS_SHIFT = TTT_N_SQUARES, /* Nine bits: the free squares that would win it */
  TTT_FEATURE_HAS_THREAT = 1 << 18,
  TTT_FEATURE_BLOCKED = 1 << 19, /* The other side has a mark on every line */
  TTT_FEATURE_WON = 1 << 20,     /* A closed board has only this. Both win a drawn one. */
  TTT_N_SIDE_FEATURES = 21,
  TTT_N_BOARD_FEATURES = 2 * TTT_N_SIDE_FEATURES,

  TTT_ANY_BOARD = TTT_N_SQUARES,
};

typedef struct
{
  guint32 sides[TTT_N_SQUARES][2]; /* By board and mark */
  guint64 boards_key;
  /* Sets of boards, by mark */
  TttSquares deciding[2];   /* Winning one would win the game */
  TttSquares threatened[2]; /* One move would win it */
  TttSquares winnable[2];   /* Won, or still possible to win */
  TttSquares open;
  guint8 sent_to; /* Or TTT_ANY_BOARD */
  guint8 turn;
} TttFeatures;

/* What a move would do: enough to evaluate it without playing it. */
typedef struct
{
  int board;
  guint32 own; /* The features that it leaves there, for the mover and for the other side */
  guint32 others;
  int sent_to;
  gboolean wins;       /* It wins the game. */
  gboolean allows_win; /* The other side can then win at once. */
  gboolean ends_game;
} TttEffect;

/* What a set of one side's marks makes of a board. Filled in by ttt_features_from_position(). */
typedef struct
{
  TttSquares completions;
  guint8 has_line;
  guint8 blocks_every_line;
} TttPattern;

extern TttPattern ttt_patterns[TTT_ALL_SQUARES + 1];

TttFeatures ttt_features_from_position (const TttPosition *position);

/* Plays the move that has @effect. */
void ttt_features_apply (TttFeatures *self, const TttEffect *effect);

/* Fills @moves with the legal moves in rising order, and returns how many there are. */
int ttt_features_list_moves (const TttFeatures *self, guint8 moves[TTT_MAX_MOVES]);

/* The rest is inline because the search runs it millions of times a second. */

static inline guint64
ttt_scramble (guint64 bits)
{
  bits = (bits ^ bits >> 31) * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);
  bits = (bits ^ bits >> 29) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  return bits ^ bits >> 32;
}

static inline guint64
ttt_features_join (guint32 viewers, guint32 others)
{
  return viewers | (guint64) others << TTT_N_SIDE_FEATURES;
}

/* A bit for each feature that @board has, those of @viewer first. */
static inline guint64
ttt_features_view (const TttFeatures *self, int board, TttMark viewer)
{
  return ttt_features_join (self->sides[board][viewer], self->sides[board][viewer ^ 1]);
}

static inline guint64
ttt_features_get_key (const TttFeatures *self)
{
  return self->boards_key + 2 * self->sent_to + self->turn;
}

static inline gboolean
ttt_features_can_ever_win (const TttFeatures *self, TttMark mark)
{
  return ttt_patterns[self->winnable[mark]].has_line;
}

static inline gboolean
ttt_features_is_closed (guint32 own, guint32 others)
{
  return ttt_patterns[own].has_line | ttt_patterns[others].has_line |
         ((own | others) == TTT_ALL_SQUARES);
}

/* The features of the side with the marks @own. What stands in a closed board no longer matters. */
static inline guint32
ttt_features_describe_side (guint32 own, guint32 others)
{
  guint32 threats = ttt_patterns[own].completions & ~(own | others);

  if (ttt_features_is_closed (own, others))
    return ttt_patterns[others].has_line ? 0 : TTT_FEATURE_WON;
  return own | threats << TTT_FEATURE_THREATS_SHIFT | (threats != 0) * TTT_FEATURE_HAS_THREAT |
         ttt_patterns[others].blocks_every_line * TTT_FEATURE_BLOCKED;
}

static inline int
ttt_features_find_sent_to (guint32 in_play)
{
  return ttt_grid_first (in_play & (in_play - 1) || !in_play ? 1 << TTT_ANY_BOARD : in_play);
}

G_ALWAYS_INLINE static inline TttEffect
ttt_features_foresee (const TttFeatures *self, guint move)
{
  guint board = move / TTT_N_SQUARES;
  guint32 board_bit = 1U << board;
  guint32 square_bit = 1U << move % TTT_N_SQUARES;
  guint other = self->turn ^ 1;
  guint32 own = (self->sides[board][self->turn] & TTT_ALL_SQUARES) | square_bit;
  guint32 others = self->sides[board][other] & TTT_ALL_SQUARES;
  guint32 open = self->open & ~(board_bit * ttt_features_is_closed (own, others));
  guint32 in_play = open & square_bit ? square_bit : open;
  TttEffect effect = {
    .board = board,
    .own = ttt_features_describe_side (own, others),
    .others = ttt_features_describe_side (others, own),
    .sent_to = ttt_features_find_sent_to (in_play),
    .wins = ttt_patterns[own].has_line && self->deciding[self->turn] & board_bit,
  };
  guint32 dangers = self->deciding[other] & self->threatened[other] & in_play;

  effect.allows_win = dangers && (dangers != board_bit || effect.others & TTT_FEATURE_HAS_THREAT);
  effect.ends_game = effect.wins || open == 0;
  return effect;
}
