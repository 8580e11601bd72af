/* A connection of its own to Avahi, if that runs. Closing it withdraws all that was asked of Avahi.
 */
#pragma once

#include <gio/gio.h>

#define TTT_SERVICE_TYPE "_tictactoe._tcp"

typedef struct _TttAvahi TttAvahi;

typedef struct
{
  /* Avahi is there, or is not. It has forgotten any earlier calls. */
  void (*on_presence) (gpointer owner, gboolean is_there);
  /* @name is as in “Server.StateChanged”. */
  void (*on_signal) (gpointer owner, const char *name, GVariant *parameters);
  gpointer owner;
} TttAvahiListener;

typedef void (*TttAvahiReply) (gpointer owner, GVariant *reply);

TttAvahi *ttt_avahi_new (TttAvahiListener listener);
void ttt_avahi_free (TttAvahi *self);

/* Calls the server, or if @group is not NULL, the entry group at that path. @on_reply may be NULL,
 * and is not called after a failure. */
void ttt_avahi_call (TttAvahi *self,
                     const char *group,
                     const char *method,
                     GVariant *parameters,
                     const char *reply_type,
                     TttAvahiReply on_reply);
