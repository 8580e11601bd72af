#include "ttt-switcher.h"

#include "ttt-widget.h"

struct _TttSwitcher
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TttSwitcher, ttt_switcher, GTK_TYPE_WIDGET)

static void
ttt_switcher_class_init (TttSwitcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_switcher_init (TttSwitcher *self)
{
}

void
ttt_switcher_show (TttSwitcher *self, GtkWidget *shown)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (self)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_child_visible (child) != (child == shown))
      {
        gtk_widget_set_child_visible (child, child == shown);
        /* A child may have changed while it was hidden, as a sliding switch does. */
        gtk_widget_queue_allocate (GTK_WIDGET (self));
        gtk_accessible_update_state (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_STATE_HIDDEN,
                                     child != shown, -1);
      }
}
