/* All that is kept between launches, and its text form. See docs/formats.md. */
#pragma once

#include "ttt-record.h"

enum
{
  TTT_STATE_VERSION = 1,
  /* Room for two of the longest games that can be pasted, with their marks written out. */
  TTT_STATE_MAX_BYTES = 4 * 1024 * 1024,
};

typedef struct
{
  TttRecord *record;
  TttRecord *replaced; /* The game that Undo can bring back, or NULL */
  TttScore score;
} TttState;

void ttt_state_free (TttState *self);

/* Fails unless every part of the text is valid. The error is for the log, not for the player. */
TttState *ttt_state_read (const char *text, gsize length, GError **error);

char *ttt_state_write (const TttState *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttState, ttt_state_free)
