/* Another Computer: the friends who are inviting, an invitation of one's own, and a typed address.
 * Nothing listens or looks unless it is on show. It emits “met” with the TttVisit once the guest is
 * in. */
#pragma once

#include "ttt-page.h"

#define TTT_TYPE_NETWORK_PAGE (ttt_network_page_get_type ())
G_DECLARE_FINAL_TYPE (TttNetworkPage, ttt_network_page, TTT, NETWORK_PAGE, TttPage)

/* For the next invitation. */
void ttt_network_page_set_rules (TttNetworkPage *self, TttRulesId rules);

/* Each ends a call that was under way. An open invitation stays, so that two who both invite and
 * both join still meet. */
void ttt_network_page_invite (TttNetworkPage *self);
void ttt_network_page_join (TttNetworkPage *self, const char *typed);
