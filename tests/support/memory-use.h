/* This process's memory, as the kernel reports it. */
#pragma once

#include <glib.h>
#include <string.h>

/* @field is “VmRSS:” for the present size or “VmHWM:” for the peak. getrusage() would report the
 * peak of the program that started this one. */
static inline double
get_mebibytes (const char *field)
{
  g_autofree char *status = NULL;

  g_file_get_contents ("/proc/self/status", &status, NULL, NULL);
  return g_ascii_strtod (strstr (status, field) + strlen (field), NULL) / 1024;
}
