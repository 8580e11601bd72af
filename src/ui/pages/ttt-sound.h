/* The game's sounds. They play while the action “app.sound” is on, and never hold up the window. */
#pragma once

#include "ttt-session.h"

/* @name is a string literal that names a file in data/sounds. */
void ttt_sound_play (const char *name);

/* Plays the sound of the last move of @position. */
void ttt_sound_play_move (const TttPosition *position, TttEnding ending);
