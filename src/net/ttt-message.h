/* One line of the network protocol. See docs/formats.md. */
#pragma once

#include "ttt-player.h"
#include "ttt-position.h"

enum
{
  TTT_PROTOCOL_VERSION = 1,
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
  TTT_VERB_REMEMBER,
  TTT_VERB_FRIEND,
  TTT_VERB_GAME,
  /* The lines of the game, which are numbered. */
  TTT_VERB_MOVE,
  TTT_VERB_UNDO,
  TTT_VERB_NEW,
  TTT_VERB_YES,
  TTT_VERB_NO,
  TTT_VERB_CANCEL,
  TTT_N_VERBS,
} TttVerb;

/* Each verb uses only some of the fields. */
typedef struct
{
  TttVerb verb;
  int number; /* From 1, or 0 for a line that is not numbered */
  int count; /* The version, the numbered lines received, a request's revision or a game's cursor */
  TttRulesId rules;
  char move[sizeof "X55"];
  char token[TTT_RANDOM_ID_LENGTH + 1];
  TttMark mark;
  const char *game; /* Game text, unchecked. It points into the line that was read. */
  TttPlayer player; /* Only the name and the picture */
} TttMessage;

/* Takes any bytes. Returns FALSE if they have a known verb without its fields. */
gboolean ttt_message_read (const char *line, TttMessage *message);

/* With its line end. */
char *ttt_message_write (const TttMessage *self);
