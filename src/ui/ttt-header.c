#include "config.h"

#include "ttt-header.h"

#include <glib/gi18n.h>

#include "ttt-chooser.h"
#include "ttt-face.h"
#include "ttt-icon.h"
#include "ttt-menu-button.h"
#include "ttt-puzzles.h"
#include "ttt-visit-text.h"
#include "ttt-widget.h"

enum
{
  /* What the bar needs for everything but two labels, with its title in the middle. */
  WIDTH_WITHOUT_LABELS = 380,
  NARROW_WIDTH = 400,
};

struct _TttHeader
{
  GtkBox parent_instance;

  GtkHeaderBar *title_bar;
  GtkHeaderBar *fullscreen_bar;
  GtkWidget *start_buttons;
  GtkWidget *learn_button;
  GtkLabel *learn_label;
  GtkWidget *dot;
  GtkLabel *my_games_label;
  GtkWidget *wish_button;
  TttFace *wish_face;
  GtkWidget *title_box;
  TttFace *owner_face;
  GtkLabel *title_label;
  TttChooser *rules_chooser;
  GtkMenuButton *main_menu;
  GMenuModel *common_menu;
  GMenuModel *page_menu;
};

G_DEFINE_FINAL_TYPE (TttHeader, ttt_header, GTK_TYPE_BOX)

static void
ttt_header_class_init (TttHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (TTT_TYPE_CHOOSER);
  g_type_ensure (TTT_TYPE_FACE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/ttt-header.ui");
  gtk_widget_class_bind_template_child (widget_class, TttHeader, title_bar);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, fullscreen_bar);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, start_buttons);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, learn_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, learn_label);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, dot);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, my_games_label);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, wish_button);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, wish_face);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, title_box);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, owner_face);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, title_label);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, rules_chooser);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, main_menu);
  gtk_widget_class_bind_template_child (widget_class, TttHeader, common_menu);
}

static void
append_sections (GMenu *menu, GMenuModel *source)
{
  for (int i = 0; source != NULL && i < g_menu_model_get_n_items (source); i++)
    {
      g_autoptr (GMenuItem) section = g_menu_item_new_from_model (source, i);

      g_menu_append_item (menu, section);
    }
}

/* Its items are slow to make, so they wait until the menu first opens. The whole menu is replaced,
 * since GTK 4.8 keeps the submenus of a section that is removed. */
static void
fill_menu (TttHeader *self)
{
  GtkPopover *popover = gtk_menu_button_get_popover (self->main_menu);
  g_autoptr (GMenu) menu = g_menu_new ();

  append_sections (menu, self->page_menu);
  append_sections (menu, self->common_menu);
  if (gtk_widget_get_realized (GTK_WIDGET (popover)))
    gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (popover), G_MENU_MODEL (menu));
}

static void
ttt_header_init (TttHeader *self)
{
  GtkWidget *popover = gtk_popover_menu_new_from_model (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_widget_name_icon_buttons (self->start_buttons);
  gtk_menu_button_set_popover (self->main_menu, popover);
  g_signal_connect_swapped (popover, "realize", G_CALLBACK (fill_menu), self);
  ttt_menu_button_set_up (self->main_menu, _ ("Main Menu"));
  for (TttRulesId id = 0; id < TTT_N_RULES; id++)
    ttt_choice_set_text (ttt_chooser_add (self->rules_chooser, "win.choose-rules", ttt_rules[id].id,
                                          ttt_icon_new_for_rules (id)),
                         _ (ttt_rules[id].name), _ (ttt_rules[id].summary));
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

static int
get_text_width (GtkLabel *label)
{
  g_autoptr (PangoLayout) text =
      gtk_widget_create_pango_layout (GTK_WIDGET (label), gtk_label_get_text (label));
  int width;

  pango_layout_get_pixel_size (text, &width, NULL);
  return width;
}

/* A narrow bar keeps its room for the title. A double click on it still maximizes the window. */
static void
show_window_buttons (TttHeader *self, gboolean is_narrow)
{
  g_autofree char *usual = NULL;
  g_autoptr (GString) layout = NULL;

  if (is_narrow == (gtk_header_bar_get_decoration_layout (self->title_bar) != NULL))
    return;
  g_object_get (gtk_settings_get_default (), "gtk-decoration-layout", &usual, NULL);
  layout = g_string_new (usual);
  g_string_replace (layout, "minimize", "", 0);
  g_string_replace (layout, "maximize", "", 0);
  gtk_header_bar_set_decoration_layout (self->title_bar, is_narrow ? layout->str : NULL);
}

static void
on_resized (TttHeader *self, GParamSpec *pspec, GdkSurface *surface)
{
  int labels = get_text_width (self->learn_label) + get_text_width (self->my_games_label);
  gboolean has_room = gdk_surface_get_width (surface) >= WIDTH_WITHOUT_LABELS + 2 * labels;

  gtk_widget_set_visible (GTK_WIDGET (self->learn_label), has_room);
  show_window_buttons (self, gdk_surface_get_width (surface) < NARROW_WIDTH);
}

/* The window's own “default-width” stands still while it is maximized. */
static void
on_realized (TttHeader *self, GtkNative *window)
{
  g_signal_connect_object (gtk_native_get_surface (window), "notify::width",
                           G_CALLBACK (on_resized), self, G_CONNECT_SWAPPED);
}

void
ttt_header_attach (TttHeader *self, GtkWindow *window)
{
  gtk_window_set_titlebar (window, GTK_WIDGET (self->title_bar));
  g_signal_connect_object (window, "notify::fullscreened", G_CALLBACK (on_fullscreened), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "realize", G_CALLBACK (on_realized), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
show_dot (TttHeader *self, TttProgress *progress)
{
  gboolean is_waiting = ttt_progress_has_any_daily_puzzle (progress) &&
                        ttt_progress_get_tick (progress, ttt_day_today ()) == TTT_TICK_NONE;

  if (is_waiting == gtk_widget_get_visible (self->dot))
    return;
  gtk_widget_set_visible (self->dot, is_waiting);
  ttt_widget_set_name_and_detail (self->learn_button, _ ("Learn"),
                                  is_waiting ? _ ("Today’s puzzle is waiting.") : NULL);
}

void
ttt_header_show (TttHeader *self, TttPage *page, gboolean is_root, TttHousehold *household)
{
  const TttAnimal *animal = ttt_roster_find (household->roster, household->state->first)->picture;

  if (is_root)
    ttt_chooser_set_value (self->rules_chooser, page->title);
  else
    ttt_widget_set_text (self->title_label, page->title);
  gtk_widget_set_visible (GTK_WIDGET (self->rules_chooser), is_root);
  /* A page with a board shows its players there. */
  gtk_widget_set_visible (GTK_WIDGET (self->owner_face),
                          animal != NULL && page->board == NULL && !page->is_for_everyone);
  ttt_face_show (self->owner_face, (TttFaceLook){ .is_person = TRUE, .animal = animal });
  show_dot (self, household->profile->progress);
  if (page->menu == self->page_menu)
    return;
  self->page_menu = page->menu;
  fill_menu (self);
}

void
ttt_header_show_wish (TttHeader *self, TttVisit *visit)
{
  g_autofree char *wish = visit != NULL ? ttt_visit_text_for_wish (visit) : NULL;

  gtk_widget_set_visible (self->wish_button, wish != NULL);
  if (wish == NULL)
    return;
  ttt_face_show (self->wish_face,
                 (TttFaceLook){ .is_person = TRUE, .animal = visit->friend.picture });
  ttt_widget_set_name (self->wish_button, wish);
  ttt_widget_set_unspoken_tooltip (self->wish_button, wish);
}
