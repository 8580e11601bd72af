/* Two people on two computers, from the invitation until they part. The window and the terminal
 * both play through one.
 *
 * It emits “changed” with a TttVisitEvent. When it is freed, the friend is told that the program
 * quit. */
#pragma once

#include "ttt-connection.h"
#include "ttt-discovery.h"
#include "ttt-match.h"

typedef enum
{
  TTT_VISIT_NEW,
  TTT_VISIT_INVITING,
  TTT_VISIT_AWAITING_ACCEPT, /* A caller waits for the host's answer, perhaps during a break */
  TTT_VISIT_CALLING,
  TTT_VISIT_WAITING, /* The guest waits for that answer */
  TTT_VISIT_PLAYING,
  TTT_VISIT_RECONNECTING,
  /* It has ended, in one of these ways. */
  TTT_VISIT_CLOSED, /* This side left */
  TTT_VISIT_FRIEND_LEFT,
  TTT_VISIT_FRIEND_QUIT,
  TTT_VISIT_DECLINED,
  TTT_VISIT_BUSY,
  TTT_VISIT_WITHDRAWN,
  TTT_VISIT_NO_ADDRESS,
  TTT_VISIT_NO_SUCH_NAME,
  TTT_VISIT_NO_ANSWER,
  TTT_VISIT_UNREACHABLE, /* An invitation was discovered, but did not answer */
  TTT_VISIT_NOT_A_GAME,
  TTT_VISIT_NEWER,
  TTT_VISIT_LOST,
  TTT_VISIT_BROKEN,
  TTT_N_VISIT_STAGES,
} TttVisitStage;

enum
{
  TTT_TICK_MS = 1000,
};

/* Fills in what is kept of the games with the friend who has @network_id. */
typedef void (*TttRecallFunc) (gpointer owner,
                               const TttPlayer *me,
                               const char *network_id,
                               TttSavedGames *saved);

#define TTT_TYPE_VISIT (ttt_visit_get_type ())
G_DECLARE_FINAL_TYPE (TttVisit, ttt_visit, TTT, VISIT, GObject)

struct _TttVisit
{
  GObject parent_instance;

  /* Anyone may read these. */
  TttVisitStage stage;
  TttPlayer me;
  TttPlayer friend; /* It has a network id if the match remembers. */
  TttPlayer caller; /* The other side, until there is a match with them */
  TttMatch *match;  /* It is NULL until the guest is accepted. */
  TttRulesId rules; /* Of the invitation */
  char *dialed;     /* The address that a guest called. It is NULL for a host. */
  /* Only a host has these two. */
  GInetAddress *address;
  guint16 port;

  /*< private >*/
  int tick_ms;
  TttRecallFunc recall; /* NULL if this side remembers nobody */
  GObject *owner;
  TttSavedGames own_games;
  TttSavedGames friends_games;
  /* The guest picks the token, and proves itself with it after a break. */
  char token[TTT_RANDOM_ID_LENGTH + 1];
  char callers_token[TTT_RANDOM_ID_LENGTH + 1];
  TttRulesId first_rules; /* Of the match, for a welcome that has to be said again */
  gboolean is_accepted;   /* The caller is, and has yet to say who they are */
  GHashTable *declined;   /* The names and the addresses of declined callers */
  TttPublisher *publisher;
  TttConnection *connection;
  TttListener *listener;
  TttDialer *dialer; /* Only a guest has one */
  gboolean was_discovered;
  guint reconnect_timer;
  int reconnect_ticks;
};

/* @tick_ms is TTT_TICK_MS, except in tests. */
TttVisit *ttt_visit_new (const TttPlayer *me, int tick_ms);

/* Makes it remember friends who do too. The player needs a network id. It keeps a reference to
 * @owner. */
void ttt_visit_set_recall (TttVisit *self, TttRecallFunc recall, gpointer owner);

/* Listens on @address, or on all if that is NULL. A @port of -1 is the usual one or else any that
 * is free, and 0 is any. */
gboolean ttt_visit_invite (
    TttVisit *self, TttRulesId rules, GInetAddress *address, int port, GError **error);

void ttt_visit_answer_caller (TttVisit *self, gboolean accepts);

/* The first takes any bytes that were typed, and the other the addresses of a TttInvitation. */
void ttt_visit_join (TttVisit *self, const char *typed);
void ttt_visit_join_discovered (TttVisit *self, const char *const *addresses);

/* These act on the match. During a break they take effect here, and reach the friend later. */
void ttt_visit_play (TttVisit *self, TttMove move);
void ttt_visit_ask (TttVisit *self, TttVerb verb, TttRulesId rules);
void ttt_visit_answer (TttVisit *self, gboolean accepts);
void ttt_visit_cancel (TttVisit *self);

/* Whether a caller or a request waits for this side's answer. */
gboolean ttt_visit_is_asked (TttVisit *self);

void ttt_visit_leave (TttVisit *self);
gboolean ttt_visit_has_ended (TttVisit *self);
