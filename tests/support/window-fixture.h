/* The real application and its window, with settings and a state folder of their own. */
#pragma once

#include "game-fixture.h"

#include "ttt-board.h"
#include "ttt-window.h"

extern GApplication *application;
extern GtkWidget *window;
extern TttCoachSession *coach;

/* The computer pauses for @pause milliseconds. */
void open_window (int pause);

/* Fails unless the window, its board and the game are all finalized. */
void close_window (void);

/* A widget by its id in ttt-window.ui. */
gpointer get_part (const char *id);
GtkWidget *get_square (TttMove place);

/* NULL when the label is hidden. */
const char *get_text (const char *id);

/* Every widget under @root that is of @type. */
GPtrArray *find_widgets (GtkWidget *root, GType type);

GtkWidget *find_button (GtkWidget *root, const char *label);

/* A detailed action name, such as "app.level::hard" or "win.undo". */
void activate (const char *action);
gboolean is_enabled (const char *window_action);

void click (TttMove place);
void press (guint keyval);

/* Through the clipboard. It waits for the game to change or be refused. */
void paste (const char *text);

void wait_for_frame (void);
void resize (int width, int height);
