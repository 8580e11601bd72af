/* A profile in a folder of its own, which a test can open and close as the program does. */
#pragma once

#include "game-fixture.h"
#include "ttt-household.h"

extern char *folder;
extern TttHousehold *household;

void make_folder (void);
void remove_folder (void);
void remove_tree (const char *path);

/* Two people play. */
void launch (void);

/* Fails unless all that the player was told matches @pattern. */
void quit (const char *pattern);

/* Of a file in the folder. Reading gives an empty string if there is none. */
char *get_path (const char *name);
char *read_file (const char *name);
void write_file (const char *name, const char *text);

/* While it is full, no file can be written. */
void set_disk_full (gboolean is_full);
