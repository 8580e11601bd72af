/* Listens for callers, and keeps each until it has said who it is. */
#pragma once

#include "ttt-link.h"

typedef struct _TttDoor TttDoor;

/* Listens on every address if @address is NULL, and on any free port if @port is 0. @on_caller
 * takes the link, and gets its hello, its resume or its foreign version. It may free the door. */
TttDoor *ttt_door_open (GInetAddress *address,
                        guint16 port,
                        int second,
                        TttLinkFunc on_caller,
                        gpointer owner,
                        GError **error);
void ttt_door_free (TttDoor *self);

guint16 ttt_door_get_port (TttDoor *self);
