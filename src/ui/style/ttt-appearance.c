#include "ttt-appearance.h"

#include "ttt-gtk-setting.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define APPEARANCE "org.freedesktop.appearance"
#define CONTRAST "gtk-interface-contrast"
#define MOTION "gtk-interface-reduced-motion"

/* The portal's values. Any other means no preference. */
enum
{
  PORTAL_DARK = 1,
  PORTAL_LIGHT = 2,
  PORTAL_MORE_CONTRAST = 1,
  PORTAL_REDUCED_MOTION = 1,
};

struct _TttAppearance
{
  GObject parent_instance;

  GDBusConnection *bus;
  GCancellable *cancellable;
  guint subscription;
  guint32 color_scheme;
  guint32 contrast;
  guint32 motion;
};

G_DEFINE_FINAL_TYPE (TttAppearance, ttt_appearance, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (TttAppearance *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* Returns whether it is news. */
static gboolean
take_setting (TttAppearance *self, const char *key, GVariant *value)
{
  guint32 *field = NULL;

  if (g_str_equal (key, "color-scheme"))
    field = &self->color_scheme;
  else if (g_str_equal (key, "contrast"))
    field = &self->contrast;
  else if (g_str_equal (key, "reduced-motion"))
    field = &self->motion;
  if (field == NULL || !g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32) ||
      *field == g_variant_get_uint32 (value))
    return FALSE;
  *field = g_variant_get_uint32 (value);
  /* On X11, GTK does not ask the portal, and its themes go by these. */
  ttt_gtk_setting_override (CONTRAST, self->contrast == PORTAL_MORE_CONTRAST ? "more" : NULL);
  ttt_gtk_setting_override (MOTION, self->motion == PORTAL_REDUCED_MOTION ? "reduce" : NULL);
  return TRUE;
}

static void
on_setting_changed (GDBusConnection *bus,
                    const char *sender,
                    const char *path,
                    const char *interface,
                    const char *signal,
                    GVariant *parameters,
                    gpointer self)
{
  g_autoptr (GVariant) value = NULL;
  const char *key;

  if (!g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(ssv)")))
    return;
  g_variant_get (parameters, "(&s&sv)", NULL, &key, &value);
  if (take_setting (self, key, value))
    emit_changed (self);
}

static void
on_settings_read (GObject *bus, GAsyncResult *result, gpointer self)
{
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);
  g_autoptr (GVariant) groups = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;
  g_autoptr (GVariantIter) settings = NULL;
  const char *key;
  GVariant *value;
  gboolean has_changed = FALSE;

  if (groups != NULL && g_variant_lookup (groups, APPEARANCE, "a{sv}", &settings))
    while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
      has_changed |= take_setting (self, key, value);
  if (has_changed)
    emit_changed (self);
}

static void
follow_portal (TttAppearance *self, GDBusConnection *bus)
{
  self->bus = g_object_ref (bus);
  self->subscription = g_dbus_connection_signal_subscribe (
      bus, PORTAL_NAME, PORTAL_INTERFACE, "SettingChanged", PORTAL_PATH, APPEARANCE,
      G_DBUS_SIGNAL_FLAGS_NONE, on_setting_changed, self, NULL);
  g_dbus_connection_call (bus, PORTAL_NAME, PORTAL_PATH, PORTAL_INTERFACE, "ReadAll",
                          g_variant_new_parsed ("([%s],)", APPEARANCE),
                          G_VARIANT_TYPE ("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NONE, -1,
                          self->cancellable, on_settings_read, self);
}

static void
ttt_appearance_finalize (GObject *object)
{
  TttAppearance *self = TTT_APPEARANCE (object);

  g_cancellable_cancel (self->cancellable);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_clear_object (&self->bus);
  g_object_unref (self->cancellable);
  G_OBJECT_CLASS (ttt_appearance_parent_class)->finalize (object);
}

static void
ttt_appearance_class_init (TttAppearanceClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_appearance_finalize;
  changed_signal = g_signal_new ("changed", TTT_TYPE_APPEARANCE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ttt_appearance_init (TttAppearance *self)
{
  self->cancellable = g_cancellable_new ();
  g_signal_connect_object (gtk_settings_get_default (), "notify::" CONTRAST,
                           G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::" MOTION,
                           G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

TttAppearance *
ttt_appearance_new (GDBusConnection *bus)
{
  TttAppearance *self = g_object_new (TTT_TYPE_APPEARANCE, NULL);

  if (bus != NULL)
    follow_portal (self, bus);
  return self;
}

TttScheme
ttt_appearance_get_scheme (TttAppearance *self)
{
  if (self->color_scheme == PORTAL_DARK)
    return TTT_SCHEME_DARK;
  return self->color_scheme == PORTAL_LIGHT ? TTT_SCHEME_LIGHT : TTT_SCHEME_ANY;
}

gboolean
ttt_appearance_wants_contrast (TttAppearance *self)
{
  return self->contrast == PORTAL_MORE_CONTRAST || ttt_gtk_setting_is (CONTRAST, "more");
}

gboolean
ttt_appearance_wants_stillness (TttAppearance *self)
{
  return self->motion == PORTAL_REDUCED_MOTION || ttt_gtk_setting_is (MOTION, "reduce");
}
