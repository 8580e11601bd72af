/* One connection to another computer: its lines, its heartbeat and its limits. It never blocks.
 *
 * All of this folder counts time in a @second that it is given, in milliseconds, so that a test can
 * hurry it. */
#pragma once

#include <gio/gio.h>

#include "ttt-message.h"

typedef struct _TttLink TttLink;

/* @message is NULL once the connection is dead or has broken a limit. The only version that is
 * passed on is one that is not ours. It may free @link, and in those two cases it must. */
typedef void (*TttLinkFunc) (gpointer owner, TttLink *link, const TttMessage *message);

/* It sends our version at once. */
TttLink *ttt_link_new (GSocketConnection *connection, int second);
void ttt_link_free (TttLink *self);

void ttt_link_listen (TttLink *self, TttLinkFunc hear, gpointer owner);
void ttt_link_send (TttLink *self, const TttMessage *message);

/* Sends one last verb, and frees it. */
void ttt_link_close (TttLink *self, TttVerb verb);

/* What its heartbeat says about the numbered lines received. */
void ttt_link_set_count (TttLink *self, int count);

/* Whether the other end has shown that it speaks this protocol. */
gboolean ttt_link_is_greeted (TttLink *self);
