#include "ttt-shortcuts.h"

#include <glib/gi18n.h>

const TttShortcut ttt_shortcuts[] = {
  /* Translators: what each keyboard shortcut does, and the headings over them. */
  { N_ ("Playing") },
  { N_ ("Move around the board"), NULL, { "← ↑ → ↓" } },
  { N_ ("Play this square"), NULL, { "space", "Return" } },
  { N_ ("Play a square by its number, or by its place on the keypad"), NULL, { "1–9" } },
  { N_ ("Go into the board or out of it"), NULL, { "Tab" } },
  { N_ ("New Game"), "win.new-game", { "<Control>n" } },
  { N_ ("Undo"), "win.undo", { "<Control>z" } },
  { N_ ("Redo"), "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { N_ ("Hint"), "win.hint", { "<Control>h" } },
  { N_ ("Review") },
  { N_ ("Review the game"), "win.review", { "<Control>r" } },
  { N_ ("Step through a review"), NULL, { "← →" } },
  { N_ ("Go to a review’s first or last move"), NULL, { "Home", "End" } },
  { N_ ("Previous Mistake"), "win.previous-mistake", { "Page_Up" } },
  { N_ ("Next Mistake"), "win.next-mistake", { "Page_Down" } },
  { N_ ("Show Me"), "win.show-me", { "<Control>m" } },
  { N_ ("Show the Best Move"), "go.show-best", { "<Control>b" } },
  { N_ ("Playing by Ear") },
  { N_ ("Read the board"), NULL, { "b" } },
  { N_ ("Read Ultimate’s big board"), NULL, { "<Shift>b" } },
  { N_ ("Read the last move"), NULL, { "l" } },
  { N_ ("Read the score, and whose turn it is"), NULL, { "s" } },
  { N_ ("Read each side’s threats"), NULL, { "t" } },
  { N_ ("Read the coach’s or the lesson’s words again"), NULL, { "r" } },
  { N_ ("The Window") },
  { N_ ("Leave a page or a review, or cancel a choice of board"), NULL, { "Escape" } },
  { N_ ("Learn"), "win.learn", { "<Control>l" } },
  { N_ ("My Games"), "win.my-games", { "<Control>g" } },
  { N_ ("Back"), "win.back", { "<Alt>Left" } },
  { N_ ("Copy Game"), "win.copy", { "<Control>c" } },
  { N_ ("Paste Game"), "win.paste", { "<Control>v" } },
  { N_ ("How to Play"), "win.how-to-play", { "F1" } },
  { N_ ("Keyboard Shortcuts"), "win.shortcuts", { "<Control>question" } },
  { N_ ("Main Menu"), NULL, { "F10" } },
  { N_ ("Close"), "window.close", { "<Control>w" } },
  { N_ ("Quit"), "app.quit", { "<Control>q" } },
  { NULL },
};

void
ttt_shortcuts_install (GtkApplication *application)
{
  for (const TttShortcut *shortcut = ttt_shortcuts; shortcut->purpose != NULL; shortcut++)
    if (shortcut->action != NULL)
      gtk_application_set_accels_for_action (application, shortcut->action, shortcut->keys);
}

/* GtkApplication looks a key up only by name, and GTK cannot read every name that it writes. */
const char *
ttt_shortcuts_find_action (guint keyval, GdkModifierType modifiers)
{
  GdkModifierType its_modifiers;
  guint its_keyval;

  for (const TttShortcut *shortcut = ttt_shortcuts; shortcut->purpose != NULL; shortcut++)
    for (int i = 0; shortcut->action != NULL && shortcut->keys[i] != NULL; i++)
      if (gtk_accelerator_parse (shortcut->keys[i], &its_keyval, &its_modifiers) &&
          its_keyval == keyval &&
          its_modifiers == (modifiers & gtk_accelerator_get_default_mod_mask ()))
        return shortcut->action;
  return NULL;
}
