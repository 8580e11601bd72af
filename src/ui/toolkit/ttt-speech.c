#include "ttt-speech.h"

#include <gmodule.h>

#include "ttt-prose.h"

#define UNSAID "ttt-unsaid"
#define WAITING "ttt-waiting"

enum
{
  ANNOUNCEMENT_PRIORITY_MEDIUM = 1,
  /* Orca drops what a program sends before it has heard of that program. */
  INTRODUCTION_MILLISECONDS = 400,
};

/* A function is looked up at run time, since the game may meet a newer GTK than it was built with.
 */
static gpointer
find_in_gtk (const char *function)
{
  GModule *program = g_module_open (NULL, 0);
  gpointer found = NULL;

  g_module_symbol (program, function, &found);
  g_module_close (program);
  return found;
}

gboolean
ttt_speech_can_announce (void)
{
  return find_in_gtk ("gtk_accessible_announce") != NULL;
}

static void
announce (GtkAccessible *window, const char *text)
{
  void (*speak) (GtkAccessible *, const char *, int) = find_in_gtk ("gtk_accessible_announce");
  GObject *(*get_context) (GtkAccessible *) = find_in_gtk ("gtk_accessible_get_at_context");
  g_autoptr (GObject) context = get_context (window);

  /* GTK falls back on this context when there is no accessibility bus, and announcing to it
   * crashes. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    speak (window, text, ANNOUNCEMENT_PRIORITY_MEDIUM);
}

static void
describe (GtkWidget *widget, const char *text)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

/* Orca speaks a change in the focused widget's description. That is cleared at once, or it would
 * be read again with the widget. */
static void
flash_description (GtkWidget *focus, const char *text)
{
  /* A screen reader knows an entry, and not the text inside it that has the focus. */
  GtkWidget *known = GTK_IS_TEXT (focus) ? gtk_widget_get_parent (focus) : focus;

  describe (known, text);
  describe (known, "");
}

static gboolean
speak_unsaid (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  g_autofree char *text = NULL;

  if (g_object_get_data (window, WAITING) != NULL || (focus == NULL && !ttt_speech_can_announce ()))
    return G_SOURCE_REMOVE;
  text = g_object_steal_data (window, UNSAID);
  if (text != NULL && ttt_speech_can_announce ())
    announce (window, text);
  else if (text != NULL)
    flash_description (focus, text);
  return G_SOURCE_REMOVE;
}

static gboolean
introduce (gpointer window)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  g_object_set_data (window, WAITING, NULL);
  gtk_accessible_reset_state (GTK_ACCESSIBLE (gtk_window_get_child (window)),
                              GTK_ACCESSIBLE_STATE_HIDDEN);
  if (focus == NULL || gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) == NULL)
    {
      gtk_window_set_focus (window, NULL);
      gtk_window_set_focus (window, focus);
    }
  return speak_unsaid (window);
}

static void
remove_source (gpointer source)
{
  g_source_destroy (source);
  g_source_unref (source);
}

static void
on_first_active (GtkWindow *window)
{
  GSource *timer = g_timeout_source_new (INTRODUCTION_MILLISECONDS);

  g_signal_handlers_disconnect_by_func (window, on_first_active, NULL);
  /* If Orca is still busy with the key that opened a dialog, it notes the focus there in silence.
   */
  if (gtk_window_get_modal (window))
    gtk_accessible_update_state (GTK_ACCESSIBLE (gtk_window_get_child (window)),
                                 GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  g_source_set_callback (timer, introduce, window, NULL);
  g_source_attach (timer, NULL);
  g_object_set_data_full (G_OBJECT (window), WAITING, timer, remove_source);
}

void
ttt_speech_introduce (GtkWindow *window)
{
  g_object_set_data (G_OBJECT (window), WAITING, window);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_first_active), NULL);
}

void
ttt_speech_say (GtkWidget *widget, const char *text)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autofree char *earlier = g_object_steal_data (G_OBJECT (window), UNSAID);

  /* Until somebody first listens, only the latest text is kept. */
  if (g_object_get_data (G_OBJECT (window), WAITING) != NULL && gtk_widget_get_mapped (window) &&
      !gtk_window_is_active (GTK_WINDOW (window)))
    g_clear_pointer (&earlier, g_free);
  g_object_set_data_full (G_OBJECT (window), UNSAID,
                          ttt_prose_join_take (g_steal_pointer (&earlier), g_strdup (text)),
                          g_free);
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, speak_unsaid, g_object_ref (window), g_object_unref);
}

void
ttt_speech_move_focus (GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);

  /* Orca 48 cuts its speech short when the focus moves, unless one widget controls the other. */
  gtk_accessible_update_relation (GTK_ACCESSIBLE (gtk_root_get_focus (window)),
                                  GTK_ACCESSIBLE_RELATION_CONTROLS, widget, NULL, -1);
  gtk_widget_grab_focus (widget);
}

void
ttt_speech_hide_tooltip (GtkWidget *widget)
{
  describe (widget, "");
}
