/* One side of the games between two computers, with no socket in it. It checks all that the other
 * side says against its own rules.
 *
 * Its lines are numbered and kept, so after a break each side just sends what the other lacks.
 * Only one side can change the game at a time: whoever has asked for something may not move until
 * it is answered, and the other's move turns it down. Of two requests that cross, X's
 * stands. */
#pragma once

#include "ttt-history.h"
#include "ttt-message.h"

/* What a call did. */
typedef enum
{
  TTT_EVENT_NONE,
  TTT_EVENT_MOVED,
  TTT_EVENT_UNDONE,
  TTT_EVENT_STARTED,
  TTT_EVENT_ASKED,     /* By either side */
  TTT_EVENT_DECLINED,  /* By the other side */
  TTT_EVENT_CANCELLED, /* The other side took its request back */
  TTT_EVENT_BROKEN,    /* The other side said something that the rules do not allow */
  /* Only a visit has these. */
  TTT_EVENT_MET, /* It has a new match */
  TTT_EVENT_STAGE,
  TTT_EVENT_NEWER_CALLER,
} TttVisitEvent;

typedef struct
{
  TttVerb verb;     /* TTT_VERB_UNDO, TTT_VERB_NEW, or TTT_VERB_UNKNOWN for no request */
  TttRulesId rules; /* Only a new game uses it. */
  TttMark asker;
  gboolean is_cancelled; /* The other side will answer it by itself */
} TttRequest;

enum
{
  /* So that a game fits on one line. Only Vanishing can go on longer. */
  TTT_MAX_SAVED_MOVES = 300,
};

/* What one side has kept of its games with the other. */
typedef struct
{
  TttMark mark;                   /* Its own, if it has a game */
  TttHistory *games[TTT_N_RULES]; /* NULL where it has none. Undone moves are kept. */
} TttSavedGames;

typedef struct
{
  /* Anyone may read these. */
  TttMark mark;
  gboolean remembers;             /* Both sides do, so the other also understands “cancel” */
  TttHistory *games[TTT_N_RULES]; /* NULL where there is none */
  TttHistory *history;            /* The one of them that is being played */
  TttRequest request;             /* The one that waits for an answer */
  TttMark undoer;                 /* Whose move the latest undo took back */
  int n_received;

  /*< private >*/
  int revision; /* It counts the moves, undos and new games. */
  GArray *outbox;
  int n_sent;
  int n_confirmed;
  int n_cancels;
} TttMatch;

/* Takes in a “game” line. Returns FALSE if it is against the rules or too long. */
gboolean ttt_saved_games_read (TttSavedGames *self, const TttMessage *message);
void ttt_saved_games_clear (TttSavedGames *self);

TttMatch *ttt_match_new (TttMark mark, TttRulesId rules);

/* Goes on with each game that both sides' copies agree on. Both sides get the same games. */
TttMatch *ttt_match_new_remembered (gboolean is_host,
                                    TttRulesId rules,
                                    const TttSavedGames *hosts,
                                    const TttSavedGames *guests);
void ttt_match_free (TttMatch *self);

/* Whether this side has asked, or has been asked, and there is no answer yet. */
gboolean ttt_match_is_asking (const TttMatch *self);
gboolean ttt_match_is_asked (const TttMatch *self);

gboolean ttt_match_can_undo (const TttMatch *self, TttMark asker);
gboolean ttt_match_can_cancel (const TttMatch *self);

/* Whether a new game of @rules would go back to an unfinished one instead. */
gboolean ttt_match_has_waiting (const TttMatch *self, TttRulesId rules);

/* These do nothing where they do not apply. Asking for what the other side has asked accepts it. */
TttVisitEvent ttt_match_play (TttMatch *self, TttMove move);
TttVisitEvent ttt_match_ask (TttMatch *self, TttVerb verb, TttRulesId rules);
TttVisitEvent ttt_match_answer (TttMatch *self, gboolean accepts);
TttVisitEvent ttt_match_cancel (TttMatch *self);

/* Takes a numbered line or a ping. */
TttVisitEvent ttt_match_receive (TttMatch *self, const TttMessage *message);

/* The next line to send, or NULL. It lasts until the next call of any kind. */
const TttMessage *ttt_match_take_line (TttMatch *self);

/* Resends from line @count + 1 on a new connection. Returns FALSE if fewer were ever sent. */
gboolean ttt_match_resume (TttMatch *self, int count);

/* Whether the other side is known to have every line. */
gboolean ttt_match_is_delivered (const TttMatch *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttMatch, ttt_match_free)
