#include "game/editing/wz-game-merge.h"

#include <glib/gi18n.h>

static void
graft (gpointer game, WzNode parent, WzNode after, const char *packed)
{
  wz_game_graft (game, parent, after, packed);
}

static void
set_properties (gpointer game, WzNode node, const char *const *pairs)
{
  wz_game_set_values (game, node, pairs);
}

static WzMergeReport
merge_at (WzGame *self, WzNode at, const WzRecord *from, gboolean show_end)
{
  const WzMergeTarget target = { wz_game_get_record (self), graft, set_properties, self };
  WzMergeReport report;

  wz_game_begin_edit (self);
  report = wz_merge (&target, at, from);
  if (show_end)
    wz_game_go_to (self, report.end);
  wz_game_end_edit (self);
  return report;
}

gboolean
wz_game_merge (WzGame *self, const WzRecord *from, WzMergeReport *report, GError **error)
{
  if (!wz_merge_check (wz_game_get_record (self), from, error))
    return FALSE;
  *report = merge_at (self, WZ_ROOT, from, FALSE);
  return TRUE;
}

static gboolean
has_comments (const WzRecord *record)
{
  WzNode node = WZ_ROOT;

  while (node != WZ_NO_NODE && wz_record_get (record, node, "C") == NULL)
    node = wz_record_walk (record, node, WZ_ROOT);
  return node != WZ_NO_NODE;
}

/* The moves of @line in the colours that they have after @position; NULL if they cannot follow. */
static WzRecord *
continue_from (const WzPosition *position, const WzRecord *line)
{
  g_autoptr (WzRecord) moves = wz_record_new (position->board.size);
  WzStone stone = position->to_move;
  WzNode last = WZ_ROOT;

  if (wz_record_has_branches (line) || wz_record_is_setup (line, WZ_ROOT) || has_comments (line) ||
      wz_position_is_over (position))
    return NULL;
  for (WzNode node = wz_record_first_child (line, WZ_ROOT); node != WZ_NO_NODE;
       node = wz_record_first_child (line, node))
    {
      const WzPoint point = wz_record_point (line, node);

      if ((point != WZ_PASS && !wz_board_is_free (&position->board, point)) ||
          wz_record_has_properties (line, node))
        return NULL;
      last = wz_record_append (moves, last, stone, point);
      stone = wz_stone_other (stone);
    }
  return g_steal_pointer (&moves);
}

gboolean
wz_game_paste_branch (WzGame *self, const WzRecord *from, WzMergeReport *report, GError **error)
{
  const WzRecord *record = wz_game_get_record (self);
  g_autoptr (WzRecord) continuation = continue_from (wz_game_get_position (self), from);
  g_autoptr (WzRecord) whole = wz_record_copy (from);
  WzSymmetry symmetry = WZ_SYMMETRY_NONE;
  guint n_shared = 0;

  if (wz_merge_check (record, from, NULL))
    symmetry = wz_merge_find_symmetry (record, from, &n_shared);
  if (n_shared == 0 && continuation != NULL)
    {
      *report = merge_at (self, wz_game_get_current (self), continuation, TRUE);
      return TRUE;
    }
  if (!wz_merge_check (record, from, error))
    return FALSE;
  if (!has_comments (from))
    wz_record_transform (whole, symmetry);
  *report = merge_at (self, WZ_ROOT, whole, TRUE);
  return TRUE;
}

char *
wz_merge_report_describe (const WzMergeReport *report)
{
  if (report->n_added > 0)
    return g_strdup_printf (ngettext ("Added %u move; Undo takes it out again",
                                      "Added %u moves; Undo takes them out again", report->n_added),
                            report->n_added);
  if (report->n_annotated > 0)
    return g_strdup_printf (ngettext ("No move was new, but %u position gained comments or labels",
                                      "No move was new, but %u positions gained comments or labels",
                                      report->n_annotated),
                            report->n_annotated);
  return g_strdup (_ ("The record already holds all of that"));
}
