#include "game/wz-game.h"
#include "record/wz-record-dump.h"

enum
{
  PROP_CAN_UNDO = 1,
  PROP_CAN_REDO,
  PROP_MODIFIED,
  PROP_TO_MOVE,
  PROP_RESULT,
  N_PROPS
};
enum
{
  LOADED,
  EDITED,
  CHANGED,
  N_SIGNALS
};

struct _WzGame
{
  GObject parent_instance;

  WzRecord *record;
  WzHistory *history;
  guint32 saved_state;

  WzNode current;
  WzPosition position;
  GArray *line;
  guint depth;

  WzNode main_end;
  gboolean main_swapped;

  guint edit_nesting;
  WzEditKind edit_kind;
  WzNode edit_from;

  int notified[N_PROPS];
};

static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (WzGame, wz_game, G_TYPE_OBJECT)

static int
property_value (WzGame *self, guint id)
{
  switch (id)
    {
    case PROP_CAN_UNDO:
      return wz_game_can_undo (self);
    case PROP_CAN_REDO:
      return wz_game_can_redo (self);
    case PROP_MODIFIED:
      return wz_game_is_modified (self);
    case PROP_TO_MOVE:
      return (int) self->position.to_move;
    default:
      return (int) self->position.outcome.result;
    }
}

static void
notify_changes (WzGame *self)
{
  for (guint id = 1; id < N_PROPS; id++)
    if (self->notified[id] != property_value (self, id))
      {
        self->notified[id] = property_value (self, id);
        g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
      }
}

static void
announce (WzGame *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
  notify_changes (self);
}

static void
show_node (WzGame *self, WzNode node)
{
  g_autoptr (GArray) path = wz_record_path (self->record, node);
  WzNode tip = node;

  self->current = node;
  self->depth = path->len - 1;
  if (self->depth < self->line->len && g_array_index (self->line, WzNode, self->depth) == node)
    {
      const WzNode old_tip = g_array_index (self->line, WzNode, self->line->len - 1);

      if (wz_record_is_attached (self->record, old_tip))
        tip = old_tip;
    }
  g_array_unref (self->line);
  self->line = wz_record_path (self->record, wz_record_line_end (self->record, tip));
  wz_record_position (self->record, node, &self->position);
}

static WzOutcome
note_main_line (WzGame *self)
{
  WzPosition position;

  self->main_end = wz_record_line_end (self->record, WZ_ROOT);
  wz_record_position (self->record, self->main_end, &position);
  self->main_swapped = position.swapped;
  return position.outcome;
}

static void
adopt (WzGame *self, WzRecord *record, WzHistory *history, WzNode current, guint32 saved_state)
{
  g_clear_pointer (&self->history, wz_history_free);
  wz_record_free (self->record);
  self->record = record;
  self->history = history;
  self->saved_state = saved_state;
  wz_record_set_current (record, WZ_NO_NODE);
  g_array_set_size (self->line, 0);
  note_main_line (self);
  show_node (self, current);
  g_signal_emit (self, signals[LOADED], 0);
  announce (self);
}

void
wz_game_load (WzGame *self, WzRecord *record, gboolean unsaved)
{
  WzHistory *history = wz_history_new (record);

  adopt (self, record, history, wz_record_get_current (record),
         unsaved ? 0 : wz_history_get_state (history));
}

const WzRecord *
wz_game_get_record (WzGame *self)
{
  return self->record;
}

WzNode
wz_game_get_current (WzGame *self)
{
  return self->current;
}

const WzPosition *
wz_game_get_position (WzGame *self)
{
  return &self->position;
}

const GArray *
wz_game_get_line (WzGame *self)
{
  return self->line;
}

guint
wz_game_get_depth (WzGame *self)
{
  return self->depth;
}

const char *
wz_game_get_side_value (WzGame *self, WzStone stone, const char *black_id, const char *white_id)
{
  const gboolean as_on_main_line = self->position.swapped == self->main_swapped;

  return wz_record_get (self->record, WZ_ROOT,
                        (stone == WZ_BLACK) == as_on_main_line ? black_id : white_id);
}

void
wz_game_go_to (WzGame *self, WzNode node)
{
  g_return_if_fail (wz_record_is_attached (self->record, node));

  if (node == self->current)
    return;
  show_node (self, node);
  if (self->edit_nesting == 0)
    announce (self);
}

void
wz_game_step (WzGame *self, int steps)
{
  const gint64 depth = CLAMP ((gint64) self->depth + steps, 0, (gint64) self->line->len - 1);

  wz_game_go_to (self, g_array_index (self->line, WzNode, depth));
}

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
 */
static void
update_root (WzGame *self)
{
  const WzNode old_end = self->main_end;
  const gboolean was_swapped = self->main_swapped;
  g_autofree char *old_result = g_strdup (wz_record_get (self->record, WZ_ROOT, "RE"));

  if (wz_record_line_end (self->record, WZ_ROOT) == old_end)
    return;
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
  wz_history_set (self->history, WZ_ROOT, "RE", wz_outcome_format (note_main_line (self)));
  if (self->main_swapped != was_swapped)
    exchange_sides (self);
}

static void
finish_edit (WzGame *self, WzEditKind kind, WzNode shown)
{
  note_main_line (self);
  show_node (self, shown);
  g_signal_emit (self, signals[EDITED], 0, kind);
  announce (self);
}

void
wz_game_begin_edit (WzGame *self)
{
  if (self->edit_nesting++ > 0)
    return;
  self->edit_kind = WZ_EDIT_OTHER;
  self->edit_from = self->current;
}

void
wz_game_end_edit (WzGame *self)
{
  g_return_if_fail (self->edit_nesting > 0);

  if (--self->edit_nesting > 0)
    return;
  if (wz_history_has_pending (self->history) || self->edit_kind == WZ_EDIT_PLAY)
    {
      update_root (self);
      wz_history_commit (self->history, self->edit_kind, self->edit_from, self->current);
      finish_edit (self, self->edit_kind, self->current);
    }
  else if (self->current != self->edit_from)
    announce (self);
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
wz_game_can_undo (WzGame *self)
{
  return wz_history_can_undo (self->history) || self->current != WZ_ROOT;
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

static WzNode
take_back (WzGame *self)
{
  WzNode node = self->current;

  if (wz_record_first_child (self->record, node) == WZ_NO_NODE)
    {
      while (is_filler (self->record, node))
        node = wz_record_parent (self->record, node);
      wz_history_detach (self->history, node);
      update_root (self);
    }
  wz_history_commit_take_back (self->history, self->current, wz_record_parent (self->record, node));
  return wz_record_parent (self->record, node);
}

void
wz_game_undo (WzGame *self)
{
  const WzEditKind kind = wz_game_undo_kind (self);

  g_return_if_fail (self->edit_nesting == 0);

  if (wz_game_can_undo (self))
    finish_edit (self, kind,
                 wz_history_can_undo (self->history) ? wz_history_undo (self->history)
                                                     : take_back (self));
}

void
wz_game_redo (WzGame *self)
{
  const WzEditKind kind = wz_game_redo_kind (self);

  g_return_if_fail (self->edit_nesting == 0);

  if (wz_game_can_redo (self))
    finish_edit (self, kind, wz_history_redo (self->history));
}

gboolean
wz_game_is_modified (WzGame *self)
{
  return wz_history_get_state (self->history) != self->saved_state;
}

guint32
wz_game_get_state (WzGame *self)
{
  return wz_history_get_state (self->history);
}

void
wz_game_mark_saved (WzGame *self, guint32 state)
{
  self->saved_state = state;
  notify_changes (self);
}

GVariant *
wz_game_checkpoint (WzGame *self)
{
  wz_history_checkpoint (self->history);
  return wz_record_dump (self->record);
}

GVariant *
wz_game_dump_state (WzGame *self)
{
  return g_variant_new ("(uuv)", self->current, self->saved_state, wz_history_dump (self->history));
}

gboolean
wz_game_restore (WzGame *self, GVariant *checkpoint, GVariant *state)
{
  g_autoptr (WzRecord) record = wz_record_undump (checkpoint);
  g_autoptr (WzHistory) history = NULL;
  g_autoptr (GVariant) dump = NULL;
  guint32 saved_state;
  WzNode current;

  if (record == NULL || !g_variant_is_of_type (state, G_VARIANT_TYPE ("(uuv)")))
    return FALSE;
  g_variant_get (state, "(uuv)", &current, &saved_state, &dump);
  history = wz_history_restore (record, dump);
  if (history == NULL || !wz_record_is_attached (record, current))
    return FALSE;
  adopt (self, g_steal_pointer (&record), g_steal_pointer (&history), current, saved_state);
  return TRUE;
}

static void
wz_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (G_VALUE_HOLDS_BOOLEAN (value))
    g_value_set_boolean (value, property_value (WZ_GAME (object), id));
  else
    g_value_set_int (value, property_value (WZ_GAME (object), id));
}

static void
wz_game_finalize (GObject *object)
{
  WzGame *self = WZ_GAME (object);

  wz_history_free (self->history);
  wz_record_free (self->record);
  g_array_unref (self->line);
  G_OBJECT_CLASS (wz_game_parent_class)->finalize (object);
}

static void
wz_game_class_init (WzGameClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = wz_game_get_property;
  object_class->finalize = wz_game_finalize;

  properties[PROP_CAN_UNDO] = g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, flags);
  properties[PROP_CAN_REDO] = g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, flags);
  properties[PROP_MODIFIED] = g_param_spec_boolean ("modified", NULL, NULL, FALSE, flags);
  properties[PROP_TO_MOVE] =
      g_param_spec_int ("to-move", NULL, NULL, WZ_BLACK, WZ_WHITE, WZ_BLACK, flags);
  properties[PROP_RESULT] = g_param_spec_int ("result", NULL, NULL, WZ_RESULT_NONE, WZ_RESULT_DRAW,
                                              WZ_RESULT_NONE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[LOADED] =
      g_signal_new ("loaded", WZ_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[EDITED] = g_signal_new ("edited", WZ_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_INT);
  signals[CHANGED] = g_signal_new ("changed", WZ_TYPE_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

static void
wz_game_init (WzGame *self)
{
  self->line = g_array_new (FALSE, FALSE, sizeof (WzNode));
  wz_game_load (self, wz_record_new (WZ_DEFAULT_SIZE), FALSE);
}

WzGame *
wz_game_new (void)
{
  return g_object_new (WZ_TYPE_GAME, NULL);
}
