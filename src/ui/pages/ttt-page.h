/* One screen of the window. A page holds its model and listens to it, has actions of its own under
 * “page.”, and decides where its focus goes and what is spoken.
 *
 * It is visible only while it is on show, and stays silent otherwise. Its “title” is for the
 * header. */
#pragma once

#include "ttt-board.h"
#include "ttt-session.h"
#include "ttt-toast.h"

#define TTT_TYPE_PAGE (ttt_page_get_type ())
#define TTT_PAGE(page) G_TYPE_CHECK_INSTANCE_CAST (page, TTT_TYPE_PAGE, TttPage)
#define TTT_PAGE_CLASS(klass) G_TYPE_CHECK_CLASS_CAST (klass, TTT_TYPE_PAGE, TttPageClass)
#define TTT_PAGE_GET_CLASS(page) G_TYPE_INSTANCE_GET_CLASS (page, TTT_TYPE_PAGE, TttPageClass)

typedef enum
{
  TTT_PAGE_LIST, /* It has no board */
  TTT_PAGE_PLAYING,
  TTT_PAGE_OVER,
  TTT_PAGE_REVIEWING, /* Or stepping through a line of Show Me */
  TTT_PAGE_STOPPED,   /* A friend elsewhere has gone */
} TttPageMode;

typedef struct
{
  GtkBox parent_instance;

  TttSession *session; /* The one on a play page's board, and otherwise the window's own */

  /* A subclass sets these, and anyone may use them. */
  TttPageMode mode;
  TttBoard *board;    /* NULL for a list */
  GtkWidget *columns; /* A list has its sections in these */
  TttToast *toast;
  GMenuModel *menu;         /* Its part of the main menu, or NULL */
  gboolean is_root;         /* It has the game in progress, unless a page over it has too */
  gboolean is_for_everyone; /* It stays when another player takes the first card */
  gboolean is_busy; /* Its coach is still at work, so a disabled action may soon be enabled */

  const char *farewell; /* What the next page is to say about leaving this one, or NULL */

  GActionGroup *actions;
  char *title;
  GtkWidget *left_at; /* Weak: where the focus was when a list was left */
} TttPage;

typedef struct
{
  GtkBoxClass parent_class;

  /* Shows the model as it stands. */
  void (*refresh) (TttPage *self);
  GtkWidget *(*get_focus_target) (TttPage *self);

  /* The page has come on show. By default it is refreshed, focused, and its title is spoken. */
  void (*enter) (TttPage *self);

  /* This may be NULL. */
  void (*leave) (TttPage *self);

  /* For a page with a board: the answers to the keys S and R. */
  char *(*describe_standing) (TttPage *self);
  char *(*repeat_words) (TttPage *self);
} TttPageClass;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (TttPage, g_object_unref)
GType ttt_page_get_type (void);

/* It is called with the target of its table, and then the parameter. */
typedef struct
{
  const char *name;
  GCallback activate;
  const char *parameter_type;
} TttPageAction;

/* A list gets a scrolled window and a toast here, and follows the player's profile. */
gpointer ttt_page_new (GType type, TttSession *session);

/* Adds a section to a list, and returns the box for its rows. @aside stands beside the @title, and
 * may be NULL. */
GtkBox *ttt_page_add_section (TttPage *self, const char *title, GtkWidget *aside);

void ttt_page_enter (TttPage *self);
void ttt_page_leave (TttPage *self);
gboolean ttt_page_is_on_show (TttPage *self);

/* Does nothing to a page that is not on show. */
void ttt_page_refresh (TttPage *self);

void ttt_page_place_focus (TttPage *self);

/* Places the focus if its widget is gone or disabled, or if the page has @moved_on to another
 * stage. */
void ttt_page_keep_focus (TttPage *self, gboolean moved_on);

/* Removes @row from its box. If it has the focus, that is placed anew. */
void ttt_page_remove_row (TttPage *self, GtkWidget *row);

/* @table ends with an action that has no name. */
void ttt_page_add_actions (TttPage *self, const TttPageAction *table, gpointer target);
void ttt_page_enable (TttPage *self, const char *action, gboolean enabled);

/* Whether it has such an @action, and that is enabled. */
gboolean ttt_page_can (TttPage *self, const char *action);

/* @text may be NULL or empty. */
void ttt_page_say_take (TttPage *self, char *text);

/* Sends a desktop notification from @sender in place of any other, unless the window is active. A
 * NULL @title only withdraws. Some desktops read @body as markup, so it must have no name in it. */
void ttt_page_notify (TttPage *self, const TttPlayer *sender, const char *title, const char *body);

/* Tells by ear why a move in @position was not made. */
void ttt_page_refuse (TttPage *self, const TttPosition *position, TttRefusal refusal);

/* The square whose new name a screen reader is sure to speak by itself, or TTT_NO_MOVE. */
TttMove ttt_page_get_told_square (TttPage *self);
