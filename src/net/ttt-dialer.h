/* Tries a friend's addresses in turn, and round again, until one answers. */
#pragma once

#include <gio/gio.h>

typedef struct _TttDialer TttDialer;

/* Either @connection or @error is NULL. It may free the dialer. */
typedef void (*TttDialerFunc) (gpointer owner, GSocketConnection *connection, const GError *error);

/* Each of the @addresses is as ttt_address_read() gives it. It starts at once, and gives up after a
 * few seconds. */
TttDialer *
ttt_dialer_new (const char *const *addresses, int second, TttDialerFunc done, gpointer owner);
void ttt_dialer_free (TttDialer *self);

/* Starts again with the address that answered, and this time never gives up. */
void ttt_dialer_redial (TttDialer *self);
