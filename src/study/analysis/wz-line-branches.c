#include "study/analysis/wz-line-branches.h"

#include "study/analysis/wz-branch.h"

/* Ends a comment that was written here, so that a later table may replace it. */
#define COMMENT_END " (" WZ_ENGINE_NAME ")"

static WzNode
make_choice (WzGame *game, WzNode parent, WzAction choice)
{
  const WzRecord *record = wz_game_get_record (game);
  g_autofree char *value = NULL;
  const char *id;
  WzAction known;
  WzNode node;

  for (node = wz_record_first_child (record, parent); node != WZ_NO_NODE;
       node = wz_record_next_sibling (record, node))
    if (wz_record_get_action (record, node, &known) && known.kind != WZ_ACTION_MOVE)
      return node;
  value = wz_action_format (choice, wz_record_get_size (record), &id);
  node = wz_game_add_node (game, parent, WZ_EMPTY, WZ_NO_POINT);
  wz_game_set_value (game, node, id, value);
  return node;
}

/* A fifth stone needs no choices before it: a branch that simply plays it leaves the opening. */
static WzNode
pass_choices (WzGame *game, WzNode node, WzPosition *position, int n_offers)
{
  while (position->board.n_stones < 4)
    {
      const WzStepKind step = wz_position_step (position)->kind;

      if (step != WZ_STEP_CHOOSE && step != WZ_STEP_DECLARE)
        break;
      node = make_choice (game, node,
                          step == WZ_STEP_CHOOSE ? (WzAction){ .kind = WZ_ACTION_KEEP }
                                                 : (WzAction){ .kind = WZ_ACTION_DECLARE,
                                                               .count = MAX (n_offers, 1) });
      wz_record_advance (wz_game_get_record (game), node, position);
    }
  return node;
}

WzNode
wz_line_branches_add (WzGame *game, const WzBookLine *line, int n_offers)
{
  WzPosition position = *wz_game_get_position (game);
  WzNode node = wz_game_get_current (game);
  WzNode first = node;

  wz_position_reopen (&position);
  wz_game_begin_edit (game);
  for (int i = 0; i < line->n_moves && !wz_position_is_over (&position); i++)
    {
      if (i > 0 && line->moves[i] != WZ_PASS && !wz_opening_allows (&position, line->moves[i]))
        break;
      node = pass_choices (game, node, &position, n_offers);
      node = wz_branch_add (game, node, position.to_move, &line->moves[i], 1);
      wz_position_replay (&position, position.to_move, line->moves[i]);
      if (i == 0)
        first = node;
    }
  wz_game_end_edit (game);
  return first;
}

static gboolean
is_rank (const char *text)
{
  return g_ascii_string_to_unsigned (text, 10, 1, WZ_MAX_LINES, NULL, NULL);
}

/* The ranks of an earlier table go. A point that has another label keeps it. */
static void
label_ranks (WzGame *game, WzNode node, const WzAppraisal *appraisal)
{
  const WzRecord *record = wz_game_get_record (game);
  const int size = wz_record_get_size (record);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) pairs = NULL;
  WzPointList labelled = { 0 };
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, record, node); wz_property_iter_next (&iter);)
    {
      const WzPoint point =
          g_str_equal (iter.id, "LB") ? wz_sgf_point_parse (iter.value, size) : WZ_NO_POINT;

      if (point != WZ_NO_POINT && iter.value[2] == ':' && is_rank (iter.value + 3) &&
          wz_record_find_child (record, node, wz_game_get_position (game)->to_move, point) !=
              WZ_NO_NODE)
        continue;
      if (point != WZ_NO_POINT && !wz_points_contain (labelled.points, labelled.n, point))
        labelled.points[labelled.n++] = point;
      g_strv_builder_add_many (builder, iter.id, iter.value, NULL);
    }
  for (int i = 0; i < appraisal->n_lines; i++)
    {
      const WzPoint point = appraisal->lines[i].line.moves[0];
      g_autofree char *label = NULL;

      if (wz_points_contain (labelled.points, labelled.n, point))
        continue;
      label = g_strdup_printf ("%s:%d", wz_sgf_point_format (point, size).text, i + 1);
      g_strv_builder_add_many (builder, "LB", label, NULL);
    }
  pairs = g_strv_builder_end (builder);
  wz_game_set_values (game, node, (const char *const *) pairs);
}

void
wz_line_branches_add_all (WzGame *game, const WzAppraisal *appraisal)
{
  const WzStone mover = wz_game_get_position (game)->to_move;
  WzNode node = WZ_NO_NODE;

  wz_game_begin_edit (game);
  for (int i = 0; i < appraisal->n_lines; i++)
    {
      const WzAppraisedLine *line = &appraisal->lines[i];
      g_autofree char *value = wz_book_value_describe (line->line.value);
      g_autofree char *comment = g_strdup_printf ("%s %s: %s" COMMENT_END, wz_stone_label (mover),
                                                  wz_point_name (line->line.moves[0]), value);
      const char *known;

      node = wz_line_branches_add (game, &line->line, line->n_offers);
      known = wz_record_get (wz_game_get_record (game), node, "C");
      if (*value != '\0' && (known == NULL || g_str_has_suffix (known, COMMENT_END)))
        wz_game_set_value (game, node, "C", comment);
    }
  if (node != WZ_NO_NODE)
    label_ranks (game, wz_record_parent (wz_game_get_record (game), node), appraisal);
  wz_game_end_edit (game);
}
