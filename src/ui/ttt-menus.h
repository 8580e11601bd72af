/* The three menu buttons. A menu is built when it is first opened. */
#pragma once

#include <gtk/gtk.h>

#include "ttt-game.h"

void ttt_menus_set_up (GtkMenuButton *main_menu,
                       GtkMenuButton *rules,
                       GtkMenuButton *level,
                       TttGame *game);

/* Puts the present rule set and level on their buttons. */
void ttt_menus_show_choices (GtkMenuButton *rules, GtkMenuButton *level, TttGame *game);
