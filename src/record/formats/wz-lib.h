/* RenLib's layout: a header, then the tree in pre-order, two bytes a node and then its texts. */
#pragma once

#include "record/formats/wz-format-private.h"

#define WZ_LIB_MAGIC "\xffRenLib\xff"
#define WZ_LIB_HEADER_SIZE 20
#define WZ_LIB_TITLE_END '\b'

enum
{
  WZ_LIB_SIBLING = 0x80, /* one follows this node's subtree */
  WZ_LIB_LEAF = 0x40,
  WZ_LIB_OLD_COMMENT = 0x20,
  WZ_LIB_MARKED = 0x10,
  WZ_LIB_COMMENT = 0x08,
  WZ_LIB_START = 0x04, /* the position to show on opening */
  WZ_LIB_NO_MOVE = 0x02,
  WZ_LIB_EXTENSION = 0x01,
};

/* In the extension's second byte. */
#define WZ_LIB_BOARD_TEXT 0x01

gboolean wz_lib_write (GString *out, const WzRecord *game, gboolean one_of_many, GError **error);
