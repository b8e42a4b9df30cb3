#include "workspace/modes/wz-drill-mode.h"

#include "game/editing/wz-comment.h"
#include "game/wz-narrate.h"
#include "study/explorer/wz-node-item.h"
#include "workspace/features/wz-keeping.h"
#include "workspace/wz-feature.h"

#define REPLY_DELAY_MS 450
#define COMMENT_CHARACTERS 2000

struct _WzDrillMode
{
  WzMode parent_instance;

  WzLibraryStore *store;
  WzDrill *drill;
  WzNode start;
  WzStone colour;

  WzPoint wrong; /* the answer that is being corrected, if one was given */
  char *comment;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (WzDrillMode, wz_drill_mode, WZ_TYPE_MODE)

static gint64
now (void)
{
  return g_get_real_time () / G_USEC_PER_SEC;
}

const WzDrill *
wz_drill_mode_get_drill (WzDrillMode *self)
{
  return self->drill;
}

char *
wz_drill_mode_describe (WzDrillMode *self)
{
  g_autoptr (WzNodeItem) start =
      wz_node_item_new (wz_game_get_record (wz_mode_get_game (WZ_MODE (self))), self->start, "");
  const char *moves = wz_list_item_get_title (WZ_LIST_ITEM (start));

  if (self->start == WZ_ROOT)
    return g_strdup (self->colour == WZ_BLACK ? _ ("Black’s moves, from the start")
                                              : _ ("White’s moves, from the start"));
  /* Translators: %s is a list of moves */
  return g_strdup_printf (self->colour == WZ_BLACK ? _ ("Black’s moves after %s")
                                                   : _ ("White’s moves after %s"),
                          moves);
}

char *
wz_drill_mode_describe_score (WzDrillMode *self)
{
  const WzDrillScore score = wz_drill_get_score (self->drill);
  g_autofree char *lines =
      g_strdup_printf (ngettext ("%u line done", "%u lines done", score.n_lines), score.n_lines);
  g_autofree char *answers =
      g_strdup_printf (_ ("%u right, %u wrong"), score.n_right, score.n_wrong);
  g_autofree char *due = g_strdup_printf (
      ngettext ("%u position to repeat", "%u positions to repeat", score.n_due), score.n_due);

  return g_strjoin ("\n", lines, answers,
                    score.n_due == WZ_DRILL_MAX_DUE ? _ ("Many positions to repeat") : due, NULL);
}

const char *
wz_drill_mode_get_comment (WzDrillMode *self)
{
  return self->comment;
}

static void
note_comment (WzDrillMode *self)
{
  const char *text = wz_record_get (wz_game_get_record (wz_mode_get_game (WZ_MODE (self))),
                                    wz_drill_get_place (self->drill).node, "C");

  g_free (self->comment);
  self->comment = wz_comment_shorten (text != NULL ? text : "", COMMENT_CHARACTERS);
}

static void
reply (gpointer data)
{
  WzDrillMode *self = data;
  WzWorkspace *workspace = wz_mode_get_workspace (data);
  g_autofree char *move = NULL;

  self->timeout = 0;
  wz_drill_reply (self->drill, now ());
  move = wz_narrate_last_move (wz_drill_get_position (self->drill));
  wz_workspace_land_stone (workspace, TRUE);
  wz_workspace_update (workspace);
  wz_workspace_announce (workspace, move);
}

static void
go_on (WzDrillMode *self)
{
  g_autoptr (GError) error = wz_drill_take_error (self->drill);
  g_autofree char *text =
      error != NULL ? wz_narrate_join (_ ("The drill’s progress cannot be saved"), error->message)
                    : NULL;

  if (text != NULL)
    wz_workspace_refuse (wz_mode_get_workspace (WZ_MODE (self)), text);
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (wz_drill_get_state (self->drill) == WZ_DRILL_REPLYING)
    self->timeout = g_timeout_add_once (REPLY_DELAY_MS, reply, self);
}

static void
start_line (WzDrillMode *self)
{
  wz_drill_start_line (self->drill, now ());
  g_clear_pointer (&self->comment, g_free);
  go_on (self);
}

static gboolean
is_waiting (WzMode *mode)
{
  const WzDrillState state = wz_drill_get_state (WZ_DRILL_MODE (mode)->drill);

  return state == WZ_DRILL_ASKING || state == WZ_DRILL_CORRECTING;
}

static void
answer (WzDrillMode *self, WzPoint point)
{
  WzWorkspace *workspace = wz_mode_get_workspace (WZ_MODE (self));

  self->wrong = wz_drill_answer (self->drill, point, now ()) ? WZ_NO_POINT : point;
  if (self->wrong == WZ_NO_POINT)
    wz_workspace_land_stone (workspace, TRUE);
  note_comment (self);
  go_on (self);
  wz_workspace_update (workspace);
  wz_workspace_announce (workspace, wz_workspace_get_prompt (workspace)->text);
}

static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  WzDrillMode *self = WZ_DRILL_MODE (mode);

  if (!is_waiting (mode))
    return;
  if (!wz_board_is_free (&wz_drill_get_position (self->drill)->board, point))
    wz_workspace_refuse (wz_mode_get_workspace (mode), _ ("There is already a stone there"));
  else
    answer (self, point);
}

static gboolean
is_asking (WzMode *mode)
{
  return wz_drill_get_state (WZ_DRILL_MODE (mode)->drill) == WZ_DRILL_ASKING;
}

static void
show_answer (WzMode *mode)
{
  WzDrillMode *self = WZ_DRILL_MODE (mode);

  self->wrong = WZ_NO_POINT;
  wz_drill_give_up (self->drill, now ());
  note_comment (self);
  go_on (self);
}

static const WzPosition *
get_position (WzMode *mode)
{
  return wz_drill_get_position (WZ_DRILL_MODE (mode)->drill);
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  return is_waiting (mode) ? WZ_DRILL_MODE (mode)->colour : WZ_EMPTY;
}

static void
draw (WzMode *mode, WzScene *scene)
{
  const WzDrillMode *self = WZ_DRILL_MODE (mode);
  const GArray *moves = wz_drill_get_moves (self->drill);

  if (wz_drill_get_state (self->drill) != WZ_DRILL_CORRECTING)
    return;
  wz_scene_add (scene, WZ_MARK_GHOST, self->wrong, self->colour, "×");
  for (guint i = 0; i < moves->len; i++)
    wz_scene_add (scene, i == 0 ? WZ_MARK_BEST : WZ_MARK_NEXT,
                  g_array_index (moves, WzKnownMove, i).point, self->colour, NULL);
}

static gboolean
knows_pass (const WzDrillMode *self)
{
  const GArray *moves = wz_drill_get_moves (self->drill);

  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, WzKnownMove, i).point == WZ_PASS)
      return TRUE;
  return FALSE;
}

static char *
word_correction (const WzDrillMode *self)
{
  const GArray *moves = wz_drill_get_moves (self->drill);
  g_autoptr (GString) move = g_string_new (NULL);
  g_autofree char *refusal = self->wrong >= 0 ? g_strdup_printf (_ ("%s is not in the library"),
                                                                 wz_point_name (self->wrong))
                                              : NULL;
  g_autofree char *advice = NULL;

  wz_node_item_append_move (move, g_array_index (moves, WzKnownMove, 0).point);
  advice = g_strdup_printf (
      moves->len > 1 ? _ ("Play %s, or another marked move") : _ ("Play %s to go on"), move->str);
  return wz_narrate_join (refusal, advice);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  const WzDrillMode *self = WZ_DRILL_MODE (mode);
  const WzDrillState state = wz_drill_get_state (self->drill);
  const guint n_wrong = wz_drill_get_score (self->drill).n_wrong_in_line;

  if (state == WZ_DRILL_LINE_ENDED)
    {
      prompt->text =
          n_wrong == 0
              ? g_strdup (_ ("End of the line, with no mistake"))
              : g_strdup_printf (
                    ngettext ("End of the line, with %u mistake. It will come up again",
                              "End of the line, with %u mistakes. It will come up again", n_wrong),
                    n_wrong);
      prompt->tone = n_wrong == 0 ? WZ_TONE_SUCCESS : WZ_TONE_FINISHED;
      wz_prompt_suggest (prompt, _ ("_Next Line"), "drill-next");
    }
  else if (state == WZ_DRILL_CORRECTING)
    {
      prompt->text = word_correction (self);
      prompt->tone = WZ_TONE_WARNING;
    }
  else if (state == WZ_DRILL_ASKING)
    {
      prompt->text = g_strdup (self->colour == WZ_BLACK ? _ ("What does Black play here?")
                                                        : _ ("What does White play here?"));
      prompt->tone = WZ_TONE_ASKING;
      wz_prompt_add (prompt, _ ("Show the _Answer"), "hint");
    }
  else
    prompt->text = wz_narrate_turn (get_position (mode), NULL);
  if (is_waiting (mode) && knows_pass (self))
    wz_prompt_add (prompt, _ ("_Pass"), "drill-pass");
}

/* The drill reads the record, so any change to that ends it. */
static void
end (WzMode *mode)
{
  wz_workspace_leave_mode_here (wz_mode_get_workspace (mode));
}

static void
enter (WzMode *mode)
{
  g_signal_connect_object (wz_mode_get_game (mode), "edited", G_CALLBACK (end), mode,
                           G_CONNECT_SWAPPED);
  go_on (WZ_DRILL_MODE (mode));
}

static void
wz_drill_mode_dispose (GObject *object)
{
  g_clear_handle_id (&WZ_DRILL_MODE (object)->timeout, g_source_remove);
  G_OBJECT_CLASS (wz_drill_mode_parent_class)->dispose (object);
}

static void
wz_drill_mode_finalize (GObject *object)
{
  WzDrillMode *self = WZ_DRILL_MODE (object);

  g_clear_pointer (&self->drill, wz_drill_free);
  g_clear_pointer (&self->store, wz_library_store_free);
  g_free (self->comment);
  G_OBJECT_CLASS (wz_drill_mode_parent_class)->finalize (object);
}

static void
wz_drill_mode_class_init (WzDrillModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = wz_drill_mode_dispose;
  G_OBJECT_CLASS (klass)->finalize = wz_drill_mode_finalize;
  mode->is_help = TRUE;
  mode->holds_match = TRUE;
  mode->panel = "drill";
  mode->enter = enter;
  mode->prompt = fill_prompt;
  mode->get_position = get_position;
  mode->draw = draw;
  mode->get_ghost = get_ghost;
  mode->choose = choose;
  mode->can_hint = is_asking;
  mode->hint = show_answer;
}

static void
wz_drill_mode_init (WzDrillMode *self)
{
}

/* Without the user's own, the drill still works, and remembers until it is left. */
static WzLibraryStore *
open_store (WzWorkspace *workspace)
{
  g_autofree char *path = wz_library_store_default_path ();
  g_autoptr (GError) error = NULL;
  WzLibraryStore *store = wz_library_store_open (path, &error);
  g_autofree char *text =
      store != NULL ? wz_library_store_take_notice (store)
                    : wz_narrate_join (_ ("The drill’s progress cannot be saved"), error->message);

  if (text != NULL)
    wz_workspace_add_notice (workspace, wz_notice_new (text));
  return store != NULL ? store : wz_library_store_open (NULL, NULL);
}

/* Where the line shown has nothing left to ask, the drill starts from the root. */
static void
start (WzWorkspace *workspace, WzNode node, WzStone colour)
{
  g_autoptr (WzDrillMode) self = g_object_new (WZ_TYPE_DRILL_MODE, NULL);

  self->start = node;
  self->colour = colour;
  self->store = open_store (workspace);
  self->drill = wz_drill_new (
      wz_game_get_record (wz_workspace_get_game (workspace)), node, colour, self->store,
      wz_people_get_current_id (wz_workspace_get_people (workspace)), now ());
  if (wz_drill_get_state (self->drill) != WZ_DRILL_LINE_ENDED)
    wz_workspace_enter_mode (workspace, WZ_MODE (g_steal_pointer (&self)));
  else if (node != WZ_ROOT)
    start (workspace, WZ_ROOT, colour);
  else
    wz_workspace_refuse (workspace,
                         _ ("The record has no moves for that colour. Open a library to drill it"));
}

static gboolean
can_start (WzWorkspace *workspace)
{
  return (wz_workspace_is_resting (workspace) ||
          WZ_IS_DRILL_MODE (wz_workspace_get_mode (workspace))) &&
         wz_match_can_edit (wz_workspace_get_match (workspace));
}

static void
drill (WzWorkspace *workspace, GVariant *colour)
{
  if (wz_workspace_ask_help (workspace))
    start (workspace, wz_game_get_current (wz_workspace_get_game (workspace)),
           g_str_equal (g_variant_get_string (colour, NULL), "white") ? WZ_WHITE : WZ_BLACK);
}

static WzDrillMode *
mode_of (WzWorkspace *workspace)
{
  return WZ_DRILL_MODE (wz_workspace_get_mode (workspace));
}

static gboolean
starts_midway (WzWorkspace *workspace)
{
  return mode_of (workspace)->start != WZ_ROOT;
}

static void
drill_all (WzWorkspace *workspace, GVariant *value)
{
  start (workspace, WZ_ROOT, mode_of (workspace)->colour);
}

static void
next_line (WzWorkspace *workspace, GVariant *value)
{
  start_line (mode_of (workspace));
}

static gboolean
can_pass (WzWorkspace *workspace)
{
  return is_waiting (wz_workspace_get_mode (workspace));
}

static void
pass (WzWorkspace *workspace, GVariant *value)
{
  answer (mode_of (workspace), WZ_PASS);
}

static void
look_up (WzWorkspace *workspace, GVariant *value)
{
  const WzNode node = wz_drill_get_place (mode_of (workspace)->drill).node;

  wz_workspace_leave_mode_here (workspace);
  wz_game_go_to (wz_workspace_get_game (workspace), node);
}

static void
stop (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_leave_mode (workspace);
}

static const WzCommand commands[] = {
  { "drill", 0, drill, can_start, .parameter = "s" },
  { "drill-all", 0, drill_all, starts_midway, .mode = wz_drill_mode_get_type },
  { "drill-next", 0, next_line, .mode = wz_drill_mode_get_type },
  { "drill-pass", 0, pass, can_pass, .mode = wz_drill_mode_get_type },
  { "drill-look-up", 0, look_up, .mode = wz_drill_mode_get_type },
  { "drill-stop", 0, stop, .mode = wz_drill_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_drill_feature = { .commands = commands };
