/* The real application and its window, with settings and a state folder of their own. */
#pragma once

#include "profile-fixture.h"

#include "ttt-scene.h"
#include "ttt-window.h"

extern GApplication *application;
extern GtkWidget *window;
extern TttCoach *coach;
extern const TttCoachView *view;

/* For a test that changes GTK's settings before it opens the window. */
void start_gtk (void);

/* The computer pauses for @pause milliseconds. */
void open_window (int pause);

/* Fails unless the window, its pages and the game are all finalized. */
void close_window (void);

TttPage *get_page (void);

/* A widget by its id in the template of the window, its header or the page on show. */
gpointer get_part (const char *id);
GtkWidget *get_square (TttMove place);

/* What the board on show has been given. */
const TttScene *get_scene (void);

/* What the square's own widget holds. It fails if the square should draw and does not. */
TttSquareLook get_look (TttMove place);

/* NULL when the label is hidden. */
const char *get_text (const char *id);

/* Every widget under @root that is of @type. */
GPtrArray *find_widgets (GtkWidget *root, GType type);

/* The dialog that is open, or NULL. */
GtkWidget *get_dialog (void);

/* These fail if there is none. */
GtkWidget *find_label (GtkWidget *root, const char *text);
GtkWidget *find_button (GtkWidget *root, const char *label);

/* A detailed action name, such as "app.level::hard" or "win.undo". */
void activate (const char *action);
gboolean is_enabled (const char *window_action);

void assert_focus (GtkWidget *widget);

void click (TttMove place);

/* On one board, such as "14253". */
void click_all (const char *squares);

void press (guint keyval);

/* NULL when none is showing. */
const char *get_toast (void);

/* What the screen reader has been given since this was last asked, in this turn of the main loop.
 */
char *steal_speech (void);

/* Pastes what the clipboard holds, and waits for the toast that says how it went. */
void paste_and_wait (void);

/* Through the clipboard. It leaves no toast. */
void paste (const char *text);

void wait_for_frame (void);
void resize (int width, int height);
