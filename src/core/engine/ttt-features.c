#include "ttt-features.h"

TttPattern ttt_patterns[TTT_ALL_SQUARES + 1];

static void
fill_patterns (void)
{
  static gsize is_done;

  if (!g_once_init_enter (&is_done))
    return;
  for (int marks = 0; marks <= TTT_ALL_SQUARES; marks++)
    ttt_patterns[marks] = (TttPattern){
      .completions = ttt_grid_find_completions (marks),
      .has_line = ttt_grid_has_line (marks),
      .blocks_every_line = !ttt_grid_has_line (TTT_ALL_SQUARES & ~marks),
    };
  g_once_init_leave (&is_done, TRUE);
}

static inline guint64
get_board_key (const TttFeatures *self, int board)
{
  return ttt_scramble (ttt_features_view (self, board, TTT_MARK_X) << 4 | board);
}

static inline void
set_side (TttFeatures *self, int board, TttMark mark, guint32 own, guint32 others)
{
  self->sides[board][mark] = own;
  self->threatened[mark] &= ~ttt_grid_bit (board);
  self->threatened[mark] |= ((own & TTT_FEATURE_HAS_THREAT) != 0) << board;
  self->winnable[mark] &= ~((own & TTT_FEATURE_BLOCKED || others == TTT_FEATURE_WON) << board);
  if (own == TTT_FEATURE_WON)
    {
      self->open &= ~ttt_grid_bit (board);
      self->deciding[mark] = ttt_patterns[self->winnable[mark] & ~self->open].completions;
    }
}

static inline void
set_board (TttFeatures *self, int board, guint32 movers, guint32 others)
{
  self->boards_key ^= get_board_key (self, board);
  set_side (self, board, self->turn, movers, others);
  set_side (self, board, self->turn ^ 1, others, movers);
  self->boards_key ^= get_board_key (self, board);
}

TttFeatures
ttt_features_from_position (const TttPosition *position)
{
  TttFeatures self = {
    .winnable = { TTT_ALL_SQUARES, TTT_ALL_SQUARES },
    .open = TTT_ALL_SQUARES,
    .sent_to = ttt_features_find_sent_to (ttt_position_get_boards_in_play (position)),
    .turn = position->turn,
  };

  fill_patterns ();
  for (int board = 0; board < TTT_N_SQUARES; board++)
    {
      TttSquares own = position->marks[position->turn][board];
      TttSquares others = position->marks[ttt_mark_other (position->turn)][board];

      set_board (&self, board, ttt_features_describe_side (own, others),
                 ttt_features_describe_side (others, own));
    }
  return self;
}

void
ttt_features_apply (TttFeatures *self, const TttEffect *effect)
{
  set_board (self, effect->board, effect->own, effect->others);
  self->sent_to = effect->sent_to;
  self->turn ^= 1;
}

int
ttt_features_list_moves (const TttFeatures *self, guint8 moves[TTT_MAX_MOVES])
{
  TttSquares boards = self->sent_to == TTT_ANY_BOARD ? self->open : ttt_grid_bit (self->sent_to);
  int n_moves = 0;

  for (; boards; boards &= boards - 1)
    {
      int board = ttt_grid_first (boards);
      guint32 taken = self->sides[board][TTT_MARK_X] | self->sides[board][TTT_MARK_O];

      for (TttSquares left = TTT_ALL_SQUARES & ~taken; left; left &= left - 1)
        moves[n_moves++] = ttt_move_new (board, ttt_grid_first (left));
    }
  return n_moves;
}
