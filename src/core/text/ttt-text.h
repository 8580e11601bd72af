/* Translated names and sentences about the board, for both front ends. */
#pragma once

#include "ttt-opponent.h"

/* “Top left” */
const char *ttt_text_name_square (int square);

/* “Top left board” */
const char *ttt_text_name_board (int board);

/* “Top left”, or “Top left in the center board” */
char *ttt_text_name_move (const TttPosition *position, TttMove move);

/* “X”, “O” or “empty” */
const char *ttt_text_name_content (TttMark mark);

/* The name, for someone who may not have met these rules. */
const char *ttt_text_introduce_rules (TttRulesId id);
/* “Medium” */
const char *ttt_text_name_level (TttLevel level, TttRulesId rules);

/* What the two sides are called. The side of @person is “you”, and the other is then the computer.
 * If that is TTT_MARK_NONE, they are X and O. A name replaces any of these but “you”. */
typedef struct
{
  TttMark person;
  const char *names[2]; /* By mark. Either may be NULL. */
} TttSides;

/* The side's name or else its letter, ready to stand in a sentence. */
char *ttt_text_name_side (TttSides sides, TttMark mark);

/* “Your turn”, “Owl’s turn”; “You win!”, “X wins” */
char *ttt_text_describe_turn (TttMark turn, TttSides sides);
char *ttt_text_describe_outcome (TttOutcome outcome, TttSides sides);

/* “Fox wins the match!” */
char *ttt_text_describe_match (TttMark winner, TttSides sides);

/* “Who plays X?” */
char *ttt_text_ask_who_plays (TttMark mark);

/* Why no further player can be added. */
const char *ttt_text_describe_full_roster (void);

/* “You play X” */
char *ttt_text_describe_side (TttMark mark);

/* “X played: Center.” */
char *ttt_text_describe_place (const TttPosition *position, TttMark mover, TttMove move);

/* What a move does besides placing a mark, or NULL. */
char *ttt_text_describe_side_effect (const TttPosition *before, TttMove move);

/* Both of those. */
char *ttt_text_describe_move (const TttPosition *before, TttMove move);

/* What the player to move must know under these rules, such as where to play. May be empty. */
char *ttt_text_describe_task (const TttPosition *position);

/* The same, and in Ultimate, why. */
char *ttt_text_explain_task (const TttPosition *position);

const char *ttt_text_describe_refusal (const TttPosition *position, TttRefusal refusal);
