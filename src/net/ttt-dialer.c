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
on_dialed (GObject *source, GAsyncResult *result, gpointer data)
{
  TttDialer *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocketConnection) connection = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (connection == NULL)
    self->next = (self->next + 1) % g_strv_length (self->addresses);
  if (connection != NULL || (self->next == 0 && g_get_monotonic_time () > self->deadline))
    self->done (self->owner, connection, error);
  else
    dial_soon (self);
}

/* GLib 2.74's asynchronous connect leaks each call that takes over 250 ms to fail, as they do
 * while a cable is out. The blocking one does not. */
static void
connect_in_thread (GTask *task, gpointer source, gpointer address, GCancellable *cancellable)
{
  g_autoptr (GSocketClient) client =
      g_object_new (G_TYPE_SOCKET_CLIENT, "enable-proxy", FALSE, "timeout", ATTEMPT_SECONDS, NULL);
  GError *error = NULL;
  GSocketConnection *connection =
      g_socket_client_connect_to_host (client, address, TTT_USUAL_PORT, cancellable, &error);

  if (connection != NULL)
    g_task_return_pointer (task, connection, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
dial (gpointer data)
{
  TttDialer *self = data;
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, on_dialed, self);

  self->timer = 0;
  g_task_set_task_data (task, g_strdup (self->addresses[self->next]), g_free);
  g_task_run_in_thread (task, connect_in_thread);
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
