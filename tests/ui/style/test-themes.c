/* Measures the window's real pixels under each theme. */

#include "window-fixture.h"

#include <glib/gstdio.h>

#include "picture.h"
#include "ttt-palette.h"
#include "ttt-square.h"

static const struct
{
  const char *name;
  gboolean is_dark;
  const char *user_css;
} themes[] = {
  { "Default" },
  { "Adwaita-dark", TRUE },
  { "Breeze" },
  { "Breeze-Dark", TRUE },
  { "Greybird" },
  { "HighContrast" },
  { "HighContrastInverse", TRUE },
  { "Default", TRUE, "/usr/share/themes/Breeze-Dark/gtk-4.0/gtk.css" },
};

static const char *const styles[] = { "app.style::system", "app.style::light", "app.style::dark" };

static void
open_themed_window (const char *theme, const char *user_css)
{
  g_autoptr (GtkCssProvider) provider = NULL;

  /* Themes have faults of their own for GTK to warn about. */
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  start_gtk ();
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", theme, "gtk-enable-animations",
                FALSE, "gtk-decoration-layout", ":minimize,maximize,close", NULL);
  if (user_css != NULL)
    {
      provider = gtk_css_provider_new ();
      gtk_css_provider_load_from_path (provider, user_css);
      gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                  GTK_STYLE_PROVIDER (provider),
                                                  GTK_STYLE_PROVIDER_PRIORITY_USER);
    }
  open_window (0);
  wait_until (gtk_window_is_active (GTK_WINDOW (window)));
  activate ("app.computer");
}

static gboolean
is_window_dark (void)
{
  g_autofree Picture *picture = NULL;

  wait_for_frame ();
  picture = take_picture (get_part ("turn_label"), 1);
  return get_luminance (get_commonest_pixel (picture)) < 0.2;
}

static void
assert_contrast (GtkWidget *widget, const char *what, double least)
{
  double contrast = get_ink_contrast (widget);

  ck_assert_msg (contrast >= least, "“%s” has a contrast of only %.2f", what, contrast);
}

/* The text of stock buttons is the theme's own affair, as long as it shows. Large text needs less.
 */
static void
check_labels (GtkWidget *root)
{
  g_autoptr (GPtrArray) labels = find_widgets (root, GTK_TYPE_LABEL);

  for (guint i = 0; i < labels->len; i++)
    {
      GtkWidget *label = labels->pdata[i];
      gboolean is_large = label == get_part ("winner_label");
      gboolean is_stock = gtk_widget_get_ancestor (label, GTK_TYPE_BUTTON) != NULL ||
                          gtk_widget_get_ancestor (label, GTK_TYPE_POPOVER_MENU) != NULL;

      if (gtk_widget_get_mapped (label) && gtk_widget_is_sensitive (label) &&
          *gtk_label_get_text (GTK_LABEL (label)) != '\0' &&
          !g_str_equal (gtk_widget_get_css_name (label), "accelerator"))
        assert_contrast (label, gtk_label_get_text (GTK_LABEL (label)),
                         is_stock || is_large ? 3 : 4.5);
    }
}

static void
check_header_buttons (void)
{
  g_autoptr (GPtrArray) buttons = find_widgets (get_part ("title_bar"), GTK_TYPE_BUTTON);
  int n_checked = 0;

  for (guint i = 0; i < buttons->len; i++)
    if (gtk_widget_get_mapped (buttons->pdata[i]) && gtk_widget_is_sensitive (buttons->pdata[i]))
      {
        assert_contrast (buttons->pdata[i], "A button in the header", 3);
        n_checked++;
      }
  ck_assert_int_eq (n_checked, 7);
}

static void
check_menu (GtkWidget *owner)
{
  g_autoptr (GPtrArray) buttons = find_widgets (owner, GTK_TYPE_MENU_BUTTON);
  GtkWidget *menu = GTK_WIDGET (gtk_menu_button_get_popover (buttons->pdata[0]));
  g_autoptr (GPtrArray) choices = find_widgets (menu, GTK_TYPE_TOGGLE_BUTTON);

  gtk_menu_button_popup (buttons->pdata[0]);
  wait_until (gtk_widget_get_width (menu) > 0);
  check_labels (menu);
  for (guint i = 0; i < choices->len; i++)
    {
      g_autoptr (GPtrArray) ticks = find_widgets (choices->pdata[i], GTK_TYPE_IMAGE);

      if (gtk_widget_get_visible (choices->pdata[i]))
        ck_assert_int_eq (get_ink_contrast (ticks->pdata[0]) > 3,
                          gtk_toggle_button_get_active (choices->pdata[i]));
    }
  gtk_menu_button_popdown (buttons->pdata[0]);
}

/* An empty square has nothing to show but its edge against the slab. */
static void
check_edge (TttMove place)
{
  g_autofree Picture *picture = NULL;
  GdkRGBA text = ttt_palette_get (TTT_COLOR_TEXT);
  const guint32 *row;
  double contrast;

  wait_for_frame ();
  picture = take_picture (get_square (place), 1);
  row = &picture->pixels[(gsize) picture->width * (picture->height / 2)];
  contrast = get_contrast (row[0], row[picture->width / 2]);
  ck_assert_msg (contrast >= 3, "An empty square's edge has a contrast of only %.2f", contrast);
  /* The focus ring and the outline of a board in play lie on the slab too. */
  contrast =
      get_contrast (row[0], (guint32) (text.red * 255) << 16 | (guint32) (text.green * 255) << 8 |
                                (guint32) (text.blue * 255));
  ck_assert_msg (contrast >= 2.5, "A ring has a contrast of only %.2f", contrast);
}

static void
check_game (void)
{
  wait_until (!view->is_busy);
  wait_for_frame ();
  check_labels (window);
  for (TttMove place = 0; place < TTT_N_SQUARES; place++)
    {
      TttSquareLook look = get_look (place);

      if (look.advised != TTT_MARK_NONE ||
          (look.tile.mark != TTT_MARK_NONE && look.tile.glow != TTT_GLOW_DIM))
        assert_contrast (get_square (place), "A mark", 3);
    }
}

START_TEST (everything_shows_in_every_theme_and_style)
{
  int theme = _i / (int) G_N_ELEMENTS (styles);
  const char *style = styles[_i % G_N_ELEMENTS (styles)];

  open_themed_window (themes[theme].name, themes[theme].user_css);
  activate (style);
  /* Nothing outranks the user's own CSS. */
  if (g_str_has_suffix (style, "system") || themes[theme].user_css != NULL)
    ck_assert_int_eq (is_window_dark (), themes[theme].is_dark);
  else
    ck_assert_int_eq (is_window_dark (), g_str_has_suffix (style, "dark"));

  activate ("win.rules::ultimate");
  check_edge (1);
  activate ("win.rules::classic");
  check_edge (1);
  click_all ("14");
  check_game ();
  check_header_buttons ();
  click_all ("2");
  activate ("win.hint");
  check_game ();
  activate ("win.hint");
  check_game ();
  click_all ("596");
  check_game ();
  activate ("app.computer");
  check_game ();
  check_menu (get_part ("main_menu"));
  check_menu (get_part ("rules_chooser"));
  check_menu (get_part ("level_chooser"));
  close_window ();
}
END_TEST

static gboolean
has_flat_header (void)
{
  g_autofree Picture *header = NULL;
  g_autofree Picture *page = NULL;
  GdkRGBA flat = ttt_palette_get (TTT_COLOR_WINDOW);

  wait_for_frame ();
  header = take_picture (get_part ("title_bar"), 1);
  page = take_picture (get_part ("turn_label"), 1);
  return get_commonest_pixel (header) == get_commonest_pixel (page) &&
         (get_commonest_pixel (page) & 0xFF) == (guint32) (flat.blue * 255 + 0.5F);
}

START_TEST (only_gtks_own_theme_is_made_flat)
{
  g_autofree char *gtk_folder = g_build_filename (g_get_user_config_dir (), "gtk-4.0", NULL);
  g_autofree char *users = g_build_filename (gtk_folder, "gtk.css", NULL);

  open_themed_window ("Default", NULL);
  ck_assert (has_flat_header ());
  activate ("app.style::dark");
  wait_until (has_flat_header () && is_window_dark ());
  activate ("app.style::system");
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "Breeze", NULL);
  wait_until (!has_flat_header ());
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "Adwaita", NULL);
  wait_until (has_flat_header ());
  g_mkdir_with_parents (gtk_folder, 0700);
  require (g_file_set_contents (users, "", 0, NULL));
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "Default", NULL);
  wait_until (!has_flat_header ());
  g_remove (users);
  close_window ();
}
END_TEST

START_TEST (the_desktops_theme_comes_back_and_is_followed)
{
  GdkRGBA text;

  open_themed_window ("Breeze-Dark", NULL);
  activate ("app.style::light");
  activate ("app.style::system");
  ck_assert (is_window_dark ());
  g_object_set (gtk_settings_get_default (), "gtk-theme-name", "Greybird", NULL);
  ck_assert (!is_window_dark ());
  text = ttt_palette_get (TTT_COLOR_TEXT);
  ck_assert (!ttt_palette_is_for_dark (&text));
  close_window ();
}
END_TEST

static gboolean
are_animations_on (void)
{
  gboolean on;

  g_object_get (gtk_settings_get_default (), "gtk-enable-animations", &on, NULL);
  return on;
}

enum
{
  FIRST_ADDED_ID = 1000,
};

static GObjectClass stock_class;
static int added_values[2];

static void
set_setting (GObject *settings, guint id, const GValue *value, GParamSpec *setting)
{
  if (id < FIRST_ADDED_ID)
    stock_class.set_property (settings, id, value, setting);
  else
    added_values[id - FIRST_ADDED_ID] = g_value_get_enum (value);
}

static void
get_setting (GObject *settings, guint id, GValue *value, GParamSpec *setting)
{
  if (id < FIRST_ADDED_ID)
    stock_class.get_property (settings, id, value, setting);
  else
    g_value_set_enum (value, added_values[id - FIRST_ADDED_ID]);
}

/* Older GTK lacks these settings, so it is given stand-ins. */
static void
add_missing_settings (void)
{
  static const char *const names[] = { "gtk-interface-contrast", "gtk-interface-reduced-motion" };
  static const GEnumValue values[] = { { 0, "NONE", "no-preference" },
                                       { 1, "GTK_INTERFACE_CONTRAST_MORE", "more" },
                                       { 2, "GTK_REDUCED_MOTION_REDUCE", "reduce" },
                                       { 0 } };
  GType type = g_enum_register_static ("TestPreference", values);
  GObjectClass *klass = G_OBJECT_GET_CLASS (gtk_settings_get_default ());

  stock_class = *klass;
  klass->set_property = set_setting;
  klass->get_property = get_setting;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_object_class_find_property (klass, names[i]) == NULL)
      g_object_class_install_property (
          klass, FIRST_ADDED_ID + i,
          g_param_spec_enum (names[i], NULL, NULL, type, 0, G_PARAM_READWRITE));
}

static void
set_desktop_preference (const char *name, const char *nick)
{
  GtkSettings *settings = gtk_settings_get_default ();
  GParamSpec *setting = g_object_class_find_property (G_OBJECT_GET_CLASS (settings), name);

  g_object_set (settings, name,
                g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (setting)->enum_class, nick)->value,
                NULL);
}

START_TEST (gtks_own_settings_for_contrast_and_motion_are_followed)
{
  start_gtk ();
  add_missing_settings ();
  open_window (0);
  set_desktop_preference ("gtk-interface-contrast", "more");
  ck_assert (ttt_palette_is_high_contrast ());
  set_desktop_preference ("gtk-interface-contrast", "no-preference");
  ck_assert (!ttt_palette_is_high_contrast ());
  set_desktop_preference ("gtk-interface-reduced-motion", "reduce");
  ck_assert (!are_animations_on ());
  set_desktop_preference ("gtk-interface-reduced-motion", "no-preference");
  ck_assert (are_animations_on ());
  close_window ();
}
END_TEST

void
add_tests (TCase *tests)
{
  tcase_add_loop_test (tests, everything_shows_in_every_theme_and_style, 0,
                       G_N_ELEMENTS (themes) * G_N_ELEMENTS (styles));
  tcase_add_test (tests, only_gtks_own_theme_is_made_flat);
  tcase_add_test (tests, the_desktops_theme_comes_back_and_is_followed);
  tcase_add_test (tests, gtks_own_settings_for_contrast_and_motion_are_followed);
}
