#include "config.h"

#include "ttt-menus.h"

#include <glib/gi18n.h>

#include "ttt-icon.h"
#include "ttt-page-stack.h"
#include "ttt-text.h"
#include "ttt-widget.h"
#include "ttt-window.h"

static gboolean
return_focus (gpointer button)
{
  GtkRoot *window = gtk_widget_get_root (button);

  if (g_object_get_data (button, "had-focus") != NULL)
    gtk_widget_grab_focus (button);
  else if (window != NULL)
    ttt_window_place_focus (TTT_WINDOW (window));
  return G_SOURCE_REMOVE;
}

static void
on_closed (GtkMenuButton *button)
{
  return_focus (button);
  /* GTK 4.22 takes the focus back once this signal is over. */
  g_idle_add_full (G_PRIORITY_HIGH, return_focus, g_object_ref (button), g_object_unref);
}

static void
adopt_popover (GtkMenuButton *button, const char *name)
{
  GtkPopover *popover = gtk_menu_button_get_popover (button);

  gtk_popover_set_has_arrow (popover, FALSE);
  ttt_widget_set_name (GTK_WIDGET (popover), name);
  /* GTK leaves the focus on the button, or after a submenu, within the closed menu, where no key
   * works. */
  g_signal_connect_object (popover, "closed", G_CALLBACK (on_closed), button,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
note_focus (GtkMenuButton *button)
{
  g_object_set_data (G_OBJECT (button), "had-focus",
                     gtk_widget_get_focus_child (GTK_WIDGET (button)));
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
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    name_items (child);
}

static void
build_main_menu (GtkMenuButton *button, gpointer data)
{
  g_autoptr (GtkBuilder) builder = NULL;

  note_focus (button);
  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  builder = gtk_builder_new_from_resource (APP_PATH "/main-menu.ui");
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (gtk_builder_get_object (builder, "menu")));
  adopt_popover (button, _ ("Main Menu"));
  g_signal_connect_after (gtk_menu_button_get_popover (button), "map", G_CALLBACK (name_items),
                          NULL);
}

static GtkWidget *
new_line (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "max-width-chars", 36, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* GTK's own menu items cannot show a second line. */
static GtkWidget *
new_choice (const char *action, const char *id, const char *name, const char *summary)
{
  GtkWidget *lines =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *choice = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", row, "action-target",
                                    g_variant_new_string (id), "action-name", action, NULL);

  gtk_box_append (GTK_BOX (lines), new_line (name, summary != NULL ? "heading" : "paragraph"));
  if (summary != NULL)
    gtk_box_append (GTK_BOX (lines), new_line (summary, "summary"));
  gtk_box_append (GTK_BOX (row), lines);
  gtk_box_append (GTK_BOX (row), ttt_icon_new_image ("check"));
  gtk_widget_add_css_class (choice, "choice");
  ttt_widget_set_name (choice, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (choice), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  summary != NULL ? summary : "", -1);
  return choice;
}

static void
focus_present_choice (GtkPopover *popover)
{
  for (GtkWidget *choice = gtk_widget_get_first_child (gtk_popover_get_child (popover)); choice;
       choice = gtk_widget_get_next_sibling (choice))
    if (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (choice)))
      gtk_widget_grab_focus (choice);
}

static void
set_choices (GtkMenuButton *button, const char *name, GtkWidget **choices, int n_choices)
{
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", list, NULL);

  for (int i = 0; i < n_choices; i++)
    {
      gtk_box_append (GTK_BOX (list), choices[i]);
      g_signal_connect_swapped (choices[i], "clicked", G_CALLBACK (gtk_popover_popdown), popover);
    }
  g_signal_connect_after (popover, "show", G_CALLBACK (focus_present_choice), NULL);
  gtk_menu_button_set_popover (button, popover);
  adopt_popover (button, name);
}

static void
build_rules_menu (GtkMenuButton *button, gpointer data)
{
  GtkWidget *choices[TTT_N_RULES];

  note_focus (button);
  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  for (TttRulesId id = 0; id < TTT_N_RULES; id++)
    choices[id] = new_choice ("win.choose-rules", ttt_rules[id].id, _ (ttt_rules[id].name),
                              _ (ttt_rules[id].summary));
  set_choices (button, _ ("Rules"), choices, TTT_N_RULES);
}

/* Built each time, because the top level's name depends on the rules. */
static void
build_level_menu (GtkMenuButton *button, gpointer game)
{
  GtkWidget *choices[TTT_N_LEVELS];

  note_focus (button);
  for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
    choices[level] =
        new_choice ("app.level", ttt_level_get_id (level),
                    ttt_text_name_level (level, ttt_game_get_position (game)->rules), NULL);
  set_choices (button, _ ("Level"), choices, TTT_N_LEVELS);
}

/* Holding every name keeps the button one width, so that choosing a level moves nothing. The last
 * is the top level's name in Ultimate. */
static GtkWidget *
new_level_names (void)
{
  GtkWidget *pages = g_object_new (TTT_TYPE_PAGE_STACK, NULL);

  for (TttLevel level = 0; level < TTT_N_LEVELS; level++)
    gtk_widget_set_parent (gtk_label_new (ttt_text_name_level (level, TTT_RULES_CLASSIC)), pages);
  gtk_widget_set_parent (
      gtk_label_new (ttt_text_name_level (TTT_LEVEL_PERFECT, TTT_RULES_ULTIMATE)), pages);
  return pages;
}

static void
set_choice_widget (GtkMenuButton *button, GtkWidget *choice)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 4);

  gtk_box_append (GTK_BOX (box), choice);
  gtk_box_append (GTK_BOX (box), ttt_icon_new_image ("down"));
  gtk_menu_button_set_child (button, box);
}

static GtkWidget *
get_choice_widget (GtkMenuButton *button)
{
  return gtk_widget_get_first_child (gtk_menu_button_get_child (button));
}

/* The focus goes to the toggle button within a menu button, so that is what needs the name. */
static void
name_button (GtkMenuButton *button, const char *name, const char *value)
{
  GtkWidget *toggle = gtk_widget_get_first_child (GTK_WIDGET (button));

  ttt_widget_set_name (GTK_WIDGET (button), name);
  ttt_widget_set_name (toggle, name);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (toggle), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  value, -1);
}

void
ttt_menus_set_up (GtkMenuButton *main_menu,
                  GtkMenuButton *rules,
                  GtkMenuButton *level,
                  TttGame *game)
{
  gtk_menu_button_set_create_popup_func (main_menu, build_main_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (rules, build_rules_menu, NULL, NULL);
  gtk_menu_button_set_create_popup_func (level, build_level_menu, g_object_ref (game),
                                         g_object_unref);
  gtk_menu_button_set_child (main_menu, ttt_icon_new_image ("menu"));
  gtk_widget_add_css_class (gtk_widget_get_first_child (GTK_WIDGET (main_menu)), "image-button");
  set_choice_widget (rules, gtk_label_new (NULL));
  set_choice_widget (level, new_level_names ());
  name_button (main_menu, _ ("Main Menu"), "");
}

void
ttt_menus_show_choices (GtkMenuButton *rules, GtkMenuButton *level, TttGame *game)
{
  TttRulesId id = ttt_game_get_position (game)->rules;
  const char *level_name = ttt_text_name_level (ttt_game_get_pairing (game).level, id);
  gboolean is_strongest =
      ttt_game_get_pairing (game).level == TTT_LEVEL_PERFECT && ttt_rules[id].n_boards > 1;

  ttt_widget_set_text (GTK_LABEL (get_choice_widget (rules)), _ (ttt_rules[id].name));
  ttt_page_stack_show (TTT_PAGE_STACK (get_choice_widget (level)),
                       is_strongest ? TTT_N_LEVELS : ttt_game_get_pairing (game).level);
  /* Translators: the button that chooses Classic, Misère, Vanishing or Ultimate. */
  name_button (rules, _ ("Rules"), _ (ttt_rules[id].name));
  /* Translators: the button that chooses how well the computer plays. */
  name_button (level, _ ("Level"), level_name);
}
