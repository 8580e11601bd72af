#include "ttt-renderer.h"

#include <malloc.h>

enum
{
  FRAME_BYTES = 32 << 20, /* Enough for 3840×2160 */
};

/* The Cairo renderer allocates an image for every frame. Memory that went back to the system in
 * between would be faulted in again, page by page. */
static void
keep_frame_memory (void)
{
#ifdef M_MMAP_THRESHOLD
  mallopt (M_MMAP_THRESHOLD, FRAME_BYTES);
  mallopt (M_TRIM_THRESHOLD, 2 * FRAME_BYTES);
#endif
}

void
ttt_renderer_choose (const char *device_folder)
{
  g_autoptr (GDir) devices = g_dir_open (device_folder, 0, NULL);

  for (const char *name; devices != NULL && (name = g_dir_read_name (devices)) != NULL;)
    if (g_str_has_prefix (name, "renderD"))
      return;
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  keep_frame_memory ();
}
