#include "ttt-pages.h"

#include "ttt-exercise-page.h"
#include "ttt-learn-page.h"
#include "ttt-my-games-page.h"

struct _TttPages
{
  GtkBox parent_instance;

  TttPage shown; /* A past game is shown on the play page */
  int situation;
  gpointer pages[TTT_N_PAGES];
  GtkWidget *left_at[TTT_N_PAGES]; /* Weak: where the focus was in a list */
  TttToast *toast;                 /* For the pages that have none of their own */
};

G_DEFINE_FINAL_TYPE (TttPages, ttt_pages, GTK_TYPE_BOX)

static void
ttt_pages_dispose (GObject *object)
{
  for (TttPage page = 0; page < TTT_N_PAGES; page++)
    g_clear_weak_pointer (&TTT_PAGES (object)->left_at[page]);
  G_OBJECT_CLASS (ttt_pages_parent_class)->dispose (object);
}

static void
ttt_pages_class_init (TttPagesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ttt_pages_dispose;
}

static void
add_page (TttPages *self, TttPage page, GType type)
{
  self->pages[page] = g_object_new (type, "vexpand", TRUE, NULL);
  gtk_box_prepend (GTK_BOX (self), self->pages[page]);
}

static void
ttt_pages_init (TttPages *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  add_page (self, TTT_PAGE_PLAY, TTT_TYPE_PLAY_PAGE);
}

static void
turn_to (TttPages *self, TttPage page)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus != NULL && gtk_widget_is_ancestor (focus, self->pages[self->shown]))
    g_set_weak_pointer (&self->left_at[self->shown], focus);
  gtk_widget_set_visible (self->pages[self->shown], FALSE);
  self->shown = page;
  if (self->toast == NULL)
    {
      self->toast = g_object_new (TTT_TYPE_TOAST, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->toast), "below-page");
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->toast));
    }
  if (self->pages[page] == NULL)
    add_page (self, page,
              page == TTT_PAGE_LEARN      ? TTT_TYPE_LEARN_PAGE
              : page == TTT_PAGE_EXERCISE ? TTT_TYPE_EXERCISE_PAGE
                                          : TTT_TYPE_MY_GAMES_PAGE);
  gtk_widget_set_visible (self->pages[page], TRUE);
  ttt_toast_dismiss (self->toast);
}

static void
drop_other_pages (TttPages *self)
{
  for (TttPage page = TTT_PAGE_PLAY + 1; page < TTT_N_PAGES; page++)
    if (self->pages[page] != NULL)
      gtk_box_remove (GTK_BOX (self), g_steal_pointer (&self->pages[page]));
}

void
ttt_pages_show (TttPages *self, TttNavigator *navigator, TttCoach *coach)
{
  TttPage page =
      ttt_navigator_shows_game (navigator) ? TTT_PAGE_PLAY : ttt_navigator_get_page (navigator);
  int stage = ttt_navigator_is_solved (navigator);

  if (page != self->shown)
    turn_to (self, page);

  if (page == TTT_PAGE_LEARN)
    ttt_learn_page_show (self->pages[page], ttt_navigator_get_profile (navigator));
  else if (page == TTT_PAGE_MY_GAMES)
    ttt_my_games_page_show (self->pages[page], ttt_navigator_get_profile (navigator));
  else if (page == TTT_PAGE_EXERCISE)
    ttt_exercise_page_show (self->pages[page], navigator);
  else
    {
      ttt_play_page_show (self->pages[page], navigator, coach);
      stage = ttt_play_page_get_mode (self->pages[page]);
    }
  self->situation = TTT_N_PAGES * stage + (int) page;
}

void
ttt_pages_finish_showing (TttPages *self, TttNavigator *navigator)
{
  if (self->shown == TTT_PAGE_EXERCISE)
    ttt_exercise_page_finish_showing (self->pages[self->shown], navigator);
  else if (self->shown == TTT_PAGE_PLAY)
    ttt_board_finish_showing (ttt_pages_get_board (self));
  /* Only now: GTK 4.8 never frees a widget that is hidden and removed with the focus inside. */
  if (ttt_navigator_get_page (navigator) == TTT_PAGE_PLAY)
    drop_other_pages (self);
}

void
ttt_pages_play_ending (TttPages *self, TttNavigator *navigator)
{
  if (self->shown == TTT_PAGE_EXERCISE)
    ttt_exercise_page_celebrate (self->pages[self->shown], navigator);
  else
    ttt_play_page_play_ending (self->pages[TTT_PAGE_PLAY], ttt_navigator_get_session (navigator));
}

int
ttt_pages_get_situation (TttPages *self)
{
  return self->situation;
}

static void
focus_list (TttPages *self)
{
  GtkWidget *left_at = self->left_at[self->shown];

  if (left_at != NULL && gtk_widget_is_visible (left_at) &&
      gtk_widget_is_ancestor (left_at, self->pages[self->shown]))
    gtk_widget_grab_focus (left_at);
  else
    gtk_widget_grab_focus (self->pages[self->shown]);
}

gboolean
ttt_pages_place_focus (TttPages *self, TttNavigator *navigator)
{
  gpointer page = self->pages[self->shown];

  if (self->shown == TTT_PAGE_PLAY)
    {
      gtk_widget_grab_focus (ttt_play_page_get_focus_target (page));
      return ttt_play_page_get_mode (page) == TTT_MODE_OVER;
    }
  if (self->shown == TTT_PAGE_EXERCISE)
    gtk_widget_grab_focus (ttt_exercise_page_get_focus_target (page, navigator));
  else
    focus_list (self);
  return ttt_navigator_is_solved (navigator);
}

TttPlayPage *
ttt_pages_get_play_page (TttPages *self)
{
  return self->pages[TTT_PAGE_PLAY];
}

TttBoard *
ttt_pages_get_board (TttPages *self)
{
  if (self->shown == TTT_PAGE_EXERCISE)
    return ttt_exercise_page_get_board (self->pages[self->shown]);
  return self->shown == TTT_PAGE_PLAY ? ttt_play_page_get_board (self->pages[self->shown]) : NULL;
}

TttToast *
ttt_pages_get_toast (TttPages *self)
{
  return self->shown == TTT_PAGE_PLAY ? ttt_play_page_get_toast (self->pages[self->shown])
                                      : self->toast;
}
