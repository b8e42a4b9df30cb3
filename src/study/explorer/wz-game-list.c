#include "study/explorer/wz-game-list.h"

struct _WzGameList
{
  GObject parent_instance;

  WzIndex *index;
  GArray *hits;
  GHashTable *items; /* those made so far, each under the address of its hit */
  guint current;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (WzGameList,
                               wz_game_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return WZ_TYPE_GAME_ITEM;
}

static guint
get_n_items (GListModel *model)
{
  const GArray *hits = WZ_GAME_LIST (model)->hits;

  return hits != NULL ? hits->len : 0;
}

static gpointer
get_item (GListModel *model, guint position)
{
  WzGameList *self = WZ_GAME_LIST (model);
  WzListItem *item;
  WzHit *hit;

  if (position >= get_n_items (model))
    return NULL;
  hit = &g_array_index (self->hits, WzHit, position);
  item = g_hash_table_lookup (self->items, hit);
  if (item == NULL)
    {
      item = WZ_LIST_ITEM (wz_game_item_new (self->index, hit));
      wz_list_item_set_current (item, hit->game == self->current);
      g_hash_table_insert (self->items, hit, item);
    }
  return g_object_ref (item);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
clear (WzGameList *self)
{
  g_hash_table_remove_all (self->items);
  g_clear_pointer (&self->hits, g_array_unref);
  g_clear_pointer (&self->index, wz_index_unref);
}

void
wz_game_list_set (WzGameList *self, WzIndex *index, GArray *hits)
{
  const guint before = get_n_items (G_LIST_MODEL (self));

  clear (self);
  if (hits != NULL)
    {
      self->index = wz_index_ref (index);
      self->hits = g_array_ref (hits);
    }
  g_list_model_items_changed (G_LIST_MODEL (self), 0, before, get_n_items (G_LIST_MODEL (self)));
}

static void
mark_item (gpointer hit, gpointer item, gpointer self)
{
  wz_list_item_set_current (item, ((const WzHit *) hit)->game == WZ_GAME_LIST (self)->current);
}

void
wz_game_list_set_current (WzGameList *self, guint game)
{
  self->current = game;
  g_hash_table_foreach (self->items, mark_item, self);
}

static void
wz_game_list_finalize (GObject *object)
{
  clear (WZ_GAME_LIST (object));
  g_hash_table_unref (WZ_GAME_LIST (object)->items);
  G_OBJECT_CLASS (wz_game_list_parent_class)->finalize (object);
}

static void
wz_game_list_class_init (WzGameListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_game_list_finalize;
}

static void
wz_game_list_init (WzGameList *self)
{
  self->items = g_hash_table_new_full (NULL, NULL, NULL, g_object_unref);
  self->current = G_MAXUINT;
}

WzGameList *
wz_game_list_new (void)
{
  return g_object_new (WZ_TYPE_GAME_LIST, NULL);
}
