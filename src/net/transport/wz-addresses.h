/* The addresses at which others can reach this machine. */
#pragma once

#include <glib.h>

/* Its IP addresses, the likeliest to work for a friend first and 127.0.0.1 last. Sends nothing. */
GStrv wz_addresses_list (void);

/* Lower is likelier: private IPv4 on a real interface, other IPv4, IPv6, and then the same for
 * tunnels, bridges and virtual machines. -1 for an address that cannot stand in a link. */
int wz_address_rank (const char *interface, const char *address);
