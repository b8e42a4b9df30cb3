#include "study/analysis/wz-proof-branches.h"
#include "record/wz-replay.h"

#include <glib/gi18n.h>

#define WIN_MARK "a"
#define LOSS_MARK "c"

static void
add_label (WzGame *game, WzNode node, WzPoint point, const char *text)
{
  const WzRecord *record = wz_game_get_record (game);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) pairs = NULL;
  g_autofree char *label = NULL;
  WzPropertyIter iter;

  if (point == WZ_PASS)
    return;
  for (wz_property_iter_init (&iter, record, node); wz_property_iter_next (&iter);)
    {
      if (g_str_equal (iter.id, "LB") &&
          wz_sgf_point_parse (iter.value, wz_record_get_size (record)) == point)
        return;
      g_strv_builder_add_many (builder, iter.id, iter.value, NULL);
    }
  label =
      g_strconcat (wz_sgf_point_format (point, wz_record_get_size (record)).text, ":", text, NULL);
  g_strv_builder_add_many (builder, "LB", label, NULL);
  pairs = g_strv_builder_end (builder);
  wz_game_set_values (game, node, (const char *const *) pairs);
}

static const char *
comment_for (WzProofStepKind kind)
{
  switch (kind)
    {
    case WZ_PROOF_STEP_ELSEWHERE:
      return _ ("Moves that are not shown lose in the same way.");
    case WZ_PROOF_STEP_REPEAT:
      return _ ("An earlier branch reaches this position too, and plays it out.");
    case WZ_PROOF_STEP_CUT:
      return _ ("This loses too, but the win was not written out.");
    default:
      return NULL;
    }
}

WzNode
wz_proof_branches_add (WzGame *game, WzNode parent, const WzProofTree *tree)
{
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (WzNode));

  g_array_append_val (path, parent);
  wz_game_begin_edit (game);
  for (guint i = 0; i < tree->steps->len; i++)
    {
      const WzProofStep *step = &g_array_index (tree->steps, WzProofStep, i);
      const gboolean wins = step->ply % 2 == 0;
      const WzStone stone = wins ? tree->winner : wz_stone_other (tree->winner);
      const WzNode before = g_array_index (path, WzNode, step->ply);
      const char *comment = comment_for (step->kind);
      WzNode node = wz_record_find_child (wz_game_get_record (game), before, stone, step->move);

      if (node == WZ_NO_NODE)
        node = wz_game_add_node (game, before, stone, step->move);
      add_label (game, before, step->move, wins ? WIN_MARK : LOSS_MARK);
      if (comment != NULL && wz_record_get (wz_game_get_record (game), node, "C") == NULL)
        wz_game_set_value (game, node, "C", comment);
      g_array_append_val (g_array_set_size (path, step->ply + 1), node);
    }
  wz_game_end_edit (game);
  return g_array_index (path, WzNode, 1);
}

/* The result, the players' kinds and the opening rule are those of the game, not of the proof. */
static void
copy_node (const WzRecord *source, WzNode from, WzRecord *record, WzNode to)
{
  static const char *const kept[] = { "AB", "AW", "AE", "PL", "RU", "GN",
                                      "EV", "PB", "PW", "DT", NULL };
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, source, from); wz_property_iter_next (&iter);)
    if (g_strv_contains (kept, iter.id))
      wz_record_add (record, to, iter.id, iter.value);
}

WzRecord *
wz_proof_branches_new_record (const WzRecord *source, WzNode node, const WzProofTree *tree)
{
  g_autoptr (GArray) path = wz_record_path (source, node);
  g_autoptr (WzGame) game = wz_game_new ();
  WzRecord *record = wz_record_new (wz_record_get_size (source));
  WzNode last = WZ_ROOT;

  copy_node (source, WZ_ROOT, record, WZ_ROOT);
  for (guint i = 1; i < path->len; i++)
    {
      const WzNode each = g_array_index (path, WzNode, i);

      if (wz_record_stone (source, each) == WZ_EMPTY && !wz_record_is_setup (source, each))
        continue;
      last = wz_record_append (record, last, wz_record_stone (source, each),
                               wz_record_point (source, each));
      copy_node (source, each, record, last);
    }
  if (tree == NULL)
    return record;
  wz_game_load (game, record, FALSE);
  wz_proof_branches_add (game, last, tree);
  record = wz_record_copy (wz_game_get_record (game));
  wz_record_set_current (record, last);
  return record;
}
