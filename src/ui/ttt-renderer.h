/* The choice of GTK's renderer. */
#pragma once

#include <glib.h>

/* Asks for the Cairo renderer if @device_folder has no GPU render node, since it is then much
 * lighter than GL in software. GSK_RENDERER is left alone if it is set. Call this before GTK
 * starts. */
void ttt_renderer_choose (const char *device_folder);
