#include "ttt-menu-button.h"

#include "ttt-debounce.h"
#include "ttt-speech.h"
#include "ttt-widget.h"

#define HAD_FOCUS "ttt-had-focus"

/* The focus goes to the toggle button within a menu button, so that is what a screen reader meets.
 */
static GtkWidget *
get_toggle (GtkMenuButton *button)
{
  return gtk_widget_get_first_child (GTK_WIDGET (button));
}

static void
note_focus (GtkMenuButton *button, gpointer data)
{
  g_object_set_data (G_OBJECT (button), HAD_FOCUS,
                     gtk_widget_get_focus_child (GTK_WIDGET (button)));
}

static gboolean
return_focus (gpointer button)
{
  if (g_object_get_data (button, HAD_FOCUS) != NULL && gtk_widget_get_mapped (button))
    gtk_widget_grab_focus (button);
  else if (gtk_widget_get_root (button) != NULL)
    gtk_widget_activate_action (button, "window.place-focus", NULL);
  return G_SOURCE_REMOVE;
}

/* GTK leaves the focus on the button, or after a submenu, within the closed menu, where no key
 * works.
 */
static void
on_closed (GtkMenuButton *button)
{
  /* GTK only unsets this state, and Orca then goes on saying “expanded”. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_EXPANDED, FALSE, -1);
  gtk_accessible_reset_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_EXPANDED);
  return_focus (button);
  /* GTK 4.22 takes the focus back once this signal is over. */
  g_idle_add_full (G_PRIORITY_HIGH, return_focus, g_object_ref (button), g_object_unref);
}

/* GTK 4.8 has screen readers call each page of a menu “GtkStackPage”. */
static void
name_pages (GtkStack *stack)
{
  g_autoptr (GListModel) pages = G_LIST_MODEL (gtk_stack_get_pages (stack));

  for (guint i = 0; i < g_list_model_get_n_items (pages); i++)
    {
      g_autoptr (GObject) page = g_list_model_get_item (pages, i);
      g_autoptr (GString) submenu = g_string_new (gtk_stack_page_get_name (GTK_STACK_PAGE (page)));

      g_string_replace (submenu, "_", "", 1);
      gtk_accessible_update_property (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      g_str_equal (submenu->str, "main") ? "" : submenu->str, -1);
    }
}

/* GTK 4.22 labels each item by a label that it hides from screen readers, which leaves no name. */
static void
name_items (GtkWidget *widget)
{
  g_autofree char *text = NULL;

  if (g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton"))
    {
      g_object_get (widget, "text", &text, NULL);
      ttt_widget_set_name (widget, text);
    }
  if (GTK_IS_STACK (widget))
    name_pages (GTK_STACK (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    name_items (child);
}

void
ttt_menu_button_set_name (GtkMenuButton *button, const char *name)
{
  if (g_strcmp0 (name, gtk_widget_get_tooltip_text (GTK_WIDGET (button))) == 0)
    return;
  gtk_widget_set_tooltip_text (GTK_WIDGET (button), name);
  ttt_widget_set_name (GTK_WIDGET (button), name);
  ttt_widget_set_name (get_toggle (button), name);
  ttt_widget_set_name (GTK_WIDGET (gtk_menu_button_get_popover (button)), name);
}

void
ttt_menu_button_set_up (GtkMenuButton *button, const char *name)
{
  GtkWidget *popover = GTK_WIDGET (gtk_menu_button_get_popover (button));

  g_object_set (button, "focus-on-click", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  ttt_menu_button_set_name (button, name);
  /* With no compositor, the space beside an arrow would be black. */
  gtk_popover_set_has_arrow (GTK_POPOVER (popover),
                             gdk_display_is_composited (gtk_widget_get_display (popover)));
  ttt_debounce_attach (popover);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (get_toggle (button)),
                                 GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  ttt_speech_hide_tooltip (get_toggle (button));
  gtk_menu_button_set_create_popup_func (button, note_focus, NULL, NULL);
  g_signal_connect_after (popover, "map", G_CALLBACK (name_items), NULL);
  g_signal_connect_object (popover, "closed", G_CALLBACK (on_closed), button,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
ttt_menu_button_set_value (GtkMenuButton *button, const char *value)
{
  const char *name = gtk_widget_get_tooltip_text (GTK_WIDGET (button));

  ttt_widget_set_name_and_detail (get_toggle (button), name, value);
  /* GTK 4.18 takes the toggle button's name and description from the menu button. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  value, -1);
}

void
ttt_menu_button_forget_focus (GtkMenuButton *button)
{
  g_object_set_data (G_OBJECT (button), HAD_FOCUS, NULL);
}
