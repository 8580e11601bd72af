#include "ttt-clipboard.h"

#include <glib/gi18n.h>
#include <string.h>

#include "ttt-notation.h"

enum
{
  BRIEF_SECONDS = 2,
  ERROR_SECONDS = 10,
};

void
ttt_clipboard_copy (TttWindow *window)
{
  const TttHistory *history = ttt_game_get_history (ttt_window_get_game (window));
  g_autofree char *text = ttt_notation_write (history, ttt_history_get_cursor (history));

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  ttt_window_notify (window, _ ("Game copied."), BRIEF_SECONDS);
}

static void
paste_text (TttWindow *window, const char *text)
{
  g_autoptr (GError) error = NULL;
  TttHistory *history = ttt_notation_read (text, strlen (text), &error);
  g_autofree char *message = NULL;

  if (history != NULL)
    {
      ttt_window_notify (window, NULL, 0);
      ttt_game_paste_take (ttt_window_get_game (window), history);
      return;
    }
  /* Translators: %s is the reason, such as “Move 2: that square is taken”. */
  message = g_strdup_printf (_ ("That game cannot be pasted. %s."), error->message);
  ttt_window_notify (window, message, ERROR_SECONDS);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (TttWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_realized (GTK_WIDGET (window)))
    return;
  if (text != NULL)
    paste_text (window, text);
  else
    ttt_window_notify (window, _ ("There is no text to paste."), ERROR_SECONDS);
}

void
ttt_clipboard_paste (TttWindow *window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (window)), NULL,
                                 on_clipboard_read, g_object_ref (window));
}
