#include "profile-fixture.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#include "ttt-upgrade.h"

char *folder;
TttHousehold *household;

void
make_folder (void)
{
  folder = g_dir_make_tmp (NULL, NULL);
}

void
remove_tree (const char *path)
{
  g_autoptr (GDir) dir = g_remove (path) != 0 ? g_dir_open (path, 0, NULL) : NULL;

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      remove_tree (child);
    }
  g_rmdir (path);
}

void
remove_folder (void)
{
  remove_tree (folder);
  g_clear_pointer (&folder, g_free);
}

void
copy_into_folder (const char *original)
{
  ck_assert (g_spawn_sync (original, (char **) (const char *[]){ "cp", "-R", ".", folder, NULL },
                           NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, NULL, NULL, NULL, NULL));
}

void
launch_with_settings (gboolean has_settings, gboolean computer, TttLevel level)
{
  set_up_game ();
  g_object_set (session, "computer", computer, "level", level, NULL);
  household = ttt_household_new (folder);
  ttt_upgrade (household);
  ttt_session_resume (session, household, has_settings, has_settings && level != TTT_LEVEL_MEDIUM);
  g_object_unref (household);
}

void
launch (void)
{
  launch_with_settings (TRUE, FALSE, TTT_LEVEL_MEDIUM);
}

void
quit (const char *pattern)
{
  g_autofree char *losses = NULL;

  ttt_household_close (household);
  losses = ttt_household_steal_losses (household);
  ck_assert_msg (g_pattern_match_simple (pattern, losses != NULL ? losses : ""), "Told: %s",
                 losses);
  ck_assert_pstr_eq (ttt_household_get_failure (household), NULL);
  tear_down_game ();
}

void
restart (void)
{
  quit ("");
  launch_with_settings (FALSE, TRUE, TTT_LEVEL_MEDIUM);
}

TttPlayerId
add_player (const char *name)
{
  TttPlayer player = ttt_household_draft (household);

  ck_assert_ptr_null (ttt_roster_try_name (household->roster, &player, name));
  ttt_household_put (household, player);
  return player.id;
}

void
seat (TttPlayerId home, TttPlayerId away)
{
  ttt_session_seat (session, TTT_CARD_FIRST, home);
  ttt_session_seat (session, TTT_CARD_SECOND, away);
}

void
assert_seats (TttPlayerId home, TttPlayerId away, gboolean has_computer)
{
  const TttPlayer *rival = ttt_session_get_player (session, TTT_CARD_SECOND);

  ck_assert_uint_eq (ttt_session_get_player (session, TTT_CARD_FIRST)->id, home);
  ck_assert_uint_eq (rival != NULL ? rival->id : TTT_GUEST, away);
  ck_assert_int_eq (ttt_pairing_has_computer (ttt_session_get_pairing (session)), has_computer);
}

int
count_listed (void)
{
  return (int) household->profile->past_games->finished->len;
}

TttPastGame *
get_listed (int index)
{
  ck_assert_int_lt (index, count_listed ());
  return household->profile->past_games->finished->pdata[index];
}

TttPastGames *
get_list (TttPlayerId id)
{
  return ttt_household_get_profile (household, id)->past_games;
}

char *
write_state (void)
{
  return ttt_store_serialize (household->store);
}

char *
get_path (const char *name)
{
  return g_build_filename (folder, name, NULL);
}

char *
read_file (const char *name)
{
  g_autofree char *path = get_path (name);
  char *text = NULL;

  return g_file_get_contents (path, &text, NULL, NULL) ? text : g_strdup ("");
}

void
write_file (const char *name, const char *text)
{
  g_autofree char *path = get_path (name);

  ck_assert (g_file_set_contents (path, text, -1, NULL));
}

/* A limit on file size fails a write as a full disk does, even for root. Check's own assertions
 * write to a file too, so a test can only require() meanwhile. */
void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = is_full ? 16 : limit.rlim_max;
  setrlimit (RLIMIT_FSIZE, &limit);
}
