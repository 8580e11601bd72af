/* The text of the state file. */

#include "support.h"

#include "ttt-key-file.h"
#include "ttt-state.h"

#define NETWORK_ID "network-id=00112233445566778899aabbccddeeff\n"
#define SAMPLE "version-3/state.ini"

/* Returns what is saved after reading the first @length bytes of @text. */
static char *
rewrite (const char *text, gsize length, const char **loss)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, length);
  g_autoptr (GKeyFile) file = ttt_key_file_salvage (bytes);
  g_autoptr (TttState) state = ttt_state_new ();
  g_autoptr (TttStore) store = ttt_store_new (&ttt_state_format, state);

  *loss = ttt_state_format.read (state, file);
  return ttt_store_serialize (store);
}

static const char *const harmless_edits[][2] = {
  { "\n", "\n" },
  { "\n", "\r\n" },
  { "\n", " \t\n" },
  { "=", " = " },
  { "[Format]", "\uFEFF[Format]" },
  { "[Table first]", "#\xFF\n[Table first]" },
  { "version=3", "version=?" },
  { "version=3", "version=2" },
  { "[End]", "[Medals]\nclassic=easy;\n[End]" },
  { "[Player 3f2a9c01]", "[Pla" },
  { "[Table 3f2a9c01 first]\n", "" },
  { "[Table 3f2a9c01 first]", "[Table 3f2a9c01 firs]" },
  { "[Game first classic]", "[?]" },
  { "[Replaced first vanishing]", "?" },
  { "owner=3f2a9c01 first", "owner=3f2a9c01 fir" },
  { "owner=3f2a9c01 first", "owner=3f2a9c02 first" },
  { "owner=first\n", "" },
};

START_TEST (it_opens_whole_however_it_is_saved)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autofree char *text = edit (sample, harmless_edits[_i][0], harmless_edits[_i][1]);
  const char *loss;

  assert_text (rewrite (text, strlen (text), &loss), sample);
  ck_assert_pstr_eq (loss, NULL);
}
END_TEST

static const struct
{
  const char *from;
  const char *to;
  const char *lost; /* How the one part that is lost begins */
} damage[] = {
  { "moves=O5 X1", "moves=O5 X5", "[Game 3f2a9c01" },
  { "moves=O5 X1", "moves=O5 \xFF", "[Game 3f2a9c01" },
  { "id=00000004\ncursor=2", "cursor=3", "[Game 3f2a9c01" },
  { "opponent=person\njoined-at=0", "opponent=easy\njoined-at=0", "[Game 3f2a9c01" },
  { "opponent=hard", "opponent=", "[Replaced" },
  { "switched-at=1", "switched", "[Replaced" },
  { "3;1;2;", "3;1;", "classic-medium=" },
  { "3;1;2;", "3;-1;2;", "classic-medium=" },
  { "3;1;2;", "3;1;99999999999;", "classic-medium=" },
  { "classic-medium=", "classic-mediun=", "classic-medium=" },
  { "classic-person=", "classic-person", "classic-person=" },
  { "star=true", "star=ture", "classic-medium-star" },
  { "-now=", "-new=", "classic-medium-now" },
};

START_TEST (a_damaged_part_costs_only_itself)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autofree char *text = edit (sample, damage[_i].from, damage[_i].to);
  gboolean is_game = *damage[_i].lost == '[';
  char *lost = strstr (sample, damage[_i].lost);
  const char *rest = is_game ? strstr (lost, "\n[") + 1 : strchr (lost, '\n') + 1;
  const char *loss;

  memmove (lost, rest, strlen (rest) + 1);
  assert_text (rewrite (text, strlen (text), &loss), sample);
  ck_assert_str_eq (loss, is_game ? "A saved game could not be read. Your scores are safe."
                                  : "A saved score could not be read. Your games are safe.");
}
END_TEST

START_TEST (a_lost_player_gets_a_new_name_and_keeps_their_games)
{
  g_autofree char *sample = read_sample (SAMPLE);
  g_autofree char *text =
      edit (sample, "[Player 3f2a9c01]\nowner=3f2a9c01\nname=Zoë\npicture=owl\n" NETWORK_ID, "");
  g_autofree char *renamed = edit (sample, "Zoë\npicture=owl\n" NETWORK_ID, "Fox\npicture=fox\n");
  const char *loss;

  assert_text (rewrite (text, strlen (text), &loss), renamed);
  ck_assert_str_eq (loss,
                    "A player’s name could not be read. Everyone’s games and stars are safe.");
}
END_TEST

static int
count_kept (const char *sample, const char *saved, const char *sign)
{
  g_auto (GStrv) lines = g_strsplit (sample, "\n", 0);
  int count = 0;

  for (char **line = lines; *line != NULL; line++)
    count += strstr (*line, sign) != NULL && strstr (saved, *line) != NULL;
  return count;
}

/* The first time a byte is replaced, and the second time it is left out. */
START_TEST (no_wrong_byte_costs_more_than_one_game_or_tally)
{
  g_autofree char *sample = read_sample (SAMPLE);
  int n_parts = count_kept (sample, sample, "moves=") + count_kept (sample, sample, ";");

  for (gsize i = strlen ("[Format]\nversion=3"); i < strlen (sample); i++)
    {
      g_autoptr (GString) text = g_string_erase (g_string_new (sample), (gssize) i, 1);
      const char *loss;
      g_autofree char *saved = NULL;

      g_string_insert (text, (gssize) i, _i == 0 ? "e" : "");
      saved = rewrite (text->str, text->len, &loss);
      if (count_kept (sample, saved, "moves=") + count_kept (sample, saved, ";") <
          n_parts - 1 - (sample[i] == '\n'))
        ck_abort_msg ("Too much is lost to byte %zu", i);
    }
}
END_TEST

START_TEST (a_file_cut_anywhere_owns_up_to_what_it_lost)
{
  g_autofree char *sample = read_sample (SAMPLE);

  for (gsize length = 0; length < strlen (sample) - 1; length++)
    {
      const char *loss;
      g_autofree char *saved = rewrite (sample, length, &loss);

      require (loss != NULL && strstr (loss, "games are safe") == NULL);
      require (strstr (loss, "scores are safe") == NULL ||
               count_kept (sample, saved, ";") == count_kept (sample, sample, ";"));
    }
}
END_TEST

void
add_tests (TCase *tests)
{
  add_table_test (tests, it_opens_whole_however_it_is_saved, harmless_edits);
  add_table_test (tests, a_damaged_part_costs_only_itself, damage);
  tcase_add_test (tests, a_lost_player_gets_a_new_name_and_keeps_their_games);
  tcase_add_loop_test (tests, no_wrong_byte_costs_more_than_one_game_or_tally, 0, 2);
  tcase_add_test (tests, a_file_cut_anywhere_owns_up_to_what_it_lost);
}
