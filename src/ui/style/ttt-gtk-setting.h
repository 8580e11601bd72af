/* GTK's settings by name, with values as settings.ini writes them. They are looked up at run time,
 * so one that this GTK lacks is simply not set. */
#pragma once

#include <gtk/gtk.h>

gboolean ttt_gtk_setting_is (const char *name, const char *value);

/* Puts @value in place of the desktop's own, or if that is NULL, goes back to the desktop's. */
void ttt_gtk_setting_override (const char *name, const char *value);
