#include "ttt-discovery.h"

#include <string.h>

#include "ttt-address.h"

#define AVAHI "org.freedesktop.Avahi"
#define SERVICE_TYPE "_tictactoe._tcp"
#define ITEM_TYPE "(iisssu)"
#define FOUND_TYPE "(iissssisqaayu)"

enum
{
  MAX_SIGHTINGS = 4096,
  MAX_RESOLVERS = 128,
  /* Avahi defines these numbers. */
  ANY = -1,
  IPV4 = 0,
  IPV6 = 1,
  SERVER_RUNNING = 2,
  GROUP_COLLISION = 3,
};

/* A publisher and a browser each begin with one of these, their own bus connection to Avahi. */
typedef struct
{
  /* Avahi has started or stopped, and has forgotten any earlier calls. */
  void (*on_presence) (gpointer client, gboolean is_running);
  /* @name is as in “Server.StateChanged”. */
  void (*on_signal) (gpointer client, const char *path, const char *name, GVariant *parameters);
  /* Answers make_object(). It takes the @path of the new object, which is NULL after a failure. */
  void (*on_made) (gpointer client, char *path);
  GCancellable *cancellable;
  GDBusConnection *bus;
  guint subscription;
  guint watch;
} Client;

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

  self->on_signal (self, path, full_name, parameters);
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
  Client *self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, &error);
  char *path = NULL;

  if (reply != NULL)
    g_variant_get (reply, "(o)", &path);
  if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    self->on_made (self, path);
}

/* Has the server make an object. */
static void
make_object (Client *self, const char *method, GVariant *parameters)
{
  g_dbus_connection_call (self->bus, AVAHI, "/", AVAHI ".Server", method, parameters,
                          G_VARIANT_TYPE ("(o)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                          self->cancellable, on_replied, self);
}

/* It asks for no reply, since the system bus lets only 128 be awaited. */
static void
call_object (
    Client *self, const char *path, const char *interface, const char *method, GVariant *parameters)
{
  g_dbus_connection_call (self->bus, AVAHI, path, interface, method, parameters, NULL,
                          G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, NULL, NULL);
}

/* Every id of this process begins with it, so a browser knows them even after they are withdrawn.
 */
static const char *
get_own_prefix (void)
{
  static char prefix[sizeof "Tic-Tac-Toe 01234567"];

  if (*prefix == '\0')
    g_snprintf (prefix, sizeof prefix, "Tic-Tac-Toe %08x", g_random_int ());
  return prefix;
}

struct _TttPublisher
{
  Client client;
  TttPlayer host;
  TttRulesId rules;
  guint16 port;
  int interface;
  int protocol;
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
  g_autofree char *id = g_strdup_printf ("%s%08x", get_own_prefix (), g_random_int ());
  GVariantBuilder texts;

  g_variant_builder_init (&texts, G_VARIANT_TYPE_BYTESTRING_ARRAY);
  add_text (&texts, "name", self->host.name);
  add_text (&texts, "picture", self->host.picture != NULL ? self->host.picture->id : "");
  add_text (&texts, "rules", ttt_rules[self->rules].id);
  call_object (&self->client, self->group, AVAHI ".EntryGroup", "Reset", NULL);
  call_object (&self->client, self->group, AVAHI ".EntryGroup", "AddService",
               g_variant_new ("(iiussssqaay)", self->interface, self->protocol, 0, id, SERVICE_TYPE,
                              "", "", self->port, &texts));
  call_object (&self->client, self->group, AVAHI ".EntryGroup", "Commit", NULL);
}

static void
on_group (gpointer client, char *path)
{
  TttPublisher *self = client;

  g_free (self->group);
  self->group = path;
  if (path != NULL)
    publish (self);
}

static void
on_publisher_presence (gpointer client, gboolean is_running)
{
  TttPublisher *self = client;

  g_clear_pointer (&self->group, g_free);
  if (is_running)
    make_object (&self->client, "EntryGroupNew", NULL);
}

/* It publishes again if its id was taken, or if the computer got another name. */
static void
on_publisher_signal (gpointer client, const char *path, const char *name, GVariant *parameters)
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
ttt_publisher_new (const TttPlayer *host, TttRulesId rules, GInetAddress *address, guint16 port)
{
  TttPublisher *self = g_new (TttPublisher, 1);

  *self = (TttPublisher){
    { on_publisher_presence, on_publisher_signal, on_group }, *host, rules, port, ANY, ANY
  };
  if (address != NULL && !g_inet_address_get_is_any (address))
    {
      self->interface = ttt_address_find_interface (address);
      self->protocol = IPV6;
    }
  if (address != NULL && g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4)
    self->protocol = IPV4;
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

/* Avahi reports an invitation once for each interface and address family. */
typedef struct
{
  int interface;
  int protocol;
  char *id;
  char *resolver; /* Its path. It goes on reporting changes, even after a failure. */
  gboolean has_report;
  char *address; /* It is NULL unless the latest report was of an invitation. */
  TttPlayer host;
  TttRulesId rules;
} Sighting;

struct _TttBrowser
{
  Client client;
  void (*on_change) (gpointer owner);
  gpointer owner;
  GPtrArray *sightings; /* The first MAX_RESOLVERS get a resolver, and the rest wait. */
  gboolean is_asking;   /* For a resolver. It asks for one at a time. */
  Sighting *asked;      /* Whom that is for, or NULL if it has gone since */
  gboolean is_avahi_missing;
};

static void
free_sighting (gpointer data)
{
  Sighting *sighting = data;

  g_free (sighting->id);
  g_free (sighting->resolver);
  g_free (sighting->address);
  g_free (sighting);
}

static void
free_resolver (TttBrowser *self, const char *path)
{
  if (path != NULL)
    call_object (&self->client, path, AVAHI ".ServiceResolver", "Free", NULL);
}

static void
forget (TttBrowser *self, Sighting *sighting)
{
  if (self->asked == sighting)
    self->asked = NULL;
  free_resolver (self, sighting->resolver);
  g_ptr_array_remove (self->sightings, sighting);
}

static void
resolve_next (TttBrowser *self)
{
  for (guint i = 0; !self->is_asking && i < MIN (self->sightings->len, MAX_RESOLVERS);)
    {
      Sighting *each = self->sightings->pdata[i];

      /* A host that vanishes is sighted for 75 minutes, and must not keep others waiting. */
      if (self->sightings->len > MAX_RESOLVERS && each->has_report && each->address == NULL)
        forget (self, each);
      else if (each->resolver != NULL)
        i++;
      else
        {
          self->is_asking = TRUE;
          self->asked = each;
          make_object (&self->client, "ServiceResolverNew",
                       g_variant_new ("(iisssiu)", each->interface, each->protocol, each->id,
                                      SERVICE_TYPE, "local", each->protocol, 0));
        }
    }
}

static void
on_resolver (gpointer client, char *path)
{
  TttBrowser *self = client;
  g_autofree char *resolver = path;

  self->is_asking = FALSE;
  if (self->asked == NULL)
    free_resolver (self, resolver);
  else if (resolver == NULL)
    forget (self, self->asked);
  else
    self->asked->resolver = g_steal_pointer (&resolver);
  resolve_next (self);
}

/* The value of the first text with @key, or an empty one. Avahi gives the texts last first. */
static char *
find_value (GVariant *texts, const char *key)
{
  for (gsize i = g_variant_n_children (texts); i-- > 0;)
    {
      g_autoptr (GVariant) bytes = g_variant_get_child_value (texts, i);
      gsize size = g_variant_get_size (bytes);
      g_autofree char *text =
          g_utf8_make_valid (size > 0 ? g_variant_get_data (bytes) : "", (gssize) size);
      gsize length = strcspn (text, "=");

      if (length == strlen (key) && g_ascii_strncasecmp (text, key, length) == 0)
        return g_strdup (text + length + (text[length] == '='));
    }
  return g_strdup ("");
}

/* Other programs use the same type of service, so one with no known rules gets no address. */
static void
read_found (Sighting *sighting, GVariant *found)
{
  g_autoptr (GVariant) texts = g_variant_get_child_value (found, 9);
  g_autofree char *name = find_value (texts, "name");
  g_autofree char *picture = find_value (texts, "picture");
  g_autofree char *rules = find_value (texts, "rules");
  g_autofree char *scoped = NULL;
  const char *host;
  guint16 port;

  g_variant_get_child (found, 7, "&s", &host);
  g_variant_get_child (found, 8, "q", &port);
  scoped = g_strdup_printf ("%s%%%d", host, sighting->interface);
  sighting->host = (TttPlayer){ .picture = ttt_animal_find (picture) };
  ttt_player_set_name (&sighting->host, name);
  if (ttt_rules_find (rules, &sighting->rules))
    sighting->address = ttt_address_write (g_str_has_prefix (host, "fe80:") ? scoped : host, port);
}

/* Goes by the @path of its resolver if @named has no id. */
static Sighting *
find_sighting (TttBrowser *self, const Sighting *named, const char *path)
{
  for (guint i = 0; i < self->sightings->len; i++)
    {
      Sighting *each = self->sightings->pdata[i];

      if (named->id == NULL
              ? g_strcmp0 (each->resolver, path) == 0
              : each->interface == named->interface && each->protocol == named->protocol &&
                    g_str_equal (each->id, named->id))
        return each;
    }
  return NULL;
}

static void
on_browser_signal (gpointer client, const char *path, const char *name, GVariant *parameters)
{
  TttBrowser *self = client;
  gboolean is_found = g_variant_is_of_type (parameters, G_VARIANT_TYPE (FOUND_TYPE));
  Sighting named = { 0 };
  Sighting *known;

  /* “Found” goes by these too, because it can come before the reply that names its resolver. */
  if (is_found || g_variant_is_of_type (parameters, G_VARIANT_TYPE (ITEM_TYPE)))
    {
      g_variant_get_child (parameters, 0, "i", &named.interface);
      g_variant_get_child (parameters, 1, "i", &named.protocol);
      g_variant_get_child (parameters, 2, "&s", &named.id);
    }
  known = find_sighting (self, &named, path);
  if (known != NULL && g_str_has_prefix (name, "ServiceResolver."))
    {
      known->has_report = TRUE;
      g_clear_pointer (&known->address, g_free);
      if (is_found)
        read_found (known, parameters);
    }
  else if (known != NULL && g_str_equal (name, "ServiceBrowser.ItemRemove"))
    forget (self, known);
  else if (known == NULL && named.id != NULL && g_str_equal (name, "ServiceBrowser.ItemNew") &&
           !g_str_has_prefix (named.id, get_own_prefix ()) && self->sightings->len < MAX_SIGHTINGS)
    {
      named.id = g_strdup (named.id);
      g_ptr_array_add (self->sightings, g_memdup2 (&named, sizeof named));
    }
  resolve_next (self);
  if (known != NULL)
    self->on_change (self->owner);
}

static void
on_browser_presence (gpointer client, gboolean is_running)
{
  TttBrowser *self = client;

  g_ptr_array_set_size (self->sightings, 0);
  self->asked = NULL;
  self->is_avahi_missing = !is_running;
  if (is_running)
    call_object (&self->client, "/", AVAHI ".Server", "ServiceBrowserNew",
                 g_variant_new ("(iissu)", ANY, ANY, SERVICE_TYPE, "local", 0));
  self->on_change (self->owner);
}

TttBrowser *
ttt_browser_new (void (*on_change) (gpointer owner), gpointer owner)
{
  TttBrowser *self = g_new (TttBrowser, 1);

  *self = (TttBrowser){ { on_browser_presence, on_browser_signal, on_resolver },
                        on_change,
                        owner,
                        g_ptr_array_new_with_free_func (free_sighting) };
  open_client (&self->client);
  return self;
}

void
ttt_browser_free (TttBrowser *self)
{
  close_client (&self->client);
  g_ptr_array_unref (self->sightings);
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
add_to_list (gpointer data, gpointer invitations)
{
  const Sighting *sighting = data;
  GPtrArray *list = invitations;
  guint index = list->len;

  if (sighting->address == NULL)
    return;
  if (!g_ptr_array_find_with_equal_func (list, sighting->id, has_id, &index))
    {
      TttInvitation invitation = { g_strdup (sighting->id), sighting->host, sighting->rules,
                                   g_ptr_array_new_null_terminated (0, g_free, TRUE) };

      g_ptr_array_add (list, g_memdup2 (&invitation, sizeof invitation));
    }
  g_ptr_array_insert (((TttInvitation *) list->pdata[index])->addresses,
                      sighting->protocol == IPV4 ? 0 : -1, g_strdup (sighting->address));
}

GPtrArray *
ttt_browser_list (TttBrowser *self)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (free_invitation);

  g_ptr_array_foreach (self->sightings, add_to_list, list);
  return list;
}
