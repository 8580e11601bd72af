#include "config.h"

#include "ttt-style.h"

#include "ttt-appearance.h"
#include "ttt-gtk-setting.h"
#include "ttt-palette.h"

#define THEME "gtk-theme-name"
#define PREFER_DARK "gtk-application-prefer-dark-theme"
#define COLOR_SCHEME "gtk-interface-color-scheme"
#define DARK_SUFFIX "-?(dark|inverse)$"

struct _TttStyle
{
  GObject parent_instance;

  GtkWidget *window;
  GSettings *settings;
  TttAppearance *appearance;
  GtkCssProvider *provider;
  char *colors;
  guint palette_source;
  gboolean is_applying;
};

G_DEFINE_FINAL_TYPE (TttStyle, ttt_style, G_TYPE_OBJECT)

/* As it is while the window has the focus: a theme may grey it otherwise. */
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
  char *name = g_strdup (g_getenv ("GTK_THEME"));

  if (name == NULL)
    g_object_get (gtk_settings_get_default (), THEME, &name, NULL);
  return name != NULL ? name : g_strdup ("");
}

static gboolean
is_high_contrast (TttStyle *self)
{
  g_autofree char *theme = get_theme_name ();

  return ttt_appearance_wants_contrast (self->appearance) ||
         g_regex_match_simple ("highcontrast|[-:]hc", theme, G_REGEX_CASELESS, 0);
}

static void
update_palette (gpointer data)
{
  TttStyle *self = data;
  GdkRGBA text = get_text_color (self);
  g_autofree char *old_colors = g_steal_pointer (&self->colors);
  g_autoptr (GBytes) sheet = g_resources_lookup_data (APP_PATH "/style.css", 0, NULL);
  g_autofree char *css = NULL;

  self->palette_source = 0;
  ttt_palette_derive (&text, is_high_contrast (self));
  self->colors = ttt_palette_to_css ();
  css = g_strconcat (self->colors, g_bytes_get_data (sheet, NULL), NULL);
  if (g_strcmp0 (self->colors, old_colors) != 0)
    gtk_css_provider_load_from_data (self->provider, css, -1);
}

/* CSS must not be loaded while GTK is applying it. */
static void
on_restyled (TttStyle *self)
{
  if (self->palette_source == 0)
    self->palette_source = g_idle_add_once (update_palette, self);
}

static gboolean
shows (TttStyle *self, TttScheme scheme)
{
  GdkRGBA text = get_text_color (self);

  return ttt_palette_is_for_dark (&text) == (scheme == TTT_SCHEME_DARK);
}

/* Some themes are only light or only dark. Then its sibling will do, or else GTK's own. */
static void
insist_on (TttStyle *self, TttScheme scheme)
{
  g_autofree char *theme = get_theme_name ();
  g_auto (GStrv) stem = g_regex_split_simple (DARK_SUFFIX, theme, G_REGEX_CASELESS, 0);
  const char *candidates[] = { stem[0], is_high_contrast (self) ? "HighContrast" : "Default",
                               NULL };

  for (guint i = 0; i < G_N_ELEMENTS (candidates) && !shows (self, scheme); i++)
    ttt_gtk_setting_override (THEME, candidates[i]);
}

static TttScheme
get_chosen_scheme (TttStyle *self)
{
  g_autofree char *style = g_settings_get_string (self->settings, "style");
  g_autofree char *theme = get_theme_name ();

  if (!g_str_equal (style, "system"))
    return g_str_equal (style, "dark") ? TTT_SCHEME_DARK : TTT_SCHEME_LIGHT;
  /* GTK falls back on its light theme when a dark one has no version for it. */
  return g_regex_match_simple (DARK_SUFFIX, theme, G_REGEX_CASELESS, 0) ? TTT_SCHEME_DARK
                                                                        : TTT_SCHEME_ANY;
}

/* A dark theme that is asked for its dark variant has none, and GTK's own would take its place. So
 * GTK is asked only for what is not showing already. */
static void
show_scheme (TttStyle *self)
{
  TttScheme chosen;
  TttScheme scheme;

  ttt_gtk_setting_override (THEME, NULL);
  ttt_gtk_setting_override (COLOR_SCHEME, NULL);
  ttt_gtk_setting_override (PREFER_DARK, NULL);
  chosen = get_chosen_scheme (self);
  scheme = chosen != TTT_SCHEME_ANY ? chosen : ttt_appearance_get_scheme (self->appearance);
  if (scheme == TTT_SCHEME_ANY || shows (self, scheme))
    return;

  ttt_gtk_setting_override (PREFER_DARK, scheme == TTT_SCHEME_DARK ? "true" : "false");
  ttt_gtk_setting_override (COLOR_SCHEME, scheme == TTT_SCHEME_DARK ? "dark" : "light");
  if (chosen != TTT_SCHEME_ANY)
    insist_on (self, chosen);
}

static void
apply_wishes (TttStyle *self)
{
  if (self->is_applying)
    return;
  self->is_applying = TRUE;
  show_scheme (self);
  ttt_gtk_setting_override ("gtk-enable-animations",
                            ttt_appearance_wants_stillness (self->appearance) ? "false" : NULL);
  self->is_applying = FALSE;

  g_clear_handle_id (&self->palette_source, g_source_remove);
  update_palette (self);
}

static void
ttt_style_finalize (GObject *object)
{
  TttStyle *self = TTT_STYLE (object);

  g_clear_handle_id (&self->palette_source, g_source_remove);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (self->provider));
  g_object_unref (self->provider);
  g_object_unref (self->appearance);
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
  self->provider = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (self->provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

TttStyle *
ttt_style_new (GtkWidget *window, GSettings *settings, GDBusConnection *bus)
{
  TttStyle *self = g_object_new (TTT_TYPE_STYLE, NULL);
  GCallback apply = G_CALLBACK (apply_wishes);

  self->window = window;
  self->settings = g_object_ref (settings);
  self->appearance = ttt_appearance_new (bus);
  apply_wishes (self);
  g_signal_connect_object (settings, "changed::style", apply, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->appearance, "changed", apply, self, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_settings_get_default (), "notify::" THEME, apply, self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "restyled", G_CALLBACK (on_restyled), self, G_CONNECT_SWAPPED);
  return self;
}
