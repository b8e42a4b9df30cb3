/* Each node, in pre-order, is a capital letter for its stone and the flags below, two letters for
 * its point, and then its properties' ids and values, each as "length:text". */
#include "record/library/wz-packed-branch.h"
#include "record/wz-properties.h"

#include <string.h>

enum
{
  STONE_MASK = 3,
  HAS_CHILD = 4,
  HAS_SIBLING = 8,
  N_CODES = 16
};

char *
wz_branch_pack (const WzRecord *record, WzNode top)
{
  GString *packed = g_string_new (NULL);
  WzPropertyIter iter;

  for (WzNode node = top; node != WZ_NO_NODE; node = wz_record_walk (record, node, top))
    {
      const WzPoint point = wz_record_point (record, node);
      const gboolean has_sibling =
          node != top && wz_record_next_sibling (record, node) != WZ_NO_NODE;

      g_string_append_c (packed,
                         'A' + wz_record_stone (record, node) +
                             (wz_record_first_child (record, node) != WZ_NO_NODE ? HAS_CHILD : 0) +
                             (has_sibling ? HAS_SIBLING : 0));
      g_string_append_len (
          packed, point >= 0 ? wz_sgf_point_format (point, wz_record_get_size (record)).text : "--",
          2);
      for (wz_property_iter_init (&iter, record, node); wz_property_iter_next (&iter);)
        g_string_append_printf (packed, "%zu:%s%zu:%s", strlen (iter.id), iter.id,
                                strlen (iter.value), iter.value);
    }
  return g_string_free (packed, FALSE);
}

static char *
read_text (const char **at)
{
  char *colon;
  const gsize length = g_ascii_strtoull (*at, &colon, 10);

  if (*colon != ':' || !g_utf8_validate_len (colon + 1, length, NULL))
    return NULL;
  *at = colon + 1 + length;
  return g_strndup (colon + 1, length);
}

static gboolean
read_properties (WzRecord *record, WzNode node, const char **at)
{
  while (g_ascii_isdigit (**at))
    {
      g_autofree char *id = read_text (at);
      g_autofree char *value = read_text (at);

      if (id == NULL || *id == '\0' || value == NULL)
        return FALSE;
      wz_record_add (record, node, id, value);
    }
  return TRUE;
}

gboolean
wz_branch_unpack (WzRecord *record, WzNode parent, WzNode after, const char *packed)
{
  g_autoptr (GArray) waiting = g_array_new (FALSE, FALSE, sizeof (WzNode)); /* for a sibling */

  while (strnlen (packed, 3) == 3)
    {
      const guint code = (guint) (packed[0] - 'A');
      const WzStone stone = code & STONE_MASK;
      const WzPoint point =
          packed[1] == '-' ? WZ_PASS : wz_sgf_point_parse (packed + 1, wz_record_get_size (record));
      WzNode node;

      if (code >= N_CODES || stone > WZ_WHITE || point == WZ_NO_POINT)
        return FALSE;
      packed += 3;
      node =
          wz_record_insert (record, parent, after, stone, stone != WZ_EMPTY ? point : WZ_NO_POINT);
      if (!read_properties (record, node, &packed))
        return FALSE;
      if (code & HAS_SIBLING)
        g_array_append_val (waiting, node);
      parent = node;
      after = WZ_NO_NODE;
      if (code & HAS_CHILD)
        continue;
      if (waiting->len == 0)
        return *packed == '\0';
      after = g_array_index (waiting, WzNode, waiting->len - 1);
      parent = wz_record_parent (record, after);
      g_array_set_size (waiting, waiting->len - 1);
    }
  return FALSE;
}
