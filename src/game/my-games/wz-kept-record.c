#include "game/my-games/wz-kept-record.h"
#include "record/formats/wz-formats.h"
#include "record/wz-properties.h"

#include <glib/gi18n.h>

GBytes *
wz_kept_record_write (const WzRecord *record, GError **error)
{
  return wz_format_write (wz_format_by_id ("sgf"), &record, 1, error);
}

WzRecord *
wz_kept_record_read (WzStatement *row, int column, GError **error)
{
  const WzReadOptions options = { .format = wz_format_by_id ("sgf"),
                                  .encoding = "UTF-8",
                                  .name = _ ("My Games") };
  gsize size;
  const void *data = wz_statement_get_blob (row, column, &size);
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (WzCollection) games = wz_formats_read (bytes, &options, error);

  if (games != NULL && games->damage != NULL)
    g_propagate_error (error, g_error_copy (games->damage));
  return games != NULL && games->damage == NULL ? g_ptr_array_steal_index (games->games, 0) : NULL;
}

const char *
wz_kept_record_get_player_id (const WzRecord *record, WzStone stone)
{
  const char *id =
      wz_record_get (record, WZ_ROOT, stone == WZ_BLACK ? WZ_PROPERTY_BLACK : WZ_PROPERTY_WHITE);

  return id != NULL && *id != '\0' ? id : NULL;
}

gboolean
wz_kept_record_begins (const WzRecord *record, const WzRecord *longer)
{
  WzNode other = WZ_ROOT;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    {
      if (other == WZ_NO_NODE || wz_record_point (record, node) != wz_record_point (longer, other))
        return FALSE;
      other = wz_record_first_child (longer, other);
    }
  return TRUE;
}

static guint
count_comments (const WzRecord *record)
{
  guint count = 0;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_walk (record, node, WZ_ROOT))
    count += wz_record_get (record, node, "C") != NULL;
  return count;
}

gboolean
wz_kept_record_leads_to (const WzRecord *earlier, const WzRecord *later)
{
  return wz_kept_record_begins (earlier, later) &&
         wz_record_count_moves (earlier) <= wz_record_count_moves (later) &&
         count_comments (earlier) <= count_comments (later);
}
