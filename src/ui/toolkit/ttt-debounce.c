#include "ttt-debounce.h"

#include <math.h>

enum
{
  DOUBLE_CLICK_PIXELS = 16,
  KEY_DELAY_MILLISECONDS = 600,
  /* A key's release can go to another program. No keyboard waits this long to repeat. */
  REPEAT_MILLISECONDS = 1000,
};

/* Gestures cross from one window to the next, so these are shared. Pointers are only compared. */
static struct
{
  guint32 time;
  GdkSurface *toplevel;
  graphene_point_t point;
  GtkWidget *button;
  gboolean is_ignored;
} click;

static struct
{
  guint32 time;
  guint code; /* 0 once it is released */
} key;

static struct
{
  gint64 end;
  GtkWidget *button;
} key_delay;

static GtkWidget *
find_button (GtkWidget *native, double x, double y)
{
  GtkWidget *widget;
  double left;
  double top;

  gtk_native_get_surface_transform (GTK_NATIVE (native), &left, &top);
  widget = gtk_widget_pick (native, x - left, y - top, GTK_PICK_DEFAULT);
  return widget != NULL ? gtk_widget_get_ancestor (widget, GTK_TYPE_ACTIONABLE) : NULL;
}

static gboolean
should_ignore_click (GdkEvent *event)
{
  GdkSurface *surface = gdk_event_get_surface (event);
  GtkWidget *button;
  gboolean is_bounce;
  int interval;
  double x;
  double y;

  g_object_get (gtk_settings_get_default (), "gtk-double-click-time", &interval, NULL);
  gdk_event_get_position (event, &x, &y);
  button = find_button (GTK_WIDGET (gtk_native_get_for_surface (surface)), x, y);
  for (; GDK_IS_POPUP (surface); surface = gdk_popup_get_parent (GDK_POPUP (surface)))
    {
      x += gdk_popup_get_position_x (GDK_POPUP (surface));
      y += gdk_popup_get_position_y (GDK_POPUP (surface));
    }
  /* GTK cannot tell where one window lies on another. */
  is_bounce = gdk_event_get_time (event) - click.time < (guint32) interval && button != NULL &&
              button != click.button &&
              (surface != click.toplevel ||
               hypot (x - click.point.x, y - click.point.y) <= DOUBLE_CLICK_PIXELS);
  if (!is_bounce)
    click.time = gdk_event_get_time (event);
  click.toplevel = surface;
  click.point = GRAPHENE_POINT_INIT ((float) x, (float) y);
  click.button = button;
  return is_bounce;
}

static gboolean
should_ignore_key (GtkWidget *native, GdkEvent *event)
{
  guint keyval = gdk_key_event_get_keyval (event);
  gboolean is_repeat = gdk_key_event_get_keycode (event) == key.code &&
                       gdk_event_get_time (event) - key.time < REPEAT_MILLISECONDS;
  gboolean activates = keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space ||
                       keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter ||
                       keyval == GDK_KEY_ISO_Enter;
  gboolean types = g_unichar_isgraph (gdk_keyval_to_unicode (keyval)) &&
                   !(gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK);

  key.time = gdk_event_get_time (event);
  key.code = gdk_key_event_get_keycode (event);
  if (is_repeat && !GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (native))))
    return activates || types || keyval == GDK_KEY_Escape;
  return activates && g_get_monotonic_time () < key_delay.end &&
         gtk_root_get_focus (gtk_widget_get_root (native)) == key_delay.button;
}

static gboolean
on_event (GtkEventController *controller, GdkEvent *event, GtkWidget *native)
{
  switch (gdk_event_get_event_type (event))
    {
    case GDK_BUTTON_PRESS:
    case GDK_TOUCH_BEGIN:
      click.is_ignored = should_ignore_click (event);
      return click.is_ignored;
    case GDK_BUTTON_RELEASE:
    case GDK_TOUCH_END:
      return click.is_ignored;
    case GDK_KEY_PRESS:
      return should_ignore_key (native, event);
    case GDK_KEY_RELEASE:
      key.code = 0;
      return GDK_EVENT_PROPAGATE;
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

void
ttt_debounce_attach (GtkWidget *native)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), native);
  gtk_widget_add_controller (native, controller);
}

void
ttt_debounce_forget_button (void)
{
  click.button = NULL;
}

void
ttt_debounce_delay_keys (GtkWidget *button)
{
  key_delay.button = button;
  key_delay.end = g_get_monotonic_time () + KEY_DELAY_MILLISECONDS * G_TIME_SPAN_MILLISECOND;
}
