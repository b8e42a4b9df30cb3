/* Text encodings: finding out which one a file is in, and converting from and to it. */
#pragma once

#include <glib.h>

#define WZ_UTF8 "UTF-8"

/* How an encoding's characters are cut out of its bytes. The second byte of a pair can look like
 * ASCII punctuation, which matters to whoever scans undecoded text. */
typedef enum
{
  WZ_BYTES_SINGLE, /* or UTF-8: ASCII is always itself */
  WZ_BYTES_DOUBLE,
  WZ_BYTES_SHIFT_JIS,
} WzByteScheme;

WzByteScheme wz_encoding_scheme (const char *encoding);

/* The length of the character at @at, from 1 to what is left before @end. */
gsize wz_encoding_char_length (WzByteScheme scheme, const char *at, const char *end);

/* The interned name for a charset as files and people spell it; NULL unless it can be converted
 * and leaves ASCII alone. */
const char *wz_encoding_lookup (const char *name);

/* The likeliest encoding of the bytes. @declared is from wz_encoding_lookup(), or NULL. */
const char *
wz_encoding_detect (const char *data, gsize length, const char *declared, gboolean *guessed);

/* "UTF-16LE" or "UTF-16BE" if the bytes are that, with or without a mark; else NULL. */
const char *wz_encoding_detect_utf16 (const char *data, gsize length);

/* The Windows code page that suits @text best and that wz_encoding_detect() will recognise, or
 * else UTF-8. */
const char *wz_encoding_choose (const char *text);
char *wz_encoding_encode (const char *encoding, const char *text);

typedef struct WzDecoder WzDecoder;

WzDecoder *wz_decoder_new (const char *encoding);
void wz_decoder_free (WzDecoder *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzDecoder, wz_decoder_free)

/* Appends valid UTF-8 with "\n" for every line end. Bad bytes and NULs become U+FFFD. */
void wz_decoder_append (WzDecoder *self, const char *data, gsize length, GString *out);

gboolean wz_bytes_are_ascii (const char *data, gsize length);
