#include "config.h"

#include "ttt-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <signal.h>

#include "ttt-actions.h"
#include "ttt-keyboard-layout.h"
#include "ttt-keys.h"
#include "ttt-paths.h"
#include "ttt-prose.h"
#include "ttt-shortcuts.h"
#include "ttt-style.h"
#include "ttt-upgrade.h"
#include "ttt-window.h"

/* The height of GTK's usual 11-point text, in pixels. */
static const double USUAL_TEXT_SIZE = 11 * 96 / 72.0;

static const int quit_signals[] = { SIGHUP, SIGINT, SIGTERM };

struct _TttApplication
{
  GtkApplication parent_instance;

  GSettings *settings;
  guint32 seed;
  int pause;
  TttSession *session;
  TttWindow *window;
  guint signal_sources[G_N_ELEMENTS (quit_signals)];
};

G_DEFINE_FINAL_TYPE (TttApplication, ttt_application, GTK_TYPE_APPLICATION)

static GSettings *
open_settings (void)
{
  g_autofree char *folder = ttt_paths_find_schemas ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) own =
      g_settings_schema_source_new_from_directory (folder, system, TRUE, NULL);
  g_autoptr (GSettingsSchema) schema = NULL;

  if (own != NULL || system != NULL)
    schema = g_settings_schema_source_lookup (own != NULL ? own : system, APP_ID, TRUE);
  return schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;
}

static int
ttt_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  TttApplication *self = TTT_APPLICATION (application);

  if (g_variant_dict_contains (options, "version"))
    {
      g_print ("tictactoe %s\n", VERSION);
      return EXIT_SUCCESS;
    }
  if (!gtk_init_check ())
    {
      g_printerr ("%s\n", _ ("Tic-Tac-Toe found no display to open its window on. To play in a "
                             "terminal, run tictactoe-cli."));
      return EXIT_FAILURE;
    }
  if (self->settings == NULL)
    {
      g_autofree char *folder = g_shell_quote (SCHEMA_DIR);

      /* Translators: %s is a folder. */
      g_printerr (_ ("The game’s settings are not installed. Run: glib-compile-schemas %s\n"),
                  folder);
      return EXIT_FAILURE;
    }
  return -1;
}

static gboolean
quit (gpointer self)
{
  g_application_quit (self);
  return G_SOURCE_CONTINUE;
}

static void
on_quit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_application_quit (self);
}

/* For a click on a notification. */
static void
on_show_visit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_application_activate (self);
  gtk_widget_activate_action (GTK_WIDGET (TTT_APPLICATION (self)->window), "go.visit", NULL);
}

static void
add_actions (TttApplication *self)
{
  static const char *const keys[] = { "style", HAVE_GSOUND ? "sound" : NULL, NULL };
  static const GActionEntry entries[] = { { "quit", on_quit }, { "show-visit", on_show_visit } };

  for (guint i = 0; keys[i] != NULL; i++)
    {
      g_autoptr (GAction) action = g_settings_create_action (self->settings, keys[i]);

      g_action_map_add_action (G_ACTION_MAP (self), action);
    }
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  ttt_shortcuts_install (GTK_APPLICATION (self));
  g_signal_connect (self, "window-added", G_CALLBACK (ttt_keyboard_layout_add_shortcuts), NULL);
}

/* A signal that was ignored at launch, as under nohup, stays ignored. */
static void
quit_on_signals (TttApplication *self)
{
  struct sigaction action;

  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    if (sigaction (quit_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
      self->signal_sources[i] = g_unix_signal_add (quit_signals[i], quit, self);
}

/* The action changes the model itself. The setting only remembers the choice. */
static void
offer_option (TttApplication *self, const char *name, const char *remembered)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, self->session, name);

  g_settings_bind (self->settings, name, self->session, remembered, G_SETTINGS_BIND_DEFAULT);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
open_session (TttApplication *self)
{
  g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "tictactoe", NULL);
  g_autoptr (TttHousehold) household = ttt_household_new (folder);
  /* Files that were copied to a new computer come without the settings. */
  g_autoptr (GVariant) computer = g_settings_get_user_value (self->settings, "computer");
  g_autoptr (GVariant) level = g_settings_get_user_value (self->settings, "level");

  self->session = ttt_session_new (self->seed, self->pause);
  offer_option (self, "computer", "computer");
  offer_option (self, "level", "level");
  offer_option (self, "play-as", "play-as");
  offer_option (self, "first-move", "usual-first-move");
  ttt_upgrade (household);
  ttt_session_resume (self->session, household, computer != NULL, level != NULL);
}

static void
ttt_application_startup (GApplication *application)
{
  TttApplication *self = TTT_APPLICATION (application);

  G_APPLICATION_CLASS (ttt_application_parent_class)->startup (application);
  gtk_widget_set_default_direction (ttt_prose_is_mirrored () ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
  add_actions (self);
  quit_on_signals (self);
  open_session (self);
}

/* Once, on closing, rather than at every step of a resize. */
static void
save_size (GtkWindow *window, GSettings *settings)
{
  int width;
  int height;

  gtk_window_get_default_size (window, &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized", gtk_window_is_maximized (window));
}

static double
get_text_scale (GtkWidget *widget)
{
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));

  return pango_units_to_double (pango_font_description_get_size (font)) / USUAL_TEXT_SIZE;
}

/* Until the player has given it a size, it grows with large text. GTK keeps it within the screen.
 */
static void
restore_size (GtkWindow *window, GSettings *settings)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, "window-size");
  double scale = chosen == NULL ? MAX (get_text_scale (GTK_WIDGET (window)), 1) : 1;
  int width;
  int height;

  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (window, (int) CLAMP (scale * width + 0.5, 1, G_MAXINT16),
                               (int) CLAMP (scale * height + 0.5, 1, G_MAXINT16));
  g_object_set (window, "maximized", g_settings_get_boolean (settings, "window-maximized"), NULL);
  g_signal_connect_object (window, "unrealize", G_CALLBACK (save_size), settings, 0);
}

static void
open_window (TttApplication *self)
{
  TttStyle *style;

  g_set_weak_pointer (&self->window, ttt_window_new (GTK_APPLICATION (self), self->session));
  ttt_actions_install (self->window);
  /* New Game cannot take the focus until it has its action. */
  ttt_page_place_focus (self->window->page);
  ttt_keys_attach (self->window);
  style = ttt_style_new (GTK_WIDGET (self->window), self->settings,
                         g_application_get_dbus_connection (G_APPLICATION (self)));
  restore_size (GTK_WINDOW (self->window), self->settings);
  g_signal_connect_swapped (self->window, "unrealize", G_CALLBACK (g_object_unref), style);
}

static void
ttt_application_activate (GApplication *application)
{
  TttApplication *self = TTT_APPLICATION (application);

  if (self->window == NULL)
    open_window (self);
  gtk_window_present (GTK_WINDOW (self->window));
}

static void
ttt_application_shutdown (GApplication *application)
{
  TttApplication *self = TTT_APPLICATION (application);
  TttWindow *window = self->window;

  g_clear_weak_pointer (&self->window);
  if (window != NULL)
    gtk_window_destroy (GTK_WINDOW (window));
  ttt_household_close (self->session->household);
  g_clear_object (&self->session);
  for (guint i = 0; i < G_N_ELEMENTS (quit_signals); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  G_APPLICATION_CLASS (ttt_application_parent_class)->shutdown (application);
}

static void
ttt_application_finalize (GObject *object)
{
  TttApplication *self = TTT_APPLICATION (object);

  g_clear_object (&self->settings);
  G_OBJECT_CLASS (ttt_application_parent_class)->finalize (object);
}

static void
ttt_application_class_init (TttApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ttt_application_finalize;
  application_class->handle_local_options = ttt_application_handle_local_options;
  application_class->startup = ttt_application_startup;
  application_class->activate = ttt_application_activate;
  application_class->shutdown = ttt_application_shutdown;
}

static void
ttt_application_init (TttApplication *self)
{
  g_application_add_main_option (G_APPLICATION (self), "version", 0, G_OPTION_FLAG_NONE,
                                 G_OPTION_ARG_NONE, _ ("Show the version"), NULL);
}

TttApplication *
ttt_application_new (guint32 seed, int pause)
{
  TttApplication *self = g_object_new (TTT_TYPE_APPLICATION, "application-id", APP_ID, NULL);

  self->settings = open_settings ();
  self->seed = seed;
  self->pause = pause;
  return self;
}

void
ttt_application_choose_renderer (const char *device_folder)
{
  g_autoptr (GDir) devices = g_dir_open (device_folder, 0, NULL);

  for (const char *name; devices != NULL && (name = g_dir_read_name (devices)) != NULL;)
    if (g_str_has_prefix (name, "renderD"))
      return;
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
}
