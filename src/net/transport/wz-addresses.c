#include "net/transport/wz-addresses.h"

#include <gio/gio.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#define VIRTUAL_PENALTY 3
#define N_RANKS (2 * VIRTUAL_PENALTY)

static gboolean
is_virtual (const char *interface)
{
  static const char *const prefixes[] = { "br-",  "docker",    "lxc",   "lxd", "podman",
                                          "ppp",  "tailscale", "tap",   "tun", "vbox",
                                          "veth", "virbr",     "vmnet", "wg",  "zt" };

  for (gsize i = 0; i < G_N_ELEMENTS (prefixes); i++)
    if (g_str_has_prefix (interface, prefixes[i]))
      return TRUE;
  return FALSE;
}

int
wz_address_rank (const char *interface, const char *address)
{
  g_autoptr (GInetAddress) parsed = g_inet_address_new_from_string (address);
  const int penalty = is_virtual (interface) ? VIRTUAL_PENALTY : 0;

  if (parsed == NULL || g_inet_address_get_is_loopback (parsed))
    return -1;
  if (g_inet_address_get_family (parsed) == G_SOCKET_FAMILY_IPV6)
    return g_inet_address_get_is_link_local (parsed) ? -1 : penalty + 2;
  return penalty + (g_inet_address_get_is_site_local (parsed) ? 0 : 1);
}

static char *
address_of (const struct ifaddrs *entry)
{
  const int family = entry->ifa_addr != NULL ? entry->ifa_addr->sa_family : AF_UNSPEC;
  g_autoptr (GSocketAddress) address = NULL;

  if ((family != AF_INET && family != AF_INET6) || (entry->ifa_flags & IFF_RUNNING) == 0)
    return NULL;
  address = g_socket_address_new_from_native (entry->ifa_addr, family == AF_INET
                                                                   ? sizeof (struct sockaddr_in)
                                                                   : sizeof (struct sockaddr_in6));
  return g_inet_address_to_string (
      g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (address)));
}

GStrv
wz_addresses_list (void)
{
  g_autoptr (GStrvBuilder) list = g_strv_builder_new ();
  struct ifaddrs *entries = NULL;

  if (getifaddrs (&entries) == 0)
    {
      for (int rank = 0; rank < N_RANKS; rank++)
        for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
          {
            g_autofree char *address = address_of (entry);

            if (address != NULL && wz_address_rank (entry->ifa_name, address) == rank)
              g_strv_builder_add (list, address);
          }
      freeifaddrs (entries);
    }
  g_strv_builder_add (list, "127.0.0.1");
  return g_strv_builder_end (list);
}
