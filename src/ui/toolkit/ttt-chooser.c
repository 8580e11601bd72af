#include "config.h"

#include "ttt-chooser.h"

#include "ttt-menu-button.h"
#include "ttt-widget.h"

enum
{
  PROP_TITLE = 1,
  PROP_IS_HEADING,
};

struct _TttChooser
{
  GtkWidget parent_instance;

  GtkMenuButton *button;
  TttSwitcher *values;
  GtkLabel *value_label;
  GtkWidget *choices;
};

G_DEFINE_FINAL_TYPE (TttChooser, ttt_chooser, GTK_TYPE_WIDGET)

static void
focus_present_choice (TttChooser *self)
{
  for (GtkWidget *choice = gtk_widget_get_first_child (self->choices); choice;
       choice = gtk_widget_get_next_sibling (choice))
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (choice)))
      gtk_widget_grab_focus (choice);
}

static void
ttt_chooser_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  TttChooser *self = TTT_CHOOSER (object);

  if (id == PROP_TITLE)
    ttt_menu_button_set_up (self->button, g_value_get_string (value));
  else if (g_value_get_boolean (value))
    {
      gtk_menu_button_set_direction (self->button, GTK_ARROW_DOWN);
      gtk_menu_button_set_has_frame (self->button, FALSE);
      gtk_label_set_ellipsize (self->value_label, PANGO_ELLIPSIZE_END);
      gtk_widget_add_css_class (GTK_WIDGET (self->value_label), "strong");
    }
}

static void
ttt_chooser_class_init (TttChooserClass *klass)
{
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = ttt_chooser_set_property;
  object_class->dispose = ttt_widget_dispose;
  g_object_class_install_property (object_class, PROP_TITLE,
                                   g_param_spec_string ("title", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_IS_HEADING,
                                   g_param_spec_boolean ("is-heading", NULL, NULL, FALSE, flags));

  g_type_ensure (TTT_TYPE_SWITCHER);
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/toolkit/ttt-chooser.ui");
  gtk_widget_class_bind_template_child (widget_class, TttChooser, button);
  gtk_widget_class_bind_template_child (widget_class, TttChooser, values);
  gtk_widget_class_bind_template_child (widget_class, TttChooser, value_label);
  gtk_widget_class_bind_template_child (widget_class, TttChooser, choices);
  gtk_widget_class_bind_template_callback (widget_class, focus_present_choice);
}

static void
ttt_chooser_init (TttChooser *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* GTK's own menu items cannot show a second line or a picture. */
static GtkWidget *
new_choice_content (GtkWidget *picture)
{
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "spacing", 12, NULL);
  GtkBox *labels =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE,
                    "valign", GTK_ALIGN_CENTER, "margin-top", 2, "margin-bottom", 2, NULL);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, NULL);
  GtkWidget *summary =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "max-width-chars", 36, NULL);

  gtk_widget_add_css_class (name, "strong");
  gtk_widget_add_css_class (summary, "summary");
  gtk_box_append (labels, name);
  gtk_box_append (labels, summary);
  gtk_box_append (row, picture);
  gtk_box_append (row, GTK_WIDGET (labels));
  gtk_box_append (row, ttt_widget_new_icon ("object-select-symbolic"));
  return GTK_WIDGET (row);
}

GtkWidget *
ttt_chooser_add (TttChooser *self, const char *action, const char *target, GtkWidget *picture)
{
  GtkWidget *choice = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", new_choice_content (picture),
                                    "has-frame", FALSE, "action-target",
                                    g_variant_new_string (target), "action-name", action, NULL);

  gtk_widget_add_css_class (choice, "choice");
  /* After a choice in the header, the player wants the focus on the page that it leads to. */
  if (!gtk_menu_button_get_has_frame (self->button))
    g_signal_connect_swapped (choice, "clicked", G_CALLBACK (ttt_menu_button_forget_focus),
                              self->button);
  g_signal_connect_swapped (choice, "clicked", G_CALLBACK (gtk_menu_button_popdown), self->button);
  gtk_box_append (GTK_BOX (self->choices), choice);
  return choice;
}

void
ttt_choice_set_text (GtkWidget *choice, const char *name, const char *summary)
{
  GtkWidget *tick = gtk_widget_get_last_child (gtk_button_get_child (GTK_BUTTON (choice)));
  GtkWidget *labels = gtk_widget_get_prev_sibling (tick);

  ttt_widget_set_text (GTK_LABEL (gtk_widget_get_last_child (labels)), summary);
  if (ttt_widget_set_text (GTK_LABEL (gtk_widget_get_first_child (labels)), name))
    ttt_widget_set_name_and_detail (choice, name, summary);
}

void
ttt_chooser_reserve (TttChooser *self, const char *value)
{
  gtk_widget_set_parent (gtk_label_new (value), GTK_WIDGET (self->values));
  ttt_switcher_show (self->values, GTK_WIDGET (self->value_label));
}

void
ttt_chooser_set_value (TttChooser *self, const char *value)
{
  if (ttt_widget_set_text (self->value_label, value))
    ttt_menu_button_set_value (self->button, value);
}
