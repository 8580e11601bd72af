#include "ttt-trouble.h"

#include <glib/gi18n.h>

#include "ttt-prose.h"

char *
ttt_trouble_describe_failure (TttStore *store, const GError *error)
{
  g_autofree char *path = g_path_get_dirname (ttt_store_get_path (store));
  g_autofree char *folder = g_filename_display_name (path);

  g_message ("Cannot save in %s: %s", folder, error->message);
  switch (error->code)
    {
    case G_FILE_ERROR_EXIST:
      return g_strdup (_ ("Tic-Tac-Toe is open somewhere else too, so your game cannot be saved "
                          "here. To go on from there, close this window and open it again."));
    case G_FILE_ERROR_NOSPC:
      return g_strdup (_ ("The disk is full, so your game cannot be saved. You can keep playing."));
    case G_FILE_ERROR_ROFS:
      return g_strdup (
          _ ("The disk is read-only, so your game cannot be saved. You can keep playing."));
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
      return g_strdup_printf (
          /* Translators: %s is a folder. */
          _ ("You do not have permission to write in %s, so your game cannot be "
             "saved. You can keep playing."),
          folder);
    default:
      return g_strdup (_ ("Your game cannot be saved. You can keep playing."));
    }
}

char *
ttt_trouble_set_aside (TttStore *store, const char *loss)
{
  g_autofree char *path = ttt_store_set_aside (store);
  g_autofree char *name = path != NULL ? g_filename_display_name (path) : NULL;

  if (name == NULL)
    return g_strdup (loss);
  return ttt_prose_join_take (g_strdup (loss),
                              /* Translators: %s is a file’s path. */
                              g_strdup_printf (_ ("The old file is kept as %s."), name));
}
