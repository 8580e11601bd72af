#include "ttt-advert.h"

#include <string.h>

#include "ttt-avahi.h"

/* Avahi's numbers. */
enum
{
  ANY = -1,
  SERVER_RUNNING = 2,
  GROUP_COLLISION = 3,
};

struct _TttAdvert
{
  TttPlayer host;
  TttRulesId rules;
  guint16 port;
  char id[sizeof "Tic-Tac-Toe 01234567"];
  char *group;
  TttAvahi *avahi;
};

static void
add_text (GVariantBuilder *texts, const char *key, const char *value)
{
  g_autofree char *text = g_strconcat (key, "=", value, NULL);

  g_variant_builder_add_value (
      texts, g_variant_new_fixed_array (G_VARIANT_TYPE_BYTE, text, strlen (text), 1));
}

static void
publish (TttAdvert *self)
{
  GVariantBuilder texts;

  g_snprintf (self->id, sizeof self->id, "Tic-Tac-Toe %08x", g_random_int ());
  g_variant_builder_init (&texts, G_VARIANT_TYPE_BYTESTRING_ARRAY);
  add_text (&texts, "name", self->host.name);
  add_text (&texts, "picture", self->host.picture != NULL ? self->host.picture->id : "");
  add_text (&texts, "rules", ttt_rules[self->rules].id);
  ttt_avahi_call (self->avahi, self->group, "Reset", NULL, NULL, NULL);
  ttt_avahi_call (self->avahi, self->group, "AddService",
                  g_variant_new ("(iiussssqaay)", ANY, ANY, 0, self->id, TTT_SERVICE_TYPE, "", "",
                                 self->port, &texts),
                  NULL, NULL);
  ttt_avahi_call (self->avahi, self->group, "Commit", NULL, NULL, NULL);
}

static void
on_group (gpointer owner, GVariant *reply)
{
  TttAdvert *self = owner;

  g_free (self->group);
  g_variant_get (reply, "(o)", &self->group);
  publish (self);
}

static void
on_presence (gpointer owner, gboolean is_there)
{
  TttAdvert *self = owner;

  g_clear_pointer (&self->group, g_free);
  if (is_there)
    ttt_avahi_call (self->avahi, NULL, "EntryGroupNew", NULL, "(o)", on_group);
}

/* Its id may be taken, and the computer may get another name. */
static void
on_signal (gpointer owner, const char *name, GVariant *parameters)
{
  TttAdvert *self = owner;
  int state;

  if (self->group == NULL || !g_variant_is_of_type (parameters, G_VARIANT_TYPE ("(is)")))
    return;
  g_variant_get (parameters, "(is)", &state, NULL);
  if (state == (g_str_equal (name, "Server.StateChanged") ? SERVER_RUNNING : GROUP_COLLISION))
    publish (self);
}

TttAdvert *
ttt_advert_new (const TttPlayer *host, TttRulesId rules, guint16 port)
{
  TttAdvert *self = g_new (TttAdvert, 1);

  *self = (TttAdvert){ *host, rules, port };
  self->avahi = ttt_avahi_new ((TttAvahiListener){ on_presence, on_signal, self });
  return self;
}

void
ttt_advert_free (TttAdvert *self)
{
  ttt_avahi_free (self->avahi);
  g_free (self->group);
  g_free (self);
}

const char *
ttt_advert_get_id (TttAdvert *self)
{
  return self->id;
}
