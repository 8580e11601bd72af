#include "wire.h"

#include "support.h"

int wire_tick_ms = 100;

static GSocketAddress *
new_loopback (guint16 port)
{
  return g_inet_socket_address_new_from_string ("127.0.0.1", port);
}

static TttVisit *
new_visit (const char *name)
{
  TttPlayer me = { .picture = ttt_animal_find ("frog") };

  ttt_player_set_name (&me, name);
  return ttt_visit_new (&me, wire_tick_ms);
}

TttVisit *
start_host (const char *name, TttRulesId rules)
{
  g_autoptr (GInetAddress) loopback = g_inet_address_new_loopback (G_SOCKET_FAMILY_IPV4);
  TttVisit *visit = new_visit (name);

  ck_assert (ttt_visit_invite (visit, rules, loopback, 0, NULL));
  return visit;
}

TttVisit *
start_guest (const char *name, guint16 port)
{
  g_autofree char *address = g_strdup_printf ("127.0.0.1:%u", port);
  TttVisit *visit = new_visit (name);

  ttt_visit_join (visit, address);
  return visit;
}

static GSocket *
new_socket (void)
{
  return g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
}

void
wire_send (GSocket *socket, const char *text)
{
  g_socket_send (socket, text, strlen (text), NULL, NULL);
}

GSocket *
wire_dial (guint16 port, const char *text)
{
  g_autoptr (GSocketAddress) address = new_loopback (port);
  g_autoptr (GSocket) socket = new_socket ();

  if (!g_socket_connect (socket, address, NULL, NULL))
    return NULL;
  wire_send (socket, text);
  return g_steal_pointer (&socket);
}

GSocket *
wire_listen (guint16 *port)
{
  g_autoptr (GSocketAddress) address = new_loopback (0);
  g_autoptr (GSocketAddress) bound = NULL;
  GSocket *socket = new_socket ();

  ck_assert (g_socket_bind (socket, address, TRUE, NULL) && g_socket_listen (socket, NULL));
  bound = g_socket_get_local_address (socket, NULL);
  *port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (bound));
  return socket;
}

static GSource *
watch (GSocket *socket, GSocketSourceFunc callback, gpointer data)
{
  GSource *source = g_socket_create_source (socket, G_IO_IN, NULL);

  g_source_set_callback (source, G_SOURCE_FUNC (callback), data, NULL);
  g_source_attach (source, NULL);
  g_source_unref (source);
  return source;
}

static gboolean
on_ready (GSocket *socket, GIOCondition condition, gpointer flag)
{
  raise_flag (flag);
  return G_SOURCE_REMOVE;
}

static void
wait_for_input (GSocket *socket)
{
  gboolean is_ready = FALSE;

  watch (socket, on_ready, &is_ready);
  wait_until (is_ready);
}

GSocket *
wire_accept (GSocket *listener)
{
  wait_for_input (listener);
  return g_socket_accept (listener, NULL, NULL);
}

char *
wire_drain (GSocket *socket)
{
  GString *text = g_string_new (NULL);
  char piece[256];

  for (gssize length = 1; length > 0; g_string_append_len (text, piece, MAX (length, 0)))
    {
      wait_for_input (socket);
      length = g_socket_receive (socket, piece, sizeof piece, NULL, NULL);
    }
  return g_string_free (text, FALSE);
}

struct _Cable
{
  guint16 to_port;
  int lines_left;
  gboolean is_pulled;
  GSource *listening;
  GSocket *ends[2];
  GSource *readers[2];
  GString *lines[2];
};

static void
cut (Cable *self)
{
  for (int i = 0; i < 2; i++)
    {
      g_clear_pointer (&self->readers[i], g_source_destroy);
      g_clear_object (&self->ends[i]);
      g_string_truncate (self->lines[i], 0);
    }
}

static gboolean
relay (GSocket *socket, GIOCondition condition, gpointer data)
{
  Cable *self = data;
  int from = socket == self->ends[1];
  GString *line = self->lines[from];
  char c;

  if (g_socket_receive (socket, &c, 1, NULL, NULL) != 1)
    cut (self);
  else if (g_string_append_c (line, c) != NULL && c == '\n')
    {
      if (!g_str_has_prefix (line->str, "ping") && --self->lines_left == 0)
        cut (self);
      else if (!self->is_pulled)
        wire_send (self->ends[!from], line->str);
      g_string_truncate (line, 0);
    }
  return G_SOURCE_CONTINUE;
}

static gboolean
on_call (GSocket *listener, GIOCondition condition, gpointer data)
{
  Cable *self = data;

  cut (self);
  self->ends[0] = g_socket_accept (listener, NULL, NULL);
  self->ends[1] = self->is_pulled ? NULL : wire_dial (self->to_port, "");
  if (self->ends[1] == NULL)
    cut (self);
  for (int i = 0; i < 2 && self->ends[i] != NULL; i++)
    self->readers[i] = watch (self->ends[i], relay, self);
  return G_SOURCE_CONTINUE;
}

Cable *
cable_new (guint16 to_port, int cut_at, guint16 *own_port)
{
  g_autoptr (GSocket) listener = wire_listen (own_port);
  Cable *self = g_new (Cable, 1);

  *self = (Cable){ to_port, cut_at, .listening = watch (listener, on_call, self),
                   .lines = { g_string_new (NULL), g_string_new (NULL) } };
  return self;
}

void
cable_free (Cable *self)
{
  cut (self);
  g_source_destroy (self->listening);
  for (int i = 0; i < 2; i++)
    g_string_free (self->lines[i], TRUE);
  g_free (self);
}

gboolean
cable_has_cut (Cable *self)
{
  return self->lines_left <= 0;
}

void
cable_pull (Cable *self, gboolean is_pulled)
{
  self->is_pulled = is_pulled;
}
