#include "config.h"

#include <errno.h>
#include <glib/gi18n.h>

#include "ttt-cli.h"
#include "ttt-paths.h"
#include "ttt-token.h"

static const struct
{
  const char *name;
  TttExit (*run) (char **arguments);
  const char *purpose;
} commands[] = {
  { "play", ttt_cli_play, N_ ("Play a game (the default)") },
  { "host", ttt_cli_host, N_ ("Invite a friend on another computer") },
  { "join", ttt_cli_join, N_ ("Join a friend who is inviting") },
  { "move", ttt_cli_move, N_ ("Make one checked move on a given board") },
  { "analyze", ttt_cli_analyze, N_ ("Rate every move of each game that is read") },
  { "review", ttt_cli_review, N_ ("Give a verdict on each move of a game") },
  { "puzzles", ttt_cli_puzzles, N_ ("Print the exercises or the daily puzzles") },
};

static TttExit
print_help (void)
{
  printf ("%s\n\n", _ ("Usage: tictactoe-cli [COMMAND] [OPTION…]"));
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    printf ("  %-11s%s\n", commands[i].name, _ (commands[i].purpose));
  printf ("  %-11s%s\n", "--version", _ ("Show the version"));
  printf ("\n%s\n", _ ("Add --help to a command to see its options."));
  return TTT_EXIT_OK;
}

static TttExit
run_command (const char *name, char **arguments)
{
  g_autofree char *quoted = ttt_token_quote (name, -1);

  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      {
        g_autofree char *title = g_strconcat ("tictactoe-cli ", name, NULL);

        g_set_prgname (title);
        return commands[i].run (arguments);
      }
  return ttt_cli_fail (TTT_EXIT_WRONG_CALL, _ ("Unknown command “%s”. Try --help."), quoted);
}

static TttExit
run (char **argv)
{
  if (g_strcmp0 (argv[1], "--help") == 0 || g_strcmp0 (argv[1], "-h") == 0)
    return print_help ();
  if (g_strcmp0 (argv[1], "--version") == 0)
    {
      printf ("tictactoe-cli %s\n", VERSION);
      return TTT_EXIT_OK;
    }
  if (argv[1] == NULL || argv[1][0] == '-')
    return run_command ("play", argv);
  return run_command (argv[1], argv + 1);
}

/* GLib's own printing turns “…” into “?” in the C locale, where scripts often run. */
static void
print_unconverted (const char *text)
{
  fputs (text, stdout);
}

int
main (int argc, char **argv)
{
  TttExit status;

  ttt_paths_bind_translations ();
  g_set_print_handler (print_unconverted);
  status = run (argv);
  if (fflush (stdout) != 0 || ferror (stdout) || ferror (stdin))
    /* Translators: %s is the system’s reason. */
    return ttt_cli_fail (TTT_EXIT_REFUSED, _ ("Reading or writing failed: %s"), g_strerror (errno));
  return status;
}
