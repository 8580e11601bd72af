#include "config.h"

#include "ttt-window.h"

#include "ttt-actions.h"
#include "ttt-header.h"
#include "ttt-keys.h"
#include "ttt-narrator.h"
#include "ttt-pages.h"
#include "ttt-speech.h"
#include "ttt-widget.h"

struct _TttWindow
{
  GtkApplicationWindow parent_instance;

  TttNavigator *navigator;
  TttNarrator *narrator;
  TttActions actions;
  TttKeys *keys;

  TttHeader *header;
  TttPages *pages;
};

G_DEFINE_FINAL_TYPE (TttWindow, ttt_window, GTK_TYPE_APPLICATION_WINDOW)

static guint restyled_signal;

static void
place_focus (TttWindow *self)
{
  if (ttt_pages_place_focus (self->pages, self->navigator))
    ttt_keys_guard (self->keys);
}

static void
on_place_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  if (TTT_WINDOW (widget)->navigator != NULL)
    place_focus (TTT_WINDOW (widget));
}

static gboolean
is_usable (GtkWidget *focus)
{
  for (GtkWidget *widget = focus; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      if (GTK_IS_ROOT (widget))
        return gtk_widget_is_sensitive (focus);
      if (!gtk_widget_get_visible (widget) || !gtk_widget_get_child_visible (widget))
        break;
    }
  return FALSE;
}

static void
show_header (TttWindow *self)
{
  ttt_header_show (self->header, self->navigator);
}

static void
refresh (TttWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  g_autoptr (GtkWidget) old_focus = focus != NULL ? g_object_ref (focus) : NULL;
  gboolean in_menu = focus != NULL && gtk_widget_get_mapped (focus) &&
                     gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL;
  int old_situation = ttt_pages_get_situation (self->pages);

  ttt_actions_update (&self->actions);
  show_header (self);
  ttt_pages_show (self->pages, self->navigator, ttt_navigator_get_session (self->navigator)->coach);
  ttt_keys_set_page (self->keys, ttt_pages_get_board (self->pages),
                     ttt_pages_get_toast (self->pages));
  if ((ttt_pages_get_situation (self->pages) != old_situation && !in_menu) ||
      !is_usable (old_focus))
    place_focus (self);
  ttt_pages_finish_showing (self->pages, self->navigator);
}

static void
on_page_changed (TttWindow *self)
{
  if (ttt_navigator_shows_game (self->navigator))
    ttt_session_study (ttt_navigator_get_session (self->navigator));
  else
    ttt_coach_close (ttt_navigator_get_session (self->navigator)->coach);
  if (ttt_navigator_get_page (self->navigator) == TTT_PAGE_PAST_GAME)
    ttt_coach_open_review (ttt_navigator_get_session (self->navigator)->coach);
  refresh (self);
  place_focus (self);
}

static void
on_attempt_changed (TttWindow *self)
{
  ttt_toast_expire (ttt_pages_get_toast (self->pages));
  refresh (self);
  if (ttt_navigator_is_solved (self->navigator))
    ttt_pages_play_ending (self->pages, self->navigator);
}

static void
refresh_list (TttWindow *self)
{
  if (ttt_pages_get_board (self->pages) == NULL)
    refresh (self);
}

/* The day may have changed while the player was away. */
static void
on_active (TttWindow *self)
{
  if (self->navigator != NULL && gtk_window_is_active (GTK_WINDOW (self)))
    refresh_list (self);
}

static void
on_game_changed (TttWindow *self, TttChange change)
{
  TttSession *session = ttt_navigator_get_session (self->navigator);

  refresh (self);
  if (change == TTT_CHANGE_MOVED && ttt_session_get_ending (session) != TTT_ENDING_NONE)
    ttt_pages_play_ending (self->pages, self->navigator);
  if (change == TTT_CHANGE_STARTED &&
      ttt_play_page_is_on_new_game (ttt_pages_get_play_page (self->pages)))
    place_focus (self);
}

static void
on_coach_changed (TttWindow *self)
{
  /* A brief message lies over the coach's line. */
  if (ttt_coach_get_hint (ttt_navigator_get_session (self->navigator)->coach) != NULL ||
      ttt_coach_is_reviewing (ttt_navigator_get_session (self->navigator)->coach))
    ttt_toast_expire (ttt_pages_get_toast (self->pages));
  refresh (self);
}

/* For X11 task bars. Giving the icon by name would load the SVG library. */
static void
set_icon (TttWindow *self)
{
  g_autoptr (GdkTexture) logo = gdk_texture_new_from_resource (APP_PATH "/icons/logo.png");
  GList icons = { logo };

  gdk_toplevel_set_icon_list (GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (self))), &icons);
}

static void
ttt_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ttt_window_parent_class)->realize (widget);
  ttt_widget_set_class (widget, "cairo",
                        GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (GTK_NATIVE (widget))));
  set_icon (TTT_WINDOW (widget));
}

static void
ttt_window_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (ttt_window_parent_class)->css_changed (widget, change);
  g_signal_emit (widget, restyled_signal, 0);
}

static void
ttt_window_dispose (GObject *object)
{
  TttWindow *self = TTT_WINDOW (object);

  g_clear_object (&self->narrator);
  g_clear_object (&self->actions.clipboard);
  g_clear_object (&self->navigator);
  G_OBJECT_CLASS (ttt_window_parent_class)->dispose (object);
}

static void
ttt_window_class_init (TttWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_window_dispose;
  widget_class->realize = ttt_window_realize;
  widget_class->css_changed = ttt_window_css_changed;
  restyled_signal = g_signal_new ("restyled", TTT_TYPE_WINDOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "window.place-focus", NULL, on_place_focus);

  g_type_ensure (TTT_TYPE_HEADER);
  g_type_ensure (TTT_TYPE_PAGES);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ttt-window.ui");
  gtk_widget_class_bind_template_child (widget_class, TttWindow, header);
  gtk_widget_class_bind_template_child (widget_class, TttWindow, pages);
  gtk_widget_class_bind_template_callback (widget_class, on_active);
}

static void
ttt_window_init (TttWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_header_attach (self->header, GTK_WINDOW (self));
  ttt_speech_introduce (GTK_WINDOW (self));
}

static void
listen (TttWindow *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

static void
follow_model (TttWindow *self, TttProfile *profile)
{
  listen (self, self, "notify::default-width", G_CALLBACK (show_header));
  listen (self, self->navigator, "changed", G_CALLBACK (on_page_changed));
  listen (self, self->navigator, "game-changed", G_CALLBACK (on_game_changed));
  listen (self, ttt_navigator_get_attempt (self->navigator), "changed",
          G_CALLBACK (on_attempt_changed));
  listen (self, self->navigator, "coach-changed", G_CALLBACK (on_coach_changed));
  listen (self, self->navigator, "progressed", G_CALLBACK (refresh));
  listen (self, profile->mistakes, "changed", G_CALLBACK (refresh_list));
  listen (self, profile->past_games, "changed", G_CALLBACK (refresh_list));
}

TttWindow *
ttt_window_new (GtkApplication *application, TttNavigator *navigator)
{
  TttWindow *self = g_object_new (TTT_TYPE_WINDOW, "application", application, NULL);
  TttProfile *profile = ttt_navigator_get_profile (navigator);

  self->navigator = g_object_ref (navigator);
  self->actions = (TttActions){ GTK_WINDOW (self), navigator,
                                ttt_clipboard_new (ttt_navigator_get_session (navigator),
                                                   ttt_pages_get_toast (self->pages)) };
  ttt_actions_install (&self->actions);
  self->keys = ttt_keys_attach (GTK_WIDGET (self), navigator);
  follow_model (self, profile);
  on_page_changed (self);
  self->narrator = ttt_narrator_new (GTK_WIDGET (self), navigator);
  return self;
}

TttNavigator *
ttt_window_get_navigator (TttWindow *self)
{
  return self->navigator;
}

TttCoach *
ttt_window_get_coach (TttWindow *self)
{
  return ttt_navigator_get_session (self->navigator)->coach;
}

void
ttt_window_warn (TttWindow *self, const char *text)
{
  ttt_toast_show (ttt_pages_get_toast (self->pages), text, 0);
}
