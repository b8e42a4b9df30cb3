#include "study/library/wz-tree-layout.h"

#define MAX_WHOLE_TREE 600

typedef struct
{
  const WzRecord *record;
  const GArray *line;
  gboolean whole;
} Tree;

typedef struct
{
  guint first_free;
  guint column; /* of the node on the path to the one being placed */
} Row;

static gboolean
is_on_line (const Tree *tree, WzNode node, guint row)
{
  return row < tree->line->len && g_array_index (tree->line, WzNode, row) == node;
}

static WzNode
first_shown_child (const Tree *tree, WzNode node, guint row)
{
  return tree->whole || is_on_line (tree, node, row) ? wz_record_first_child (tree->record, node)
                                                     : WZ_NO_NODE;
}

/* A branch runs straight down, in the first column that is free all the way. */
static guint
place_branch (const Tree *tree, GArray *rows, WzNode node, guint row)
{
  guint column = row > 0 ? g_array_index (rows, Row, row - 1).column : 0;
  guint end = row;

  for (; node != WZ_NO_NODE; node = first_shown_child (tree, node, end++))
    {
      if (end == rows->len)
        g_array_set_size (rows, end + 1);
      column = MAX (column, g_array_index (rows, Row, end).first_free);
    }
  for (; row < end; row++)
    g_array_index (rows, Row, row) = (Row){ column + 1, column };
  return column;
}

static gboolean
is_small (const WzRecord *record)
{
  WzNode node = WZ_ROOT;

  for (guint count = 0; count < MAX_WHOLE_TREE && node != WZ_NO_NODE; count++)
    node = wz_record_walk (record, node, WZ_ROOT);
  return node == WZ_NO_NODE;
}

void
wz_tree_layout_update (WzTreeLayout *self, const WzRecord *record, const GArray *line)
{
  const Tree tree = { record, line, is_small (record) };
  g_autoptr (GArray) rows = g_array_new (FALSE, TRUE, sizeof (Row));
  guint row = 0;

  wz_tree_layout_clear (self);
  self->cells = g_array_new (FALSE, FALSE, sizeof (WzTreeCell));
  self->n_columns = place_branch (&tree, rows, WZ_ROOT, 0) + 1;
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE;)
    {
      const WzNode child = first_shown_child (&tree, node, row);
      const WzTreeCell cell = { node,
                                row,
                                g_array_index (rows, Row, row).column,
                                g_array_index (rows, Row, row > 0 ? row - 1 : 0).column,
                                is_on_line (&tree, node, row),
                                child != wz_record_first_child (record, node) };

      g_array_append_val (self->cells, cell);
      self->n_columns = MAX (self->n_columns, cell.column + 1);
      if (child != WZ_NO_NODE)
        {
          node = child;
          row++;
          continue;
        }
      for (; node != WZ_ROOT && wz_record_next_sibling (record, node) == WZ_NO_NODE; row--)
        node = wz_record_parent (record, node);
      node = wz_record_next_sibling (record, node);
      if (node != WZ_NO_NODE)
        place_branch (&tree, rows, node, row);
    }
  self->n_rows = rows->len;
}

void
wz_tree_layout_clear (WzTreeLayout *self)
{
  g_clear_pointer (&self->cells, g_array_unref);
}

const WzTreeCell *
wz_tree_layout_find (const WzTreeLayout *self, WzNode node)
{
  for (guint i = 0; i < self->cells->len; i++)
    if (g_array_index (self->cells, WzTreeCell, i).node == node)
      return &g_array_index (self->cells, WzTreeCell, i);
  return NULL;
}

const WzTreeCell *
wz_tree_layout_at (const WzTreeLayout *self, guint row, guint column)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      const WzTreeCell *cell = &g_array_index (self->cells, WzTreeCell, i);

      if (cell->row == row && cell->column == column)
        return cell;
    }
  return NULL;
}
