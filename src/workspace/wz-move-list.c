#include "workspace/wz-move-list.h"

#include "game/wz-narrate.h"

#include <glib/gi18n.h>

struct _WzMoveRow
{
  GObject parent_instance;

  WzNode node;
  guint number; /* 0 for a node that is no move */
  WzStone stone;
  char *text;
  gboolean commented;
  gboolean branches;
};

enum
{
  PROP_NUMBER = 1,
  PROP_TEXT,
  PROP_REMARKS,
  PROP_STONE,
  N_PROPS
};

G_DEFINE_FINAL_TYPE (WzMoveRow, wz_move_row, G_TYPE_OBJECT)

WzNode
wz_move_row_get_node (WzMoveRow *self)
{
  return self->node;
}

static void
wz_move_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const WzMoveRow *self = WZ_MOVE_ROW (object);
  const char *branch = self->branches ? _ ("Branch") : NULL;

  if (id == PROP_NUMBER)
    g_value_take_string (value,
                         self->number > 0 ? g_strdup_printf ("%u", self->number) : g_strdup (""));
  else if (id == PROP_TEXT)
    g_value_set_string (value, self->text);
  else if (id == PROP_REMARKS)
    g_value_take_string (value, self->commented ? g_strjoin (" · ", _ ("Comment"), branch, NULL)
                                                : g_strdup (branch));
  else
    g_value_set_int (value, (int) self->stone);
}

static void
wz_move_row_finalize (GObject *object)
{
  g_free (WZ_MOVE_ROW (object)->text);
  G_OBJECT_CLASS (wz_move_row_parent_class)->finalize (object);
}

static void
wz_move_row_class_init (WzMoveRowClass *klass)
{
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_NUMBER] = g_param_spec_string ("number", NULL, NULL, NULL, flags),
    [PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, flags),
    [PROP_REMARKS] = g_param_spec_string ("remarks", NULL, NULL, NULL, flags),
    [PROP_STONE] = g_param_spec_int ("stone", NULL, NULL, WZ_EMPTY, WZ_WHITE, WZ_EMPTY, flags),
  };

  G_OBJECT_CLASS (klass)->get_property = wz_move_row_get_property;
  G_OBJECT_CLASS (klass)->finalize = wz_move_row_finalize;
  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (G_OBJECT_CLASS (klass), id, properties[id]);
}

static void
wz_move_row_init (WzMoveRow *self)
{
}

static WzMoveRow *
row_new (const WzRecord *record, WzNode node, guint *n_moves)
{
  WzMoveRow *self = g_object_new (WZ_TYPE_MOVE_ROW, NULL);
  const WzPoint point = wz_record_point (record, node);

  self->node = node;
  self->stone = wz_record_stone (record, node);
  self->commented = wz_record_get (record, node, "C") != NULL;
  self->branches =
      node != WZ_ROOT &&
      wz_record_next_sibling (
          record, wz_record_first_child (record, wz_record_parent (record, node))) != WZ_NO_NODE;
  if (self->stone != WZ_EMPTY)
    {
      self->number = ++*n_moves;
      self->text = g_strdup (point == WZ_PASS ? C_ ("move", "Pass") : wz_point_name (point));
    }
  else if ((self->text = wz_narrate_marker (record, node)) == NULL)
    self->text = g_strdup (node == WZ_ROOT ? _ ("Start") : "…");
  return self;
}

static gboolean
holds (GListModel *rows, guint index, const WzMoveRow *row)
{
  g_autoptr (WzMoveRow) old = g_list_model_get_item (rows, index);

  return old != NULL && old->node == row->node && old->stone == row->stone &&
         old->commented == row->commented && old->branches == row->branches &&
         g_str_equal (old->text, row->text);
}

void
wz_move_list_fill (GListStore *store, WzGame *game)
{
  const GArray *line = wz_game_get_line (game);
  g_autoptr (GPtrArray) rows = g_ptr_array_new_full (line->len, g_object_unref);
  guint n_moves = 0;
  guint same = 0;

  for (guint i = 0; i < line->len; i++)
    g_ptr_array_add (
        rows, row_new (wz_game_get_record (game), g_array_index (line, WzNode, i), &n_moves));
  while (same < rows->len && holds (G_LIST_MODEL (store), same, rows->pdata[same]))
    same++;
  g_list_store_splice (store, same, g_list_model_get_n_items (G_LIST_MODEL (store)) - same,
                       rows->pdata + same, rows->len - same);
}
