#include "record/library/wz-merge.h"
#include "record/formats/wz-formats.h"
#include "record/library/wz-merge-properties.h"
#include "record/library/wz-packed-branch.h"
#include "record/wz-replay.h"

#include <glib/gi18n.h>
#include <string.h>

/* Two nodes that stand for each other, and whose children are still to be merged. */
typedef struct
{
  WzNode ours;
  WzNode theirs;
  gboolean on_main_line; /* of theirs */
} Pair;

typedef struct
{
  const WzMergeTarget *target;
  const WzRecord *from;
  GArray *pending;  /* of Pair */
  GArray *children; /* of WzNode: those of ours that one of theirs may match */
  WzMergeReport report;
} Merge;

static const char *const step_ids[] = { WZ_PROPERTY_CHOICE, WZ_PROPERTY_OFFER, WZ_PROPERTY_END,
                                        "PL" };

/* Neither a move nor any other step of a game: at most it holds a comment. */
static gboolean
is_plain (const WzRecord *record, WzNode node)
{
  if (wz_record_stone (record, node) != WZ_EMPTY)
    return FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (step_ids); i++)
    if (wz_record_get (record, node, step_ids[i]) != NULL)
      return FALSE;
  return !wz_record_is_setup (record, node);
}

static gboolean
is_same_position (const WzRecord *record, WzNode ours, const WzRecord *from, WzNode theirs)
{
  WzPosition first;
  WzPosition second;

  wz_record_position (record, ours, &first);
  wz_record_position (from, theirs, &second);
  return first.to_move == second.to_move &&
         memcmp (&first.board, &second.board, sizeof first.board) == 0;
}

static gboolean
is_same_step (const WzRecord *record, WzNode ours, const WzRecord *from, WzNode theirs)
{
  if (wz_record_stone (record, ours) != wz_record_stone (from, theirs) ||
      wz_record_point (record, ours) != wz_record_point (from, theirs))
    return FALSE;
  if (wz_record_is_setup (record, ours) || wz_record_is_setup (from, theirs))
    return is_same_position (record, ours, from, theirs);
  for (gsize i = 0; i < G_N_ELEMENTS (step_ids) && wz_record_stone (record, ours) == WZ_EMPTY; i++)
    if (g_strcmp0 (wz_record_get (record, ours, step_ids[i]),
                   wz_record_get (from, theirs, step_ids[i])) != 0)
      return FALSE;
  return TRUE;
}

static void
append_children (GArray *nodes, const WzRecord *record, WzNode parent)
{
  for (WzNode child = wz_record_first_child (record, parent); child != WZ_NO_NODE;
       child = wz_record_next_sibling (record, child))
    g_array_append_val (nodes, child);
}

/* Some programs put empty nodes between the moves, so the moves behind those count too. */
static void
list_children (Merge *self, WzNode ours)
{
  const WzRecord *record = self->target->record;

  append_children (g_array_set_size (self->children, 0), record, ours);
  for (guint i = 0; i < self->children->len; i++)
    if (is_plain (record, g_array_index (self->children, WzNode, i)))
      append_children (self->children, record, g_array_index (self->children, WzNode, i));
}

/* The search goes on from the last match. So two copies of one library take linear time, and where
 * it holds a move twice, each of them meets its own twin. */
static WzNode
find_match (const Merge *self, WzNode theirs, guint *cursor)
{
  for (guint i = 0; i < self->children->len; i++)
    {
      const WzNode ours = g_array_index (self->children, WzNode, (*cursor)++ % self->children->len);

      if (is_same_step (self->target->record, ours, self->from, theirs))
        return ours;
    }
  return WZ_NO_NODE;
}

static void
graft (Merge *self, const Pair *pair, WzNode theirs, gboolean on_main_line)
{
  const WzMergeTarget *target = self->target;
  const WzNode top = wz_record_get_n_nodes (target->record);
  g_autofree char *packed = NULL;

  if (target->graft == NULL)
    return;
  packed = wz_branch_pack (self->from, theirs);
  target->graft (target->owner, pair->ours, wz_record_last_child (target->record, pair->ours),
                 packed);
  for (WzNode node = top; node < wz_record_get_n_nodes (target->record); node++)
    self->report.n_added += wz_record_stone (target->record, node) != WZ_EMPTY;
  if (on_main_line)
    self->report.end = wz_record_line_end (target->record, top);
}

static void
merge_pair (Merge *self, const Pair *pair)
{
  const WzMergeTarget *target = self->target;
  const WzNode first = wz_record_first_child (self->from, pair->theirs);
  g_auto (GStrv) properties =
      target->set_properties != NULL
          ? wz_merge_properties (target->record, pair->ours, self->from, pair->theirs)
          : NULL;
  guint cursor = 0;

  if (properties != NULL)
    target->set_properties (target->owner, pair->ours, (const char *const *) properties);
  self->report.n_annotated += properties != NULL;
  if (pair->on_main_line)
    self->report.end = pair->ours;
  list_children (self, pair->ours);
  for (WzNode theirs = first; theirs != WZ_NO_NODE;
       theirs = wz_record_next_sibling (self->from, theirs))
    {
      Pair next = { find_match (self, theirs, &cursor), theirs,
                    pair->on_main_line && theirs == first };

      if (next.ours == WZ_NO_NODE && is_plain (self->from, theirs))
        next.ours = pair->ours;
      if (next.ours == WZ_NO_NODE)
        graft (self, pair, theirs, next.on_main_line);
      else
        g_array_append_val (self->pending, next);
      self->report.n_shared +=
          next.ours != WZ_NO_NODE && wz_record_stone (self->from, theirs) != WZ_EMPTY;
    }
}

/* @record with its root moved down to be the only child of an empty one. */
static WzRecord *
lower_root (const WzRecord *source)
{
  static const char *const ids[] = { "AB", "AW", "PL", NULL };
  WzRecord *target = wz_record_new (wz_record_get_size (source));
  const WzNode top = wz_record_append (target, WZ_ROOT, WZ_EMPTY, WZ_NO_POINT);
  g_auto (GStrv) notes = wz_merge_properties (target, top, source, WZ_ROOT);
  WzPropertyIter iter;

  if (notes != NULL)
    wz_record_replace_properties (target, top, (const char *const *) notes);
  for (wz_property_iter_init (&iter, source, WZ_ROOT); wz_property_iter_next (&iter);)
    if (g_strv_contains (ids, iter.id))
      wz_record_add (target, top, iter.id, iter.value);
    else if (g_str_equal (iter.id, "GN") && wz_record_get (target, top, "N") == NULL)
      wz_record_add (target, top, "N", iter.value);
  for (WzNode child = wz_record_first_child (source, WZ_ROOT); child != WZ_NO_NODE;
       child = wz_record_next_sibling (source, child))
    {
      g_autofree char *packed = wz_branch_pack (source, child);

      wz_branch_unpack (target, top, wz_record_last_child (target, top), packed);
    }
  return target;
}

static gboolean
starts_alike (const WzRecord *record, const WzRecord *from)
{
  return (!wz_record_is_setup (record, WZ_ROOT) && !wz_record_is_setup (from, WZ_ROOT)) ||
         is_same_position (record, WZ_ROOT, from, WZ_ROOT);
}

WzMergeReport
wz_merge (const WzMergeTarget *target, WzNode at, const WzRecord *from)
{
  g_autoptr (WzRecord) lowered =
      at == WZ_ROOT && !starts_alike (target->record, from) ? lower_root (from) : NULL;
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (Pair));
  g_autoptr (GArray) children = g_array_new (FALSE, FALSE, sizeof (WzNode));
  Merge merge = { target, lowered != NULL ? lowered : from, pending, children, { .end = at } };

  g_array_append_vals (pending, &(Pair){ at, WZ_ROOT, TRUE }, 1);
  for (guint i = 0; i < pending->len; i++)
    {
      const Pair pair = g_array_index (pending, Pair, i);

      merge_pair (&merge, &pair);
    }
  return merge.report;
}

gboolean
wz_merge_check (const WzRecord *record, const WzRecord *from, GError **error)
{
  if (wz_record_get_size (record) != wz_record_get_size (from))
    g_set_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
                 _ ("A game on a board of %d lines cannot be merged with one on %d lines"),
                 wz_record_get_size (from), wz_record_get_size (record));
  else if (wz_record_is_setup (record, WZ_ROOT) && !starts_alike (record, from))
    g_set_error_literal (
        error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
        _ ("This record starts from a set-up position, and the other does not start from the same one"));
  else
    return TRUE;
  return FALSE;
}

WzSymmetry
wz_merge_find_symmetry (const WzRecord *record, const WzRecord *from, guint *n_shared)
{
  const WzMergeTarget nowhere = { .record = record };
  WzSymmetry best = WZ_SYMMETRY_NONE;

  *n_shared = 0;
  for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
    {
      g_autoptr (WzRecord) turned = wz_record_copy (from);
      guint shared;

      wz_record_transform (turned, symmetry);
      shared = wz_merge (&nowhere, WZ_ROOT, turned).n_shared;
      if (shared > *n_shared)
        best = symmetry;
      *n_shared = MAX (*n_shared, shared);
    }
  return best;
}

static void
graft_directly (gpointer record, WzNode parent, WzNode after, const char *packed)
{
  wz_branch_unpack (record, parent, after, packed);
}

static void
set_directly (gpointer record, WzNode node, const char *const *pairs)
{
  wz_record_replace_properties (record, node, pairs);
}

static void
add_game (WzRecord *library, const WzRecord *game, gboolean turn)
{
  static const char *const details[] = { "PB",
                                         "PW",
                                         "BR",
                                         "WR",
                                         "BT",
                                         "WT",
                                         "RE",
                                         "EV",
                                         "RO",
                                         "DT",
                                         "PC",
                                         "SW",
                                         WZ_PROPERTY_BLACK,
                                         WZ_PROPERTY_WHITE,
                                         WZ_PROPERTY_CLOCK,
                                         WZ_PROPERTY_LEFT };
  const WzMergeTarget target = { library, graft_directly, set_directly, library };
  g_autoptr (WzRecord) turned = turn ? wz_record_copy (game) : NULL;
  guint n_shared;

  if (turn)
    wz_record_transform (turned, wz_merge_find_symmetry (library, game, &n_shared));
  wz_merge (&target, WZ_ROOT, turn ? turned : game);
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (g_strcmp0 (wz_record_get (library, WZ_ROOT, details[i]),
                   wz_record_get (game, WZ_ROOT, details[i])) != 0)
      wz_record_set (library, WZ_ROOT, details[i], NULL);
}

WzRecord *
wz_merge_games (const GPtrArray *games, gboolean turn, GError **error)
{
  const WzRecord *first = games->pdata[0];
  g_autoptr (WzRecord) library = NULL;
  gboolean alike = TRUE;

  for (guint i = 1; i < games->len && alike && wz_record_is_setup (first, WZ_ROOT); i++)
    alike = starts_alike (first, games->pdata[i]);
  library = alike ? wz_record_copy (first) : lower_root (first);
  if (!alike)
    wz_record_set_rule (library, wz_record_get_rule (first));
  for (guint i = 1; i < games->len; i++)
    {
      if (!wz_merge_check (library, games->pdata[i], error))
        return NULL;
      add_game (library, games->pdata[i], turn);
    }
  return g_steal_pointer (&library);
}
