/* Turns the deciding mistake of a lost game into an exercise. */
#pragma once

#include "ttt-exercise.h"
#include "ttt-history.h"

/* The game up to the loser's last move that did not have to lose, turned or mirrored. It is NULL
 * unless the worth of every move there is proven. A short win becomes the *@task; otherwise that is
 * not to lose. */
TttHistory *ttt_mistake_find (const TttHistory *lost, TttTask *task, TttStop stop);
