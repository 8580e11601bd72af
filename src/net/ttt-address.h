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

/* What a friend could type to reach this computer, IPv4 first. If @only is not NULL it is just
 * that. */
GStrv ttt_address_list_own (GInetAddress *only, guint16 port);
