/* Any bytes are lines that survive writing and reading, and that leave a game within the rules. */

#include "fuzz.h"

#include "ttt-match.h"
#include "ttt-notation.h"

static void
check_rewriting (const TttMessage *message)
{
  g_autofree char *first = ttt_message_write (message);
  g_autofree char *second = NULL;
  TttMessage again;

  g_assert_true (g_utf8_validate (first, -1, NULL));
  g_assert_true (ttt_message_read (first, &again));
  second = ttt_message_write (&again);
  g_assert_cmpstr (first, ==, second);
  g_assert_null (strpbrk (message->player.name, "\t\r\n\033"));
}

/* Both sides must come to the same games, whichever of them offered what. */
static TttMatch *
meet (const TttSavedGames *saved)
{
  g_autoptr (TttMatch) host =
      ttt_match_new_remembered (TRUE, TTT_RULES_CLASSIC, &saved[0], &saved[1]);
  TttMatch *guest = ttt_match_new_remembered (FALSE, TTT_RULES_CLASSIC, &saved[0], &saved[1]);

  g_assert_cmpint (host->mark, ==, ttt_mark_other (guest->mark));
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    g_assert_true (host->games[rules] == guest->games[rules] ||
                   (ttt_history_begins_with (host->games[rules], guest->games[rules]) &&
                    ttt_history_begins_with (guest->games[rules], host->games[rules])));
  return guest;
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_auto (GStrv) lines = g_strsplit (size > 0 ? text : "", "\n", -1);
  g_autoptr (TttMatch) match = ttt_match_new (TTT_MARK_O, TTT_RULES_CLASSIC);
  g_autoptr (TttHistory) replayed = NULL;
  g_autofree char *game = NULL;
  TttSavedGames saved[2] = { 0 };
  int n_offers = 0;

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  for (char **line = lines; *line != NULL; line++)
    {
      TttMove moves[TTT_MAX_MOVES];
      TttMessage message;

      if (!ttt_message_read (*line, &message))
        continue;
      if (message.verb == TTT_VERB_GAME)
        ttt_saved_games_read (&saved[n_offers++ % 2], &message);
      else
        check_rewriting (&message);
      if (message.verb == TTT_VERB_FRIEND)
        {
          ttt_match_free (match);
          match = meet (saved);
        }
      ttt_match_receive (match, &message);
      ttt_match_answer (match, TRUE);
      if (ttt_position_list_moves (ttt_history_get_position (match->history), moves) > 0)
        ttt_match_play (match, moves[0]);
    }
  game = ttt_notation_write (match->history, ttt_history_get_cursor (match->history));
  replayed = ttt_notation_read (game, strlen (game), NULL);
  g_assert_nonnull (replayed);
  ttt_saved_games_clear (&saved[0]);
  ttt_saved_games_clear (&saved[1]);
  return 0;
}
