/* What the tests of libraries share. */
#pragma once

#include "record/formats/wz-formats.h"
#include "record/wz-replay.h"
#include "support/wz-test.h"

#include <string.h>

static inline WzRecord *
read_record (const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzCollection) collection = wz_formats_read_text (text, NULL, &error);

  g_assert_no_error (error);
  return g_ptr_array_steal_index (collection->games, 0);
}

/* Each line of the tree, with commas between. Valid until the next call. */
static inline const char *
lines_of (const WzRecord *record)
{
  static char text[1000];

  *text = '\0';
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_walk (record, node, WZ_ROOT))
    if (wz_record_first_child (record, node) == WZ_NO_NODE)
      {
        g_autofree char *moves = wz_test_moves (record, node);

        g_strlcat (text, *text != '\0' ? ", " : "", sizeof text);
        g_strlcat (text, moves, sizeof text);
      }
  return text;
}
