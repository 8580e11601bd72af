/* The one table of keyboard shortcuts, for the accelerators and for the list that players read. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  const char *purpose; /* Untranslated */
  const char *action;  /* NULL for keys that ttt-keys.c or GTK handles */
  const char *keys[3]; /* Accelerators, or text to show as it is. A heading has none. */
} TttShortcut;

/* It ends with an empty row. */
extern const TttShortcut ttt_shortcuts[];

void ttt_shortcuts_install (GtkApplication *application);

/* The action that a key press stands for, or NULL. */
const char *ttt_shortcuts_find_action (guint keyval, GdkModifierType modifiers);
