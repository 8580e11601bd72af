#include "config.h"

#include "ttt-header.h"

#include <glib/gi18n.h>

#include "ttt-chooser.h"
#include "ttt-menu-button.h"
#include "ttt-widget.h"

enum
{
  NARROW_WIDTH = 400,
};

struct _TttHeader
{
  GtkBox parent_instance;

  GtkHeaderBar *title_bar;
  GtkHeaderBar *fullscreen_bar;
  GtkWidget *start_buttons;
  GtkWidget *back_button;
  GtkWidget *undo_button;
  GtkWidget *redo_button;
  GtkWidget *title_box;
  GtkLabel *title_label;
  TttChooser *rules_chooser;
  GtkMenuButton *main_menu;
};

G_DEFINE_FINAL_TYPE (TttHeader, ttt_header, GTK_TYPE_BOX)

static void
ttt_header_class_init (TttHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ttt-header.ui");
  gtk_widget_class_bind_template_child (widget_class, TttHeader, title_bar);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, fullscreen_bar);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, start_buttons);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, back_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, undo_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, redo_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, title_box);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, title_label);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, rules_chooser);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, main_menu);
}

static void
ttt_header_init (TttHeader *self)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/main-menu.ui");

  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_widget_name_icon_buttons (self->start_buttons);
  gtk_menu_button_set_menu_model (self->main_menu,
                                  G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  ttt_menu_button_set_up (self->main_menu, _ ("Main Menu"));
  for (TttRulesId id = 0; id < TTT_N_RULES; id++)
    ttt_choice_set_text (
        ttt_chooser_add (self->rules_chooser, "win.choose-rules", ttt_rules[id].id),
        _ (ttt_rules[id].name), _ (ttt_rules[id].summary));
  ttt_choice_set_text (ttt_chooser_add_link (self->rules_chooser, "win.learn"), _ ("Learn"),
                       _ ("Lessons, and a puzzle every day."));
  ttt_choice_set_text (ttt_chooser_add_link (self->rules_chooser, "win.my-games"), _ ("My Games"),
                       _ ("Your stars and your recent games."));
}

static void
on_fullscreened (TttHeader *self, GParamSpec *pspec, GtkWindow *window)
{
  gboolean is_full = gtk_window_is_fullscreen (window);
  GtkHeaderBar *from = is_full ? self->title_bar : self->fullscreen_bar;
  GtkHeaderBar *to = is_full ? self->fullscreen_bar : self->title_bar;

  if (gtk_header_bar_get_title_widget (from) == NULL)
    return;
  gtk_header_bar_remove (from, self->start_buttons);
  gtk_header_bar_remove (from, GTK_WIDGET (self->main_menu));
  gtk_header_bar_set_title_widget (from, NULL);
  gtk_header_bar_pack_start (to, self->start_buttons);
  gtk_header_bar_pack_end (to, GTK_WIDGET (self->main_menu));
  gtk_header_bar_set_title_widget (to, self->title_box);
  gtk_widget_set_visible (GTK_WIDGET (self), is_full);
}

void
ttt_header_attach (TttHeader *self, GtkWindow *window)
{
  gtk_window_set_titlebar (window, GTK_WIDGET (self->title_bar));
  g_signal_connect_object (window, "notify::fullscreened", G_CALLBACK (on_fullscreened), self,
                           G_CONNECT_SWAPPED);
}

void
ttt_header_show (TttHeader *self, TttPage *page, gboolean is_home)
{
  int width;

  g_object_get (gtk_widget_get_root (GTK_WIDGET (self)), "default-width", &width, NULL);
  if (is_home)
    ttt_chooser_set_value (self->rules_chooser, page->title);
  else
    ttt_widget_set_text (self->title_label, page->title);
  gtk_widget_set_visible (self->back_button, !is_home);
  gtk_widget_set_visible (self->undo_button, is_home);
  /* In a narrow window the name of the rules needs its room, and the menu has Redo too. */
  gtk_widget_set_visible (self->redo_button, is_home && width >= NARROW_WIDTH);
  gtk_widget_set_visible (GTK_WIDGET (self->rules_chooser), is_home);
  gtk_widget_set_visible (GTK_WIDGET (self->title_label), !is_home);
}
