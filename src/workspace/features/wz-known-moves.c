/* Marks the moves that the record knows in the position shown, in whichever branch. */
#include "study/library/wz-next-moves.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_KNOWN_MOVES (wz_known_moves_get_type ())
G_DECLARE_FINAL_TYPE (WzKnownMoves, wz_known_moves, WZ, KNOWN_MOVES, GObject)

/* The board is drawn far more often than the game changes. */
struct _WzKnownMoves
{
  GObject parent_instance;

  GArray *moves; /* NULL until they are wanted */
  WzNode node;
  guint32 state;
};

G_DEFINE_FINAL_TYPE (WzKnownMoves, wz_known_moves, G_TYPE_OBJECT)

static void
forget (WzKnownMoves *self)
{
  g_clear_pointer (&self->moves, g_array_unref);
}

static const GArray *
get_moves (WzKnownMoves *self, WzGame *game)
{
  if (self->node != wz_game_get_current (game) || self->state != wz_game_get_state (game))
    forget (self);
  self->node = wz_game_get_current (game);
  self->state = wz_game_get_state (game);
  if (self->moves == NULL)
    self->moves = wz_next_moves_list (wz_game_get_record (game), wz_game_get_position (game),
                                      &(WzLibraryPlace){ .node = self->node });
  return self->moves;
}

/* The label that a move has in its own branch; empty if none. */
static const char *
find_label (const WzRecord *record, WzNode node)
{
  const WzPoint point = wz_record_point (record, node);
  WzPropertyIter iter;

  for (wz_property_iter_init (&iter, record, wz_record_parent (record, node));
       wz_property_iter_next (&iter);)
    if (g_str_equal (iter.id, "LB") &&
        wz_sgf_point_parse (iter.value, wz_record_get_size (record)) == point &&
        iter.value[2] == ':')
      return iter.value + 3;
  return "";
}

static void
add_once (WzScene *scene,
          gboolean *marked,
          WzMarkKind kind,
          WzPoint point,
          WzStone stone,
          const char *text)
{
  if (point < 0 || marked[point])
    return;
  marked[point] = TRUE;
  wz_scene_add (scene, kind, point, stone, text);
}

static void
overlay (WzWorkspace *workspace, WzScene *scene)
{
  WzGame *game = wz_workspace_get_game (workspace);
  const WzRecord *record = wz_game_get_record (game);
  const WzPosition *position = wz_game_get_position (game);
  gboolean marked[WZ_N_POINTS] = { FALSE };
  const GArray *moves;

  if (!g_settings_get_boolean (wz_settings_get ("editor"), "show-next"))
    return;
  /* Libraries label their next moves by the dozen, and the label is then mark enough. */
  for (guint i = 0; i < scene->marks->len; i++)
    {
      const WzMark *mark = &g_array_index (scene->marks, WzMark, i);

      marked[mark->point] |=
          mark->kind == WZ_MARK_LABEL && wz_board_is_free (&position->board, mark->point);
    }
  for (WzNode child = wz_record_first_child (record, wz_game_get_current (game));
       child != WZ_NO_NODE; child = wz_record_next_sibling (record, child))
    {
      const WzPoint point = wz_record_point (record, child);

      if (wz_board_get (&position->board, point) != WZ_EMPTY)
        add_once (scene, marked, WZ_MARK_WARNING, point, WZ_EMPTY, NULL);
      else
        add_once (scene, marked, WZ_MARK_NEXT, point, wz_record_stone (record, child), NULL);
    }
  if (!wz_record_has_branches (record))
    return;
  moves = get_moves (wz_workspace_get_state (workspace, WZ_TYPE_KNOWN_MOVES), game);
  for (guint i = 0; i < moves->len; i++)
    {
      const WzKnownMove *move = &g_array_index (moves, WzKnownMove, i);
      const char *label = find_label (record, move->node);

      if (*label != '\0')
        add_once (scene, marked, WZ_MARK_LABEL, move->point, WZ_EMPTY, label);
      else
        add_once (scene, marked, WZ_MARK_NEXT, move->point, position->to_move, NULL);
    }
}

static void
wz_known_moves_finalize (GObject *object)
{
  forget (WZ_KNOWN_MOVES (object));
  G_OBJECT_CLASS (wz_known_moves_parent_class)->finalize (object);
}

static void
wz_known_moves_class_init (WzKnownMovesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_known_moves_finalize;
}

static void
wz_known_moves_init (WzKnownMoves *self)
{
}

static gpointer
attach (WzWorkspace *workspace)
{
  WzKnownMoves *self = g_object_new (WZ_TYPE_KNOWN_MOVES, NULL);

  g_signal_connect_object (wz_workspace_get_game (workspace), "loaded", G_CALLBACK (forget), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const WzWorkspaceFeature wz_known_moves_feature = { .attach = attach, .overlay = overlay };
