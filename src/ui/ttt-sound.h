/* The game's sounds. Without GSound, or without a sound server that answers, there is only silence.
 */
#pragma once

#include <gio/gio.h>

#include "ttt-navigator.h"

/* Gives @game's moves, refusals and endings their sounds, while the “sound” setting is on. */
void ttt_sound_follow (TttNavigator *navigator, GSettings *settings);
