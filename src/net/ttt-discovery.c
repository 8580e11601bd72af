#include "ttt-discovery.h"

#include <gio/gio.h>
#include <string.h>

#include "ttt-address.h"

#define AVAHI "org.freedesktop.Avahi"
#define SERVICE_TYPE "_tictactoe._tcp"
#define ITEM_TYPE "(iisssu)"
#define RESOLVED_TYPE "(iissssisqaayu)"

enum
{
  MAX_SERVICES = 128,
  /* Avahi defines these numbers. */
  ANY = -1,
  SERVER_RUNNING = 2,
  GROUP_COLLISION = 3,
};

/* A publisher and a browser each begin with one of these, their own bus connection to Avahi. */
typedef struct
{
  /* Avahi has started or stopped, and has forgotten any earlier calls. */
  void (*on_presence) (gpointer client, gboolean is_running);
  /* @name is as in “Server.StateChanged”. */
  void (*on_signal) (gpointer client, const char *name, GVariant *parameters);
  GCancellable *cancellable;
  GDBusConnection *bus;
  guint subscription;
  guint watch;
} Client;

typedef void (*ReplyFunc) (gpointer client, GVariant *reply);

typedef struct
{
  ReplyFunc on_reply;
  Client *client;
} Call;

static void
on_bus_signal (GDBusConnection *bus,
               const char *sender,
               const char *path,
               const char *interface,
               const char *name,
               GVariant *parameters,
               gpointer data)
{
  Client *self = data;
  g_autofree char *full_name = g_strconcat (strrchr (interface, '.') + 1, ".", name, NULL);

  self->on_signal (self, full_name, parameters);
}

static void
on_appeared (GDBusConnection *bus, const char *name, const char *unique_name, gpointer data)
{
  Client *self = data;

  self->on_presence (self, TRUE);
}

static void
on_vanished (GDBusConnection *bus, const char *name, gpointer data)
{
  Client *self = data;

  self->on_presence (self, FALSE);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  Client *self = data;
  g_autoptr (GError) error = NULL;
  GDBusConnection *bus = g_dbus_connection_new_for_address_finish (result, &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (bus == NULL)
    {
      on_vanished (NULL, AVAHI, self);
      return;
    }
  self->bus = bus;
  /* This comes first, because a browser's first results arrive before the reply that names it. */
  self->subscription = g_dbus_connection_signal_subscribe (bus, AVAHI, NULL, NULL, NULL, NULL, 0,
                                                           on_bus_signal, self, NULL);
  self->watch =
      g_bus_watch_name_on_connection (bus, AVAHI, 0, on_appeared, on_vanished, self, NULL);
}

static void
open_client (Client *self)
{
  g_autofree char *address = g_dbus_address_get_for_bus_sync (G_BUS_TYPE_SYSTEM, NULL, NULL);

  self->cancellable = g_cancellable_new ();
  g_dbus_connection_new_for_address (address != NULL ? address : "",
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, self->cancellable, on_connected, self);
}

/* Avahi then withdraws all that the client asked for. */
static void
close_client (Client *self)
{
  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  if (self->bus != NULL)
    {
      g_bus_unwatch_name (self->watch);
      g_dbus_connection_signal_unsubscribe (self->bus, self->subscription);
      g_dbus_connection_close (self->bus, NULL, NULL, NULL);
      g_object_unref (self->bus);
    }
}

static void
on_replied (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autofree Call *call = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL && call->on_reply != NULL)
    call->on_reply (call->client, reply);
}

/* Calls the server, or if @group is not NULL, the entry group at that path. @on_reply may be NULL,
 * and is not called after a failure. */
static void
call_avahi (Client *self,
            const char *group,
            const char *method,
            GVariant *parameters,
            const char *reply_type,
            ReplyFunc on_reply)
{
  Call call = { on_reply, self };

  g_dbus_connection_call (self->bus, AVAHI, group != NULL ? group : "/",
                          group != NULL ? AVAHI ".EntryGroup" : AVAHI ".Server", method, parameters,
                          (const GVariantType *) reply_type, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                          self->cancellable, on_replied, g_memdup2 (&call, sizeof call));
}

struct _TttPublisher
{
  Client client;
  TttPlayer host;
  TttRulesId rules;
  guint16 port;
  char id[sizeof "Tic-Tac-Toe 01234567"];
  char *group;
};

static void
add_text (GVariantBuilder *texts, const char *key, const char *value)
{
  g_autofree char *text = g_strconcat (key, "=", value, NULL);

  g_variant_builder_add_value (
      texts, g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, text, strlen (text), 1));
}

static void
publish (TttPublisher *self)
{
  GVariantBuilder texts;

  g_snprintf (self->id, sizeof self->id, "Tic-Tac-Toe %08x", g_random_int ());
  g_variant_builder_init (&texts, G_VARIANT_TYPE_BYTESTRING_ARRAY);
  add_text (&texts, "name", self->host.name);
  add_text (&texts, "picture", self->host.picture != NULL ? self->host.picture->id : "");
  add_text (&texts, "rules", ttt_rules[self->rules].id);
  call_avahi (&self->client, self->group, "Reset", NULL, NULL, NULL);
  call_avahi (&self->client, self->group, "AddService",
              g_variant_new ("(iiussssqaay)", ANY, ANY, 0, self->id, SERVICE_TYPE, "", "",
                             self->port, &texts),
              NULL, NULL);
  call_avahi (&self->client, self->group, "Commit", NULL, NULL, NULL);
}

static void
on_group (gpointer client, GVariant *reply)
{
  TttPublisher *self = client;

  g_free (self->group);
  g_variant_get (reply, "(o)", &self->group);
  publish (self);
}

static void
on_publisher_presence (gpointer client, gboolean is_running)
{
  TttPublisher *self = client;

  g_clear_pointer (&self->group, g_free);
  if (is_running)
    call_avahi (&self->client, NULL, "EntryGroupNew", NULL, "(o)", on_group);
}

/* It publishes again if its id was taken, or if the computer got another name. */
static void
on_publisher_signal (gpointer client, const char *name, GVariant *parameters)
{
  TttPublisher *self = client;
  int state;

  if (self->group == NULL || !g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(is)")))
    return;
  g_variant_get (parameters, "(is)", &state, NULL);
  if (state == (g_str_equal (name, "Server.StateChanged") ? SERVER_RUNNING : GROUP_COLLISION))
    publish (self);
}

TttPublisher *
ttt_publisher_new (const TttPlayer *host, TttRulesId rules, guint16 port)
{
  TttPublisher *self = g_new (TttPublisher, 1);

  *self = (TttPublisher){ { on_publisher_presence, on_publisher_signal }, *host, rules, port };
  open_client (&self->client);
  return self;
}

void
ttt_publisher_free (TttPublisher *self)
{
  close_client (&self->client);
  g_free (self->group);
  g_free (self);
}

const char *
ttt_publisher_get_id (TttPublisher *self)
{
  return self->id;
}

/* Avahi reports an invitation once for each interface and address family. */
typedef struct
{
  int interface;
  int protocol;
  char *id;
  char *address; /* It is NULL until the service is resolved. */
  gboolean is_ipv4;
  TttPlayer host;
  TttRulesId rules;
} Service;

struct _TttBrowser
{
  Client client;
  void (*on_change) (gpointer owner);
  gpointer owner;
  GArray *services;
  gboolean is_avahi_missing;
};

static void
clear_service (gpointer data)
{
  Service *service = data;

  g_free (service->id);
  g_free (service->address);
}

/* Signals and replies about a service begin alike. Returns -1 if it is not known. */
static int
find_service (TttBrowser *self, GVariant *item, Service *named)
{
  g_variant_get_child (item, 0, "i", &named->interface);
  g_variant_get_child (item, 1, "i", &named->protocol);
  g_variant_get_child (item, 2, "&s", &named->id);
  for (guint i = 0; i < self->services->len; i++)
    {
      const Service *each = &g_array_index (self->services, Service, i);

      if (each->interface == named->interface && each->protocol == named->protocol &&
          g_str_equal (each->id, named->id))
        return (int) i;
    }
  return -1;
}

static void
read_text (Service *service, GVariant *bytes)
{
  g_autofree char *text =
      g_utf8_make_valid (g_variant_get_size (bytes) > 0 ? g_variant_get_data (bytes) : "",
                         (gssize) g_variant_get_size (bytes));
  const char *value = strchr (text, '=') != NULL ? strchr (text, '=') + 1 : "";

  if (g_str_has_prefix (text, "name="))
    ttt_player_set_name (&service->host, value);
  else if (g_str_has_prefix (text, "picture="))
    service->host.picture = ttt_animal_find (value);
  else if (g_str_has_prefix (text, "rules="))
    ttt_rules_find (value, &service->rules);
}

static void
on_resolved (gpointer client, GVariant *reply)
{
  TttBrowser *self = client;
  int index = find_service (self, reply, &(Service){ 0 });
  g_autoptr (GVariantIter) texts = NULL;
  g_autofree char *scoped = NULL;
  Service *service;
  const char *host;
  guint16 port;

  if (index < 0)
    return;
  service = &g_array_index (self->services, Service, index);
  g_variant_get (reply, "(iissssi&sqaayu)", NULL, NULL, NULL, NULL, NULL, NULL, NULL, &host, &port,
                 &texts, NULL);
  scoped = g_strdup_printf ("%s%%%d", host, service->interface);
  g_free (service->address);
  service->address = ttt_address_write (g_str_has_prefix (host, "fe80:") ? scoped : host, port);
  service->is_ipv4 = strchr (host, ':') == NULL;
  for (GVariant *bytes; g_variant_iter_loop (texts, "@ay", &bytes);)
    read_text (service, bytes);
  self->on_change (self->owner);
}

static void
on_browser_signal (gpointer client, const char *name, GVariant *item)
{
  TttBrowser *self = client;
  Service named = { 0 };
  int index;

  if (!g_variant_is_of_type (item, G_VARIANT_TYPE (ITEM_TYPE)))
    return;
  index = find_service (self, item, &named);
  if (index >= 0 && g_str_equal (name, "ServiceBrowser.ItemRemove"))
    {
      g_array_remove_index (self->services, index);
      self->on_change (self->owner);
    }
  else if (index < 0 && g_str_equal (name, "ServiceBrowser.ItemNew") &&
           self->services->len < MAX_SERVICES)
    {
      named.id = g_strdup (named.id);
      g_array_append_val (self->services, named);
      call_avahi (&self->client, NULL, "ResolveService",
                  g_variant_new ("(iisssiu)", named.interface, named.protocol, named.id,
                                 SERVICE_TYPE, "local", named.protocol, 0),
                  RESOLVED_TYPE, on_resolved);
    }
}

static void
on_browser_presence (gpointer client, gboolean is_running)
{
  TttBrowser *self = client;

  g_array_set_size (self->services, 0);
  self->is_avahi_missing = !is_running;
  if (is_running)
    call_avahi (&self->client, NULL, "ServiceBrowserNew",
                g_variant_new ("(iissu)", ANY, ANY, SERVICE_TYPE, "local", 0), NULL, NULL);
  self->on_change (self->owner);
}

TttBrowser *
ttt_browser_new (void (*on_change) (gpointer owner), gpointer owner)
{
  TttBrowser *self = g_new (TttBrowser, 1);

  *self = (TttBrowser){ { on_browser_presence, on_browser_signal },
                        on_change,
                        owner,
                        g_array_new (FALSE, FALSE, sizeof (Service)) };
  g_array_set_clear_func (self->services, clear_service);
  open_client (&self->client);
  return self;
}

void
ttt_browser_free (TttBrowser *self)
{
  close_client (&self->client);
  g_array_unref (self->services);
  g_free (self);
}

gboolean
ttt_browser_is_avahi_missing (TttBrowser *self)
{
  return self->is_avahi_missing;
}

static void
free_invitation (gpointer data)
{
  TttInvitation *invitation = data;

  g_ptr_array_unref (invitation->addresses);
  g_free (invitation->id);
  g_free (invitation);
}

static gboolean
has_id (gconstpointer invitation, gconstpointer id)
{
  return g_str_equal (((const TttInvitation *) invitation)->id, id);
}

static void
add_to_list (GPtrArray *list, const Service *service)
{
  guint index = list->len;

  if (!g_ptr_array_find_with_equal_func (list, service->id, has_id, &index))
    {
      TttInvitation invitation = { g_strdup (service->id), service->host, service->rules,
                                   g_ptr_array_new_null_terminated (0, g_free, TRUE) };

      g_ptr_array_add (list, g_memdup2 (&invitation, sizeof invitation));
    }
  g_ptr_array_insert (((TttInvitation *) list->pdata[index])->addresses, service->is_ipv4 ? 0 : -1,
                      g_strdup (service->address));
}

GPtrArray *
ttt_browser_list (TttBrowser *self)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (free_invitation);

  for (guint i = 0; i < self->services->len; i++)
    if (g_array_index (self->services, Service, i).address != NULL)
      add_to_list (list, &g_array_index (self->services, Service, i));
  return list;
}
