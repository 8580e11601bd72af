/* Shows an invitation to the local network, for as long as it lasts and Avahi runs. */
#pragma once

#include "ttt-player.h"

typedef struct _TttAdvert TttAdvert;

TttAdvert *ttt_advert_new (const TttPlayer *host, TttRulesId rules, guint16 port);
void ttt_advert_free (TttAdvert *self);

/* Its name on the network, which says nothing about the player. */
const char *ttt_advert_get_id (TttAdvert *self);
