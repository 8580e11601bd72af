#include "ttt-avahi.h"

#include <string.h>

#define AVAHI "org.freedesktop.Avahi"

struct _TttAvahi
{
  TttAvahiListener listener;
  GCancellable *cancellable;
  GDBusConnection *bus;
  guint subscription;
  guint watch;
};

typedef struct
{
  TttAvahiReply on_reply;
  gpointer owner;
} Call;

static void
on_signal (GDBusConnection *bus,
           const char *sender,
           const char *path,
           const char *interface,
           const char *name,
           GVariant *parameters,
           gpointer data)
{
  TttAvahi *self = data;
  g_autofree char *full_name = g_strconcat (strrchr (interface, '.') + 1, ".", name, NULL);

  self->listener.on_signal (self->listener.owner, full_name, parameters);
}

static void
on_appeared (GDBusConnection *bus, const char *name, const char *unique_name, gpointer data)
{
  TttAvahi *self = data;

  self->listener.on_presence (self->listener.owner, TRUE);
}

static void
on_vanished (GDBusConnection *bus, const char *name, gpointer data)
{
  TttAvahi *self = data;

  self->listener.on_presence (self->listener.owner, FALSE);
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer data)
{
  TttAvahi *self = data;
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
  /* First, because a browser's first results come before the reply that names it. */
  self->subscription = g_dbus_connection_signal_subscribe (bus, AVAHI, NULL, NULL, NULL, NULL, 0,
                                                           on_signal, self, NULL);
  self->watch =
      g_bus_watch_name_on_connection (bus, AVAHI, 0, on_appeared, on_vanished, self, NULL);
}

TttAvahi *
ttt_avahi_new (TttAvahiListener listener)
{
  TttAvahi *self = g_new (TttAvahi, 1);
  g_autofree char *address = g_dbus_address_get_for_bus_sync (G_BUS_TYPE_SYSTEM, NULL, NULL);

  *self = (TttAvahi){ listener, g_cancellable_new () };
  g_dbus_connection_new_for_address (address != NULL ? address : "",
                                     G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT |
                                         G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                     NULL, self->cancellable, on_connected, self);
  return self;
}

void
ttt_avahi_free (TttAvahi *self)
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
  g_free (self);
}

static void
on_replied (GObject *bus, GAsyncResult *result, gpointer data)
{
  g_autofree Call *call = data;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (bus), result, NULL);

  if (reply != NULL && call->on_reply != NULL)
    call->on_reply (call->owner, reply);
}

void
ttt_avahi_call (TttAvahi *self,
                const char *group,
                const char *method,
                GVariant *parameters,
                const char *reply_type,
                TttAvahiReply on_reply)
{
  Call call = { on_reply, self->listener.owner };

  g_dbus_connection_call (self->bus, AVAHI, group != NULL ? group : "/",
                          group != NULL ? AVAHI ".EntryGroup" : AVAHI ".Server", method, parameters,
                          (const GVariantType *) reply_type, G_DBUS_CALL_FLAGS_NO_AUTO_START, -1,
                          self->cancellable, on_replied, g_memdup2 (&call, sizeof call));
}
