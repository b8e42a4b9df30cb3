#include "study/explorer/wz-fold.h"

#define EN_DASH 0x2013

char *
wz_fold (const char *text, gssize length)
{
  g_autofree char *plain = g_utf8_normalize (text, length, G_NORMALIZE_NFKD);
  g_autoptr (GString) bare = g_string_new (NULL);

  for (const char *c = plain; c != NULL && *c != '\0'; c = g_utf8_next_char (c))
    if (!g_unichar_ismark (g_utf8_get_char (c)))
      g_string_append_unichar (bare, g_utf8_get_char (c) == EN_DASH ? '-' : g_utf8_get_char (c));
  return g_utf8_casefold (bare->str, -1);
}
