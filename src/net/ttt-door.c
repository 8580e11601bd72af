#include "ttt-door.h"

enum
{
  MAX_CALLERS = 4,
};

struct _TttDoor
{
  GSocketService *service;
  guint16 port;
  int second;
  TttLinkFunc on_caller;
  gpointer owner;
  GQueue callers;
};

static void
hear_caller (gpointer owner, TttLink *link, const TttMessage *message)
{
  TttDoor *self = owner;

  if (message != NULL && message->verb == TTT_VERB_UNKNOWN)
    return;
  g_queue_remove (&self->callers, link);
  if (message != NULL && (message->verb == TTT_VERB_HELLO || message->verb == TTT_VERB_RESUME ||
                          message->verb == TTT_VERB_VERSION))
    self->on_caller (self->owner, link, message);
  else
    ttt_link_free (link);
}

static gboolean
on_incoming (TttDoor *self, GSocketConnection *connection)
{
  TttLink *link = ttt_link_new (connection, self->second);

  /* The oldest makes way, or a few silent callers could keep a friend out. */
  if (self->callers.length == MAX_CALLERS)
    ttt_link_close (g_queue_pop_head (&self->callers), TTT_VERB_BUSY);
  ttt_link_listen (link, hear_caller, self);
  g_queue_push_tail (&self->callers, link);
  return TRUE;
}

/* Returns the port, or 0. */
static guint16
start_listening (GSocketListener *listener, GInetAddress *address, guint16 port, GError **error)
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

TttDoor *
ttt_door_open (GInetAddress *address,
               guint16 port,
               int second,
               TttLinkFunc on_caller,
               gpointer owner,
               GError **error)
{
  TttDoor *self = g_new (TttDoor, 1);

  *self = (TttDoor){ g_socket_service_new (), 0, second, on_caller, owner };
  g_signal_connect_swapped (self->service, "incoming", G_CALLBACK (on_incoming), self);
  self->port = start_listening (G_SOCKET_LISTENER (self->service), address, port, error);
  if (self->port == 0)
    g_clear_pointer (&self, ttt_door_free);
  return self;
}

void
ttt_door_free (TttDoor *self)
{
  g_signal_handlers_disconnect_by_data (self->service, self);
  g_socket_service_stop (self->service);
  g_socket_listener_close (G_SOCKET_LISTENER (self->service));
  g_object_unref (self->service);
  g_queue_clear_full (&self->callers, (GDestroyNotify) ttt_link_free);
  g_free (self);
}

guint16
ttt_door_get_port (TttDoor *self)
{
  return self->port;
}
