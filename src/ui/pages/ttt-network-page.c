#include "config.h"

#include "ttt-network-page.h"

#include <glib/gi18n.h>

#include "ttt-address.h"
#include "ttt-debounce.h"
#include "ttt-face.h"
#include "ttt-invitation-list.h"
#include "ttt-prose.h"
#include "ttt-sound.h"
#include "ttt-visit-text.h"
#include "ttt-widget.h"

struct _TttNetworkPage
{
  TttPage page;
  TttSession *session;
  TttVisit *visit; /* NULL unless one is under way */

  GtkWidget *waiting_section;
  GtkWidget *own_section;
  GtkWidget *address_section;
  TttInvitationList *invitations;
  GtkLabel *own_title;
  TttFace *own_face;
  TttFace *friends_face;
  GtkWidget *nobody_label;
  GtkLabel *status_label;
  GtkLabel *addresses_title;
  GtkLabel *addresses_label;
  TttSwitcher *buttons;
  GtkWidget *invite_button;
  GtkWidget *stop_button;
  GtkWidget *answer_buttons;
  GtkWidget *decline_button;
  GtkEditable *address_entry;
};

G_DEFINE_FINAL_TYPE (TttNetworkPage, ttt_network_page, TTT_TYPE_PAGE)

static guint met_signal;

static const TttPlayer *
get_me (TttNetworkPage *self)
{
  return ttt_roster_find (self->session->household->roster, self->session->table->players[0]);
}

static TttVisitStage
get_stage (TttNetworkPage *self)
{
  return self->visit != NULL ? self->visit->stage : TTT_VISIT_NEW;
}

static char *
describe_offer (TttNetworkPage *self)
{
  g_autofree char *name = ttt_prose_isolate (ttt_visit_text_name (get_me (self)));

  /* Translators: %1$s is the player’s own name, and %2$s a rule set, such as Classic. */
  return g_strdup_printf (_ ("Your friend will see that “%1$s” wants to play %2$s."), name,
                          _ (ttt_rules[ttt_session_get_pairing (self->session).rules].name));
}

/* NULL unless an invitation waits for a caller. */
static char *
list_addresses (TttNetworkPage *self)
{
  g_auto (GStrv) addresses = get_stage (self) == TTT_VISIT_INVITING
                                 ? ttt_address_list_own (self->visit->address, self->visit->port)
                                 : NULL;

  return addresses != NULL ? g_strjoinv ("\n", addresses) : NULL;
}

static void
refresh (TttPage *page)
{
  TttNetworkPage *self = TTT_NETWORK_PAGE (page);
  gboolean is_knocked = get_stage (self) == TTT_VISIT_AWAITING_ACCEPT;
  g_autofree char *status =
      self->visit != NULL ? ttt_visit_text_describe (self->visit) : describe_offer (self);
  g_autofree char *addresses = list_addresses (self);

  ttt_widget_set_text (self->own_title,
                       self->visit == NULL ? _ ("Or start a game") : _ ("Your game"));
  ttt_face_show (self->own_face,
                 (TttFaceLook){ .is_person = TRUE, .animal = get_me (self)->picture });
  if (is_knocked)
    ttt_face_show (self->friends_face, (TttFaceLook){ .mark = TTT_MARK_O,
                                                      .is_person = TRUE,
                                                      .animal = self->visit->friend.picture });
  gtk_widget_set_visible (GTK_WIDGET (self->friends_face), is_knocked);
  gtk_widget_set_visible (self->nobody_label, !is_knocked);
  ttt_widget_set_text (self->status_label, status);
  ttt_widget_set_class (GTK_WIDGET (self->status_label), "strong", self->visit != NULL);
  ttt_widget_set_text (self->addresses_title,
                       ttt_visit_text_for_addresses (addresses != NULL && *addresses != '\0'));
  ttt_widget_set_text (self->addresses_label, addresses != NULL ? addresses : "");
  gtk_widget_set_visible (GTK_WIDGET (self->addresses_title), addresses != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->addresses_label),
                          addresses != NULL && *addresses != '\0');
  ttt_switcher_show (self->buttons, is_knocked            ? self->answer_buttons
                                    : self->visit != NULL ? self->stop_button
                                                          : self->invite_button);
  ttt_page_keep_focus (page, FALSE);
}

/* Decline, so that no stray key lets a stranger in. */
static GtkWidget *
get_focus_target (TttPage *page)
{
  TttNetworkPage *self = TTT_NETWORK_PAGE (page);

  if (get_stage (self) == TTT_VISIT_AWAITING_ACCEPT)
    return self->decline_button;
  return self->visit != NULL ? self->stop_button : self->invite_button;
}

static TttVisit *
steal_visit (TttNetworkPage *self)
{
  ttt_invitation_list_set_own (self->invitations, NULL);
  if (self->visit != NULL)
    g_signal_handlers_disconnect_by_data (self->visit, self);
  return g_steal_pointer (&self->visit);
}

static void
stop (TttNetworkPage *self)
{
  g_autoptr (TttVisit) visit = steal_visit (self);

  if (visit != NULL)
    ttt_visit_leave (visit);
  ttt_debounce_forget_button ();
  ttt_page_refresh (&self->page);
}

static void
show_stage (TttNetworkPage *self)
{
  g_autofree char *addresses = list_addresses (self);

  refresh (&self->page);
  ttt_page_place_focus (&self->page);
  ttt_debounce_delay_keys (get_focus_target (&self->page));
  ttt_page_say_take (&self->page, ttt_visit_text_describe (self->visit));
  if (addresses != NULL)
    ttt_page_say_take (&self->page,
                       ttt_prose_join_take (g_strdup (gtk_label_get_text (self->addresses_title)),
                                            g_steal_pointer (&addresses)));
  if (get_stage (self) == TTT_VISIT_AWAITING_ACCEPT)
    ttt_sound_play ("board");
}

static void
on_visit_changed (TttNetworkPage *self, TttVisitEvent event, TttVisit *visit)
{
  g_autofree char *text = ttt_visit_has_ended (visit) ? ttt_visit_text_describe (visit)
                                                      : ttt_visit_text_for_event (visit, event);

  if (ttt_visit_has_ended (visit))
    stop (self);
  if (text != NULL)
    ttt_toast_show (self->page.toast, text, TTT_TOAST_LONG_SECONDS);
  else if (visit->stage == TTT_VISIT_PLAYING)
    {
      g_autoptr (TttVisit) owned = steal_visit (self);

      g_signal_emit (self, met_signal, 0, owned);
    }
  else
    show_stage (self);
}

static TttVisit *
begin (TttNetworkPage *self)
{
  stop (self);
  ttt_toast_expire (self->page.toast);
  self->visit = ttt_visit_new (get_me (self), TTT_SECOND);
  g_signal_connect_swapped (self->visit, "changed", G_CALLBACK (on_visit_changed), self);
  return self->visit;
}

void
ttt_network_page_invite (TttNetworkPage *self)
{
  const char *only = g_getenv ("TICTACTOE_ADDRESS");
  g_autoptr (GInetAddress) address = only != NULL ? g_inet_address_new_from_string (only) : NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  if (get_stage (self) == TTT_VISIT_INVITING || get_stage (self) == TTT_VISIT_AWAITING_ACCEPT)
    return;
  if (only != NULL && address == NULL)
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("%s is not an address."),
                 "TICTACTOE_ADDRESS");
  else if (ttt_visit_invite (begin (self), ttt_session_get_pairing (self->session).rules, address,
                             -1, &error))
    {
      ttt_invitation_list_set_own (self->invitations, self->visit->advert != NULL
                                                          ? ttt_advert_get_id (self->visit->advert)
                                                          : NULL);
      return;
    }
  stop (self);
  problem = ttt_visit_text_for_closed_door (error);
  ttt_toast_show (self->page.toast, problem, TTT_TOAST_LONG_SECONDS);
}

void
ttt_network_page_join (TttNetworkPage *self, const char *typed)
{
  ttt_visit_join (begin (self), typed);
}

static void
join_typed (TttNetworkPage *self)
{
  ttt_network_page_join (self, gtk_editable_get_text (self->address_entry));
}

static void
join_seen (TttNetworkPage *self, const char *const *addresses)
{
  ttt_visit_join_seen (begin (self), addresses);
}

static void
answer (TttNetworkPage *self, GtkWidget *button)
{
  if (self->visit != NULL)
    ttt_visit_let_in (self->visit, button != self->decline_button);
}

static void
enter (TttPage *page)
{
  TTT_PAGE_CLASS (ttt_network_page_parent_class)->enter (page);
  ttt_page_say_take (page, describe_offer (TTT_NETWORK_PAGE (page)));
  ttt_invitation_list_start (TTT_NETWORK_PAGE (page)->invitations);
}

static void
leave (TttPage *page)
{
  stop (TTT_NETWORK_PAGE (page));
  ttt_invitation_list_stop (TTT_NETWORK_PAGE (page)->invitations);
}

static void
ttt_network_page_dispose (GObject *object)
{
  g_clear_object (&TTT_NETWORK_PAGE (object)->session);
  G_OBJECT_CLASS (ttt_network_page_parent_class)->dispose (object);
}

static void
ttt_network_page_class_init (TttNetworkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TttPageClass *page_class = TTT_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ttt_network_page_dispose;
  page_class->refresh = refresh;
  page_class->get_focus_target = get_focus_target;
  page_class->enter = enter;
  page_class->leave = leave;
  met_signal = g_signal_new ("met", TTT_TYPE_NETWORK_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, TTT_TYPE_VISIT);
  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_INVITATION_LIST);
  g_type_ensure (TTT_TYPE_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/ttt-network-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, waiting_section);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, own_section);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, address_section);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, invitations);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, own_title);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, own_face);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, friends_face);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, nobody_label);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, addresses_title);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, addresses_label);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, invite_button);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, stop_button);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, answer_buttons);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, decline_button);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, address_entry);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_bind_template_callback (widget_class, answer);
  gtk_widget_class_bind_template_callback (widget_class, join_typed);
  gtk_widget_class_bind_template_callback (widget_class, join_seen);
}

static void
ttt_network_page_init (TttNetworkPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ttt_page_make_list (&self->page, (GtkWidget *[]){ self->waiting_section, self->own_section,
                                                    self->address_section, NULL });
  /* Or an address would be turned around in a mirrored window. */
  gtk_widget_set_direction (GTK_WIDGET (self->addresses_label), GTK_TEXT_DIR_LTR);
}

TttPage *
ttt_network_page_new (TttSession *session)
{
  TttNetworkPage *self = g_object_new (TTT_TYPE_NETWORK_PAGE, NULL);

  self->session = g_object_ref (session);
  return &self->page;
}
