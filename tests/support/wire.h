/* Plain sockets on loopback, for a test to play the part of another computer, or of the cable. */
#pragma once

#include "ttt-visit.h"

/* The visits that are started here have ticks of this length. */
extern int wire_tick_ms;

#define GREETING "tictactoe 1\nhello 0123456789abcdef0123456789abcdef owl "

/* A visit that is inviting on loopback, or is calling @port there. */
TttVisit *start_host (const char *name, TttRulesId rules);
TttVisit *start_guest (const char *name, guint16 port);

/* Returns NULL if nobody listens. It sends @text. */
GSocket *wire_dial (guint16 port, const char *text);
GSocket *wire_listen (guint16 *port);
GSocket *wire_accept (GSocket *listener);
void wire_send (GSocket *socket, const char *text);

/* Runs the main context until the other end closes, and returns all that it said. */
char *wire_drain (GSocket *socket);

/* A relay to a port, which can lose a line and then cut the connection. */
typedef struct _Cable Cable;

/* It cuts in place of passing on line number @cut_at, from 1, in either direction, pings aside. */
Cable *cable_new (guint16 to_port, int cut_at, guint16 *own_port);
void cable_free (Cable *self);
gboolean cable_has_cut (Cable *self);

/* While it is pulled, everything is lost without a word. */
void cable_pull (Cable *self, gboolean is_pulled);
