#include "ttt-address.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

#define HOST_NAME "^[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*$"
#define NUMBERS "^[0-9.]*$"

enum
{
  MAX_TYPED_BYTES = 1024,
};

/* With ASCII digits and dots, and without blank space or what cannot be seen. */
static char *
tidy (const char *typed)
{
  g_autofree char *plain = g_utf8_normalize (typed, -1, G_NORMALIZE_NFKC);
  GString *text = g_string_new (NULL);

  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_unichar_isdigit (c))
        c = '0' + g_unichar_digit_value (c);
      if (g_unichar_isgraph (c) && !g_unichar_isspace (c))
        g_string_append_unichar (text, c == ',' || c == 0x3002 ? '.' : c);
    }
  return g_string_free (text, FALSE);
}

char *
ttt_address_read (const char *typed)
{
  g_autofree char *text = NULL;
  g_autoptr (GSocketConnectable) parsed = NULL;
  g_autoptr (GSocketAddress) numeric = NULL;
  const char *host;

  if (strnlen (typed, MAX_TYPED_BYTES) == MAX_TYPED_BYTES || !g_utf8_validate (typed, -1, NULL))
    return NULL;
  text = tidy (typed);
  parsed = g_network_address_parse (text, TTT_USUAL_PORT, NULL);
  if (parsed == NULL || g_network_address_get_port (G_NETWORK_ADDRESS (parsed)) == 0)
    return NULL;
  host = g_network_address_get_hostname (G_NETWORK_ADDRESS (parsed));
  numeric = g_inet_socket_address_new_from_string (host, 0);
  /* The system would take a mistyped “192.168.1” for some other computer's address. */
  if (numeric == NULL &&
      (!g_regex_match_simple (HOST_NAME, host, 0, 0) || g_regex_match_simple (NUMBERS, host, 0, 0)))
    return NULL;
  return ttt_address_write (host, g_network_address_get_port (G_NETWORK_ADDRESS (parsed)));
}

char *
ttt_address_write (const char *host, guint16 port)
{
  if (port == TTT_USUAL_PORT)
    return g_strdup (host);
  return g_strdup_printf (strchr (host, ':') != NULL ? "[%s]:%u" : "%s:%u", host, port);
}

static void
add_address (GStrvBuilder *list, GInetAddress *address, guint16 port)
{
  g_autofree char *host = g_inet_address_to_string (address);
  g_autofree char *text = ttt_address_write (host, port);

  g_strv_builder_add (list, text);
}

/* Returns NULL unless @interface has an address of @family. */
static GInetAddress *
read_address (const struct ifaddrs *interface, GSocketFamily family)
{
  g_autoptr (GSocketAddress) native = NULL;

  if (interface->ifa_addr == NULL || interface->ifa_addr->sa_family != family)
    return NULL;
  native = g_socket_address_new_from_native (interface->ifa_addr, sizeof (struct sockaddr_in6));
  return g_object_ref (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (native)));
}

/* Whether a friend who dials @address reaches a socket that listens on @bound. */
static gboolean
reaches (GInetAddress *address, GInetAddress *bound)
{
  gboolean is_ipv4 = g_inet_address_get_family (address) == G_SOCKET_FAMILY_IPV4;

  if (bound != NULL && !g_inet_address_get_is_any (bound))
    return g_inet_address_equal (address, bound);
  /* A link-local one would need the name of the friend's own interface. */
  return is_ipv4 || (!g_inet_address_get_is_link_local (address) &&
                     (bound == NULL || g_inet_address_get_family (bound) == G_SOCKET_FAMILY_IPV6));
}

GStrv
ttt_address_list_own (GInetAddress *only, guint16 port)
{
  static const GSocketFamily families[] = { G_SOCKET_FAMILY_IPV4, G_SOCKET_FAMILY_IPV6 };
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  struct ifaddrs *interfaces;

  if (only != NULL && g_inet_address_get_is_loopback (only))
    add_address (list, only, port);
  else if (getifaddrs (&interfaces) == 0)
    {
      for (guint i = 0; i < G_N_ELEMENTS (families); i++)
        for (const struct ifaddrs *each = interfaces; each != NULL; each = each->ifa_next)
          {
            g_autoptr (GInetAddress) address = read_address (each, families[i]);

            /* IFF_UP would not do, since an interface with no carrier has it too. */
            if (address != NULL && reaches (address, only) &&
                (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
              add_address (list, address, port);
          }
      freeifaddrs (interfaces);
    }
  return g_strv_builder_end (list);
}

int
ttt_address_find_interface (GInetAddress *address)
{
  struct ifaddrs *interfaces;
  int index = 0;

  if (getifaddrs (&interfaces) != 0)
    return 0;
  for (const struct ifaddrs *each = interfaces; each != NULL && index == 0; each = each->ifa_next)
    {
      g_autoptr (GInetAddress) own = read_address (each, g_inet_address_get_family (address));

      if (own != NULL && g_inet_address_equal (own, address))
        index = (int) if_nametoindex (each->ifa_name);
    }
  freeifaddrs (interfaces);
  return index;
}
