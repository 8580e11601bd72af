/* What the host's and the guest's halves of a visit share. */
#pragma once

#include "ttt-visit.h"

/* Nothing may follow these two, because a listener may free the visit. */
void ttt_visit_enter (TttVisit *self, TttVisitStage stage);
/* The link now leads to a friend who has had @count lines of the match. */
void ttt_visit_play_on (TttVisit *self, int count);

/* Drops the link, and keeps trying to get another for two minutes. */
void ttt_visit_mend (TttVisit *self);

/* Listens again, if it can. */
void ttt_visit_reopen_door (TttVisit *self);

/* For a link over which the match is being played. */
void ttt_visit_hear_friend (gpointer owner, TttLink *link, const TttMessage *message);
