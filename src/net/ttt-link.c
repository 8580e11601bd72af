#include "ttt-link.h"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>

enum
{
  MAX_LINE_BYTES = 1024,
  MAX_LINES_A_SECOND = 50,
  GREETING_SECONDS = 5,
  SILENCE_SECONDS = 9,
};

struct _TttLink
{
  GSocketConnection *connection; /* NULL once it is freed */
  GSource *reader;
  guint ticker;
  TttLinkFunc hear;
  gpointer owner;
  int count;

  char buffer[MAX_LINE_BYTES + 1];
  gsize length;
  gboolean is_greeted;
  int seconds_left;
  int n_lines; /* Since the last tick or the last line sent */
};

static GSocket *
get_socket (TttLink *self)
{
  return g_socket_connection_get_socket (self->connection);
}

static void
take_line (TttLink *self, const char *line)
{
  TttMessage message;

  if (++self->n_lines > MAX_LINES_A_SECOND || !ttt_message_read (line, &message) ||
      self->is_greeted == (message.verb == TTT_VERB_VERSION))
    {
      self->hear (self->owner, self, NULL);
      return;
    }
  if (self->is_greeted && message.verb != TTT_VERB_UNKNOWN)
    self->seconds_left = SILENCE_SECONDS;
  self->is_greeted = TRUE;
  if (message.verb != TTT_VERB_VERSION || message.count != TTT_PROTOCOL_VERSION)
    self->hear (self->owner, self, &message);
}

static gboolean
on_readable (GSocket *socket, GIOCondition condition, gpointer data)
{
  TttLink *self = g_rc_box_acquire (data);
  g_autoptr (GError) error = NULL;
  gssize n_read = g_socket_receive (socket, self->buffer + self->length,
                                    sizeof self->buffer - self->length, NULL, &error);
  gboolean is_dead = n_read <= 0 && !g_error_matches (error, G_IO_ERROR, G_IO_ERROR_WOULD_BLOCK);

  self->length += MAX (n_read, 0);
  for (char *end;
       self->connection != NULL && (end = memchr (self->buffer, '\n', self->length)) != NULL;)
    {
      *end++ = '\0';
      take_line (self, self->buffer);
      self->length -= end - self->buffer;
      memmove (self->buffer, end, self->length);
    }
  if (self->connection != NULL && (is_dead || self->length == sizeof self->buffer))
    self->hear (self->owner, self, NULL);
  g_rc_box_release (self);
  return G_SOURCE_CONTINUE;
}

/* Ticks are counted, not the clock, so that a pause of our own is not held against the other end.
 */
static gboolean
on_tick (gpointer data)
{
  TttLink *self = data;

  self->n_lines = 0;
  if (--self->seconds_left == 0)
    self->hear (self->owner, self, NULL);
  else if (self->is_greeted)
    ttt_link_send (self, &(TttMessage){ TTT_VERB_PING, .count = self->count });
  return G_SOURCE_CONTINUE;
}

TttLink *
ttt_link_new (GSocketConnection *connection, int second)
{
  TttLink *self = g_rc_box_new0 (TttLink);

  self->connection = g_object_ref (connection);
  self->seconds_left = GREETING_SECONDS;
  g_object_set (get_socket (self), "blocking", FALSE, "timeout", 0, NULL);
  g_socket_set_option (get_socket (self), IPPROTO_TCP, TCP_NODELAY, 1, NULL);
  self->reader = g_socket_create_source (get_socket (self), G_IO_IN, NULL);
  g_source_set_callback (self->reader, G_SOURCE_FUNC (on_readable), self, NULL);
  g_source_attach (self->reader, NULL);
  self->ticker = g_timeout_add (second, on_tick, self);
  ttt_link_send (self, &(TttMessage){ TTT_VERB_VERSION, .count = TTT_PROTOCOL_VERSION });
  return self;
}

void
ttt_link_free (TttLink *self)
{
  g_source_remove (self->ticker);
  g_source_destroy (self->reader);
  g_source_unref (self->reader);
  g_io_stream_close (G_IO_STREAM (self->connection), NULL, NULL);
  g_clear_object (&self->connection);
  g_rc_box_release (self);
}

void
ttt_link_listen (TttLink *self, TttLinkFunc hear, gpointer owner)
{
  self->hear = hear;
  self->owner = owner;
}

void
ttt_link_send (TttLink *self, const TttMessage *message)
{
  g_autofree char *line = ttt_message_write (message);

  /* Quick answers to quick moves are no flood. */
  self->n_lines = 0;
  /* The lines are so few that the system's buffer is full only if nobody reads them. The reader
   * then meets the end, after whatever has already come. */
  if (g_socket_send (get_socket (self), line, strlen (line), NULL, NULL) != (gssize) strlen (line))
    g_socket_shutdown (get_socket (self), TRUE, TRUE, NULL);
}

void
ttt_link_close (TttLink *self, TttVerb verb)
{
  ttt_link_send (self, &(TttMessage){ verb });
  ttt_link_free (self);
}

void
ttt_link_set_count (TttLink *self, int count)
{
  self->count = count;
}

gboolean
ttt_link_is_greeted (TttLink *self)
{
  return self->is_greeted;
}
