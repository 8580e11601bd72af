#include "ttt-clipboard.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-notation.h"

enum
{
  BRIEF_SECONDS = 3,
  ERROR_SECONDS = 12,
};

struct _TttClipboard
{
  GObject parent_instance;

  TttSession *session;
  TttToast *toast;
  GCancellable *pasting;
};

G_DEFINE_FINAL_TYPE (TttClipboard, ttt_clipboard, G_TYPE_OBJECT)

/* One paste under way. Once it is cancelled, its owner may be gone. */
typedef struct
{
  TttClipboard *owner;
  GdkDisplay *display;
  GCancellable *cancellable;
  GInputStream *stream;
  gsize length;
  char text[TTT_NOTATION_MAX_BYTES + 1];
} Paste;

static void
cancel_paste (TttClipboard *self)
{
  g_cancellable_cancel (self->pasting);
  g_clear_object (&self->pasting);
}

static void
on_game_changed (TttClipboard *self, TttChange change)
{
  TttMark person = ttt_session_get_person (self->session);
  gboolean computer_moved =
      change == TTT_CHANGE_MOVED && ttt_game_get_position (self->session->game)->turn == person;

  if (computer_moved || change == TTT_CHANGE_OPTIONS)
    return;
  cancel_paste (self);
  ttt_toast_expire (self->toast);
}

static void
ttt_clipboard_finalize (GObject *object)
{
  cancel_paste (TTT_CLIPBOARD (object));
  G_OBJECT_CLASS (ttt_clipboard_parent_class)->finalize (object);
}

static void
ttt_clipboard_class_init (TttClipboardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_clipboard_finalize;
}

static void
ttt_clipboard_init (TttClipboard *self)
{
}

TttClipboard *
ttt_clipboard_new (TttSession *session, TttToast *toast)
{
  TttClipboard *self = g_object_new (TTT_TYPE_CLIPBOARD, NULL);

  self->session = session;
  self->toast = toast;
  g_signal_connect_object (session, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

void
ttt_clipboard_copy (TttClipboard *self, const TttHistory *history)
{
  gboolean is_whole;
  g_autofree char *text = ttt_notation_write_for_pasting (history, &is_whole);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self->toast)), text);
  if (is_whole)
    ttt_toast_show (self->toast, _ ("Game copied."), BRIEF_SECONDS);
  else
    ttt_toast_show (self->toast, _ ("This game is so long that only its latest moves were copied."),
                    ERROR_SECONDS);
}

static void
paste_text (TttClipboard *self, const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  TttHistory *history = ttt_notation_read_pasted (
      text, length, ttt_session_get_pairing (self->session).rules, &error);
  g_autofree char *message = NULL;
  int n_moves;

  if (history == NULL)
    {
      /* Translators: %s is the reason in whole sentences, such as “Move 2: that square is taken.”
       */
      message = g_strdup_printf (_ ("Nothing was pasted. %s"), error->message);
      ttt_toast_show (self->toast, message, ERROR_SECONDS);
      return;
    }

  n_moves = ttt_history_get_length (history);
  message = g_strdup_printf (
      /* Translators: %1$s is a rule set, such as Classic. */
      ngettext ("Game pasted: %1$s, %2$d move.", "Game pasted: %1$s, %2$d moves.", n_moves),
      _ (ttt_position_get_rules (ttt_history_get_position (history))->name), n_moves);
  ttt_game_paste_take (self->session->game, history);
  ttt_toast_show (self->toast, message, BRIEF_SECONDS);
}

static void
finish_take (Paste *paste)
{
  /* On X11, GTK goes on fetching and keeping the rest even when the stream is closed. */
  if (paste->stream != NULL)
    {
      g_signal_handlers_disconnect_by_data (paste->display, paste->stream);
      g_input_stream_close (paste->stream, NULL, NULL);
    }
  if (!g_cancellable_is_cancelled (paste->cancellable))
    paste_text (paste->owner, paste->text, paste->length);
  g_clear_object (&paste->stream);
  g_object_unref (paste->cancellable);
  g_free (paste);
}

static gboolean read_more (gpointer data);

static void
on_read (GObject *stream, GAsyncResult *result, gpointer data)
{
  Paste *paste = data;
  gssize n_read = g_input_stream_read_finish (paste->stream, result, NULL);

  paste->length = n_read < 0 ? 0 : paste->length + n_read;
  /* GTK 4.8 on X11 forgets a read that is started from within this callback. */
  if (n_read > 0 && paste->length < sizeof paste->text)
    g_idle_add_full (G_PRIORITY_HIGH, read_more, paste, NULL);
  else
    finish_take (paste);
}

/* Ahead of the events that bring more. It goes on when cancelled, so as not to strand the sender.
 */
static gboolean
read_more (gpointer data)
{
  Paste *paste = data;

  g_input_stream_read_async (paste->stream, paste->text + paste->length,
                             sizeof paste->text - paste->length, G_PRIORITY_HIGH, NULL, on_read,
                             paste);
  return G_SOURCE_REMOVE;
}

static void
on_opened (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Paste *paste = data;
  const char *type;

  paste->stream = gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, &type, NULL);
  if (paste->stream != NULL)
    g_idle_add_full (G_PRIORITY_HIGH, read_more, paste, NULL);
  else
    finish_take (paste);
}

void
ttt_clipboard_paste (TttClipboard *self)
{
  const char *types[] = { "text/plain;charset=utf-8", "text/plain", NULL };
  GdkClipboard *clipboard = gtk_widget_get_clipboard (GTK_WIDGET (self->toast));
  Paste *paste = g_new (Paste, 1);

  cancel_paste (self);
  self->pasting = g_cancellable_new ();
  paste->owner = self;
  paste->display = gdk_clipboard_get_display (clipboard);
  paste->length = 0;
  paste->cancellable = g_object_ref (self->pasting);
  gdk_clipboard_read_async (clipboard, types, G_PRIORITY_HIGH, NULL, on_opened, paste);
}
