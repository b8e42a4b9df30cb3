#include "net/protocol/wz-link.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <qrencode.h>
#include <unistd.h>

WzKey
wz_key_generate (void)
{
  guint8 bytes[WZ_KEY_LENGTH / 2];
  WzKey key;

  if (getentropy (bytes, sizeof bytes) != 0)
    g_error ("The system gives no random numbers");
  for (gsize i = 0; i < sizeof bytes; i++)
    g_snprintf (key.text + 2 * i, 3, "%02x", bytes[i]);
  return key;
}

gboolean
wz_key_parse (const char *text, WzKey *key)
{
  if (text == NULL || strlen (text) != WZ_KEY_LENGTH ||
      strspn (text, "0123456789abcdefABCDEF") != WZ_KEY_LENGTH)
    return FALSE;
  for (int i = 0; i <= WZ_KEY_LENGTH; i++)
    key->text[i] = g_ascii_tolower (text[i]);
  return TRUE;
}

/* The first http(s) URL in @text, without the punctuation after it; else all of @text. */
static char *
find_url (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *plain = g_strstrip (g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC));
  g_autoptr (GRegex) regex =
      g_regex_new ("https?://[!#-&(-;=?-~]*[/\\]0-9a-z]", G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (g_regex_match (regex, plain, 0, &match))
    return g_match_info_fetch (match, 0);
  return strstr (plain, "://") != NULL ? g_steal_pointer (&plain)
                                       : g_strconcat ("http://", plain, NULL);
}

gboolean
wz_link_is_invitation (const char *text)
{
  WzKey key;
  g_autoptr (GUri) url = wz_link_parse (text, &key, NULL);

  return url != NULL;
}

static char *
folder_of (const char *path)
{
  if (g_str_has_suffix (path, "/index.html"))
    return g_strndup (path, strlen (path) - strlen ("index.html"));
  return g_strconcat (path, g_str_has_suffix (path, "/") ? "" : "/", NULL);
}

GUri *
wz_link_parse (const char *text, WzKey *key, GError **error)
{
  g_autofree char *found = find_url (text);
  g_autoptr (GUri) url = g_uri_parse (found, G_URI_FLAGS_ENCODED, NULL);
  const char *host = url != NULL ? g_uri_get_host (url) : NULL;
  g_autofree char *path = NULL;

  /* The text is not quoted, since it may hold a secret. */
  if (host == NULL || *host == '\0' || strpbrk (host, " \t\r\n%") != NULL ||
      strpbrk (g_uri_get_path (url), " \t\r\n") != NULL ||
      !g_strv_contains ((const char *const[]){ "http", "https", NULL }, g_uri_get_scheme (url)))
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                           _ ("That is not a web address, such as http://192.168.1.5:7355/"));
      return NULL;
    }
  if (key != NULL && !wz_key_parse (g_uri_get_fragment (url), key))
    {
      g_set_error_literal (
          error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
          _ ("The link is not complete: it must end in # and 32 letters and digits"));
      return NULL;
    }
  path = folder_of (g_uri_get_path (url));
  return g_uri_build (G_URI_FLAGS_ENCODED, g_uri_get_scheme (url), NULL, host, g_uri_get_port (url),
                      path, NULL, NULL);
}

GUri *
wz_link_url_for (const char *address, guint16 port)
{
  return g_uri_build (G_URI_FLAGS_ENCODED, "http", NULL, address, port, "/", NULL, NULL);
}

char *
wz_link_format (GUri *url, const WzKey *key)
{
  g_autofree char *text = g_uri_to_string (url);

  return key != NULL ? g_strconcat (text, "#", key->text, NULL) : g_steal_pointer (&text);
}

GStrv
wz_link_encode (const char *link)
{
  QRcode *code = QRcode_encodeString8bit (link, 0, QR_ECLEVEL_M);
  GStrv rows;

  if (code == NULL)
    return NULL;
  rows = g_new0 (char *, code->width + 1);
  for (int y = 0; y < code->width; y++)
    {
      rows[y] = g_malloc0 (code->width + 1);
      for (int x = 0; x < code->width; x++)
        rows[y][x] = (code->data[y * code->width + x] & 1) != 0 ? '1' : '0';
    }
  QRcode_free (code);
  return rows;
}
