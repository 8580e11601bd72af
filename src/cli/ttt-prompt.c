#include "ttt-prompt.h"

#include <glib-unix.h>
#include <stdio.h>
#include <unistd.h>

#include "ttt-entry.h"

/* Half a line is kept for the next question. */
static GString *line;
static gboolean is_whole;

static gboolean
read_byte (int descriptor, GIOCondition condition, gpointer is_at_end)
{
  char c = '\n';

  *(gboolean *) is_at_end = read (descriptor, &c, 1) != 1 && line->len == 0;
  is_whole = c == '\n';
  if (!is_whole && line->len <= TTT_ENTRY_MAX_BYTES)
    g_string_append_c (line, c);
  return G_SOURCE_CONTINUE;
}

char *
ttt_prompt_ask (const char *question, const gboolean *is_moot, gboolean *is_at_end)
{
  /* Behind the network, so that a line is not taken for a question that no longer stands. */
  guint watch = g_unix_fd_add_full (G_PRIORITY_LOW, STDIN_FILENO, G_IO_IN | G_IO_HUP, read_byte,
                                    is_at_end, NULL);
  g_autoptr (GString) whole = NULL;

  if (line == NULL)
    line = g_string_new (NULL);
  printf ("%s ", question);
  fflush (stdout);
  for (is_whole = *is_at_end = FALSE; !is_whole && !*is_moot;)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (watch);
  whole = is_whole && !*is_at_end ? g_steal_pointer (&line) : NULL;
  /* Only a terminal echoes the Enter key that ends the prompt's line. */
  if (whole == NULL || !isatty (STDIN_FILENO))
    putchar ('\n');
  return whole != NULL ? ttt_entry_tidy (whole) : NULL;
}
