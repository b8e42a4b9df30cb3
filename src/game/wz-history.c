#include "game/wz-history.h"
#include "record/library/wz-packed-branch.h"
#include "record/wz-properties.h"

/* Changes and edits are kept as variants, the form in which the autosave stores them. */
#define CHANGE_TYPE "(yuuuynasas)"
#define EDIT_TYPE "(yuuuua" CHANGE_TYPE ")"
#define DUMP_TYPE "(uuua" EDIT_TYPE "a" CHANGE_TYPE ")"

typedef enum
{
  CHANGE_ATTACH,
  CHANGE_DETACH,
  CHANGE_PROPERTIES,
  CHANGE_TRANSFORM
} ChangeKind;

typedef struct
{
  guint8 kind;
  WzNode node;
  WzNode parent;
  WzNode after;
  guint8 stone;
  gint16 point; /* or the symmetry */
  const char **old_pairs;
  const char **new_pairs; /* or, where a whole new branch is attached, that branch packed */
} Change;

enum
{
  EDIT_KIND,
  EDIT_FROM,
  EDIT_TO,
  EDIT_OLD_STATE,
  EDIT_NEW_STATE,
  EDIT_CHANGES
};

struct WzHistory
{
  WzRecord *record;
  GPtrArray *edits;
  GPtrArray *pending;
  GPtrArray *journal;
  guint n_done;
  guint32 state;
  guint32 last_state;
};

static GPtrArray *
variant_list_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);
}

static GVariant *
variant_list_pack (const GPtrArray *list, const char *type)
{
  return g_variant_new_array (G_VARIANT_TYPE (type), (GVariant **) list->pdata, list->len);
}

WzHistory *
wz_history_new (WzRecord *record)
{
  const WzHistory history = {
    record, variant_list_new (), variant_list_new (), variant_list_new (), 0, 1, 1
  };

  return g_memdup2 (&history, sizeof history);
}

void
wz_history_free (WzHistory *self)
{
  g_ptr_array_unref (self->edits);
  g_ptr_array_unref (self->pending);
  g_ptr_array_unref (self->journal);
  g_free (self);
}

static GVariant *
change_pack (const Change *change)
{
  static const char *none[] = { NULL };

  return g_variant_ref_sink (g_variant_new (
      "(yuuuyn^as^as)", change->kind, change->node, change->parent, change->after, change->stone,
      change->point, change->old_pairs != NULL ? change->old_pairs : none,
      change->new_pairs != NULL ? change->new_pairs : none));
}

static void
change_unpack (GVariant *packed, Change *change)
{
  g_variant_get (packed, "(yuuuyn^a&s^a&s)", &change->kind, &change->node, &change->parent,
                 &change->after, &change->stone, &change->point, &change->old_pairs,
                 &change->new_pairs);
}

static void
change_clear (Change *change)
{
  g_free (change->old_pairs);
  g_free (change->new_pairs);
}

static GVariant *
change_invert (GVariant *packed)
{
  Change change;
  Change inverse;
  GVariant *result;

  change_unpack (packed, &change);
  inverse = change;
  inverse.old_pairs = change.new_pairs;
  inverse.new_pairs = change.old_pairs;
  if (change.kind == CHANGE_ATTACH)
    inverse.kind = CHANGE_DETACH;
  else if (change.kind == CHANGE_DETACH)
    inverse.kind = CHANGE_ATTACH;
  else if (change.kind == CHANGE_TRANSFORM)
    inverse.point = wz_symmetry_inverse ((WzSymmetry) change.point);
  result = change_pack (&inverse);
  change_clear (&change);
  return result;
}

static gboolean
apply_link (WzRecord *record, const Change *change)
{
  const guint n_nodes = wz_record_get_n_nodes (record);

  if (change->parent >= n_nodes || change->node > n_nodes ||
      (change->after != WZ_NO_NODE && !wz_record_has_child (record, change->parent, change->after)))
    return FALSE;
  if (change->node == n_nodes && change->kind == CHANGE_ATTACH && change->new_pairs[0] != NULL)
    return wz_branch_unpack (record, change->parent, change->after, change->new_pairs[0]);
  if (change->node == n_nodes)
    {
      const gboolean placed = change->point == WZ_PASS ||
                              wz_point_is_inside (change->point, wz_record_get_size (record));

      if (change->kind != CHANGE_ATTACH || change->stone > WZ_WHITE ||
          (change->stone == WZ_EMPTY ? change->point != WZ_NO_POINT : !placed))
        return FALSE;
      wz_record_insert (record, change->parent, change->after, (WzStone) change->stone,
                        change->point);
      return TRUE;
    }
  if (wz_record_parent (record, change->node) != change->parent ||
      wz_record_has_child (record, change->parent, change->node) != (change->kind == CHANGE_DETACH))
    return FALSE;
  if (change->kind == CHANGE_DETACH)
    wz_record_detach (record, change->node);
  else
    wz_record_attach (record, change->node, change->after);
  return TRUE;
}

static gboolean
apply_properties (WzRecord *record, const Change *change)
{
  guint length = 0;

  for (; change->new_pairs[length] != NULL; length++)
    if (length % 2 == 0 && *change->new_pairs[length] == '\0')
      return FALSE;
  if (length % 2 != 0 || change->node >= wz_record_get_n_nodes (record))
    return FALSE;
  wz_record_replace_properties (record, change->node, change->new_pairs);
  return TRUE;
}

/* A change can come from an autosave, so each is checked against the record first. */
static gboolean
apply (WzHistory *self, GVariant *packed)
{
  gboolean applied = FALSE;
  Change change;

  change_unpack (packed, &change);
  if (change.kind == CHANGE_ATTACH || change.kind == CHANGE_DETACH)
    applied = apply_link (self->record, &change);
  else if (change.kind == CHANGE_PROPERTIES)
    applied = apply_properties (self->record, &change);
  else if (change.kind == CHANGE_TRANSFORM)
    {
      wz_record_transform (self->record, (WzSymmetry) (change.point & (WZ_N_SYMMETRIES - 1)));
      applied = TRUE;
    }
  change_clear (&change);
  if (applied)
    g_ptr_array_add (self->journal, g_variant_ref (packed));
  return applied;
}

static void
make (WzHistory *self, const Change *change)
{
  g_autoptr (GVariant) packed = change_pack (change);

  if (apply (self, packed))
    g_ptr_array_add (self->pending, g_steal_pointer (&packed));
  else
    g_critical ("A change of kind %d does not fit the record", change->kind);
}

WzNode
wz_history_insert (WzHistory *self, WzNode parent, WzNode after, WzStone stone, WzPoint point)
{
  const WzNode node = wz_record_get_n_nodes (self->record);

  make (self, &(Change){ CHANGE_ATTACH, node, parent, after, stone, point, NULL, NULL });
  return node;
}

/* Only the journal needs the nodes. The record keeps them, so the edit just attaches their top. */
void
wz_history_graft (WzHistory *self, WzNode parent, WzNode after, const char *packed)
{
  Change change = { CHANGE_ATTACH, wz_record_get_n_nodes (self->record), parent, after,
                    .new_pairs = (const char *[]){ packed, NULL } };
  g_autoptr (GVariant) with_nodes = change_pack (&change);

  change.new_pairs = NULL;
  if (apply (self, with_nodes))
    g_ptr_array_add (self->pending, change_pack (&change));
  else
    g_critical ("A branch does not fit the record");
}

void
wz_history_attach (WzHistory *self, WzNode node, WzNode after)
{
  make (self, &(Change){ .kind = CHANGE_ATTACH,
                         .node = node,
                         .parent = wz_record_parent (self->record, node),
                         .after = after });
}

void
wz_history_detach (WzHistory *self, WzNode node)
{
  make (self, &(Change){ .kind = CHANGE_DETACH,
                         .node = node,
                         .parent = wz_record_parent (self->record, node),
                         .after = wz_record_previous_sibling (self->record, node) });
}

void
wz_history_set_properties (WzHistory *self, WzNode node, const char *const *pairs)
{
  g_auto (GStrv) old_pairs = wz_record_dup_properties (self->record, node);

  if (!g_strv_equal ((const char *const *) old_pairs, pairs))
    make (self, &(Change){ .kind = CHANGE_PROPERTIES,
                           .node = node,
                           .old_pairs = (const char **) old_pairs,
                           .new_pairs = (const char **) pairs });
}

void
wz_history_set (WzHistory *self, WzNode node, const char *id, const char *value)
{
  g_auto (GStrv) pairs = wz_record_dup_properties_with (self->record, node, id, value);

  wz_history_set_properties (self, node, (const char *const *) pairs);
}

void
wz_history_transform (WzHistory *self, WzSymmetry symmetry)
{
  make (self, &(Change){ .kind = CHANGE_TRANSFORM, .point = symmetry });
}

gboolean
wz_history_has_pending (const WzHistory *self)
{
  return self->pending->len > 0;
}

static GVariant *
edit_new (WzEditKind kind,
          WzNode from,
          WzNode to,
          guint32 old_state,
          guint32 new_state,
          const GPtrArray *changes)
{
  return g_variant_ref_sink (g_variant_new ("(yuuuu@a" CHANGE_TYPE ")", kind, from, to, old_state,
                                            new_state, variant_list_pack (changes, CHANGE_TYPE)));
}

static guint32
edit_get (GVariant *edit, gsize field)
{
  g_autoptr (GVariant) value = g_variant_get_child_value (edit, field);

  return field == EDIT_KIND ? g_variant_get_byte (value) : g_variant_get_uint32 (value);
}

void
wz_history_commit (WzHistory *self, WzEditKind kind, WzNode from, WzNode to)
{
  const guint32 old_state = self->state;

  if (wz_history_has_pending (self))
    self->state = ++self->last_state;
  g_ptr_array_set_size (self->edits, (int) self->n_done++);
  g_ptr_array_add (self->edits, edit_new (kind, from, to, old_state, self->state, self->pending));
  g_ptr_array_set_size (self->pending, 0);
}

void
wz_history_commit_take_back (WzHistory *self, WzNode from, WzNode to)
{
  g_autoptr (GPtrArray) forwards = variant_list_new ();
  const guint32 new_state = self->state;

  g_return_if_fail (self->n_done == 0);

  if (wz_history_has_pending (self))
    self->state = ++self->last_state;
  for (guint i = self->pending->len; i > 0; i--)
    g_ptr_array_add (forwards, change_invert (g_ptr_array_index (self->pending, i - 1)));
  g_ptr_array_insert (self->edits, 0,
                      edit_new (WZ_EDIT_PLAY, to, from, self->state, new_state, forwards));
  g_ptr_array_set_size (self->pending, 0);
}

gboolean
wz_history_can_undo (const WzHistory *self)
{
  return self->n_done > 0;
}

gboolean
wz_history_can_redo (const WzHistory *self)
{
  return self->n_done < self->edits->len;
}

WzEditKind
wz_history_undo_kind (const WzHistory *self)
{
  return wz_history_can_undo (self)
             ? (WzEditKind) edit_get (g_ptr_array_index (self->edits, self->n_done - 1), EDIT_KIND)
             : WZ_EDIT_PLAY;
}

WzEditKind
wz_history_redo_kind (const WzHistory *self)
{
  return wz_history_can_redo (self)
             ? (WzEditKind) edit_get (g_ptr_array_index (self->edits, self->n_done), EDIT_KIND)
             : WZ_EDIT_PLAY;
}

static WzNode
run_edit (WzHistory *self, GVariant *edit, gboolean forwards)
{
  g_autoptr (GVariant) changes = g_variant_get_child_value (edit, EDIT_CHANGES);
  const gsize n_changes = g_variant_n_children (changes);
  const WzNode shown = edit_get (edit, forwards ? EDIT_TO : EDIT_FROM);

  for (gsize i = 0; i < n_changes; i++)
    {
      g_autoptr (GVariant) change =
          g_variant_get_child_value (changes, forwards ? i : n_changes - 1 - i);
      g_autoptr (GVariant) directed = forwards ? g_variant_ref (change) : change_invert (change);

      apply (self, directed);
    }
  self->state = edit_get (edit, forwards ? EDIT_NEW_STATE : EDIT_OLD_STATE);
  return wz_record_is_attached (self->record, shown) ? shown : WZ_ROOT;
}

WzNode
wz_history_undo (WzHistory *self)
{
  g_return_val_if_fail (wz_history_can_undo (self), WZ_ROOT);

  return run_edit (self, g_ptr_array_index (self->edits, --self->n_done), FALSE);
}

WzNode
wz_history_redo (WzHistory *self)
{
  g_return_val_if_fail (wz_history_can_redo (self), WZ_ROOT);

  return run_edit (self, g_ptr_array_index (self->edits, self->n_done++), TRUE);
}

WzNode
wz_history_drop_last (WzHistory *self)
{
  const WzNode shown = wz_history_undo (self);

  g_ptr_array_set_size (self->edits, (int) self->n_done);
  return shown;
}

guint32
wz_history_get_state (const WzHistory *self)
{
  return self->state;
}

void
wz_history_checkpoint (WzHistory *self)
{
  g_ptr_array_set_size (self->journal, 0);
}

GVariant *
wz_history_dump (const WzHistory *self)
{
  return g_variant_new ("(uuu@a" EDIT_TYPE "@a" CHANGE_TYPE ")", self->n_done, self->state,
                        self->last_state, variant_list_pack (self->edits, EDIT_TYPE),
                        variant_list_pack (self->journal, CHANGE_TYPE));
}

WzHistory *
wz_history_restore (WzRecord *record, GVariant *dump)
{
  g_autoptr (WzHistory) self = wz_history_new (record);
  g_autoptr (GVariant) edits = NULL;
  g_autoptr (GVariant) journal = NULL;

  if (!g_variant_is_of_type (dump, G_VARIANT_TYPE (DUMP_TYPE)))
    return NULL;
  g_variant_get (dump, "(uuu@a" EDIT_TYPE "@a" CHANGE_TYPE ")", &self->n_done, &self->state,
                 &self->last_state, &edits, &journal);
  for (gsize i = 0; i < g_variant_n_children (edits); i++)
    g_ptr_array_add (self->edits, g_variant_get_child_value (edits, i));
  for (gsize i = 0; i < g_variant_n_children (journal); i++)
    {
      g_autoptr (GVariant) change = g_variant_get_child_value (journal, i);

      if (!apply (self, change))
        return NULL;
    }
  return self->n_done <= self->edits->len ? g_steal_pointer (&self) : NULL;
}
