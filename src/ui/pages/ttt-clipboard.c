#include "ttt-clipboard.h"

#include <glib/gi18n.h>

#include "ttt-notation.h"

#define PASTE "ttt-paste"

/* One paste under way. */
typedef struct
{
  TttPage *page; /* NULL once it is cancelled */
  GInputStream *stream;
  gsize length;
  char text[TTT_NOTATION_MAX_BYTES + 1];
} Paste;

void
ttt_clipboard_copy (TttPage *page)
{
  gboolean is_whole;
  g_autofree char *text =
      ttt_notation_write_for_pasting (ttt_session_get_history (page->session), &is_whole);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (page)), text);
  if (is_whole)
    ttt_toast_show (page->toast, _ ("Game copied."), TTT_TOAST_BRIEF_SECONDS);
  else
    ttt_toast_show (page->toast, _ ("This game is so long that only its latest moves were copied."),
                    TTT_TOAST_LONG_SECONDS);
}

/* Returns what to tell the player. */
static char *
load_take (TttSession *session, TttHistory *history)
{
  const char *rules = _ (ttt_position_get_rules (ttt_history_get_position (history))->name);
  int n_moves = ttt_history_get_length (history);
  const TttHistory *own = ttt_session_get_history (session);
  gboolean is_another = ttt_history_get_cursor (own) > 0 &&
                        !ttt_history_begins_with (history, own) &&
                        !ttt_history_begins_with (own, history);
  int n_new = ttt_session_continue (session, history);

  if (n_new < 0)
    {
      ttt_session_paste_take (session, history);
      if (is_another)
        return g_strdup_printf (
            /* Translators: %1$s is a rule set, such as Classic. */
            ngettext ("That is another game. Pasted: %1$s, %2$d move.",
                      "That is another game. Pasted: %1$s, %2$d moves.", n_moves),
            rules, n_moves);
      return g_strdup_printf (
          /* Translators: %1$s is a rule set, such as Classic. */
          ngettext ("Game pasted: %1$s, %2$d move.", "Game pasted: %1$s, %2$d moves.", n_moves),
          rules, n_moves);
    }
  ttt_history_free (history);
  if (n_new == 0)
    return g_strdup (_ ("That is this game, with no new move."));
  return g_strdup_printf (ngettext ("%d new move pasted.", "%d new moves pasted.", n_new), n_new);
}

static void
load_text (TttPage *page, const char *text, gsize length)
{
  g_autoptr (GError) error = NULL;
  TttHistory *history = ttt_notation_read_pasted (
      text, length, ttt_session_get_pairing (page->session).rules, &error);
  g_autofree char *message = history == NULL
                                 /* Translators: %s is the reason in whole sentences, such as “Move
                                    2: that square is taken.” */
                                 ? g_strdup_printf (_ ("Nothing was pasted. %s"), error->message)
                                 : load_take (page->session, history);

  ttt_toast_show (page->toast, message,
                  error != NULL ? TTT_TOAST_LONG_SECONDS : TTT_TOAST_BRIEF_SECONDS);
}

static void
finish_take (Paste *paste)
{
  /* On X11, GTK goes on fetching and keeping the rest even when the stream is closed. */
  if (paste->stream != NULL)
    {
      g_signal_handlers_disconnect_by_data (gdk_display_get_default (), paste->stream);
      g_input_stream_close (paste->stream, NULL, NULL);
    }
  if (paste->page != NULL)
    {
      g_object_set_data (G_OBJECT (paste->page), PASTE, NULL);
      load_text (paste->page, paste->text, paste->length);
    }
  g_clear_object (&paste->stream);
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

/* The high priority has each piece read before GTK fetches the next, so that a huge text is cut off
 * early. A cancelled paste reads on, or the program that sends the text would wait for ever. */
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
ttt_clipboard_paste (TttPage *page)
{
  const char *types[] = { "text/plain;charset=utf-8", "text/plain", NULL };
  Paste *paste = g_new0 (Paste, 1);

  ttt_clipboard_cancel_paste (page);
  paste->page = page;
  g_object_set_data (G_OBJECT (page), PASTE, paste);
  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (page)), types, G_PRIORITY_HIGH,
                            NULL, on_opened, paste);
}

void
ttt_clipboard_cancel_paste (TttPage *page)
{
  Paste *paste = g_object_steal_data (G_OBJECT (page), PASTE);

  if (paste != NULL)
    paste->page = NULL;
}
