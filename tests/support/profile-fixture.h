/* A household in a folder of its own, which a test can open and close as the program does. */
#pragma once

#include "game-fixture.h"
#include "ttt-household.h"

extern char *folder;
extern TttHousehold *household;

void make_folder (void);
void remove_folder (void);
void remove_tree (const char *path);
void copy_into_folder (const char *original);

/* Without settings, the files alone say who plays. The default level is no setting either. */
void launch_with_settings (gboolean has_settings, gboolean computer, TttLevel level);

/* The computer is set to be off. */
void launch (void);

/* Fails unless all is saved, and all that the player was told was lost matches @pattern. */
void quit (const char *pattern);

/* With nothing lost, and with no settings. */
void restart (void);

TttPlayerId add_player (const char *name);
void seat (TttPlayerId home, TttPlayerId away);
void assert_seats (TttPlayerId home, TttPlayerId away, gboolean has_computer);

/* The finished games of the player on the first card. The latest is 0. */
int count_listed (void);
TttPastGame *get_listed (int index);

TttPastGames *get_list (TttPlayerId id);

/* What the state file should hold now. */
char *write_state (void);

/* Of a file in the folder. Reading gives an empty string if there is none. */
char *get_path (const char *name);
char *read_file (const char *name);
void write_file (const char *name, const char *text);

/* While it is full, no file can be written. */
void set_disk_full (gboolean is_full);
