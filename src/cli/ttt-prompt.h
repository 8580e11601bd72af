/* Asks for a line while the main context runs. It reads no byte beyond that line, and none while it
 * has no question. */
#pragma once

#include <glib.h>

/* Shows @question, and waits until it is answered or *@is_moot is set. Returns the tidied entry, or
 * else NULL. At the end of the input it also sets *@is_at_end. */
char *ttt_prompt_ask (const char *question, const gboolean *is_moot, gboolean *is_at_end);
