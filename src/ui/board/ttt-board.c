#include "ttt-board.h"

#include <math.h>
#include <string.h>

#include "ttt-grid-view.h"
#include "ttt-speech.h"
#include "ttt-square.h"
#include "ttt-tween.h"
#include "ttt-widget.h"

/* The slab shows in these margins, which are shares of a side. */
static const double BOARD_MARGIN = 0.019;
static const double NESTED_BOARD_MARGIN = 0.012;
static const double SMALL_BOARD_MARGIN = 0.032;

enum
{
  /* Orca 48 reads a new focus ahead of any announcement that it has not begun to speak. */
  FOCUS_DELAY_MILLISECONDS = 150,
  N_PIECES = 72,
};

static const GdkRGBA confetti_colors[] = {
  { 0.98F, 0.76F, 0.09F, 1 }, { 0.18F, 0.76F, 0.49F, 1 }, { 0.78F, 0.38F, 0.82F, 1 },
  { 0.40F, 0.68F, 0.98F, 1 }, { 1.00F, 0.47F, 0.10F, 1 }, { 0.96F, 0.33F, 0.47F, 1 },
};

/* The confetti's times are shares of the ending, and its lengths are shares of the side. */
static const double LAUNCH = 0.14;
static const double BURST_GAP = 0.35;
static const double DRAG = 7;
static const double FALL = 0.48;
static const double FADE = 0.25;
static const double PIECE_LENGTH = 0.032;

struct _TttBoard
{
  GtkWidget parent_instance;

  TttScene scene;
  int n_boards;
  TttGridView *grids[TTT_N_SQUARES];
  GtkWidget *squares[TTT_MAX_MOVES];
  TttTween confetti;
  guint32 confetti_seed;
  int n_bursts;

  TttMove focused; /* Where the focus is, or last was */
  TttMove pointed; /* The square under the pointer or the arrow keys, whichever moved last */
  TttMove unnamed; /* Its name may be out of date */
  TttMove pending; /* Where the focus goes once the move is announced */
  guint focus_timer;
  int chosen; /* The board that a digit has picked, or -1 */
};

G_DEFINE_FINAL_TYPE (TttBoard, ttt_board, GTK_TYPE_WIDGET)

static void
update_cells (TttBoard *self)
{
  for (int board = 0; board < self->n_boards; board++)
    ttt_grid_view_set_look (
        self->grids[board],
        self->n_boards == 1
            ? ttt_scene_look_at_board (&self->scene)
            : ttt_scene_look_at_small_board (&self->scene, board, self->chosen, self->pointed));
  for (TttMove place = 0; place < self->n_boards * TTT_N_SQUARES; place++)
    ttt_square_show (TTT_SQUARE (self->squares[place]), &self->scene, place == self->pointed);
}

static void
point_at (TttBoard *self, TttMove place)
{
  self->pointed = place;
  update_cells (self);
}

static void
on_square_state_changed (TttBoard *self, GtkStateFlags previous, GtkWidget *square)
{
  GtkStateFlags present = gtk_widget_get_state_flags (square);
  TttMove place = ttt_square_get_place (TTT_SQUARE (square));

  if (present & GTK_STATE_FLAG_FOCUSED)
    self->focused = place;
  if (present & ~previous & GTK_STATE_FLAG_PRELIGHT)
    point_at (self, place);
  else if (place == self->pointed && !(present & GTK_STATE_FLAG_PRELIGHT) &&
           previous & ~present & (GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED))
    point_at (self, TTT_NO_MOVE);
}

static void
cancel_pending_focus (TttBoard *self)
{
  self->pending = TTT_NO_MOVE;
  g_clear_handle_id (&self->focus_timer, g_source_remove);
}

static void
clear (TttBoard *self)
{
  /* This comes first, because squares report changes of state while they are taken away. */
  self->n_boards = 0;
  cancel_pending_focus (self);
  for (int board = 0; board < TTT_N_SQUARES && self->grids[board] != NULL; board++)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->grids[board])));
}

static void
build (TttBoard *self, int n_boards)
{
  clear (self);
  for (int board = 0; board < n_boards; board++)
    self->grids[board] = g_object_new (TTT_TYPE_GRID_VIEW, NULL);
  for (TttMove place = 0; place < n_boards * TTT_N_SQUARES; place++)
    {
      self->squares[place] = ttt_square_new (place);
      g_signal_connect_object (self->squares[place], "state-flags-changed",
                               G_CALLBACK (on_square_state_changed), self, G_CONNECT_SWAPPED);
      gtk_grid_attach (GTK_GRID (self->grids[ttt_move_board (place)]), self->squares[place],
                       place % 3, ttt_move_square (place) / 3, 1, 1);
    }
  ttt_widget_set_class (GTK_WIDGET (self), "nested", n_boards > 1);
  self->n_boards = n_boards;
  self->focused = ttt_move_new (n_boards / 2, TTT_CENTER);
  self->pointed = TTT_NO_MOVE;
}

/* A disabled square cannot take the focus, so the board does, and reads the square out. */
static gboolean
focus_square (TttBoard *self, TttMove place)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *name = NULL;

  if (gtk_widget_grab_focus (self->squares[place]))
    return TRUE;
  self->focused = place;
  for (TttMove each = 0; each < self->n_boards * TTT_N_SQUARES; each++)
    ttt_widget_set_class (self->squares[each], "current", each == place);
  name = ttt_square_name_find (&self->scene, place);
  ttt_speech_say (widget, name);
  return GTK_WIDGET_CLASS (ttt_board_parent_class)->grab_focus (widget);
}

static gboolean
ttt_board_grab_focus (GtkWidget *widget)
{
  TttBoard *self = TTT_BOARD (widget);

  ttt_board_flush_focus (self);
  return self->n_boards > 0 && focus_square (self, self->focused);
}

static gboolean
has_focus (TttBoard *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL ||
         gtk_widget_is_focus (GTK_WIDGET (self));
}

static gboolean
ttt_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return !has_focus (TTT_BOARD (widget)) && ttt_board_grab_focus (widget);
}

/* Returns the square within @margin of @area. Its side is a multiple of three, so that its cells
 * are all the same size. */
static GtkAllocation
leave_margin (GtkAllocation area, double margin)
{
  int side = 3 * (int) lround (MIN (area.width, area.height) * (1 - 2 * margin) / 3);

  return (GtkAllocation){ area.x + (area.width - side) / 2, area.y + (area.height - side) / 2, side,
                          side };
}

static void
ttt_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  TttBoard *self = TTT_BOARD (widget);
  gboolean is_nested = self->n_boards > 1;
  GtkAllocation whole = leave_margin ((GtkAllocation){ 0, 0, width, height },
                                      is_nested ? NESTED_BOARD_MARGIN : BOARD_MARGIN);
  int third = whole.width / 3;

  for (int board = 0; board < self->n_boards; board++)
    {
      GtkAllocation cell = { whole.x + board % 3 * third, whole.y + board / 3 * third, third,
                             third };

      ttt_widget_allocate_zoomed (GTK_WIDGET (self->grids[board]),
                                  is_nested ? leave_margin (cell, SMALL_BOARD_MARGIN) : whole, 1);
    }
}

/* A piece bursts upwards, is slowed by the air, and flutters down, all within the board, so that it
 * never hides the result. The same @rand gives the same piece. */
static void
snapshot_piece (GtkSnapshot *snapshot, GRand *rand, double side, double time)
{
  GdkRGBA color = confetti_colors[g_rand_int_range (rand, 0, G_N_ELEMENTS (confetti_colors))];
  double across = g_rand_double_range (rand, -0.45, 0.45);
  double up = g_rand_double_range (rand, 0.15, 0.62) * (1 - across * across);
  double spin = g_rand_double_range (rand, -9, 9);
  double turn = g_rand_double_range (rand, 0, 2 * G_PI) + spin * time;
  double flown = 1 - exp (-DRAG * time);
  double x = 0.5 + across * flown + 0.015 * sin (1.5 * turn);
  double y = 0.6 - up * flown + FALL * time * time;
  float length = (float) (side * PIECE_LENGTH * g_rand_double_range (rand, 0.7, 1.2) *
                          MIN (1, (1 - time) / FADE));
  float breadth = length * (float) (0.2 + 0.35 * fabs (cos (2 * turn)));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (side * x, side * y));
  gtk_snapshot_rotate (snapshot, (float) (turn * 180 / G_PI));
  gtk_snapshot_append_color (snapshot, &color,
                             &GRAPHENE_RECT_INIT (-length / 2, -breadth / 2, length, breadth));
  gtk_snapshot_restore (snapshot);
}

/* The pieces have a node of their own, so that GTK draws again only the area that they cover. */
static void
snapshot_burst (GtkSnapshot *snapshot, guint32 seed, double side, double time)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GtkSnapshot *pieces = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  for (int i = 0; i < N_PIECES; i++)
    snapshot_piece (pieces, rand, side, time);
  node = gtk_snapshot_free_to_node (pieces);
  gtk_snapshot_append_node (snapshot, node);
}

static void
ttt_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  TttBoard *self = TTT_BOARD (widget);
  double elapsed = ttt_tween_get_time (&self->confetti) * (1 + BURST_GAP * (self->n_bursts - 1));

  GTK_WIDGET_CLASS (ttt_board_parent_class)->snapshot (widget, snapshot);
  for (int burst = 0; burst < self->n_bursts && self->confetti.tick != 0; burst++)
    {
      double time = (elapsed - BURST_GAP * burst - LAUNCH) / (1 - LAUNCH);

      if (time > 0 && time < 1)
        snapshot_burst (snapshot, self->confetti_seed + burst, gtk_widget_get_width (widget), time);
    }
}

static void
ttt_board_dispose (GObject *object)
{
  clear (TTT_BOARD (object));
  G_OBJECT_CLASS (ttt_board_parent_class)->dispose (object);
}

static void
ttt_board_class_init (TttBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_board_dispose;
  widget_class->size_allocate = ttt_board_size_allocate;
  widget_class->snapshot = ttt_board_snapshot;
  widget_class->focus = ttt_board_focus;
  widget_class->grab_focus = ttt_board_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "ttt-board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_board_init (TttBoard *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  self->chosen = -1;
}

/* Prefers the center, both among the boards in play and among the free squares. */
static TttMove
find_open_square (const TttPosition *position)
{
  TttSquares boards = ttt_position_get_boards_in_play (position);
  int board = ttt_grid_contains (boards, TTT_CENTER) ? TTT_CENTER : ttt_grid_first (boards);
  TttSquares free = ttt_position_get_free (position, board);

  return ttt_move_new (board,
                       ttt_grid_contains (free, TTT_CENTER) ? TTT_CENTER : ttt_grid_first (free));
}

/* In Ultimate the focus goes to a legal move, so that Return always has one to make. */
static void
focus_legal_move (TttBoard *self)
{
  const TttPosition *position = &self->scene.position;

  if (self->n_boards == 1 || ttt_position_check (position, self->focused) == TTT_MOVE_ALLOWED)
    return;
  if (has_focus (self))
    self->pending = find_open_square (position);
  else
    self->focused = find_open_square (position);
}

void
ttt_board_show (TttBoard *self, const TttScene *scene)
{
  int n_boards = ttt_position_get_rules (&scene->position)->n_boards;
  gboolean is_new = n_boards != self->n_boards;
  gboolean is_new_turn =
      is_new || scene->playable != self->scene.playable ||
      memcmp (scene->position.marks, self->scene.position.marks, sizeof scene->position.marks) != 0;
  gboolean is_new_hint = scene->advice.rating.move != self->scene.advice.rating.move &&
                         scene->advice.rating.move != TTT_NO_MOVE;

  if (is_new)
    build (self, n_boards);
  if (is_new_turn)
    self->chosen = -1;
  if (is_new_turn || is_new_hint)
    cancel_pending_focus (self);
  /* Otherwise the preview would hide that a mark has left. */
  if (self->pointed != TTT_NO_MOVE &&
      ttt_scene_look_at_square (scene, self->pointed).tile.mark !=
          ttt_scene_look_at_square (&self->scene, self->pointed).tile.mark)
    self->pointed = TTT_NO_MOVE;
  if (scene->ending != TTT_ENDING_TRIUMPH)
    ttt_tween_finish (&self->confetti, GTK_WIDGET (self));

  self->scene = *scene;
  self->unnamed = self->focused;
  for (TttMove place = 0; place < n_boards * TTT_N_SQUARES; place++)
    if (gtk_widget_is_focus (self->squares[place]))
      self->unnamed = place;
    else
      ttt_square_update_name (TTT_SQUARE (self->squares[place]), scene);
  update_cells (self);

  /* The grids are added only now, so that a screen reader never meets a square with no name. */
  for (int board = 0; is_new && board < n_boards; board++)
    gtk_widget_set_parent (GTK_WIDGET (self->grids[board]), GTK_WIDGET (self));
  if (is_new_hint && !scene->finished)
    gtk_widget_grab_focus (self->squares[scene->advice.rating.move]);
  else if (scene->playable && is_new_turn)
    focus_legal_move (self);
}

void
ttt_board_flush_focus (TttBoard *self)
{
  TttMove pending = self->pending;

  if (pending == TTT_NO_MOVE)
    return;
  cancel_pending_focus (self);
  self->focused = pending;
  if (has_focus (self))
    ttt_speech_move_focus (self->squares[pending]);
  ttt_board_finish_showing (self);
}

void
ttt_board_finish_showing (TttBoard *self)
{
  if (self->pending == TTT_NO_MOVE)
    ttt_square_update_name (TTT_SQUARE (self->squares[self->unnamed]), &self->scene);
  else if (self->focus_timer == 0)
    self->focus_timer = g_timeout_add_once (FOCUS_DELAY_MILLISECONDS,
                                            (GSourceOnceFunc) ttt_board_flush_focus, self);
}

TttMove
ttt_board_get_lasting_focus (TttBoard *self)
{
  return gtk_widget_is_focus (self->squares[self->focused]) && self->pending == TTT_NO_MOVE
             ? self->focused
             : TTT_NO_MOVE;
}

const TttScene *
ttt_board_get_scene (TttBoard *self)
{
  return &self->scene;
}

int
ttt_board_get_current (TttBoard *self)
{
  int forced = ttt_position_get_forced_board (&self->scene.position);

  if (self->chosen >= 0 || has_focus (self))
    return self->chosen >= 0 ? self->chosen : ttt_move_board (self->focused);
  if (forced >= 0)
    return forced;
  return ttt_move_board (self->scene.ending != TTT_ENDING_NONE
                             ? ttt_position_get_last_move (&self->scene.position)
                             : self->focused);
}

void
ttt_board_play_ending (TttBoard *self)
{
  /* In Ultimate it is the small boards that make the line. */
  for (int cell = 0; cell < TTT_N_SQUARES; cell++)
    if (self->n_boards > 1)
      ttt_grid_view_play_ending (self->grids[cell]);
    else
      ttt_square_play_ending (TTT_SQUARE (self->squares[cell]));
  if (self->scene.ending == TTT_ENDING_TRIUMPH)
    ttt_board_throw_confetti (self, 1);
}

void
ttt_board_throw_confetti (TttBoard *self, int n_bursts)
{
  self->n_bursts = n_bursts;
  self->confetti_seed = g_random_int ();
  ttt_tween_start (&self->confetti, GTK_WIDGET (self),
                   (int) (TTT_ENDING_MILLISECONDS * (1 + BURST_GAP * (n_bursts - 1))));
}

gboolean
ttt_board_move_focus (TttBoard *self, int right, int down)
{
  int board = ttt_move_board (self->focused);
  int square = ttt_move_square (self->focused);
  int last = self->n_boards > 1 ? 8 : 2;
  int column = CLAMP (3 * (board % 3) + square % 3 + right, 0, last);
  int row = CLAMP (3 * (board / 3) + square / 3 + down, 0, last);
  TttMove place = ttt_move_new (3 * (row / 3) + column / 3, 3 * (row % 3) + column % 3);
  gboolean moves = place != self->focused;

  if (moves)
    focus_square (self, place);
  point_at (self, place);
  return moves;
}

gboolean
ttt_board_enter_square (TttBoard *self, int square)
{
  int board =
      self->chosen >= 0 ? self->chosen : ttt_position_get_forced_board (&self->scene.position);

  /* The focus stays where it is, or a screen reader would tell of the square as well as the move.
   */
  if (board >= 0)
    {
      g_signal_emit_by_name (self->squares[ttt_move_new (board, square)], "clicked");
      return FALSE;
    }

  if (ttt_grid_contains (ttt_position_get_boards_in_play (&self->scene.position), square))
    self->chosen = square;
  point_at (self, TTT_NO_MOVE);
  return TRUE;
}

gboolean
ttt_board_cancel_choice (TttBoard *self)
{
  gboolean had_chosen = self->chosen >= 0;

  self->chosen = -1;
  update_cells (self);
  return had_chosen;
}
