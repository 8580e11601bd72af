#include "ttt-widget.h"

#include <math.h>

#include "ttt-speech.h"

#define TOOLTIP "ttt-tooltip"

void
ttt_widget_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->dispose (object);
}

void
ttt_widget_set_name (GtkWidget *widget, const char *name)
{
  /* A button is labelled by its own text unless told otherwise. */
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

void
ttt_widget_set_name_and_detail (GtkWidget *widget, const char *name, const char *detail)
{
  g_autofree char *both = g_strjoin ("\n", name, detail, NULL);

  ttt_widget_set_name (widget, both);
}

static gboolean
on_query_tooltip (GObject *widget, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, g_object_get_data (widget, TOOLTIP));
  return TRUE;
}

void
ttt_widget_set_unspoken_tooltip (GtkWidget *widget, const char *text)
{
  if (!gtk_widget_get_has_tooltip (widget))
    g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip (widget, TRUE);
  g_object_set_data_full (G_OBJECT (widget), TOOLTIP, g_strdup (text), g_free);
}

void
ttt_widget_name_icon_buttons (GtkWidget *root)
{
  if (GTK_IS_BUTTON (root) && gtk_widget_has_css_class (root, "image-button"))
    {
      ttt_widget_set_name (root, gtk_widget_get_tooltip_text (root));
      ttt_speech_hide_tooltip (root);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (root); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    ttt_widget_name_icon_buttons (child);
}

float
ttt_widget_choose_zoom (int size, int roomy)
{
  return CLAMP (floorf (4 * (float) size / (float) roomy) / 4, 1, 1.5F);
}

void
ttt_widget_allocate_zoomed (GtkWidget *child, GtkAllocation area, float zoom)
{
  GskTransform *transform = gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (area.x, area.y));
  int width;
  int height;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, (int) floorf ((float) area.width / zoom));
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  height = MAX (height, (int) floorf ((float) area.height / zoom));
  gtk_widget_allocate (child, width, height, -1, gsk_transform_scale (transform, zoom, zoom));
}

int
ttt_widget_measure_width (GtkWidget *widget)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &natural, NULL, NULL);
  return natural;
}

int
ttt_widget_measure_height (GtkWidget *widget, int width)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return natural;
}

int
ttt_widget_get_line_height (GtkWidget *widget)
{
  g_autoptr (PangoLayout) sample = gtk_widget_create_pango_layout (widget, "X");
  int height;

  pango_layout_get_pixel_size (sample, NULL, &height);
  return height;
}

gboolean
ttt_widget_set_text (GtkLabel *label, const char *text)
{
  if (g_str_equal (gtk_label_get_text (label), text))
    return FALSE;
  gtk_label_set_text (label, text);
  return TRUE;
}

GtkWidget *
ttt_widget_new_icon (const char *name)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

void
ttt_widget_set_class (GtkWidget *widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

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
