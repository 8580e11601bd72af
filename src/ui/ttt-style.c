#include "config.h"

#include "ttt-style.h"

#include <string.h>

#include "ttt-palette.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define APPEARANCE "org.freedesktop.appearance"

/* The values of the portal's “color-scheme”. */
enum
{
  NO_PREFERENCE,
  PREFER_DARK,
};

struct _TttStyle
{
  GObject parent_instance;

  GSettings *settings;
  GtkCssProvider *provider;
  char *colors;
  gboolean configured_dark; /* By GTK's own settings file */

  GDBusConnection *bus;
  GCancellable *cancellable;
  guint subscription;
  guint32 color_scheme;
  guint32 contrast;
};

G_DEFINE_FINAL_TYPE (TttStyle, ttt_style, G_TYPE_OBJECT)

static char *
get_theme_name (void)
{
  g_autofree char *name = g_strdup (g_getenv ("GTK_THEME"));

  if (name == NULL)
    g_object_get (gtk_settings_get_default (), "gtk-theme-name", &name, NULL);
  return g_ascii_strdown (name != NULL ? name : "", -1);
}

static gboolean
is_dark (TttStyle *self, const char *theme)
{
  g_autofree char *style = g_settings_get_string (self->settings, "style");

  if (!g_str_equal (style, "system"))
    return g_str_equal (style, "dark");
  if (self->color_scheme != NO_PREFERENCE)
    return self->color_scheme == PREFER_DARK;
  return self->configured_dark || strstr (theme, "dark") != NULL ||
         strstr (theme, "inverse") != NULL;
}

static void
load_css (TttStyle *self)
{
  g_autoptr (GBytes) sheet = g_resources_lookup_data (APP_PATH "/style.css", 0, NULL);
  g_autofree char *css = g_strconcat (self->colors, g_bytes_get_data (sheet, NULL), NULL);

  gtk_css_provider_load_from_data (self->provider, css, -1);
}

static void
update (TttStyle *self)
{
  g_autofree char *theme = get_theme_name ();
  g_autofree char *old_colors = g_steal_pointer (&self->colors);
  gboolean dark = is_dark (self, theme);
  gboolean was_dark;

  ttt_palette_choose (dark, self->contrast == 1 || strstr (theme, "highcontrast") != NULL ||
                                strstr (theme, "-hc") != NULL);
  self->colors = ttt_palette_to_css ();
  if (g_strcmp0 (self->colors, old_colors) != 0)
    load_css (self);

  /* Setting this reloads the whole theme even when the value is the same. */
  g_object_get (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", &was_dark, NULL);
  if (dark != was_dark)
    g_object_set (gtk_settings_get_default (), "gtk-application-prefer-dark-theme", dark, NULL);
}

static void
take_setting (TttStyle *self, const char *key, GVariant *value)
{
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE_UINT32))
    return;
  if (g_str_equal (key, "color-scheme"))
    self->color_scheme = g_variant_get_uint32 (value);
  else if (g_str_equal (key, "contrast"))
    self->contrast = g_variant_get_uint32 (value);
  update (self);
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
  take_setting (self, key, value);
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

  if (groups != NULL && g_variant_lookup (groups, APPEARANCE, "a{sv}", &settings))
    while (g_variant_iter_loop (settings, "{&sv}", &key, &value))
      take_setting (self, key, value);
}

static void
follow_portal (TttStyle *self, GDBusConnection *bus)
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
ttt_style_finalize (GObject *object)
{
  TttStyle *self = TTT_STYLE (object);

  g_cancellable_cancel (self->cancellable);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_clear_object (&self->bus);
  g_object_unref (self->cancellable);
  g_object_unref (self->provider);
  g_object_unref (self->settings);
  g_free (self->colors);
  G_OBJECT_CLASS (ttt_style_parent_class)->finalize (object);
}

static void
ttt_style_class_init (TttStyleClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ttt_style_finalize;
}

static void
ttt_style_init (TttStyle *self)
{
  self->cancellable = g_cancellable_new ();
  self->provider = gtk_css_provider_new ();
  g_object_get (gtk_settings_get_default (), "gtk-application-prefer-dark-theme",
                &self->configured_dark, NULL);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

TttStyle *
ttt_style_new (GSettings *settings, GDBusConnection *bus)
{
  TttStyle *self = g_object_new (TTT_TYPE_STYLE, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::style", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::gtk-theme-name",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (bus != NULL)
    follow_portal (self, bus);
  update (self);
  return self;
}
