#include "config.h"

#include "ttt-sound.h"

#include "ttt-paths.h"

#if HAVE_GSOUND

#include <gsound.h>

/* A sound that had to wait longer would no longer go with what is on the screen. */
static const gint64 MAX_DELAY = 500 * G_TIME_SPAN_MILLISECOND;

typedef struct
{
  const char *name;
  gint64 time;
} Request;

/* A sound server that has hung holds this thread for ever, so nothing ever waits for it. */
static void
play_in_thread (gpointer data, gpointer unused)
{
  static GSoundContext *context;
  g_autofree Request *request = data;
  g_autofree char *folder = ttt_paths_find_sounds ();
  g_autofree char *path = g_strdup_printf ("%s/%s.wav", folder, request->name);

  /* A context stays silent once its server has gone, so one that fails gives way to a new one. */
  for (int i = 0; i < 2 && g_get_monotonic_time () - request->time < MAX_DELAY; i++)
    {
      if (context == NULL)
        context = gsound_context_new (NULL, NULL);
      if (context == NULL ||
          gsound_context_play_simple (context, NULL, NULL, GSOUND_ATTR_MEDIA_FILENAME, path,
                                      GSOUND_ATTR_MEDIA_ROLE, "game", NULL))
        return;
      g_clear_object (&context);
    }
}

void
ttt_sound_play (const char *name)
{
  static GThreadPool *pool;
  Request request = { name, g_get_monotonic_time () };
  g_autoptr (GVariant) is_on =
      g_action_group_get_action_state (G_ACTION_GROUP (g_application_get_default ()), "sound");

  if (!g_variant_get_boolean (is_on))
    return;
  if (pool == NULL)
    pool = g_thread_pool_new (play_in_thread, NULL, 1, TRUE, NULL);
  g_thread_pool_push (pool, g_memdup2 (&request, sizeof request), NULL);
}

#else

void
ttt_sound_play (const char *name)
{
}

#endif

void
ttt_sound_play_move (const TttPosition *position, TttEnding ending)
{
  static const char *const endings[] = {
    [TTT_ENDING_TRIUMPH] = "win", [TTT_ENDING_DEFEAT] = "loss", [TTT_ENDING_DRAW] = "draw"
  };
  int board = ttt_move_board (ttt_position_get_last_move (position));

  if (ending != TTT_ENDING_NONE)
    ttt_sound_play (endings[ending]);
  else if (ttt_position_get_board_owner (position, board) != TTT_MARK_NONE)
    ttt_sound_play ("board");
  else
    ttt_sound_play (position->turn == TTT_MARK_O ? "move-x" : "move-o");
}
