/* The edits of a game, and undoing and redoing them. */
#include "game/wz-game-private.h"

static void
exchange_sides (WzGame *self)
{
  static const char *const ids[][2] = {
    { "PB", "PW" }, { "BR", "WR" }, { "BT", "WT" }, { WZ_PROPERTY_BLACK, WZ_PROPERTY_WHITE }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *black = g_strdup (wz_record_get (self->record, WZ_ROOT, ids[i][0]));

      wz_history_set (self->history, WZ_ROOT, ids[i][0],
                      wz_record_get (self->record, WZ_ROOT, ids[i][1]));
      wz_history_set (self->history, WZ_ROOT, ids[i][1], black);
    }
}

/* The root's result and players describe the main line, so they change with it, in the same edit.
 * Always leaves the main line noted. */
static void
update_root (WzGame *self)
{
  const WzNode old_end = self->main_end;
  const gboolean was_swapped = self->main_swapped;
  g_autofree char *old_result = g_strdup (wz_record_get (self->record, WZ_ROOT, "RE"));

  if (wz_record_line_end (self->record, WZ_ROOT) == old_end)
    {
      wz_game_note_main_line (self);
      return;
    }
  wz_history_set (self->history, WZ_ROOT, "RE", NULL);
  if (wz_outcome_parse (old_result).result != WZ_RESULT_NONE &&
      wz_record_is_attached (self->record, old_end))
    {
      WzPosition position;

      /* A result that only the root knew stays with its line. */
      wz_record_position (self->record, old_end, &position);
      if (!wz_position_is_over (&position))
        wz_history_set (self->history, old_end, WZ_PROPERTY_END, old_result);
    }
  wz_history_set (self->history, WZ_ROOT, "RE", wz_outcome_format (wz_game_note_main_line (self)));
  if (self->main_swapped != was_swapped)
    exchange_sides (self);
}

void
wz_game_begin_edit (WzGame *self)
{
  if (self->edit_nesting++ > 0)
    return;
  self->edit_kind = WZ_EDIT_OTHER;
  self->edit_from = self->current;
  self->amending = FALSE;
}

void
wz_game_begin_edit_at (WzGame *self, WzNode node)
{
  g_return_if_fail (self->edit_nesting == 0);

  wz_game_begin_edit (self);
  self->return_to = node != self->current ? self->current : WZ_NO_NODE;
  wz_game_go_to (self, node);
  self->edit_from = node;
}

void
wz_game_begin_amendment (WzGame *self)
{
  g_return_if_fail (self->edit_nesting == 0 && wz_history_can_undo (self->history));

  wz_game_begin_edit (self);
  self->amending = TRUE;
  self->only_played = self->was_only_played;
  self->edit_from = wz_history_drop_last (self->history);
  wz_game_note_main_line (self);
  wz_game_show_node (self, self->edit_from);
}

void
wz_game_end_edit (WzGame *self)
{
  g_return_if_fail (self->edit_nesting > 0);

  if (--self->edit_nesting > 0)
    return;
  if (wz_history_has_pending (self->history) || self->edit_kind == WZ_EDIT_PLAY)
    {
      self->was_only_played = self->only_played;
      self->only_played &= self->edit_kind == WZ_EDIT_PLAY;
      update_root (self);
      wz_history_commit (self->history, self->edit_kind, self->edit_from, self->current);
      wz_game_announce_edit (self, self->edit_kind, self->current);
    }
  else if (self->amending || self->return_to != WZ_NO_NODE)
    wz_game_announce_edit (self, WZ_EDIT_OTHER, self->current);
  else if (self->current != self->edit_from)
    wz_game_announce (self);
}

WzNode
wz_game_add_node (WzGame *self, WzNode parent, WzStone stone, WzPoint point)
{
  WzNode node;

  wz_game_begin_edit (self);
  node = wz_history_insert (self->history, parent, wz_record_last_child (self->record, parent),
                            stone, point);
  wz_game_end_edit (self);
  return node;
}

void
wz_game_graft (WzGame *self, WzNode parent, WzNode after, const char *packed)
{
  wz_game_begin_edit (self);
  wz_history_graft (self->history, parent, after, packed);
  wz_game_end_edit (self);
}

void
wz_game_set_value (WzGame *self, WzNode node, const char *id, const char *value)
{
  wz_game_begin_edit (self);
  wz_history_set (self->history, node, id, value);
  wz_game_end_edit (self);
}

void
wz_game_set_values (WzGame *self, WzNode node, const char *const *pairs)
{
  wz_game_begin_edit (self);
  wz_history_set_properties (self->history, node, pairs);
  wz_game_end_edit (self);
}

/* The child of the current node that is no move and has this value, made if there is none. */
static WzNode
ensure_marker (WzGame *self, const char *id, const char *value)
{
  WzNode node = wz_record_first_child (self->record, self->current);

  for (; node != WZ_NO_NODE; node = wz_record_next_sibling (self->record, node))
    if (wz_record_stone (self->record, node) == WZ_EMPTY &&
        g_strcmp0 (wz_record_get (self->record, node, id), value) == 0)
      return node;
  node = wz_game_add_node (self, self->current, WZ_EMPTY, WZ_NO_POINT);
  wz_game_set_value (self, node, id, value);
  return node;
}

static void
end_play (WzGame *self, WzNode node)
{
  self->edit_kind = WZ_EDIT_PLAY;
  wz_game_go_to (self, node);
  wz_game_end_edit (self);
}

void
wz_game_finish (WzGame *self, WzOutcome outcome)
{
  g_return_if_fail (outcome.result != WZ_RESULT_NONE && !wz_position_is_over (&self->position));

  wz_game_begin_edit (self);
  end_play (self, ensure_marker (self, WZ_PROPERTY_END, wz_outcome_format (outcome)));
}

void
wz_game_play (WzGame *self, WzAction action)
{
  WzNode node;

  if (action.kind == WZ_ACTION_RESIGN)
    {
      WzPosition after = self->position;

      wz_position_apply (&after, action);
      wz_game_finish (self, after.outcome);
      return;
    }
  wz_game_begin_edit (self);
  if (action.kind == WZ_ACTION_MOVE)
    {
      node =
          wz_record_find_child (self->record, self->current, self->position.to_move, action.point);
      if (node == WZ_NO_NODE)
        node = wz_game_add_node (self, self->current, self->position.to_move, action.point);
    }
  else
    {
      const char *id;
      g_autofree char *value = wz_action_format (action, self->position.board.size, &id);

      node = ensure_marker (self, id, value);
    }
  end_play (self, node);
}

void
wz_game_delete_branch (WzGame *self, WzNode node)
{
  g_return_if_fail (node != WZ_ROOT && wz_record_is_attached (self->record, node));

  wz_game_begin_edit (self);
  wz_history_detach (self->history, node);
  if (!wz_record_is_attached (self->record, self->current))
    wz_game_go_to (self, wz_record_parent (self->record, node));
  wz_game_end_edit (self);
}

void
wz_game_promote (WzGame *self, WzNode node)
{
  g_return_if_fail (wz_record_is_attached (self->record, node));

  wz_game_begin_edit (self);
  for (; node != WZ_ROOT; node = wz_record_parent (self->record, node))
    if (wz_record_previous_sibling (self->record, node) != WZ_NO_NODE)
      {
        wz_history_detach (self->history, node);
        wz_history_attach (self->history, node, WZ_NO_NODE);
      }
  wz_game_end_edit (self);
}

void
wz_game_transform (WzGame *self, WzSymmetry symmetry)
{
  wz_game_begin_edit (self);
  wz_history_transform (self->history, symmetry);
  wz_game_end_edit (self);
}

gboolean
wz_game_has_edits (WzGame *self)
{
  return wz_history_can_undo (self->history);
}

gboolean
wz_game_can_undo (WzGame *self)
{
  return wz_game_has_edits (self) || self->current != WZ_ROOT;
}

gboolean
wz_game_can_redo (WzGame *self)
{
  return wz_history_can_redo (self->history);
}

WzEditKind
wz_game_undo_kind (WzGame *self)
{
  return wz_history_undo_kind (self->history);
}

WzEditKind
wz_game_redo_kind (WzGame *self)
{
  return wz_history_redo_kind (self->history);
}

/* Some programs end a line with empty nodes, which go with the move before them. */
static gboolean
is_filler (const WzRecord *record, WzNode node)
{
  const WzNode parent = wz_record_parent (record, node);

  return wz_record_stone (record, node) == WZ_EMPTY && !wz_record_has_properties (record, node) &&
         parent != WZ_ROOT &&
         wz_record_first_child (record, parent) == wz_record_last_child (record, parent);
}

static gboolean
is_annotated (const WzRecord *record, WzNode node)
{
  static const char *const ids[] = { "C",  "N",  "LB", "TR", "SQ", "CR",
                                     "MA", "SL", "AR", "LN", "HO", NULL };
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, record, node); wz_property_iter_next (&iter);)
    if (g_strv_contains (ids, iter.id) && *iter.value != '\0')
      return TRUE;
  return wz_record_is_setup (record, node);
}

static WzNode
take_back (WzGame *self)
{
  const gboolean at_leaf = wz_record_first_child (self->record, self->current) == WZ_NO_NODE;
  WzNode node = self->current;

  while (at_leaf && is_filler (self->record, node))
    node = wz_record_parent (self->record, node);
  if (at_leaf && !is_annotated (self->record, node) && !wz_record_has_branches (self->record))
    {
      wz_history_detach (self->history, node);
      update_root (self);
    }
  wz_history_commit_take_back (self->history, self->current, wz_record_parent (self->record, node));
  return wz_record_parent (self->record, node);
}

static void
arrive (WzGame *self, WzEditKind kind, WzNode shown)
{
  wz_game_note_main_line (self);
  wz_game_announce_edit (self, kind, shown);
}

void
wz_game_undo (WzGame *self)
{
  const WzEditKind kind = wz_game_undo_kind (self);

  g_return_if_fail (self->edit_nesting == 0);

  if (wz_history_can_undo (self->history))
    arrive (self, kind, wz_history_undo (self->history));
  else if (wz_game_can_undo (self))
    wz_game_announce_edit (self, kind, take_back (self));
}

void
wz_game_redo (WzGame *self)
{
  const WzEditKind kind = wz_game_redo_kind (self);

  g_return_if_fail (self->edit_nesting == 0);

  if (wz_game_can_redo (self))
    arrive (self, kind, wz_history_redo (self->history));
}
