/* The record's layout, for the files of this layer that work on it directly. */
#pragma once

#include "record/wz-record.h"

typedef struct
{
  WzNode parent; /* always a lower number than the node's own */
  WzNode first_child;
  WzNode next_sibling;
  guint32 properties; /* an offset into the record's text */
  WzPoint point;
  guint16 stone;
} WzNodeData;

struct WzRecord
{
  int size;
  WzNode current;
  GArray *nodes;
  /* Each node's properties as "ID\0value\0ID\0value\0\0". Offset 0 is the empty list. */
  GByteArray *text;
  WzNode last_listed; /* whose list ends the text, if that is known */
};

static inline WzNodeData *
wz_record_node (const WzRecord *self, WzNode node)
{
  g_assert (node < self->nodes->len);
  return &g_array_index (self->nodes, WzNodeData, node);
}

void
wz_record_transform_properties (WzRecord *self, WzNode node, int new_size, WzSymmetry symmetry);

/* A point of @node that a board of @size lacks, or WZ_NO_POINT. */
WzPoint wz_record_find_outside (const WzRecord *self, WzNode node, int size);
