/* Addresses as people read and type them. */
#pragma once

#include <gio/gio.h>

enum
{
  TTT_USUAL_PORT = 7711,
};

/* Takes any bytes as an address or a host name, with or without a port. Returns it in a form that
 * can be dialled, or NULL if it is none. */
char *ttt_address_read (const char *typed);

/* It leaves out the usual port. */
char *ttt_address_write (const char *host, guint16 port);

/* What a friend could type now to reach a socket that listens on @only, or on all if that is NULL.
 * IPv4 comes first. */
GStrv ttt_address_list_own (GInetAddress *only, guint16 port);

/* The index of the interface that has @address, or 0, which no interface has. */
int ttt_address_find_interface (GInetAddress *address);
