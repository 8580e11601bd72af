/* Publishes an invitation on the local network and browses for those of others, through Avahi. Each
 * goes on until it is freed, whenever Avahi runs. */
#pragma once

#include <gio/gio.h>

#include "ttt-player.h"

typedef struct _TttPublisher TttPublisher;
typedef struct _TttBrowser TttBrowser;

typedef struct
{
  char *id; /* Its name on the network, which says nothing about the player */
  TttPlayer host;
  TttRulesId rules;
  GPtrArray *addresses; /* IPv4 first, and ending in NULL */
} TttInvitation;

/* It publishes only where a socket that listens on @address can be reached. NULL is everywhere. */
TttPublisher *
ttt_publisher_new (const TttPlayer *host, TttRulesId rules, GInetAddress *address, guint16 port);
void ttt_publisher_free (TttPublisher *self);

TttBrowser *ttt_browser_new (void (*on_change) (gpointer owner), gpointer owner);
void ttt_browser_free (TttBrowser *self);

/* It is FALSE until that is known. */
gboolean ttt_browser_is_avahi_missing (TttBrowser *self);

/* A new array of TttInvitation, each once, oldest first. None is from this process. */
GPtrArray *ttt_browser_list (TttBrowser *self);
