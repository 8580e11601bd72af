#include "ttt-renderer.h"

void
ttt_renderer_choose (const char *device_folder)
{
  g_autoptr (GDir) devices = g_dir_open (device_folder, 0, NULL);

  for (const char *name; devices != NULL && (name = g_dir_read_name (devices)) != NULL;)
    if (g_str_has_prefix (name, "renderD"))
      return;
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
}
