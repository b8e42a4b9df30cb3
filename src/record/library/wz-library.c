#include "record/library/wz-library.h"
#include "record/formats/wz-formats.h"
#include "record/library/wz-packed-branch.h"
#include "record/wz-properties.h"

#define MIN_LINES 10

gboolean
wz_record_names_players (const WzRecord *record)
{
  return wz_record_get_player (record, WZ_BLACK) != NULL &&
         wz_record_get_player (record, WZ_WHITE) != NULL;
}

gboolean
wz_record_is_library (const WzRecord *record, const WzFormat *format)
{
  guint n_lines = 0;

  if (format == wz_format_by_id ("lib"))
    return wz_record_has_branches (record);
  if (wz_record_names_players (record))
    return FALSE;
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE && n_lines < MIN_LINES;
       node = wz_record_walk (record, node, WZ_ROOT))
    n_lines += wz_record_first_child (record, node) == WZ_NO_NODE;
  return n_lines == MIN_LINES;
}

WzRecord *
wz_record_extract_branch (const WzRecord *record, WzNode node)
{
  g_autoptr (GArray) path = wz_record_path (record, node);
  WzRecord *branch = wz_record_new (wz_record_get_size (record));
  WzNode top = WZ_ROOT;
  WzNode last = WZ_NO_NODE;

  for (guint i = 0; i < path->len; i++)
    {
      const WzNode each = g_array_index (path, WzNode, i);
      g_auto (GStrv) pairs = wz_record_dup_properties (record, each);

      if (i > 0)
        top = wz_record_append (branch, top, wz_record_stone (record, each),
                                wz_record_point (record, each));
      wz_record_replace_properties (branch, top, (const char *const *) pairs);
    }
  for (WzNode child = wz_record_first_child (record, node); child != WZ_NO_NODE;
       child = wz_record_next_sibling (record, child))
    {
      g_autofree char *packed = wz_branch_pack (record, child);
      const WzNode added = wz_record_get_n_nodes (branch);

      wz_branch_unpack (branch, top, last, packed);
      last = added;
    }
  /* The result belongs to the main line. */
  if (wz_record_line_end (record, node) != wz_record_line_end (record, WZ_ROOT))
    wz_record_set (branch, WZ_ROOT, "RE", NULL);
  wz_record_set_current (branch, top);
  return branch;
}
