/* The moves of one game, and a cursor among them for undo and redo. */
#pragma once

#include "ttt-position.h"

typedef struct _TttHistory TttHistory;

TttHistory *ttt_history_new (TttRulesId rules, TttMark starter);
TttHistory *ttt_history_copy (const TttHistory *self);
void ttt_history_free (TttHistory *self);

/* The position at the cursor. */
const TttPosition *ttt_history_get_position (const TttHistory *self);

/* The position after the first @n_moves moves. */
TttPosition ttt_history_replay (const TttHistory *self, int n_moves);

TttMark ttt_history_get_starter (const TttHistory *self);
TttMove ttt_history_get_move (const TttHistory *self, int index);

/* Who makes the move at @index. */
TttMark ttt_history_get_mover (const TttHistory *self, int index);

/* How many moves are on the board. */
int ttt_history_get_cursor (const TttHistory *self);

/* How many moves are recorded, undone ones included. */
int ttt_history_get_length (const TttHistory *self);

/* Whether the moves on its board begin with all those on the board of @start. */
gboolean ttt_history_begins_with (const TttHistory *self, const TttHistory *start);

/* Plays @move in place of any undone ones. A refused move changes nothing. */
TttRefusal ttt_history_play (TttHistory *self, TttMove move);

void ttt_history_seek (TttHistory *self, int cursor);

/* Where Undo and Redo lead for a @person who plays the computer, or for two people if that is
 * TTT_MARK_NONE. They return the cursor itself when there is nowhere to go. */
int ttt_history_find_undo (const TttHistory *self, TttMark person);
int ttt_history_find_redo (const TttHistory *self, TttMark person);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttHistory, ttt_history_free)
