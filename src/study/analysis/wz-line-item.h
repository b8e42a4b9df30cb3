/* A row of the analysis or of the book: a move, its value and what follows. An item stays the same
 * object while its words change, so that its row keeps the focus.
 *
 * Properties, all texts: "move", "value", "note", "details" (a second line), and "summary" of all
 * these for a screen reader. */
#pragma once

#include <gio/gio.h>

#define WZ_TYPE_LINE_ITEM (wz_line_item_get_type ())
G_DECLARE_FINAL_TYPE (WzLineItem, wz_line_item, WZ, LINE_ITEM, GObject)

typedef struct
{
  const char *move;
  const char *value;
  const char *note;
  const char *details;
} WzLineWords;

/* Changes item @index of @items, or adds it if that is one past the last. NULL texts are empty. */
void wz_line_items_set (GListStore *items, guint index, WzLineWords words);
void wz_line_items_truncate (GListStore *items, guint length);
