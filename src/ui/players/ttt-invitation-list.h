/* The friends who are inviting on this network, each with a button that emits “join” with their
 * addresses. It looks for them only between starting and stopping. */
#pragma once

#include <gtk/gtk.h>

#define TTT_TYPE_INVITATION_LIST (ttt_invitation_list_get_type ())
G_DECLARE_FINAL_TYPE (TttInvitationList, ttt_invitation_list, TTT, INVITATION_LIST, GtkBox)

void ttt_invitation_list_start (TttInvitationList *self);
void ttt_invitation_list_stop (TttInvitationList *self);

/* Leaves out the invitation whose id is at @own, which may be NULL and must last until the next
 * call. */
void ttt_invitation_list_set_own (TttInvitationList *self, const char *own);
