#include "engine/wz-weights.h"

#include <pthread.h>

#define VERSION 2
#define N_VALUES (sizeof (WzWeights) / sizeof (gint16))

/* The file is this header and then the weights, all little-endian. */
typedef struct
{
  char mark[4];
  guint32 version;
  guint32 checksum;
} Header;

/* Generated from data/weights by embed.sh. */
extern const unsigned char wz_weights_data[];
extern const unsigned long wz_weights_data_size;

WzRole
wz_role_of (WzRule rule, WzStone stone)
{
  switch (rule)
    {
    case WZ_RULE_FREESTYLE:
      return WZ_ROLE_FREESTYLE;
    case WZ_RULE_STANDARD:
      return WZ_ROLE_STANDARD;
    case WZ_RULE_RENJU:
      return stone == WZ_BLACK ? WZ_ROLE_RENJU_BLACK : WZ_ROLE_RENJU_WHITE;
    default:
      return WZ_ROLE_CARO;
    }
}

/* The checksum is FNV-1a. */
static Header
header_for (const guint8 *body)
{
  Header header = { { 'W', 'Z', 'N', 'N' }, GUINT32_TO_LE (VERSION), 0 };
  guint32 hash = 2166136261U;

  for (gsize i = 0; i < sizeof (WzWeights); i++)
    hash = (hash ^ body[i]) * 16777619U;
  header.checksum = GUINT32_TO_LE (hash);
  return header;
}

static void
copy_little_endian (void *to, const void *from)
{
  guint16 *values = memcpy (to, from, sizeof (WzWeights));

  for (gsize i = 0; i < N_VALUES; i++)
    values[i] = GUINT16_SWAP_LE_BE (GUINT16_TO_BE (values[i]));
}

WzWeights *
wz_weights_parse (const guint8 *data, gsize size)
{
  WzWeights *self;
  Header expected;

  if (size != sizeof (Header) + sizeof (WzWeights))
    return NULL;
  expected = header_for (data + sizeof (Header));
  if (memcmp (data, &expected, sizeof expected) != 0)
    return NULL;
  self = g_new (WzWeights, 1);
  copy_little_endian (self, data + sizeof (Header));
  return self;
}

GBytes *
wz_weights_serialise (const WzWeights *self)
{
  guint8 *data = g_malloc (sizeof (Header) + sizeof (WzWeights));
  Header header;

  copy_little_endian (data + sizeof (Header), self);
  header = header_for (data + sizeof (Header));
  memcpy (data, &header, sizeof header);
  return g_bytes_new_take (data, sizeof (Header) + sizeof (WzWeights));
}

static const WzWeights *default_weights;

static void
load_default (void)
{
  default_weights = wz_weights_parse (wz_weights_data, wz_weights_data_size);
  if (default_weights == NULL)
    g_error ("The weights that were compiled in are damaged or of another version");
}

const WzWeights *
wz_weights_get_default (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, load_default);
  return default_weights;
}
