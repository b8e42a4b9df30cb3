#include "record/formats/wz-encoding.h"

#include <errno.h>
#include <string.h>

#define REPLACEMENT "\xef\xbf\xbd"

struct WzDecoder
{
  GIConv converter;
  gboolean converts;
  WzByteScheme scheme;
  gsize unit; /* bytes to skip past a bad one */
};

/* Windows reads each of these names as its own, larger code page. */
static const struct
{
  const char *name;
  const char *system_name;
  WzByteScheme scheme;
  const char *aliases;
} known[] = {
  { WZ_UTF8, WZ_UTF8, WZ_BYTES_SINGLE, " utf8 " },
  { "GB18030", "GB18030", WZ_BYTES_DOUBLE, " gb18030 gb2312 gbk gb cp936 936 euccn windows936 " },
  { "Big5", "BIG5", WZ_BYTES_DOUBLE, " big5 cp950 950 windows950 " },
  { "Big5-HKSCS", "BIG5-HKSCS", WZ_BYTES_DOUBLE, " big5hkscs " },
  { "Shift_JIS", "CP932", WZ_BYTES_SHIFT_JIS, " shiftjis sjis cp932 932 windows31j mskanji " },
  { "EUC-KR", "CP949", WZ_BYTES_DOUBLE, " euckr cp949 949 ksc56011987 " },
  { "Windows-1251", "CP1251", WZ_BYTES_SINGLE, " windows1251 cp1251 1251 win1251 " },
  { "Windows-1252", "CP1252", WZ_BYTES_SINGLE,
    " windows1252 cp1252 1252 iso88591 latin1 ascii usascii " },
};

static const char *
system_name (const char *encoding)
{
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (known[i].name, encoding))
      return known[i].system_name;
  return encoding;
}

WzByteScheme
wz_encoding_scheme (const char *encoding)
{
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (g_str_equal (known[i].name, encoding))
      return known[i].scheme;
  return WZ_BYTES_SINGLE;
}

/* Editors that took a code page for UTF-8 leave this amid the text. Read as pairs, its odd byte
 * would swallow whatever follows. */
static gboolean
is_replacement (const char *at, const char *end)
{
  return end - at >= 3 && memcmp (at, REPLACEMENT, 3) == 0;
}

gsize
wz_encoding_char_length (WzByteScheme scheme, const char *at, const char *end)
{
  const guint8 lead = *at;

  if (scheme == WZ_BYTES_SINGLE || lead <= 0x80 || lead == 0xff || end - at < 2)
    return 1;
  if (is_replacement (at, end))
    return 3;
  if (scheme == WZ_BYTES_SHIFT_JIS && lead >= 0xa0 && lead < 0xe0)
    return 1;
  if (scheme == WZ_BYTES_DOUBLE && end - at >= 4 && g_ascii_isdigit (at[1]) &&
      (guint8) at[2] > 0x80 && g_ascii_isdigit (at[3]))
    return 4;
  return (guint8) at[1] >= 0x40 && !is_replacement (at + 1, end) ? 2 : 1;
}

const char *
wz_encoding_lookup (const char *name)
{
  static const char ascii[] = "(;Az[09]\\+~ \n)";
  g_autoptr (GString) key = g_string_new (" ");
  g_autofree char *converted = NULL;

  for (const char *c = name; *c != '\0'; c++)
    if (g_ascii_isalnum (*c))
      g_string_append_c (key, g_ascii_tolower (*c));
    else if (strchr ("-_ ", *c) == NULL)
      return NULL;
  if (g_string_append_c (key, ' ')->len == 2)
    return NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (known); i++)
    if (strstr (known[i].aliases, key->str) != NULL)
      return known[i].name;
  converted = g_convert (ascii, -1, WZ_UTF8, name, NULL, NULL, NULL);
  return g_strcmp0 (converted, ascii) == 0 ? g_intern_string (name) : NULL;
}

const char *
wz_encoding_detect_utf16 (const char *data, gsize length)
{
  const gsize n_pairs = MIN (length / 2, 4096);
  gsize little = 0;
  gsize big = 0;

  if (n_pairs > 0 && memcmp (data, "\xff\xfe", 2) == 0)
    return "UTF-16LE";
  if (n_pairs > 0 && memcmp (data, "\xfe\xff", 2) == 0)
    return "UTF-16BE";
  for (gsize i = 0; i < 2 * n_pairs; i += 2)
    {
      little += data[i + 1] == '\0' && g_ascii_isprint (data[i]);
      big += data[i] == '\0' && g_ascii_isprint (data[i + 1]);
    }
  if (MAX (little, big) < 2 || MAX (little, big) * 8 < n_pairs)
    return NULL;
  return little > big ? "UTF-16LE" : "UTF-16BE";
}

char *
wz_encoding_encode (const char *encoding, const char *text)
{
  return g_convert (text, -1, system_name (encoding), WZ_UTF8, NULL, NULL, NULL);
}

WzDecoder *
wz_decoder_new (const char *encoding)
{
  WzDecoder *self = g_new0 (WzDecoder, 1);

  if (!g_str_equal (encoding, WZ_UTF8))
    {
      self->converter = g_iconv_open (WZ_UTF8, system_name (encoding));
      self->converts = GPOINTER_TO_SIZE (self->converter) != G_MAXSIZE;
    }
  self->scheme = wz_encoding_scheme (encoding);
  self->unit = g_str_has_prefix (encoding, "UTF-16") ? 2 : 1;
  return self;
}

void
wz_decoder_free (WzDecoder *self)
{
  if (self->converts)
    g_iconv_close (self->converter);
  g_free (self);
}

gboolean
wz_bytes_are_ascii (const char *data, gsize length)
{
  guint8 bits = 0;

  for (gsize i = 0; i < length; i++)
    bits |= (guint8) data[i];
  return bits < 0x80;
}

static void
append_valid (const char *data, gsize length, GString *out)
{
  const char *end = data + length;
  const char *bad;

  for (; !g_utf8_validate_len (data, end - data, &bad); data = bad + 1)
    g_string_append (g_string_append_len (out, data, bad - data), REPLACEMENT);
  g_string_append_len (out, data, end - data);
}

static void
append_converted (WzDecoder *self, const char *data, gsize left, GString *out)
{
  while (left > 0)
    {
      char buffer[4096];
      char *to = buffer;
      gsize room = sizeof buffer;
      const gboolean bad =
          g_iconv (self->converter, (char **) &data, &left, &to, &room) == G_MAXSIZE &&
          errno != E2BIG;

      append_valid (buffer, to - buffer, out);
      if (bad)
        {
          const gsize skip = MIN (
              left, MAX (self->unit, wz_encoding_char_length (self->scheme, data, data + left)));

          g_string_append (out, REPLACEMENT);
          data += skip;
          left -= skip;
        }
    }
}

static void
append_pairs (WzDecoder *self, const char *data, const char *end, GString *out)
{
  for (const char *at = data; at < end;)
    {
      const gsize length = wz_encoding_char_length (self->scheme, at, end);
      const gboolean lone_lead = length == 1 && (guint8) *at > 0x80 &&
                                 is_replacement (at + 1, end) && self->scheme == WZ_BYTES_DOUBLE;

      if (length == 3 || lone_lead)
        {
          append_converted (self, data, at - data, out);
          g_string_append (out, REPLACEMENT);
          data = at + length;
        }
      at += length;
    }
  append_converted (self, data, end - data, out);
}

static void
unify_line_ends (GString *text, gsize start)
{
  char *to = memchr (text->str + start, '\r', text->len - start);

  if (to == NULL)
    return;
  for (const char *from = to; *from != '\0'; from++)
    {
      /* A text that was converted twice has CR CR LF. */
      if (*from == '\r' && (from[1] == '\n' || (from[1] == '\r' && from[2] == '\n')))
        continue;
      *to++ = *from == '\r' ? '\n' : *from;
    }
  g_string_truncate (text, to - text->str);
}

void
wz_decoder_append (WzDecoder *self, const char *data, gsize length, GString *out)
{
  const gsize start = out->len;

  if (!self->converts || (self->unit == 1 && wz_bytes_are_ascii (data, length)))
    append_valid (data, length, out);
  else if (self->scheme == WZ_BYTES_SINGLE)
    append_converted (self, data, length, out);
  else
    append_pairs (self, data, data + length, out);
  unify_line_ends (out, start);
}
