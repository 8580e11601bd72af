#include "config.h"

#include "ttt-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

/* Every program is built one folder below the top of the build folder. */
static char *
find_folder (const char *built, const char *installed)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = g_path_get_dirname (program != NULL ? program : "/");
  g_autofree char *sign_of_build = g_build_filename (folder, "..", "meson-private", NULL);

  if (g_file_test (sign_of_build, G_FILE_TEST_IS_DIR))
    return g_build_filename (folder, "..", built, NULL);
  return g_strdup (installed);
}

void
ttt_paths_bind_translations (void)
{
  g_autofree char *folder = find_folder ("po", LOCALE_DIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

char *
ttt_paths_find_schemas (void)
{
  return find_folder ("data", SCHEMA_DIR);
}

char *
ttt_paths_find_sounds (void)
{
  return find_folder ("data", SOUND_DIR);
}
