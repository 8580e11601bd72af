#include <glib/gi18n.h>

#include "ttt-application.h"
#include "ttt-paths.h"
#include "ttt-session.h"

int
main (int argc, char **argv)
{
  g_autoptr (TttApplication) application = NULL;

  ttt_application_choose_renderer ("/dev/dri");
  ttt_paths_bind_translations ();
  g_set_application_name (_ ("Tic-Tac-Toe"));

  application = ttt_application_new (g_random_int (), TTT_SESSION_PAUSE_MILLISECONDS);
  return g_application_run (G_APPLICATION (application), argc, argv);
}
