#include "config.h"

#include "ttt-help.h"

#include <glib/gi18n.h>

#include "ttt-dialog.h"
#include "ttt-icon.h"
#include "ttt-shortcuts.h"
#include "ttt-speech.h"
#include "ttt-widget.h"

/* Returns the list in a new dialog. Its rows take the focus, so that the keyboard can scroll to
 * them and a screen reader reads them. */
static GtkListBox *
new_list (void)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (APP_PATH "/dialogs/reading.ui");

  return GTK_LIST_BOX (gtk_builder_get_object (builder, "rows"));
}

static GtkWidget *
new_paragraph (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0, "hexpand", TRUE,
                       "max-width-chars", 30, NULL);
}

/* @second may be NULL. A screen reader says @title and @text. */
static void
add_row (GtkListBox *list, GtkWidget *first, GtkWidget *second, const char *title, const char *text)
{
  /* In a box, GTK 4.8 makes some Arabic and Chinese paragraphs wider than the row. */
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 12, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", grid, "activatable", FALSE,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_LABEL, NULL);
  g_autofree char *name = g_strjoin ("\n", title, text, NULL);

  gtk_grid_attach (grid, first, 0, 0, 1, 1);
  if (second != NULL)
    gtk_grid_attach (grid, second, 1, 0, 1, 1);
  ttt_widget_set_name (row, name);
  gtk_list_box_append (list, row);
}

/* GTK scrolls to the focus only once the rows have their places, which they get in the first frame.
 */
static gboolean
scroll_to_row (GtkWidget *row, GdkFrameClock *clock, gpointer list)
{
  graphene_rect_t bounds;

  if (gtk_widget_get_height (row) == 0 || !gtk_widget_compute_bounds (row, list, &bounds))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_set_value (gtk_list_box_get_adjustment (list), bounds.origin.y);
  return G_SOURCE_REMOVE;
}

/* Returns FALSE if such a dialog was open already. */
static gboolean
present_at (GtkListBox *list, int index, GtkWindow *parent, const char *title)
{
  GtkWidget *row = GTK_WIDGET (gtk_list_box_get_row_at_index (list, index));

  ttt_widget_set_name (GTK_WIDGET (list), title);
  gtk_widget_grab_focus (row);
  gtk_widget_add_tick_callback (row, scroll_to_row, list, NULL);
  return ttt_dialog_present (GTK_WINDOW (gtk_widget_get_root (row)), parent, title);
}

static void
add_section (GtkListBox *list, const char *heading, const char *text, GtkWidget *picture)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);

  gtk_box_append (GTK_BOX (words), new_paragraph (heading));
  gtk_box_append (GTK_BOX (words), new_paragraph (text));
  gtk_widget_add_css_class (gtk_widget_get_first_child (words), "strong");
  add_row (list, words, picture, heading, text);
}

void
ttt_help_show_guide (GtkWindow *parent, TttRulesId rules)
{
  GtkListBox *list = new_list ();
  /* Translators: B, L, S, T and R are keys, and are the same in every language. */
  const char *keys = _ ("Press B to read the board, L for the last move, S for the score and whose "
                        "turn it is, and T for threats. R repeats the coach’s or the lesson’s "
                        "words. In Ultimate, Shift+B reads the big board.");

  for (const TttRules *each = ttt_rules; each < ttt_rules + TTT_N_RULES; each++)
    add_section (list, _ (each->name), _ (each->guide), ttt_icon_new_for_rules (each - ttt_rules));
  add_section (
      list, _ ("Your Coach"),
      _ ("Stuck? Press Hint. If you only get a clue, press it again. A threat is a line that needs "
         "just one more mark. A fork is two threats at once."),
      NULL);
  add_section (
      list, _ ("Review"),
      _ ("After a game, Review shows the move that mattered most, and a tick shows a better one. "
         "Pick a free square to try it. A triangle then points up where you would win, and down "
         "where you would lose. In Ultimate, a number shows your chances after a move there, out "
         "of 100."),
      NULL);
  add_section (list, _ ("Matches"),
               _ ("Two players with names race to three wins, for a trophy. A small child can have "
                  "a helper, which shows where to win or block. Turn it on in Players."),
               NULL);
  /* Translators: a heading over the keys for a player who uses a screen reader. */
  add_section (list, _ ("Playing by Ear"), keys, NULL);
  /* Whoever hears this needs those keys, and might never get to the last row. */
  if (present_at (list, (int) rules, parent, _ ("How to Play")))
    ttt_speech_say (GTK_WIDGET (list), keys);
}

/* GTK's own names for these are in English unless its translations are installed too. */
static char *
name_key (const char *key)
{
  static const char *const names[][2] = {
    /* Translators: keys, as the people who speak your language call them. */
    { "space", NC_ ("key", "Space") },
    { "Return", NC_ ("key", "Enter") },
    { "Tab", NC_ ("key", "Tab") },
    { "Escape", NC_ ("key", "Esc") },
    { "Home", NC_ ("key", "Home") },
    { "End", NC_ ("key", "End") },
    { "Page_Up", NC_ ("key", "Page Up") },
    { "Page_Down", NC_ ("key", "Page Down") },
    { "<Alt>Left", "Alt+←" },
  };
  GdkModifierType modifiers;
  guint keyval;

  if (key == NULL)
    return NULL;
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (g_str_equal (key, names[i][0]))
      return g_strdup (g_dpgettext2 (NULL, "key", names[i][1]));
  return gtk_accelerator_parse (key, &keyval, &modifiers)
             ? gtk_accelerator_get_label (keyval, modifiers)
             : g_strdup (key);
}

static void
add_shortcut (GtkListBox *list, const TttShortcut *shortcut)
{
  g_autofree char *first = name_key (shortcut->keys[0]);
  g_autofree char *second = name_key (shortcut->keys[1]);
  g_autofree char *keys = first != NULL ? g_strjoin ("\n", first, second, NULL) : NULL;
  GtkWidget *purpose = new_paragraph (_ (shortcut->purpose));
  GtkWidget *label = NULL;

  if (keys == NULL)
    gtk_widget_add_css_class (purpose, "status");
  else
    {
      label =
          g_object_new (GTK_TYPE_LABEL, "label", keys, "valign", GTK_ALIGN_CENTER, "justify",
                        GTK_JUSTIFY_CENTER, "css-classes", (const char *[]){ "keys", NULL }, NULL);
      /* Otherwise “1–9” would read “9–1” in a mirrored window. */
      gtk_widget_set_direction (label, GTK_TEXT_DIR_LTR);
    }
  add_row (list, purpose, label, _ (shortcut->purpose), keys);
}

void
ttt_help_show_shortcuts (GtkWindow *parent)
{
  GtkListBox *list = new_list ();

  for (const TttShortcut *shortcut = ttt_shortcuts; shortcut->purpose != NULL; shortcut++)
    add_shortcut (list, shortcut);
  present_at (list, 0, parent, _ ("Keyboard Shortcuts"));
}

/* GTK's dialog opens with a caret in the game's name, and asks for more width than the game has. */
static void
trim_about (GtkWidget *widget)
{
  gtk_widget_set_size_request (widget, -1, -1);
  if (GTK_IS_LABEL (widget))
    gtk_label_set_selectable (GTK_LABEL (widget), FALSE);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    trim_about (child);
}

void
ttt_help_show_about (GtkWindow *parent)
{
  g_autoptr (GdkTexture) logo = gdk_texture_new_from_resource (APP_PATH "/icons/logo.png");
  g_autofree char *version = g_strdup_printf (_ ("Version %s"), VERSION);
  GtkWindow *dialog =
      g_object_new (GTK_TYPE_ABOUT_DIALOG, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG,
                    "default-width", 340, "program-name", _ ("Tic-Tac-Toe"), "logo", logo,
                    "version", VERSION, "comments", _ ("Get three in a row, and learn how to win."),
                    /* Translators: say here, in a sentence, who or what made this translation. */
                    "translator-credits", _ ("translator-credits"), NULL);

  trim_about (GTK_WIDGET (dialog));
  if (ttt_dialog_present (dialog, parent, _ ("About Tic-Tac-Toe")))
    ttt_speech_say (GTK_WIDGET (dialog), version);
}
