/* A link to a game: a host's URL, with a secret key as its fragment. Browsers keep the fragment
 * out of their requests, so no proxy logs it and fetching a link takes no seat. */
#pragma once

#include <glib.h>

#define WZ_KEY_LENGTH 32

typedef struct
{
  char text[WZ_KEY_LENGTH + 1];
} WzKey;

/* 128 bits from the system's random source, in hexadecimal. */
WzKey wz_key_generate (void);
gboolean wz_key_parse (const char *text, WzKey *key);

/* Whether @text is meant as a link to a game and not as a file. */
gboolean wz_link_is_invitation (const char *text);

/* Reads a host's URL as people type or paste it: "club.example:7355", or with a sentence round it.
 * The result's path ends in a slash. With a @key, the text must hold one. */
GUri *wz_link_parse (const char *text, WzKey *key, GError **error);

GUri *wz_link_url_for (const char *address, guint16 port);

/* Without a @key, the URL alone. */
char *wz_link_format (GUri *url, const WzKey *key);

/* The rows of a QR code without its margin, "1" for dark and "0" for light; NULL if too long. */
GStrv wz_link_encode (const char *link);
