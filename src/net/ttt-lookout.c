#include "ttt-lookout.h"

#include <string.h>

#include "ttt-address.h"
#include "ttt-avahi.h"

#define ITEM_TYPE "(iisssu)"
#define RESOLVED_TYPE "(iissssisqaayu)"

enum
{
  ANY = -1,
  MAX_SIGHTINGS = 128,
};

/* Avahi reports an invitation once for each interface and address family. */
typedef struct
{
  int interface;
  int protocol;
  char *id;
  char *address; /* NULL until it is resolved */
  gboolean is_ipv4;
  TttPlayer host;
  TttRulesId rules;
} Sighting;

struct _TttLookout
{
  void (*on_change) (gpointer owner);
  gpointer owner;
  GArray *sightings;
  gboolean is_blind;
  TttAvahi *avahi;
};

static void
clear_sighting (gpointer data)
{
  Sighting *sighting = data;

  g_free (sighting->id);
  g_free (sighting->address);
}

/* Signals and replies about a sighting begin alike. Returns -1 if it is not known. */
static int
find_sighting (TttLookout *self, GVariant *item, Sighting *named)
{
  g_variant_get_child (item, 0, "i", &named->interface);
  g_variant_get_child (item, 1, "i", &named->protocol);
  g_variant_get_child (item, 2, "&s", &named->id);
  for (guint i = 0; i < self->sightings->len; i++)
    {
      const Sighting *each = &g_array_index (self->sightings, Sighting, i);

      if (each->interface == named->interface && each->protocol == named->protocol &&
          g_str_equal (each->id, named->id))
        return (int) i;
    }
  return -1;
}

static void
read_text (Sighting *sighting, GVariant *bytes)
{
  g_autofree char *text =
      g_utf8_make_valid (g_variant_get_size (bytes) > 0 ? g_variant_get_data (bytes) : "",
                         (gssize) g_variant_get_size (bytes));
  const char *value = strchr (text, '=') != NULL ? strchr (text, '=') + 1 : "";

  if (g_str_has_prefix (text, "name="))
    ttt_player_set_name (&sighting->host, value);
  else if (g_str_has_prefix (text, "picture="))
    sighting->host.picture = ttt_animal_find (value);
  else if (g_str_has_prefix (text, "rules="))
    ttt_rules_find (value, &sighting->rules);
}

static void
on_resolved (gpointer owner, GVariant *reply)
{
  TttLookout *self = owner;
  int index = find_sighting (self, reply, &(Sighting){ 0 });
  g_autoptr (GVariantIter) texts = NULL;
  g_autofree char *scoped = NULL;
  Sighting *sighting;
  const char *host;
  guint16 port;

  if (index < 0)
    return;
  sighting = &g_array_index (self->sightings, Sighting, index);
  g_variant_get (reply, "(iissssi&sqaayu)", NULL, NULL, NULL, NULL, NULL, NULL, NULL, &host, &port,
                 &texts, NULL);
  scoped = g_strdup_printf ("%s%%%d", host, sighting->interface);
  g_free (sighting->address);
  sighting->address = ttt_address_write (g_str_has_prefix (host, "fe80:") ? scoped : host, port);
  sighting->is_ipv4 = strchr (host, ':') == NULL;
  for (GVariant *bytes; g_variant_iter_loop (texts, "@ay", &bytes);)
    read_text (sighting, bytes);
  self->on_change (self->owner);
}

static void
on_signal (gpointer owner, const char *name, GVariant *item)
{
  TttLookout *self = owner;
  Sighting named = { 0 };
  int index;

  if (!g_variant_is_of_type (item, G_VARIANT_TYPE (ITEM_TYPE)))
    return;
  index = find_sighting (self, item, &named);
  if (index >= 0 && g_str_equal (name, "ServiceBrowser.ItemRemove"))
    {
      g_array_remove_index (self->sightings, index);
      self->on_change (self->owner);
    }
  else if (index < 0 && g_str_equal (name, "ServiceBrowser.ItemNew") &&
           self->sightings->len < MAX_SIGHTINGS)
    {
      named.id = g_strdup (named.id);
      g_array_append_val (self->sightings, named);
      ttt_avahi_call (self->avahi, NULL, "ResolveService",
                      g_variant_new ("(iisssiu)", named.interface, named.protocol, named.id,
                                     TTT_SERVICE_TYPE, "local", named.protocol, 0),
                      RESOLVED_TYPE, on_resolved);
    }
}

static void
on_presence (gpointer owner, gboolean is_there)
{
  TttLookout *self = owner;

  g_array_set_size (self->sightings, 0);
  self->is_blind = !is_there;
  if (is_there)
    ttt_avahi_call (self->avahi, NULL, "ServiceBrowserNew",
                    g_variant_new ("(iissu)", ANY, ANY, TTT_SERVICE_TYPE, "local", 0), NULL, NULL);
  self->on_change (self->owner);
}

TttLookout *
ttt_lookout_new (void (*on_change) (gpointer owner), gpointer owner)
{
  TttLookout *self = g_new (TttLookout, 1);

  *self = (TttLookout){ on_change, owner, g_array_new (FALSE, FALSE, sizeof (Sighting)) };
  g_array_set_clear_func (self->sightings, clear_sighting);
  self->avahi = ttt_avahi_new ((TttAvahiListener){ on_presence, on_signal, self });
  return self;
}

void
ttt_lookout_free (TttLookout *self)
{
  ttt_avahi_free (self->avahi);
  g_array_unref (self->sightings);
  g_free (self);
}

gboolean
ttt_lookout_is_blind (TttLookout *self)
{
  return self->is_blind;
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
add_to_list (GPtrArray *list, const Sighting *sighting)
{
  guint index = list->len;

  if (!g_ptr_array_find_with_equal_func (list, sighting->id, has_id, &index))
    {
      TttInvitation invitation = { g_strdup (sighting->id), sighting->host, sighting->rules,
                                   g_ptr_array_new_null_terminated (0, g_free, TRUE) };

      g_ptr_array_add (list, g_memdup2 (&invitation, sizeof invitation));
    }
  g_ptr_array_insert (((TttInvitation *) list->pdata[index])->addresses, sighting->is_ipv4 ? 0 : -1,
                      g_strdup (sighting->address));
}

GPtrArray *
ttt_lookout_list (TttLookout *self)
{
  GPtrArray *list = g_ptr_array_new_with_free_func (free_invitation);

  for (guint i = 0; i < self->sightings->len; i++)
    if (g_array_index (self->sightings, Sighting, i).address != NULL)
      add_to_list (list, &g_array_index (self->sightings, Sighting, i));
  return list;
}
