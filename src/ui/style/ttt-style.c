#include "config.h"

#include "ttt-style.h"

#include "ttt-palette.h"

#define PORTAL_NAME "org.freedesktop.portal.Desktop"
#define PORTAL_PATH "/org/freedesktop/portal/desktop"
#define PORTAL_INTERFACE "org.freedesktop.portal.Settings"
#define APPEARANCE "org.freedesktop.appearance"
#define CONTRAST "gtk-interface-contrast"
#define MORE_CONTRAST "GTK_INTERFACE_CONTRAST_MORE"
#define MOTION "gtk-interface-reduced-motion"
#define REDUCED_MOTION "GTK_REDUCED_MOTION_REDUCE"
#define THEME "gtk-theme-name"
#define PREFER_DARK "gtk-application-prefer-dark-theme"
#define COLOR_SCHEME "gtk-interface-color-scheme"
#define DARK_SUFFIX "-?(dark|inverse)$"

/* The portal's values. Any other means no preference. */
enum
{
  PORTAL_MORE_CONTRAST = 1,
  PORTAL_REDUCED_MOTION = 1,
};

/* These are numbered as the portal numbers them. */
typedef enum
{
  SCHEME_ANY,
  SCHEME_DARK,
  SCHEME_LIGHT,
} Scheme;

struct _TttStyle
{
  GObject parent_instance;

  GtkWidget *window;
  GSettings *settings;
  GtkCssProvider *provider;
  char *css;
  guint palette_source;
  gboolean is_applying;

  /* The settings portal, and what it has said */
  GDBusConnection *bus;
  GCancellable *cancellable;
  guint subscription;
  guint32 color_scheme;
  guint32 contrast;
  guint32 motion;
};

G_DEFINE_FINAL_TYPE (TttStyle, ttt_style, G_TYPE_OBJECT)

/* GTK's settings are looked up at run time, so one that this GTK lacks is simply not set. Their
 * values are handled as text, which for a constant is its name in C. */
static GParamSpec *
find_setting (const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (gtk_settings_get_default ()), name);
}

static char *
read_setting (const char *name)
{
  g_auto (GValue) text = G_VALUE_INIT;

  g_value_init (&text, G_TYPE_STRING);
  if (find_setting (name) != NULL)
    g_object_get_property (G_OBJECT (gtk_settings_get_default ()), name, &text);
  return g_value_get_string (&text) != NULL ? g_value_dup_string (&text) : g_strdup ("");
}

static gboolean
setting_is (const char *name, const char *text)
{
  g_autofree char *present = read_setting (name);

  return g_str_equal (present, text);
}

static void
write_setting (GParamSpec *setting, const char *text)
{
  g_autoptr (GtkBuilder) parser = gtk_builder_new ();
  g_auto (GValue) value = G_VALUE_INIT;

  gtk_builder_value_from_string (parser, setting, text, &value, NULL);
  g_object_set_property (G_OBJECT (gtk_settings_get_default ()), setting->name, &value);
}

static void
restore_setting (GtkSettings *settings, GParamSpec *setting)
{
  g_autofree char *original = g_object_steal_data (G_OBJECT (settings), setting->name);
  g_auto (GValue) from_display = G_VALUE_INIT;

  /* A reset follows the display again, but forgets what settings.ini said. */
  if (gdk_display_get_setting (gdk_display_get_default (), setting->name,
                               g_value_init (&from_display, setting->value_type)))
    {
      gtk_settings_reset_property (settings, setting->name);
      g_object_notify_by_pspec (G_OBJECT (settings), setting);
    }
  else
    write_setting (setting, original);
}

/* Puts @value in place of the desktop's own, or if that is NULL, goes back to the desktop's. */
static void
override_setting (const char *name, const char *value)
{
  GObject *settings = G_OBJECT (gtk_settings_get_default ());
  gboolean is_overridden = g_object_get_data (settings, name) != NULL;

  if (value == NULL && is_overridden)
    restore_setting (GTK_SETTINGS (settings), find_setting (name));
  /* Setting one can reload the whole theme even when the value is the same. */
  if (value == NULL || find_setting (name) == NULL || setting_is (name, value))
    return;
  if (!is_overridden)
    g_object_set_data_full (settings, name, read_setting (name), g_free);
  write_setting (find_setting (name), value);
}

/* This ignores the state, since a theme may grey the text of a window that lacks the focus. */
static GdkRGBA
get_text_color (TttStyle *self)
{
  GtkStyleContext *context = gtk_widget_get_style_context (self->window);
  GdkRGBA color;

  gtk_style_context_save (context);
  gtk_style_context_set_state (context, GTK_STATE_FLAG_NORMAL);
  gtk_style_context_get_color (context, &color);
  gtk_style_context_restore (context);
  return color;
}

static char *
get_theme_name (void)
{
  return g_getenv ("GTK_THEME") != NULL ? g_strdup (g_getenv ("GTK_THEME")) : read_setting (THEME);
}

static gboolean
is_high_contrast (TttStyle *self)
{
  g_autofree char *theme = get_theme_name ();

  return self->contrast == PORTAL_MORE_CONTRAST || setting_is (CONTRAST, MORE_CONTRAST) ||
         g_regex_match_simple ("highcontrast|[-:]hc", theme, G_REGEX_CASELESS, 0);
}

static gboolean
is_stock_theme (TttStyle *self)
{
  g_autofree char *theme = get_theme_name ();
  g_autofree char *users = g_build_filename (g_get_user_config_dir (), "gtk-4.0", "gtk.css", NULL);

  return g_regex_match_simple ("^(Default|Adwaita)([-:]dark)?$", theme, 0, 0) &&
         !is_high_contrast (self) && !g_file_test (users, G_FILE_TEST_EXISTS);
}

static void
update_palette (gpointer data)
{
  TttStyle *self = data;
  GdkRGBA text = get_text_color (self);
  g_autofree char *old_css = self->css;
  g_autoptr (GBytes) flat = g_resources_lookup_data (APP_PATH "/flat.css", 0, NULL);
  g_autoptr (GBytes) sheet = g_resources_lookup_data (APP_PATH "/style.css", 0, NULL);
  g_autofree char *colors = NULL;

  self->palette_source = 0;
  ttt_palette_derive (&text, is_high_contrast (self));
  colors = ttt_palette_to_css ();
  self->css = g_strconcat (colors, is_stock_theme (self) ? g_bytes_get_data (flat, NULL) : "",
                           g_bytes_get_data (sheet, NULL), NULL);
  if (g_strcmp0 (self->css, old_css) != 0)
    gtk_css_provider_load_from_data (self->provider, self->css, -1);
}

/* CSS must not be loaded while GTK is applying it. */
static void
on_restyled (TttStyle *self)
{
  if (self->palette_source == 0)
    self->palette_source = g_idle_add_once (update_palette, self);
}

static gboolean
shows (TttStyle *self, Scheme scheme)
{
  GdkRGBA text = get_text_color (self);

  return ttt_palette_is_for_dark (&text) == (scheme == SCHEME_DARK);
}

/* Some themes are only light or only dark. Then its sibling will do, or else GTK's own. */
static void
force_scheme (TttStyle *self, Scheme scheme)
{
  g_autofree char *theme = get_theme_name ();
  g_auto (GStrv) stem = g_regex_split_simple (DARK_SUFFIX, theme, G_REGEX_CASELESS, 0);
  const char *candidates[] = { stem[0], is_high_contrast (self) ? "HighContrast" : "Default",
                               NULL };

  for (guint i = 0; i < G_N_ELEMENTS (candidates) && !shows (self, scheme); i++)
    override_setting (THEME, candidates[i]);
}

static Scheme
get_chosen_scheme (TttStyle *self)
{
  g_autofree char *style = g_settings_get_string (self->settings, "style");
  g_autofree char *theme = get_theme_name ();

  if (!g_str_equal (style, "system"))
    return g_str_equal (style, "dark") ? SCHEME_DARK : SCHEME_LIGHT;
  /* GTK falls back on its light theme when a dark one has no version for it. */
  return g_regex_match_simple (DARK_SUFFIX, theme, G_REGEX_CASELESS, 0) ? SCHEME_DARK : SCHEME_ANY;
}

/* A dark theme that is asked for its dark variant has none, and GTK's own would take its place. So
 * GTK is asked only for what is not showing already. */
static void
show_scheme (TttStyle *self)
{
  Scheme chosen;
  Scheme scheme;

  override_setting (THEME, NULL);
  override_setting (COLOR_SCHEME, NULL);
  override_setting (PREFER_DARK, NULL);
  chosen = get_chosen_scheme (self);
  scheme = chosen != SCHEME_ANY ? chosen : self->color_scheme;
  if ((scheme != SCHEME_DARK && scheme != SCHEME_LIGHT) || shows (self, scheme))
    return;

  override_setting (PREFER_DARK, scheme == SCHEME_DARK ? "TRUE" : "FALSE");
  override_setting (COLOR_SCHEME, scheme == SCHEME_DARK ? "GTK_INTERFACE_COLOR_SCHEME_DARK"
                                                        : "GTK_INTERFACE_COLOR_SCHEME_LIGHT");
  if (chosen != SCHEME_ANY)
    force_scheme (self, chosen);
}

static void
apply_style (TttStyle *self)
{
  gboolean reduces_motion;

  if (self->is_applying)
    return;
  self->is_applying = TRUE;
  show_scheme (self);
  reduces_motion = self->motion == PORTAL_REDUCED_MOTION || setting_is (MOTION, REDUCED_MOTION);
  override_setting ("gtk-enable-animations", reduces_motion ? "FALSE" : NULL);
  self->is_applying = FALSE;

  g_clear_handle_id (&self->palette_source, g_source_remove);
  update_palette (self);
}

/* Returns whether the value has changed. */
static gboolean
store_portal_value (TttStyle *self, const char *key, GVariant *value)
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
  override_setting (CONTRAST, self->contrast == PORTAL_MORE_CONTRAST ? MORE_CONTRAST : NULL);
  override_setting (MOTION, self->motion == PORTAL_REDUCED_MOTION ? REDUCED_MOTION : NULL);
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
  if (store_portal_value (self, key, value))
    apply_style (self);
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
      has_changed |= store_portal_value (self, key, value);
  if (has_changed)
    apply_style (self);
}

static void
watch_portal (TttStyle *self, GDBusConnection *bus)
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

  g_clear_handle_id (&self->palette_source, g_source_remove);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->provider));
  g_object_unref (self->provider);
  g_cancellable_cancel (self->cancellable);
  if (self->bus != NULL)
    g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
  g_clear_object (&self->bus);
  g_object_unref (self->cancellable);
  g_object_unref (self->settings);
  g_free (self->css);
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
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

TttStyle *
ttt_style_new (GtkWidget *window, GSettings *settings, GDBusConnection *bus)
{
  TttStyle *self = g_object_new (TTT_TYPE_STYLE, NULL);
  GtkSettings *desktop = gtk_settings_get_default ();
  GCallback apply = G_CALLBACK (apply_style);

  self->window = window;
  self->settings = g_object_ref (settings);
  if (bus != NULL)
    watch_portal (self, bus);
  apply_style (self);
  g_signal_connect_object (settings, "changed::style", apply, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desktop, "notify::" THEME, apply, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desktop, "notify::" CONTRAST, apply, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (desktop, "notify::" MOTION, apply, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "restyled", G_CALLBACK (on_restyled), self, G_CONNECT_SWAPPED);
  return self;
}
