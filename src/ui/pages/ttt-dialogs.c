#include "config.h"

#include "ttt-dialogs.h"

#include <glib/gi18n.h>

#include "ttt-speech.h"
#include "ttt-text.h"
#include "ttt-widget.h"

enum
{
  DIALOG_WIDTH = 340,
  MIN_LIST_HEIGHT = 460,
};

static void
present (GtkWindow *dialog, GtkWindow *parent)
{
  GtkEventController *shortcuts = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (shortcuts),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string ("Escape|<Control>w"),
                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), shortcuts);
  ttt_widget_set_class (GTK_WIDGET (dialog), "keyboard",
                        gtk_widget_has_css_class (GTK_WIDGET (parent), "keyboard"));
  g_object_set (dialog, "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE, NULL);
  ttt_speech_introduce (dialog);
  gtk_window_present (dialog);
}

static GtkWindow *
new_dialog (const char *title, GtkWidget *content)
{
  GtkWindow *dialog =
      g_object_new (GTK_TYPE_WINDOW, "title", title, "child", content, "default-width",
                    DIALOG_WIDTH, "accessible-role", GTK_ACCESSIBLE_ROLE_DIALOG, NULL);

  gtk_window_set_titlebar (dialog, gtk_header_bar_new ());
  ttt_widget_set_name (GTK_WIDGET (dialog), title);
  return dialog;
}

static GtkWidget *
new_text (const char *text, const char *css_class)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "xalign", 0.0,
                                   "max-width-chars", 30, NULL);

  gtk_widget_add_css_class (label, css_class);
  return label;
}

/* Rows take the focus, so that the keyboard can scroll to them and a screen reader reads them. */
static void
add_row (GtkWidget *list, GtkOrientation orientation, GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box = gtk_box_new (orientation, orientation == GTK_ORIENTATION_VERTICAL ? 2 : 12);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);
  g_autofree char *name = g_strjoin ("\n", gtk_label_get_text (GTK_LABEL (first)),
                                     gtk_label_get_text (GTK_LABEL (second)), NULL);

  gtk_widget_set_hexpand (first, TRUE);
  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);
  ttt_widget_set_name (row, name);
  gtk_list_box_append (GTK_LIST_BOX (list), row);
}

static void
present_list (GtkWidget *list, const char *title, GtkWindow *parent)
{
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "child", list, "scroll-to-focus", TRUE, NULL);
  GtkWindow *dialog = new_dialog (title, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", viewport,
                                                       "hscrollbar-policy", GTK_POLICY_NEVER,
                                                       "overlay-scrolling", FALSE, NULL));

  gtk_list_box_set_selection_mode (GTK_LIST_BOX (list), GTK_SELECTION_NONE);
  gtk_widget_add_css_class (list, "reading");
  ttt_widget_set_name (list, title);
  gtk_window_set_default_size (
      dialog, DIALOG_WIDTH,
      MAX (gtk_widget_get_height (GTK_WIDGET (parent)) * 9 / 10, MIN_LIST_HEIGHT));
  gtk_window_set_focus (dialog, gtk_widget_get_first_child (list));
  present (dialog, parent);
}

static void
add_section (GtkWidget *list, const char *title, const char *text)
{
  add_row (list, GTK_ORIENTATION_VERTICAL, new_text (title, "heading"),
           new_text (text, "paragraph"));
}

void
ttt_dialogs_show_guide (GtkWindow *parent)
{
  GtkWidget *list = gtk_list_box_new ();

  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    add_section (list, _ (ttt_rules[rules].name), _ (ttt_rules[rules].guide));
  add_section (list, _ ("Your Coach"),
               _ ("Stuck? Hint shows a good move and tells you why. A threat is a line that needs "
                  "just one more mark. After a game, Review shows the move that decided it."));
  present_list (list, _ ("How to Play"), parent);
}

static char *
name_keys (const char *accelerators)
{
  g_auto (GStrv) names = g_strsplit (accelerators, " ", -1);

  for (char **name = names; *name != NULL; name++)
    {
      GdkModifierType modifiers;
      guint key;

      if (gtk_accelerator_parse (*name, &key, &modifiers))
        {
          g_free (*name);
          *name = gtk_accelerator_get_label (key, modifiers);
        }
    }
  return g_strjoinv (" ", names);
}

void
ttt_dialogs_show_shortcuts (GtkWindow *parent)
{
  static const char *const shortcuts[][2] = {
    /* Translators: what each keyboard shortcut does. */
    { N_ ("Move around the board"), "← ↑ → ↓" },
    { N_ ("Play this square"), "space / Return" },
    { N_ ("Play a square by its number, or by its place on the keypad"), "1–9" },
    { N_ ("Go into the board or out of it"), "Tab" },
    { N_ ("New Game"), "<Control>n" },
    { N_ ("Undo"), "<Control>z" },
    { N_ ("Redo"), "<Control><Shift>z" },
    { N_ ("Hint"), "<Control>h" },
    { N_ ("Review"), "<Control>r" },
    { N_ ("Step through a review"), "← →" },
    { N_ ("Leave a review, or cancel a choice of board"), "Escape" },
    { N_ ("Copy Game"), "<Control>c" },
    { N_ ("Paste Game"), "<Control>v" },
    { N_ ("How to Play"), "F1" },
    { N_ ("Keyboard Shortcuts"), "<Control>question" },
    { N_ ("Main Menu"), "F10" },
    { N_ ("Quit"), "<Control>q / <Control>w" },
  };
  GtkWidget *list = gtk_list_box_new ();

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    {
      g_autofree char *names = name_keys (shortcuts[i][1]);
      GtkWidget *keys =
          g_object_new (GTK_TYPE_LABEL, "label", names, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (keys, "keys");
      add_row (list, GTK_ORIENTATION_HORIZONTAL, new_text (_ (shortcuts[i][0]), "paragraph"), keys);
    }
  present_list (list, _ ("Keyboard Shortcuts"), parent);
}

static GtkWidget *
new_message_box (int spacing)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, spacing);

  gtk_widget_add_css_class (box, "message");
  return box;
}

/* A screen reader reads @text as the dialog opens. */
static void
present_message (GtkWindow *dialog, const char *text, GtkWindow *parent)
{
  ttt_speech_say (GTK_WIDGET (dialog), text);
  gtk_window_set_resizable (dialog, FALSE);
  present (dialog, parent);
}

static GtkWidget *
add_answer (GtkWidget *answers, const char *label)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "window.close");
  gtk_box_append (GTK_BOX (answers), button);
  return button;
}

static void
add_centered (GtkWidget *box, const char *text, const char *css_class)
{
  GtkWidget *label = new_text (text, css_class);

  g_object_set (label, "xalign", 0.5, "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_box_append (GTK_BOX (box), label);
}

/* GtkAboutDialog is wider than a narrow screen. */
void
ttt_dialogs_show_about (GtkWindow *parent)
{
  g_autofree char *version = g_strdup_printf (_ ("Version %s"), VERSION);
  /* Translators: say here, in a sentence, who or what made this translation. */
  const char *credits = _ ("translator-credits");
  GtkWidget *content = new_message_box (10);
  GtkWindow *dialog = new_dialog (_ ("About"), content);

  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_IMAGE, "resource", APP_PATH "/logo.png", "pixel-size", 96,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  add_centered (content, _ ("Tic-Tac-Toe"), "status");
  add_centered (content, _ ("Get three in a row, and learn how to win."), "paragraph");
  add_centered (content, version, "summary");
  if (!g_str_equal (credits, "translator-credits"))
    add_centered (content, credits, "summary");
  gtk_window_set_focus (dialog, add_answer (content, _ ("Close")));
  present_message (dialog, version, parent);
}

static char *
describe_reset (TttPairing pairing)
{
  TttRulesId rules = pairing.rules;

  if (!pairing.computer)
    /* Translators: %s is a rule set, such as Classic. */
    return g_strdup_printf (
        _ ("The %s score for two people goes back to zero. All other scores stay."),
        _ (ttt_rules[rules].name));
  /* Translators: a rule set, such as Classic, then a level, such as Medium. */
  return g_strdup_printf (_ ("The %s score against %s goes back to zero. All other scores stay."),
                          _ (ttt_rules[rules].name), ttt_text_name_level (pairing.level, rules));
}

static void
reset_score (TttScoreKeeper *keeper, GObject *button)
{
  ttt_score_keeper_reset (
      keeper, ttt_pairing_from_index (GPOINTER_TO_INT (g_object_get_data (button, "pairing"))));
}

void
ttt_dialogs_confirm_reset (GtkWindow *parent, TttScoreKeeper *keeper, TttPairing pairing)
{
  g_autofree char *question = describe_reset (pairing);
  GtkWidget *content = new_message_box (18);
  GtkWidget *answers = g_object_new (GTK_TYPE_BOX, "spacing", 8, "homogeneous", TRUE, NULL);
  GtkWidget *cancel = add_answer (answers, _ ("Cancel"));
  /* Translators: a button that sets the score back to zero. */
  GtkWidget *reset = add_answer (answers, _ ("Reset"));
  GtkWindow *dialog = new_dialog (_ ("Reset Score?"), content);

  gtk_widget_add_css_class (reset, "destructive-action");
  gtk_box_append (GTK_BOX (content), new_text (question, "paragraph"));
  gtk_box_append (GTK_BOX (content), answers);
  g_object_set_data (G_OBJECT (reset), "pairing", GINT_TO_POINTER (ttt_pairing_to_index (pairing)));
  g_signal_connect_object (reset, "clicked", G_CALLBACK (reset_score), keeper, G_CONNECT_SWAPPED);
  gtk_window_set_focus (dialog, cancel);
  present_message (dialog, question, parent);
}
