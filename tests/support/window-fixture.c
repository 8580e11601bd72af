#include "window-fixture.h"

#include <glib/gstdio.h>

#include "ttt-application.h"
#include "ttt-paths.h"
#include "ttt-renderer.h"

GApplication *application;
GtkWidget *window;
TttCoach *coach;
TttNavigator *navigator;

void
start_gtk (void)
{
  g_autofree char *place = g_build_filename (g_getenv ("HOME"), "stateXXXXXX", NULL);

  g_setenv ("XDG_STATE_HOME", g_mkdtemp (place), TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  if (g_getenv ("AS_WITH_GPU") == NULL)
    ttt_renderer_choose (place);
  g_setenv ("GTK_A11Y", "test", TRUE);
  ttt_paths_bind_translations ();
  gtk_init ();
  /* So that sizes do not depend on which other fonts are installed. */
  g_object_set (gtk_settings_get_default (), "gtk-font-name", "DejaVu Sans 10", NULL);
}

void
open_window (int pause)
{
  if (!gtk_is_initialized ())
    start_gtk ();
  application = G_APPLICATION (ttt_application_new (1, pause));
  ck_assert (g_application_register (application, NULL, NULL));
  g_application_activate (application);
  window = gtk_application_get_windows (GTK_APPLICATION (application))->data;
  navigator = ttt_window_get_navigator (TTT_WINDOW (window));
  profile = ttt_navigator_get_profile (navigator);
  session = ttt_navigator_get_session (navigator);
  game = session->game;
  coach = ttt_window_get_coach (TTT_WINDOW (window));
  wait_for_frame ();
}

void
close_window (void)
{
  gpointer objects[] = { window, get_part ("pages"), get_part ("title_bar"), coach,
                         game,   navigator,          profile->mistakes };

  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    g_object_add_weak_pointer (objects[i], &objects[i]);
  /* Only a run can shut an application down properly. */
  g_idle_add_once ((GSourceOnceFunc) g_application_quit, application);
  g_application_run (application, 0, NULL);
  g_clear_object (&application);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    ck_assert_msg (objects[i] == NULL, "%s is still alive", G_OBJECT_TYPE_NAME (objects[i]));
}

gpointer
get_part (const char *id)
{
  GtkWidget *pages = GTK_WIDGET (gtk_widget_get_template_child (window, TTT_TYPE_WINDOW, "pages"));
  GtkWidget *header =
      GTK_WIDGET (gtk_widget_get_template_child (window, TTT_TYPE_WINDOW, "header"));
  GObject *part = gtk_widget_get_template_child (window, TTT_TYPE_WINDOW, id);

  if (part == NULL)
    part = gtk_widget_get_template_child (header, G_OBJECT_TYPE (header), id);
  for (GtkWidget *page = gtk_widget_get_first_child (pages); page != NULL && part == NULL;
       page = gtk_widget_get_next_sibling (page))
    if (gtk_widget_get_visible (page) && !TTT_IS_TOAST (page))
      part = gtk_widget_get_template_child (page, G_OBJECT_TYPE (page), id);
  return part;
}

GtkWidget *
get_square (TttMove place)
{
  return ttt_board_get_square (ttt_pages_get_board (get_part ("pages")), place);
}

const char *
get_text (const char *id)
{
  return gtk_widget_get_visible (get_part (id)) ? gtk_label_get_text (get_part (id)) : NULL;
}

GPtrArray *
find_widgets (GtkWidget *root, GType type)
{
  GPtrArray *found = g_ptr_array_new ();

  if (G_TYPE_CHECK_INSTANCE_TYPE (root, type))
    g_ptr_array_add (found, root);
  for (GtkWidget *child = gtk_widget_get_first_child (root); child;
       child = gtk_widget_get_next_sibling (child))
    g_ptr_array_extend_and_steal (found, find_widgets (child, type));
  return found;
}

GtkWidget *
get_dialog (void)
{
  GList *windows = gtk_application_get_windows (GTK_APPLICATION (application));

  if (windows->data != window)
    return windows->data;
  return windows->next != NULL ? windows->next->data : NULL;
}

GtkWidget *
find_button (GtkWidget *root, const char *label)
{
  g_autoptr (GPtrArray) buttons = find_widgets (root, GTK_TYPE_BUTTON);

  for (guint i = 0; i < buttons->len; i++)
    if (g_strcmp0 (gtk_button_get_label (buttons->pdata[i]), label) == 0)
      return buttons->pdata[i];
  ck_abort_msg ("There is no button “%s”", label);
}

void
activate (const char *action)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  require (g_action_parse_detailed_name (action, &name, &target, NULL));
  require (gtk_widget_activate_action_variant (window, name, target));
}

gboolean
is_enabled (const char *window_action)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (window), window_action);
}

void
assert_focus (GtkWidget *widget)
{
  ck_assert_ptr_eq (gtk_window_get_focus (GTK_WINDOW (window)), widget);
}

void
click (TttMove place)
{
  if (gtk_widget_is_sensitive (get_square (place)))
    g_signal_emit_by_name (get_square (place), "clicked");
}

void
click_all (const char *squares)
{
  for (; *squares != '\0'; squares++)
    click (*squares - '1');
}

void
press (guint keyval)
{
  enum
  {
    UNKNOWN_KEYCODE = 1000
  };
  static guint keycode;
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (window);
  gboolean handled;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      /* A new key code each time, so that it does not seem to be held down. */
      if (g_strcmp0 (gtk_event_controller_get_name (controller), "key-pressed") == 0)
        g_signal_emit_by_name (controller, "key-pressed", keyval, UNKNOWN_KEYCODE + keycode++ % 2,
                               0, &handled);
    }
}

const char *
get_toast (void)
{
  GtkWidget *toast = GTK_WIDGET (ttt_pages_get_toast (get_part ("pages")));

  return gtk_widget_get_visible (toast)
             ? gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (toast)))
             : NULL;
}

void
paste_and_wait (void)
{
  ttt_toast_dismiss (get_part ("toast"));
  activate ("win.paste");
  wait_until (get_toast () != NULL);
}

void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  paste_and_wait ();
  ttt_toast_dismiss (get_part ("toast"));
}

void
wait_for_frame (void)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (window);
  gboolean painted = FALSE;
  gulong handler =
      g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (raise_flag), &painted);

  gtk_widget_queue_draw (window);
  wait_until (painted);
  g_signal_handler_disconnect (clock, handler);
}

void
resize (int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  gtk_window_set_default_size (GTK_WINDOW (window), width, height);
  for (int i = 0; i < 200 && (gdk_surface_get_width (surface) != width ||
                              gdk_surface_get_height (surface) != height);
       i++)
    wait_for_frame ();
  wait_for_frame ();
  ck_assert_int_eq (gdk_surface_get_width (surface), width);
  ck_assert_int_eq (gdk_surface_get_height (surface), height);
}
