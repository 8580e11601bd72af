#include "ttt-page-stack.h"

#include "ttt-widget.h"

struct _TttPageStack
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (TttPageStack, ttt_page_stack, GTK_TYPE_WIDGET)

static void
ttt_page_stack_class_init (TttPageStackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_widget_dispose;
  gtk_widget_class_set_layout_manager_type (GTK_WIDGET_CLASS (klass), GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ttt_page_stack_init (TttPageStack *self)
{
}

void
ttt_page_stack_show (TttPageStack *self, GtkWidget *shown)
{
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self)); page != NULL;
       page = gtk_widget_get_next_sibling (page))
    if (gtk_widget_get_child_visible (page) != (page == shown))
      {
        gtk_widget_set_child_visible (page, page == shown);
        /* A page may have changed while it was hidden, as a sliding switch does. */
        gtk_widget_queue_allocate (GTK_WIDGET (self));
        gtk_accessible_update_state (GTK_ACCESSIBLE (page), GTK_ACCESSIBLE_STATE_HIDDEN,
                                     page != shown, -1);
      }
}
