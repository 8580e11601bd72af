/* What the desktop asks of every application's looks, from its settings portal and from GTK.
 *
 * It emits “changed”. */
#pragma once

#include <gtk/gtk.h>

typedef enum
{
  TTT_SCHEME_ANY,
  TTT_SCHEME_DARK,
  TTT_SCHEME_LIGHT,
} TttScheme;

#define TTT_TYPE_APPEARANCE (ttt_appearance_get_type ())
G_DECLARE_FINAL_TYPE (TttAppearance, ttt_appearance, TTT, APPEARANCE, GObject)

/* @bus is where the portal is, or NULL if there is no session bus. */
TttAppearance *ttt_appearance_new (GDBusConnection *bus);

TttScheme ttt_appearance_get_scheme (TttAppearance *self);
gboolean ttt_appearance_wants_contrast (TttAppearance *self);
gboolean ttt_appearance_wants_stillness (TttAppearance *self);
