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
  TTT_VISIT_AWAITING_ACCEPT, /* A caller waits for the host's answer */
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

#define TTT_TYPE_VISIT (ttt_visit_get_type ())
G_DECLARE_FINAL_TYPE (TttVisit, ttt_visit, TTT, VISIT, GObject)

struct _TttVisit
{
  GObject parent_instance;

  /* Anyone may read these. */
  TttVisitStage stage;
  TttPlayer friend;
  TttMatch *match; /* It is NULL until the guest is accepted. */
  /* Only a host has these four, which describe its invitation. */
  TttRulesId rules;
  GInetAddress *address;
  guint16 port;
  TttPublisher *publisher;

  /*< private >*/
  TttPlayer me;
  int tick_ms;
  /* The guest picks the token, and proves itself with it after a break. */
  char token[TTT_TOKEN_LENGTH + 1];
  TttConnection *connection;
  TttListener *listener;
  TttDialer *dialer; /* Only a guest has one */
  gboolean was_discovered;
  guint reconnect_timer;
  int reconnect_ticks;
};

/* @tick_ms is TTT_TICK_MS, except in tests. */
TttVisit *ttt_visit_new (const TttPlayer *me, int tick_ms);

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

void ttt_visit_leave (TttVisit *self);
gboolean ttt_visit_has_ended (TttVisit *self);
