/* Carries the protocol's lines over TCP, with a heartbeat and limits. A listener makes the host's
 * connections and a dialer the guest's. Nothing here blocks.
 *
 * Time is counted in ticks of @tick_ms, which is a second except in tests. */
#pragma once

#include <gio/gio.h>

#include "ttt-message.h"

enum
{
  TTT_MAX_LINE_BYTES = 1024,
};

typedef struct _TttConnection TttConnection;
typedef struct _TttListener TttListener;
typedef struct _TttDialer TttDialer;

/* @message is NULL once the connection is dead or has broken a limit. The only version that is
 * passed on is one that is not ours. It may free @connection, and in those two cases it must. */
typedef void (*TttConnectionFunc) (gpointer owner,
                                   TttConnection *connection,
                                   const TttMessage *message);

struct _TttConnection
{
  /* Anyone may read these. */
  char *host;          /* The other end's address without its port, or empty if it went at once */
  gboolean is_greeted; /* The other end has shown that it speaks this protocol */
  gboolean remembers;  /* It has said that it remembers friends */

  int n_received; /* The owner sets how many numbered lines the heartbeat acknowledges. */

  /*< private >*/
  GSocketConnection *stream; /* It is NULL once the connection is freed. */
  guint reader;
  guint ticker;
  TttConnectionFunc on_message;
  gpointer owner;
  char buffer[TTT_MAX_LINE_BYTES + 1];
  gsize length;
  int ticks_left;
  int n_lines; /* Each tick and each line sent resets this. */
};

void ttt_connection_free (TttConnection *self);
void ttt_connection_set_handler (TttConnection *self, TttConnectionFunc on_message, gpointer owner);
void ttt_connection_send (TttConnection *self, const TttMessage *message);

/* Sends one last verb, and frees the connection. */
void ttt_connection_close (TttConnection *self, TttVerb verb);

/* Listens on every address if @address is NULL, and on any free port if *@port is 0, which it then
 * sets. It keeps each caller until its hello, its resume or a foreign version comes. @on_caller
 * then takes the connection, and may free the listener. */
TttListener *ttt_listener_new (GInetAddress *address,
                               guint16 *port,
                               int tick_ms,
                               TttConnectionFunc on_caller,
                               gpointer owner,
                               GError **error);
void ttt_listener_free (TttListener *self);

/* Either @connection or @error is NULL. It takes the connection, and may free the dialer. */
typedef void (*TttDialerFunc) (gpointer owner, TttConnection *connection, const GError *error);

/* Tries @addresses in turn until one answers, and gives up after a few ticks. Each is as
 * ttt_address_read() gives it. */
TttDialer *
ttt_dialer_new (const char *const *addresses, int tick_ms, TttDialerFunc done, gpointer owner);
void ttt_dialer_free (TttDialer *self);

/* Starts again with the address that answered, and this time never gives up. */
void ttt_dialer_redial (TttDialer *self);
