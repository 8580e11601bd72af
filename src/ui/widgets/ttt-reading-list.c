#include "config.h"

#include "ttt-reading-list.h"

#include "ttt-widget.h"

enum
{
  PROP_TITLE = 1,
};

struct _TttReadingList
{
  GtkBox parent_instance;

  GtkScrollable *viewport;
  GtkListBox *rows;
};

G_DEFINE_FINAL_TYPE (TttReadingList, ttt_reading_list, GTK_TYPE_BOX)

static void
ttt_reading_list_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  ttt_widget_set_name (GTK_WIDGET (TTT_READING_LIST (object)->rows), g_value_get_string (value));
}

static void
ttt_reading_list_class_init (TttReadingListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = ttt_reading_list_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_TITLE,
      g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/widgets/ttt-reading-list.ui");
  gtk_widget_class_bind_template_child (widget_class, TttReadingList, viewport);
  gtk_widget_class_bind_template_child (widget_class, TttReadingList, rows);
}

static void
ttt_reading_list_init (TttReadingList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkWidget *
new_paragraph (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, "hexpand", TRUE,
                       "max-width-chars", 30, NULL);
}

static void
add_row (
    TttReadingList *self, GtkWidget *first, GtkWidget *second, const char *title, const char *text)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, NULL);
  g_autofree char *name = g_strjoin ("\n", title, text, NULL);

  gtk_box_append (GTK_BOX (box), first);
  if (second != NULL)
    gtk_box_append (GTK_BOX (box), second);
  ttt_widget_set_name (row, name);
  gtk_list_box_append (self->rows, row);
}

void
ttt_reading_list_add_section (TttReadingList *self,
                              const char *heading,
                              const char *text,
                              GtkWidget *picture)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);
  GtkWidget *heading_label = new_paragraph (heading);

  gtk_widget_add_css_class (heading_label, "strong");
  gtk_box_append (GTK_BOX (words), heading_label);
  gtk_box_append (GTK_BOX (words), new_paragraph (text));
  add_row (self, words, picture, heading, text);
}

void
ttt_reading_list_add_keys (TttReadingList *self, const char *purpose, const char *keys)
{
  GtkWidget *keys_label = g_object_new (GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER,
                                        "justify", GTK_JUSTIFY_CENTER, NULL);

  /* Or “1–9” would read “9–1” in a mirrored window. */
  gtk_widget_set_direction (keys_label, GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (keys_label, "keys");
  add_row (self, new_paragraph (purpose), keys_label, purpose, keys);
}

/* GTK scrolls to the focus only once the rows have their places, which they get in the first frame.
 */
static gboolean
scroll_to_focus (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  TttReadingList *self = TTT_READING_LIST (widget);
  GtkWidget *row = gtk_widget_get_focus_child (GTK_WIDGET (self->rows));
  graphene_rect_t bounds;

  if (gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;
  if (row != NULL && gtk_widget_compute_bounds (row, GTK_WIDGET (self->rows), &bounds))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (self->viewport), bounds.origin.y);
  return G_SOURCE_REMOVE;
}

void
ttt_reading_list_start_at (TttReadingList *self, int index)
{
  gtk_widget_grab_focus (GTK_WIDGET (gtk_list_box_get_row_at_index (self->rows, index)));
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_focus, NULL, NULL);
}
