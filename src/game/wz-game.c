/* The game as an object: its record, the node shown, and what it tells its listeners. */
#include "game/wz-game-private.h"
#include "record/wz-record-dump.h"

/* The history never gives a state this number. */
#define NO_STATE 0

enum
{
  LOADED,
  EDITED,
  CHANGED,
  N_SIGNALS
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

void
wz_game_announce (WzGame *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
  notify_changes (self);
}

void
wz_game_show_node (WzGame *self, WzNode node)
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

void
wz_game_announce_edit (WzGame *self, WzEditKind kind, WzNode shown)
{
  const WzNode return_to = self->return_to;

  self->return_to = WZ_NO_NODE;
  wz_game_show_node (self, shown);
  g_signal_emit (self, signals[EDITED], 0, kind);
  if (return_to != WZ_NO_NODE && wz_record_is_attached (self->record, return_to))
    wz_game_show_node (self, return_to);
  wz_game_announce (self);
}

WzOutcome
wz_game_note_main_line (WzGame *self)
{
  WzPosition position;

  self->main_end = wz_record_line_end (self->record, WZ_ROOT);
  wz_record_position (self->record, self->main_end, &position);
  self->main_swapped = position.swapped;
  self->main_outcome = position.outcome;
  return position.outcome;
}

WzOutcome
wz_game_get_main_outcome (WzGame *self)
{
  return self->main_outcome;
}

static void
adopt (WzGame *self, WzRecord *record, WzHistory *history, WzNode current, guint32 saved_state)
{
  g_clear_pointer (&self->history, wz_history_free);
  wz_record_free (self->record);
  self->record = record;
  self->history = history;
  self->saved_state = saved_state;
  self->only_played = !wz_game_is_modified (self) && !wz_history_can_undo (history) &&
                      !wz_history_can_redo (history);
  wz_record_set_current (record, WZ_NO_NODE);
  g_array_set_size (self->line, 0);
  wz_game_note_main_line (self);
  wz_game_show_node (self, current);
  self->loading++;
  g_signal_emit (self, signals[LOADED], 0);
  self->loading--;
  wz_game_announce (self);
}

gboolean
wz_game_is_loading (WzGame *self)
{
  return self->loading > 0;
}

void
wz_game_load (WzGame *self, WzRecord *record, gboolean unsaved)
{
  WzHistory *history = wz_history_new (record);

  adopt (self, record, history, wz_record_get_current (record),
         unsaved ? NO_STATE : wz_history_get_state (history));
}

void
wz_game_stamp (WzGame *self, const char *id, const char *value)
{
  wz_record_set (self->record, WZ_ROOT, id, value);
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

gboolean
wz_game_is_at_end (WzGame *self)
{
  return self->depth + 1 == self->line->len;
}

guint
wz_game_get_depth (WzGame *self)
{
  return self->depth;
}

WzStone
wz_game_get_main_side (WzGame *self, WzStone stone)
{
  return self->position.swapped == self->main_swapped ? stone : wz_stone_other (stone);
}

const char *
wz_game_get_side_value (WzGame *self, WzStone stone, const char *black_id, const char *white_id)
{
  return wz_record_get (self->record, WZ_ROOT,
                        wz_game_get_main_side (self, stone) == WZ_BLACK ? black_id : white_id);
}

void
wz_game_go_to (WzGame *self, WzNode node)
{
  g_return_if_fail (wz_record_is_attached (self->record, node));

  if (node == self->current)
    return;
  wz_game_show_node (self, node);
  if (self->edit_nesting == 0)
    wz_game_announce (self);
}

void
wz_game_step (WzGame *self, int steps)
{
  const gint64 depth = CLAMP ((gint64) self->depth + steps, 0, (gint64) self->line->len - 1);

  wz_game_go_to (self, g_array_index (self->line, WzNode, depth));
}

gboolean
wz_game_is_only_played (WzGame *self)
{
  return self->only_played;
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

void
wz_game_mark_unsaved (WzGame *self)
{
  self->only_played = FALSE;
  wz_game_mark_saved (self, NO_STATE);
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
wz_game_restore (WzGame *self, WzRecord *checkpoint, GVariant *state)
{
  g_autoptr (WzRecord) record = checkpoint;
  g_autoptr (WzHistory) history = NULL;
  g_autoptr (GVariant) dump = NULL;
  guint32 saved_state;
  WzNode current;

  if (!g_variant_is_of_type (state, G_VARIANT_TYPE ("(uuv)")))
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
  self->return_to = WZ_NO_NODE;
  self->line = g_array_new (FALSE, FALSE, sizeof (WzNode));
  wz_game_load (self, wz_record_new (WZ_DEFAULT_SIZE), FALSE);
}

WzGame *
wz_game_new (void)
{
  return g_object_new (WZ_TYPE_GAME, NULL);
}
