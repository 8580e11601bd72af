#include "config.h"

#include "ttt-network-page.h"

#include <glib/gi18n.h>

#include "ttt-address.h"
#include "ttt-chooser.h"
#include "ttt-debounce.h"
#include "ttt-face.h"
#include "ttt-friend-seat.h"
#include "ttt-icon.h"
#include "ttt-prose.h"
#include "ttt-sound.h"
#include "ttt-speech.h"
#include "ttt-text.h"
#include "ttt-visit-text.h"
#include "ttt-widget.h"

struct _TttNetworkPage
{
  TttPage page;
  TttVisit *invitation; /* Each is NULL unless it is under way. */
  TttVisit *call;
  TttBrowser *browser; /* NULL unless the page is on show */
  guint address_timer;
  TttRulesId rules; /* Of the invitation */
  GPtrArray *found; /* The browser's latest list */

  GtkBox *invitations;
  GtkLabel *empty_label;
  GtkLabel *own_title;
  TttFace *own_face;
  TttFace *friends_face;
  GtkLabel *status_label;
  GtkLabel *addresses_title;
  GtkLabel *addresses_label;
  TttChooser *offer_chooser;
  TttSwitcher *buttons;
  GtkWidget *invite_button;
  GtkWidget *stop_button;
  GtkWidget *answer_buttons;
  GtkWidget *decline_button;
  GtkEditable *address_entry;
};

G_DEFINE_FINAL_TYPE (TttNetworkPage, ttt_network_page, TTT_TYPE_PAGE)

static guint met_signal;

/* Not the session's copy, which gives a nameless player a name that a friend never sees. */
static const TttPlayer *
get_me (TttNetworkPage *self)
{
  TttHousehold *household = self->page.session->household;

  return ttt_roster_find (household->roster, household->state->first);
}

/* The one that the page is about, or NULL. */
static TttVisit *
get_visit (TttNetworkPage *self)
{
  gboolean has_caller = self->invitation != NULL && ttt_visit_is_asked (self->invitation);

  return self->call != NULL && !has_caller ? self->call : self->invitation;
}

static TttVisitStage
get_stage (TttNetworkPage *self)
{
  return get_visit (self) != NULL ? get_visit (self)->stage : TTT_VISIT_NEW;
}

static char *
describe_offer (TttNetworkPage *self)
{
  g_autofree char *name = ttt_prose_isolate (ttt_visit_text_name (get_me (self)));

  /* Translators: %1$s is the player’s own name, and %2$s a rule set, such as Classic. */
  return g_strdup_printf (_ ("Your friend will see that “%1$s” wants to play %2$s."), name,
                          _ (ttt_rules[self->rules].name));
}

/* NULL unless an invitation waits for a caller. */
static char *
list_addresses (TttNetworkPage *self)
{
  g_auto (GStrv) addresses =
      get_stage (self) == TTT_VISIT_INVITING
          ? ttt_address_list_own (self->invitation->address, self->invitation->port)
          : NULL;

  return addresses != NULL ? g_strjoinv ("\n", addresses) : NULL;
}

static void
refresh (TttPage *page)
{
  TttNetworkPage *self = TTT_NETWORK_PAGE (page);
  TttVisit *visit = get_visit (self);
  gboolean is_awaiting_accept = get_stage (self) == TTT_VISIT_AWAITING_ACCEPT;
  g_autofree char *status = visit != NULL ? ttt_visit_text_describe (visit) : describe_offer (self);
  g_autofree char *addresses = list_addresses (self);

  ttt_widget_set_text (self->own_title, visit == NULL ? _ ("Or start a game") : _ ("Your game"));
  ttt_face_show (self->own_face,
                 (TttFaceLook){ .is_person = TRUE, .animal = get_me (self)->picture });
  if (is_awaiting_accept)
    ttt_face_show (
        self->friends_face,
        (TttFaceLook){ .mark = TTT_MARK_O, .is_person = TRUE, .animal = visit->caller.picture });
  gtk_widget_set_visible (GTK_WIDGET (self->friends_face), is_awaiting_accept);
  ttt_widget_set_text (self->status_label, status);
  ttt_widget_set_class (GTK_WIDGET (self->status_label), "strong", visit != NULL);
  ttt_widget_set_text (self->addresses_title,
                       ttt_visit_text_for_addresses (addresses != NULL && *addresses != '\0'));
  ttt_widget_set_text (self->addresses_label, addresses != NULL ? addresses : "");
  gtk_widget_set_visible (GTK_WIDGET (self->addresses_title), addresses != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->addresses_label),
                          addresses != NULL && *addresses != '\0');
  ttt_chooser_set_value (self->offer_chooser, _ (ttt_rules[self->rules].name));
  gtk_widget_set_sensitive (GTK_WIDGET (self->offer_chooser), self->invitation == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->offer_chooser), self->call == NULL);
  ttt_switcher_show (self->buttons, is_awaiting_accept ? self->answer_buttons
                                    : visit != NULL    ? self->stop_button
                                                       : self->invite_button);
  ttt_page_keep_focus (page, FALSE);
}

/* A caller puts the focus on Decline, so that no stray key accepts a stranger. */
static GtkWidget *
get_focus_target (TttPage *page)
{
  TttNetworkPage *self = TTT_NETWORK_PAGE (page);

  if (get_stage (self) == TTT_VISIT_AWAITING_ACCEPT)
    return self->decline_button;
  return get_visit (self) != NULL ? self->stop_button : self->invite_button;
}

/* Takes the visit out of its @place. */
static TttVisit *
steal_visit (TttNetworkPage *self, TttVisit **place)
{
  if (*place != NULL)
    g_signal_handlers_disconnect_by_data (*place, self);
  return g_steal_pointer (place);
}

static void
stop (TttNetworkPage *self, TttVisit **place)
{
  g_autoptr (TttVisit) visit = steal_visit (self, place);

  if (visit != NULL)
    ttt_visit_leave (visit);
  ttt_debounce_forget_button ();
  ttt_page_refresh (&self->page);
}

static void
cancel (TttNetworkPage *self)
{
  stop (self, self->call != NULL ? &self->call : &self->invitation);
}

static void
show_stage (TttNetworkPage *self)
{
  g_autofree char *addresses = list_addresses (self);
  g_autofree char *status = ttt_visit_text_describe (get_visit (self));
  gboolean has_caller = get_stage (self) == TTT_VISIT_AWAITING_ACCEPT;

  refresh (&self->page);
  ttt_page_place_focus (&self->page);
  ttt_debounce_delay_keys (get_focus_target (&self->page));
  ttt_page_say_take (&self->page, g_strdup (status));
  if (addresses != NULL)
    ttt_page_say_take (&self->page,
                       ttt_prose_join_take (g_strdup (gtk_label_get_text (self->addresses_title)),
                                            g_steal_pointer (&addresses)));
  if (has_caller)
    {
      ttt_sound_play ("board");
      /* Accept is the brighter button, so it must be plain that Enter would decline. */
      gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))), TRUE);
    }
  ttt_page_notify (&self->page, &get_visit (self)->caller, has_caller ? status : NULL, NULL);
}

static void
on_visit_changed (TttNetworkPage *self, TttVisitEvent event, TttVisit *visit)
{
  TttVisit **place = visit == self->call ? &self->call : &self->invitation;
  g_autofree char *text = ttt_visit_has_ended (visit) ? ttt_visit_text_describe (visit)
                                                      : ttt_visit_text_for_event (visit, event);

  if (ttt_visit_has_ended (visit))
    stop (self, place);
  if (text != NULL)
    ttt_toast_show (self->page.toast, text, TTT_TOAST_LONG_SECONDS);
  else if (event == TTT_EVENT_MET)
    {
      g_autoptr (TttVisit) owned = steal_visit (self, place);

      stop (self, &self->invitation);
      g_signal_emit (self, met_signal, 0, owned);
    }
  else
    show_stage (self);
}

static TttVisit *
begin (TttNetworkPage *self, TttVisit **place)
{
  stop (self, &self->call);
  ttt_toast_expire (self->page.toast);
  *place = ttt_friend_seat_new_visit (self->page.session, TTT_TICK_MS);
  g_signal_connect_swapped (*place, "changed", G_CALLBACK (on_visit_changed), self);
  return *place;
}

static void
choose_rules (GSimpleAction *action, GVariant *id, gpointer data)
{
  TttNetworkPage *self = data;

  ttt_rules_find (g_variant_get_string (id, NULL), &self->rules);
  g_simple_action_set_state (action, id);
  ttt_page_refresh (&self->page);
}

void
ttt_network_page_set_rules (TttNetworkPage *self, TttRulesId rules)
{
  if (self->invitation == NULL)
    g_action_group_change_action_state (self->page.actions, "offered-rules",
                                        g_variant_new_string (ttt_rules[rules].id));
}

void
ttt_network_page_invite (TttNetworkPage *self)
{
  const char *only = g_getenv ("TICTACTOE_ADDRESS");
  g_autoptr (GInetAddress) address = only != NULL ? g_inet_address_new_from_string (only) : NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *problem = NULL;

  if (self->invitation != NULL)
    return;
  if (only != NULL && address == NULL)
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT, _ ("%s is not an address."),
                 "TICTACTOE_ADDRESS");
  else if (ttt_visit_invite (begin (self, &self->invitation), self->rules, address, -1, &error))
    return;
  stop (self, &self->invitation);
  problem = ttt_visit_text_for_listen_error (error);
  ttt_toast_show (self->page.toast, problem, TTT_TOAST_LONG_SECONDS);
}

void
ttt_network_page_join (TttNetworkPage *self, const char *typed)
{
  /* A message about a wrong address needs it on show. */
  if (!g_str_equal (typed, gtk_editable_get_text (self->address_entry)))
    gtk_editable_set_text (self->address_entry, typed);
  ttt_visit_join (begin (self, &self->call), typed);
}

static void
join_typed (TttNetworkPage *self)
{
  ttt_network_page_join (self, gtk_editable_get_text (self->address_entry));
}

static void
answer (TttNetworkPage *self, GtkWidget *button)
{
  if (self->invitation != NULL)
    ttt_visit_answer_caller (self->invitation, button != self->decline_button);
}

static GtkWidget *
new_label (const char *text, const char *css_class)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                       PANGO_ELLIPSIZE_END, "css-classes", (const char *[]){ css_class, NULL },
                       NULL);
}

/* The rules, and if another host has the same name, the address that this one's screen shows. */
static char *
describe_invitation (TttNetworkPage *self, const TttInvitation *invitation)
{
  const char *rules = ttt_text_introduce_rules (invitation->rules);

  for (guint i = 0; i < self->found->len; i++)
    {
      const TttInvitation *other = self->found->pdata[i];

      if (other != invitation && g_str_equal (other->host.name, invitation->host.name))
        return g_strjoin ("\n", rules, invitation->addresses->pdata[0], NULL);
    }
  return g_strdup (rules);
}

/* A row has this as its widget name. It changes whenever the row should. */
static char *
get_key (TttNetworkPage *self, const TttInvitation *invitation)
{
  g_autofree char *detail = describe_invitation (self, invitation);

  return g_strjoin ("\n", invitation->id, invitation->host.name, detail,
                    invitation->host.picture != NULL ? invitation->host.picture->id : NULL, NULL);
}

/* Returns NULL if it is gone or has changed. */
static const TttInvitation *
find_invitation (TttNetworkPage *self, GtkWidget *row)
{
  for (guint i = 0; i < self->found->len; i++)
    {
      g_autofree char *key = get_key (self, self->found->pdata[i]);

      if (g_str_equal (key, gtk_widget_get_name (row)))
        return self->found->pdata[i];
    }
  return NULL;
}

static void
join_discovered (TttNetworkPage *self, GtkWidget *button)
{
  const TttInvitation *invitation = find_invitation (self, gtk_widget_get_parent (button));

  ttt_visit_join_discovered (begin (self, &self->call),
                             (const char *const *) invitation->addresses->pdata);
}

static void
add_invitation (TttNetworkPage *self, const TttInvitation *invitation)
{
  g_autofree char *name = ttt_prose_isolate (ttt_visit_text_name (&invitation->host));
  g_autofree char *rules = describe_invitation (self, invitation);
  /* Translators: read aloud. %1$s is a player’s name, and %2$s a rule set, such as Classic. */
  g_autofree char *text = g_strdup_printf (_ ("%1$s invites you to play %2$s."), name, rules);
  g_autofree char *key = get_key (self, invitation);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, "name", key, "spacing", 12, "css-classes",
                              (const char *[]){ "padded", NULL }, NULL);
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  TttFace *face = g_object_new (TTT_TYPE_FACE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Join"), "valign", GTK_ALIGN_CENTER, NULL);

  ttt_face_show (face, (TttFaceLook){ .is_person = TRUE, .animal = invitation->host.picture });
  gtk_box_append (words, new_label (name, "strong"));
  gtk_box_append (words, new_label (rules, "summary"));
  gtk_widget_add_css_class (button, "suggested-action");
  ttt_widget_set_name_and_detail (button, _ ("Join"), text);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (join_discovered), self);
  gtk_box_append (row, GTK_WIDGET (face));
  gtk_box_append (row, GTK_WIDGET (words));
  gtk_box_append (row, button);
  gtk_box_append (self->invitations, GTK_WIDGET (row));
  ttt_speech_say (GTK_WIDGET (self->invitations), text);
}

/* Rows that stay are left alone, since one may have the focus. */
static void
refresh_invitations (gpointer owner)
{
  TttNetworkPage *self = owner;
  gboolean is_avahi_missing = ttt_browser_is_avahi_missing (self->browser);
  GtkWidget *next = gtk_widget_get_next_sibling (GTK_WIDGET (self->empty_label));
  g_autoptr (GList) shown = NULL;

  g_clear_pointer (&self->found, g_ptr_array_unref);
  self->found = ttt_browser_list (self->browser);
  while (next != NULL)
    {
      GtkWidget *row = next;
      const TttInvitation *invitation = find_invitation (self, row);

      next = gtk_widget_get_next_sibling (row);
      if (invitation != NULL)
        shown = g_list_prepend (shown, (gpointer) invitation);
      else
        ttt_page_remove_row (&self->page, row);
    }
  for (guint i = 0; i < self->found->len; i++)
    if (g_list_find (shown, self->found->pdata[i]) == NULL)
      add_invitation (self, self->found->pdata[i]);
  gtk_widget_set_visible (GTK_WIDGET (self->empty_label), self->found->len == 0);
  if (ttt_widget_set_text (self->empty_label, is_avahi_missing ? ttt_visit_text_for_no_avahi ()
                                                               : ttt_visit_text_for_nobody ()) &&
      is_avahi_missing)
    ttt_speech_say (GTK_WIDGET (self->invitations), ttt_visit_text_for_no_avahi ());
}

/* No signal tells of every change of address or cable. */
static gboolean
check_addresses (gpointer data)
{
  TttNetworkPage *self = data;
  g_autofree char *addresses = list_addresses (self);

  if (addresses != NULL && !g_str_equal (addresses, gtk_label_get_text (self->addresses_label)))
    refresh (&self->page);
  return G_SOURCE_CONTINUE;
}

static void
enter (TttPage *page)
{
  TttNetworkPage *self = TTT_NETWORK_PAGE (page);

  TTT_PAGE_CLASS (ttt_network_page_parent_class)->enter (page);
  ttt_page_say_take (page, describe_offer (self));
  self->address_timer = g_timeout_add_seconds (1, check_addresses, self);
  self->browser = ttt_browser_new (refresh_invitations, self);
  refresh_invitations (self);
}

static void
leave (TttPage *page)
{
  TttNetworkPage *self = TTT_NETWORK_PAGE (page);

  page->farewell = self->invitation != NULL ? _ ("You are no longer inviting a friend.") : NULL;
  stop (self, &self->invitation);
  stop (self, &self->call);
  g_clear_pointer (&self->browser, ttt_browser_free);
  g_clear_pointer (&self->found, g_ptr_array_unref);
  g_clear_handle_id (&self->address_timer, g_source_remove);
}

static void
ttt_network_page_class_init (TttNetworkPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  TttPageClass *page_class = TTT_PAGE_CLASS (klass);

  page_class->refresh = refresh;
  page_class->get_focus_target = get_focus_target;
  page_class->enter = enter;
  page_class->leave = leave;
  met_signal = g_signal_new ("met", TTT_TYPE_NETWORK_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, TTT_TYPE_VISIT);
  g_type_ensure (TTT_TYPE_CHOOSER);
  g_type_ensure (TTT_TYPE_FACE);
  g_type_ensure (TTT_TYPE_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/pages/ttt-network-page.ui");
  gtk_widget_class_bind_template_child (widget_class, TttPage, columns);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, invitations);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, empty_label);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, own_title);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, own_face);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, friends_face);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, status_label);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, addresses_title);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, addresses_label);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, offer_chooser);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, invite_button);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, stop_button);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, answer_buttons);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, decline_button);
  gtk_widget_class_bind_template_child (widget_class, TttNetworkPage, address_entry);
  gtk_widget_class_bind_template_callback (widget_class, cancel);
  gtk_widget_class_bind_template_callback (widget_class, answer);
  gtk_widget_class_bind_template_callback (widget_class, join_typed);
}

static void
ttt_network_page_init (TttNetworkPage *self)
{
  static const GActionEntry rules_action = { "offered-rules", NULL, "s", "'classic'",
                                             choose_rules };

  g_action_map_add_action_entries (G_ACTION_MAP (self->page.actions), &rules_action, 1, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  for (TttRulesId rules = 0; rules < TTT_N_RULES; rules++)
    ttt_choice_set_text (ttt_chooser_add (self->offer_chooser, "page.offered-rules",
                                          ttt_rules[rules].id, ttt_icon_new_for_rules (rules)),
                         _ (ttt_rules[rules].name), _ (ttt_rules[rules].summary));
  /* A mirrored window would otherwise turn an address around. */
  gtk_widget_set_direction (GTK_WIDGET (self->addresses_label), GTK_TEXT_DIR_LTR);
}
