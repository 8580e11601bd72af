#include "window-fixture.h"

#include <glib/gstdio.h>

#include "ttt-application.h"
#include "ttt-paths.h"
#include "ttt-square.h"

GApplication *application;
GtkWidget *window;
TttCoach *coach;
const TttCoachView *view;

void
start_gtk (void)
{
  g_autofree char *place = g_build_filename (g_getenv ("HOME"), "stateXXXXXX", NULL);

  g_setenv ("XDG_STATE_HOME", g_mkdtemp (place), TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  if (g_getenv ("AS_WITH_GPU") == NULL)
    ttt_application_choose_renderer (place);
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
  session = TTT_WINDOW (window)->session;
  household = session->household;
  coach = session->coach;
  view = session->view;
  wait_for_frame ();
}

void
close_window (void)
{
  gpointer objects[] = { window,
                         get_page (),
                         get_part ("title_bar"),
                         coach,
                         household,
                         session,
                         household->profile->mistakes->store };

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

TttPage *
get_page (void)
{
  return TTT_WINDOW (window)->page;
}

static GObject *
find_by_id (GtkWidget *root, const char *id)
{
  g_autoptr (GPtrArray) widgets = find_widgets (root, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    if (g_strcmp0 (gtk_buildable_get_buildable_id (widgets->pdata[i]), id) == 0)
      return widgets->pdata[i];
  return NULL;
}

gpointer
get_part (const char *id)
{
  gpointer owners[] = { window, gtk_widget_get_template_child (window, TTT_TYPE_WINDOW, "header"),
                        get_page () };
  GObject *part = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (owners) && part == NULL; i++)
    part = gtk_widget_get_template_child (owners[i], G_OBJECT_TYPE (owners[i]), id);
  /* A class binds only the widgets that its code needs. */
  if (part == NULL)
    part = find_by_id (GTK_WIDGET (get_page ()), id);
  return part != NULL ? part : find_by_id (gtk_window_get_titlebar (GTK_WINDOW (window)), id);
}

GtkWidget *
get_square (TttMove place)
{
  g_autoptr (GPtrArray) squares = find_widgets (get_part ("board"), TTT_TYPE_SQUARE);

  for (guint i = 0; i < squares->len; i++)
    if (ttt_square_get_place (squares->pdata[i]) == place)
      return squares->pdata[i];
  ck_abort_msg ("There is no square %d", place);
}

const TttScene *
get_scene (void)
{
  return ttt_board_get_scene (get_page ()->board);
}

static gboolean
draws_something (GtkWidget *widget)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  return node != NULL;
}

TttSquareLook
get_look (TttMove place)
{
  GtkWidget *square = get_square (place);
  TttSquareLook look = ttt_square_get_look (TTT_SQUARE (square));

  /* A new square has no size until the next frame. */
  if (gtk_widget_get_width (square) > 0 && !look.is_covered && !look.is_bare)
    require (draws_something (square));
  return look;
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
find_label (GtkWidget *root, const char *text)
{
  g_autoptr (GPtrArray) labels = find_widgets (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    if (gtk_widget_is_visible (labels->pdata[i]) &&
        g_str_equal (gtk_label_get_text (labels->pdata[i]), text))
      return labels->pdata[i];
  ck_abort_msg ("There is no label “%s”", text);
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
  const guint unknown_keycode = 1000;
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (window);
  gboolean handled;

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (g_strcmp0 (gtk_event_controller_get_name (controller), "key-pressed") == 0)
        g_signal_emit_by_name (controller, "key-pressed", keyval, unknown_keycode, 0, &handled);
    }
}

const char *
get_toast (void)
{
  GtkWidget *toast = GTK_WIDGET (get_page ()->toast);

  return gtk_widget_get_visible (toast)
             ? gtk_label_get_text (GTK_LABEL (gtk_widget_get_first_child (toast)))
             : NULL;
}

char *
steal_speech (void)
{
  return g_object_steal_data (G_OBJECT (window), "ttt-unsaid");
}

void
paste_and_wait (void)
{
  ttt_toast_dismiss (get_page ()->toast);
  activate ("win.paste");
  wait_until (get_toast () != NULL);
}

void
paste (const char *text)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (window), text);
  paste_and_wait ();
  ttt_toast_dismiss (get_page ()->toast);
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
