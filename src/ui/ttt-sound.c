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
} Cue;

/* A sound server that has hung holds this thread for ever, so nothing ever waits for it. */
static void
play_in_thread (gpointer data, gpointer unused)
{
  static GSoundContext *context;
  g_autofree Cue *cue = data;
  g_autofree char *folder = ttt_paths_find_sounds ();
  g_autofree char *path = g_strdup_printf ("%s/%s.wav", folder, cue->name);

  /* A context stays deaf once its server has gone, so one that fails gives way to a new one. */
  for (int i = 0; i < 2 && g_get_monotonic_time () - cue->time < MAX_DELAY; i++)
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

static void
play (GSettings *settings, const char *name)
{
  static GThreadPool *player;
  Cue cue = { name, g_get_monotonic_time () };

  if (!g_settings_get_boolean (settings, "sound"))
    return;
  if (player == NULL)
    player = g_thread_pool_new (play_in_thread, NULL, 1, TRUE, NULL);
  g_thread_pool_push (player, g_memdup2 (&cue, sizeof cue), NULL);
}

#else

static void
play (GSettings *settings, const char *name)
{
}

#endif

static const char *
name_move (const TttPosition *position, TttEnding ending)
{
  static const char *const endings[] = {
    [TTT_ENDING_TRIUMPH] = "win", [TTT_ENDING_DEFEAT] = "loss", [TTT_ENDING_DRAW] = "draw"
  };

  if (ending != TTT_ENDING_NONE)
    return endings[ending];
  if (ttt_position_get_board_owner (
          position, ttt_move_board (ttt_position_get_last_move (position))) != TTT_MARK_NONE)
    return "board";
  return position->turn == TTT_MARK_O ? "move-x" : "move-o";
}

static void
on_game_changed (TttNavigator *navigator, TttChange change, GSettings *settings)
{
  TttSession *session = ttt_navigator_get_session (navigator);

  if (change == TTT_CHANGE_MOVED)
    play (settings,
          name_move (ttt_game_get_position (session->game), ttt_session_get_ending (session)));
}

static void
on_attempt_changed (TttAttempt *attempt, TttAttemptEvent event, GSettings *settings)
{
  const TttAttemptState *state = ttt_attempt_get_state (attempt);

  if (state->stage == TTT_STAGE_SOLVED)
    play (settings, "win");
  else if (event == TTT_ATTEMPT_MOVED)
    play (settings, name_move (&state->shown, TTT_ENDING_NONE));
  else if (event == TTT_ATTEMPT_TAKEN_BACK)
    play (settings, "refusal");
}

static void
on_refused (TttNavigator *navigator, TttRefusal refusal, GSettings *settings)
{
  play (settings, "refusal");
}

void
ttt_sound_follow (TttNavigator *navigator, GSettings *settings)
{
  g_signal_connect_object (navigator, "game-changed", G_CALLBACK (on_game_changed), settings, 0);
  g_signal_connect_object (navigator, "refused", G_CALLBACK (on_refused), settings, 0);
  g_signal_connect_object (ttt_navigator_get_attempt (navigator), "changed",
                           G_CALLBACK (on_attempt_changed), settings, 0);
}
