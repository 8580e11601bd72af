#include "config.h"

#include "ttt-choice.h"

#include "ttt-widget.h"

struct _TttChoice
{
  GtkToggleButton parent_instance;

  GtkBox *row;
  GtkLabel *name_label;
  GtkLabel *summary_label;
};

G_DEFINE_FINAL_TYPE (TttChoice, ttt_choice, GTK_TYPE_TOGGLE_BUTTON)

static void
ttt_choice_class_init (TttChoiceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/toolkit/ttt-choice.ui");
  gtk_widget_class_bind_template_child (widget_class, TttChoice, row);
  gtk_widget_class_bind_template_child (widget_class, TttChoice, name_label);
  gtk_widget_class_bind_template_child (widget_class, TttChoice, summary_label);
}

static void
ttt_choice_init (TttChoice *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
ttt_choice_set_picture (TttChoice *self, GtkWidget *picture)
{
  gtk_box_prepend (self->row, picture);
}

void
ttt_choice_set_text (TttChoice *self, const char *name, const char *summary)
{
  ttt_widget_set_text (self->summary_label, summary);
  if (ttt_widget_set_text (self->name_label, name))
    ttt_widget_set_name_and_detail (GTK_WIDGET (self), name, summary);
}
