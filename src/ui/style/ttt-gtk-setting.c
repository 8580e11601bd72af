#include "ttt-gtk-setting.h"

static GParamSpec *
find (const char *name)
{
  return g_object_class_find_property (G_OBJECT_GET_CLASS (gtk_settings_get_default ()), name);
}

static void
get_value (GParamSpec *setting, GValue *value)
{
  g_object_get_property (G_OBJECT (gtk_settings_get_default ()), setting->name,
                         g_value_init (value, setting->value_type));
}

static void
parse_value (GParamSpec *setting, const char *text, GValue *value)
{
  g_autoptr (GtkBuilder) parser = gtk_builder_new ();

  gtk_builder_value_from_string (parser, setting, text, value, NULL);
}

static gboolean
has_value (GParamSpec *setting, const GValue *value)
{
  g_auto (GValue) present = G_VALUE_INIT;

  get_value (setting, &present);
  return g_param_values_cmp (setting, &present, value) == 0;
}

gboolean
ttt_gtk_setting_is (const char *name, const char *value)
{
  g_auto (GValue) parsed = G_VALUE_INIT;

  if (find (name) == NULL)
    return FALSE;
  parse_value (find (name), value, &parsed);
  return has_value (find (name), &parsed);
}

static void
free_value (gpointer value)
{
  g_value_unset (value);
  g_free (value);
}

static void
restore (GtkSettings *settings, GParamSpec *setting, const GValue *original)
{
  g_auto (GValue) from_display = G_VALUE_INIT;

  /* A reset follows the display again, but forgets what settings.ini said. */
  if (gdk_display_get_setting (gdk_display_get_default (), setting->name,
                               g_value_init (&from_display, setting->value_type)))
    {
      gtk_settings_reset_property (settings, setting->name);
      g_object_notify_by_pspec (G_OBJECT (settings), setting);
    }
  else
    g_object_set_property (G_OBJECT (settings), setting->name, original);
}

void
ttt_gtk_setting_override (const char *name, const char *value)
{
  GObject *settings = G_OBJECT (gtk_settings_get_default ());
  GValue *original = g_object_get_data (settings, name);
  g_auto (GValue) parsed = G_VALUE_INIT;

  if (value == NULL && original != NULL)
    {
      restore (GTK_SETTINGS (settings), find (name), original);
      g_object_set_data (settings, name, NULL);
    }
  /* Setting one can reload the whole theme even when the value is the same. */
  if (value == NULL || find (name) == NULL || ttt_gtk_setting_is (name, value))
    return;

  if (original == NULL)
    {
      original = g_new0 (GValue, 1);
      get_value (find (name), original);
      g_object_set_data_full (settings, name, original, free_value);
    }
  parse_value (find (name), value, &parsed);
  g_object_set_property (settings, name, &parsed);
}
