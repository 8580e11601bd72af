/* What a screen reader calls a square. */
#pragma once

#include "ttt-scene.h"

char *ttt_square_name_find (const TttScene *scene, TttMove place);
