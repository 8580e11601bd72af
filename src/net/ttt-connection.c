#include "ttt-connection.h"

#include <glib-unix.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>

#include "ttt-address.h"

enum
{
  MAX_LINES_PER_TICK = 50,
  GREETING_TICKS = 5,
  SILENCE_TICKS = 9,
  MAX_CALLERS = 4,
  /* The dialer keeps trying this long, because the host may be just about to listen. */
  DIAL_TICKS = 2,
  ATTEMPTS_PER_TICK = 4,
  ATTEMPT_SECONDS = 3,
};

static void
handle_line (TttConnection *self, const char *line)
{
  TttMessage message;

  /* The version must come first, and only once. */
  if (++self->n_lines > MAX_LINES_PER_TICK || !ttt_message_read (line, &message) ||
      self->is_greeted == (message.verb == TTT_VERB_VERSION))
    {
      self->on_message (self->owner, self, NULL);
      return;
    }
  if (message.verb == TTT_VERB_REMEMBER)
    {
      self->remembers = TRUE;
      return;
    }
  if (self->is_greeted && message.verb != TTT_VERB_UNKNOWN)
    self->ticks_left = SILENCE_TICKS;
  self->is_greeted = TRUE;
  if (message.verb != TTT_VERB_VERSION || message.count != TTT_PROTOCOL_VERSION)
    self->on_message (self->owner, self, &message);
}

static gboolean
on_readable (int fd, GIOCondition condition, gpointer data)
{
  TttConnection *self = g_rc_box_acquire (data);
  GSocket *socket = g_socket_connection_get_socket (self->stream);
  g_autoptr (GError) error = NULL;
  gssize n_read = g_socket_receive (socket, self->buffer + self->length,
                                    sizeof self->buffer - self->length, NULL, &error);
  gboolean is_dead = n_read <= 0 && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);

  self->length += MAX (n_read, 0);
  for (char *end;
       self->stream != NULL && (end = memchr (self->buffer, '\n', self->length)) != NULL;)
    {
      *end++ = '\0';
      handle_line (self, self->buffer);
      self->length -= end - self->buffer;
      memmove (self->buffer, end, self->length);
    }
  if (self->stream != NULL && (is_dead || self->length == sizeof self->buffer))
    self->on_message (self->owner, self, NULL);
  g_rc_box_release (self);
  return G_SOURCE_CONTINUE;
}

/* Ticks are counted, not the clock, so that a pause of our own is not held against the other end.
 */
static gboolean
on_tick (gpointer data)
{
  TttConnection *self = data;

  self->n_lines = 0;
  if (--self->ticks_left == 0)
    self->on_message (self->owner, self, NULL);
  else if (self->is_greeted)
    ttt_connection_send (self, &(TttMessage){ TTT_VERB_PING, .count = self->n_received });
  return G_SOURCE_CONTINUE;
}

static TttConnection *
open_connection (GSocketConnection *stream, int tick_ms)
{
  TttConnection *self = g_rc_box_new0 (TttConnection);
  GSocket *socket = g_socket_connection_get_socket (stream);
  g_autoptr (GSocketAddress) remote = g_socket_connection_get_remote_address (stream, NULL);

  self->host = remote != NULL ? g_inet_address_to_string (g_inet_socket_address_get_address (
                                    G_INET_SOCKET_ADDRESS (remote)))
                              : g_strdup ("");
  self->stream = g_object_ref (stream);
  self->ticks_left = GREETING_TICKS;
  g_object_set (socket, "blocking", FALSE, "timeout", 0, NULL);
  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, 1, NULL);
  self->reader = g_unix_fd_add (g_socket_get_fd (socket), G_IO_IN, on_readable, self);
  self->ticker = g_timeout_add (tick_ms, on_tick, self);
  ttt_connection_send (self, &(TttMessage){ TTT_VERB_VERSION, .count = TTT_PROTOCOL_VERSION });
  return self;
}

void
ttt_connection_free (TttConnection *self)
{
  g_source_remove (self->ticker);
  g_source_remove (self->reader);
  g_io_stream_close (G_IO_STREAM (self->stream), NULL, NULL);
  g_clear_object (&self->stream);
  g_free (self->host);
  g_rc_box_release (self);
}

void
ttt_connection_set_handler (TttConnection *self, TttConnectionFunc on_message, gpointer owner)
{
  self->on_message = on_message;
  self->owner = owner;
}

void
ttt_connection_send (TttConnection *self, const TttMessage *message)
{
  GSocket *socket = g_socket_connection_get_socket (self->stream);
  g_autofree char *line = ttt_message_write (message);

  /* Quick answers to quick moves are no flood. */
  self->n_lines = 0;
  /* The lines are so few that the system's buffer is full only if nobody reads them. The reader
   * then meets the end, after whatever has already come. */
  if (g_socket_send (socket, line, strlen (line), NULL, NULL) != (gssize) strlen (line))
    g_socket_shutdown (socket, TRUE, TRUE, NULL);
}

void
ttt_connection_close (TttConnection *self, TttVerb verb)
{
  ttt_connection_send (self, &(TttMessage){ verb });
  ttt_connection_free (self);
}

struct _TttListener
{
  GSocketService *service;
  int tick_ms;
  TttConnectionFunc on_caller;
  gpointer owner;
  GQueue callers;
};

static void
on_caller_message (gpointer owner, TttConnection *connection, const TttMessage *message)
{
  TttListener *self = owner;

  if (message != NULL && message->verb == TTT_VERB_UNKNOWN)
    return;
  g_queue_remove (&self->callers, connection);
  if (message != NULL && (message->verb == TTT_VERB_HELLO || message->verb == TTT_VERB_RESUME ||
                          message->verb == TTT_VERB_VERSION))
    self->on_caller (self->owner, connection, message);
  else
    ttt_connection_free (connection);
}

static gboolean
on_incoming (TttListener *self, GSocketConnection *stream)
{
  TttConnection *connection = open_connection (stream, self->tick_ms);

  /* The oldest is dropped, so that a few silent callers cannot keep a friend out. */
  if (self->callers.length == MAX_CALLERS)
    ttt_connection_close (g_queue_pop_head (&self->callers), TTT_VERB_BUSY);
  ttt_connection_set_handler (connection, on_caller_message, self);
  g_queue_push_tail (&self->callers, connection);
  return TRUE;
}

/* Returns the port, or 0. */
static guint16
bind_port (GSocketListener *listener, GInetAddress *address, guint16 port, GError **error)
{
  g_autoptr (GSocketAddress) wanted = NULL;
  g_autoptr (GSocketAddress) bound = NULL;

  if (address == NULL && port == 0)
    return g_socket_listener_add_any_inet_port (listener, NULL, error);
  if (address == NULL)
    return g_socket_listener_add_inet_port (listener, port, NULL, error) ? port : 0;
  wanted = g_inet_socket_address_new (address, port);
  if (!g_socket_listener_add_address (listener, wanted, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP,
                                      NULL, &bound, error))
    return 0;
  return g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
}

TttListener *
ttt_listener_new (GInetAddress *address,
                  guint16 *port,
                  int tick_ms,
                  TttConnectionFunc on_caller,
                  gpointer owner,
                  GError **error)
{
  TttListener *self = g_new (TttListener, 1);

  *self = (TttListener){ g_socket_service_new (), tick_ms, on_caller, owner };
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (on_incoming), self);
  *port = bind_port (G_SOCKET_LISTENER (self->service), address, *port, error);
  if (*port == 0)
    g_clear_pointer (&self, ttt_listener_free);
  return self;
}

void
ttt_listener_free (TttListener *self)
{
  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);
  g_queue_clear_full (&self->callers, (GDestroyNotify) ttt_connection_free);
  g_free (self);
}

struct _TttDialer
{
  GStrv addresses;
  int tick_ms;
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
  self->timer = g_timeout_add_once (self->tick_ms / ATTEMPTS_PER_TICK, dial, self);
}

static void
on_dialed (GObject *source, GAsyncResult *result, gpointer data)
{
  TttDialer *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GSocketConnection) stream = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (stream == NULL)
    self->next = (self->next + 1) % g_strv_length (self->addresses);
  if (stream != NULL)
    self->done (self->owner, open_connection (stream, self->tick_ms), NULL);
  else if (self->next == 0 && g_get_monotonic_time () > self->deadline)
    self->done (self->owner, NULL, error);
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
  GSocketConnection *stream =
      g_socket_client_connect_to_host (client, address, TTT_USUAL_PORT, cancellable, &error);

  if (stream != NULL)
    g_task_return_pointer (task, stream, g_object_unref);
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
ttt_dialer_new (const char *const *addresses, int tick_ms, TttDialerFunc done, gpointer owner)
{
  TttDialer *self = g_new (TttDialer, 1);
  gint64 deadline = g_get_monotonic_time () + DIAL_TICKS * tick_ms * G_TIME_SPAN_MILLISECOND;

  *self = (TttDialer){
    g_strdupv ((char **) addresses), tick_ms, done, owner, g_cancellable_new (), deadline
  };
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
