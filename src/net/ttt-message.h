/* One line of the network protocol. See docs/formats.md. */
#pragma once

#include "ttt-player.h"

enum
{
  TTT_PROTOCOL_VERSION = 1,
  TTT_TOKEN_LENGTH = 32,
};

typedef enum
{
  TTT_VERB_UNKNOWN,
  TTT_VERB_VERSION,
  TTT_VERB_HELLO,
  TTT_VERB_RESUME,
  TTT_VERB_WELCOME,
  TTT_VERB_DECLINED,
  TTT_VERB_BUSY,
  TTT_VERB_GONE,
  TTT_VERB_LEAVE,
  TTT_VERB_QUIT,
  TTT_VERB_PING,
  /* The lines of the game, which are numbered. */
  TTT_VERB_MOVE,
  TTT_VERB_UNDO,
  TTT_VERB_NEW,
  TTT_VERB_YES,
  TTT_VERB_NO,
  TTT_N_VERBS,
} TttVerb;

/* Each verb uses only some of the fields. */
typedef struct
{
  TttVerb verb;
  int number; /* From 1, or 0 for a line that is not numbered */
  int count;  /* The version; or the numbered lines received; or in a request, the match's revision
               */
  TttRulesId rules;
  char move[sizeof "X55"];
  char token[TTT_TOKEN_LENGTH + 1];
  TttPlayer player; /* Only the name and the picture */
} TttMessage;

/* Takes any bytes. Returns FALSE if they have a known verb without its fields. */
gboolean ttt_message_read (const char *line, TttMessage *message);

/* With its line end. */
char *ttt_message_write (const TttMessage *self);
