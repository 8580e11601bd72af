#include "ttt-dialer.h"

#include "ttt-address.h"

enum
{
  ATTEMPT_SECONDS = 3,
  /* The host may be just about to listen. */
  PATIENCE_SECONDS = 2,
  ATTEMPTS_A_SECOND = 4,
};

struct _TttDialer
{
  GStrv addresses;
  int second;
  TttDialerFunc done;
  gpointer owner;
  GCancellable *cancellable;
  gint64 deadline;
  guint timer;
  guint next;
};

static void dial (gpointer data);

static void
dial_soon (TttDialer *self)
{
  self->timer = g_timeout_add_once (self->second / ATTEMPTS_A_SECOND, dial, self);
}

static void
on_dialed (GObject *client, GAsyncResult *result, gpointer data)
{
  TttDialer *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocketConnection) connection =
      g_socket_client_connect_to_host_finish (G_SOCKET_CLIENT (client), result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (connection == NULL)
    self->next = (self->next + 1) % g_strv_length (self->addresses);
  if (connection != NULL || (self->next == 0 && g_get_monotonic_time () > self->deadline))
    self->done (self->owner, connection, error);
  else
    dial_soon (self);
}

static void
dial (gpointer data)
{
  TttDialer *self = data;
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, "timeout", ATTEMPT_SECONDS, NULL);

  self->timer = 0;
  g_socket_client_connect_to_host_async (client, self->addresses[self->next], TTT_USUAL_PORT,
                                         self->cancellable, on_dialed, self);
}

TttDialer *
ttt_dialer_new (const char *const *addresses, int second, TttDialerFunc done, gpointer owner)
{
  TttDialer *self = g_new (TttDialer, 1);

  *self =
      (TttDialer){ g_strdupv ((char **) addresses),
                   second,
                   done,
                   owner,
                   g_cancellable_new (),
                   g_get_monotonic_time () + PATIENCE_SECONDS * second * G_TIME_SPAN_MILLISECOND };
  dial (self);
  return self;
}

void
ttt_dialer_free (TttDialer *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_strfreev (self->addresses);
  g_free (self);
}

void
ttt_dialer_redial (TttDialer *self)
{
  self->deadline = G_MAXINT64;
  dial_soon (self);
}
