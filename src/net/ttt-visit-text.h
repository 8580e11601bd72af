/* Translated sentences about a visit, for both front ends. */
#pragma once

#include "ttt-visit.h"

/* What to call a friend, who may have no name. */
const char *ttt_visit_text_name (const TttPlayer *friend);

/* How things stand: the stage, or a request that waits. NULL while they are simply playing. */
char *ttt_visit_text_describe (TttVisit *visit);

/* What the other side of a match wants of the player, an answer or a move, or NULL. */
char *ttt_visit_text_for_wish (TttVisit *visit);

/* What else @event calls for, or NULL. */
char *ttt_visit_text_for_event (TttVisit *visit, TttVisitEvent event);

/* Who the friend is, and which mark is whose. */
char *ttt_visit_text_introduce (TttVisit *visit);

const char *ttt_visit_text_for_reconnected (void);

/* What stands above this computer's addresses. */
const char *ttt_visit_text_for_addresses (gboolean has_any);

const char *ttt_visit_text_for_nobody (void);
const char *ttt_visit_text_for_no_avahi (void);
char *ttt_visit_text_for_listen_error (const GError *error);
