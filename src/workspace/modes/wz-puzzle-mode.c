/* Puzzles and lessons. The board shows the trainer's attempt, and the game waits as it is. */
#include "workspace/features/wz-training.h"
#include "workspace/wz-feature.h"

#define WZ_TYPE_PUZZLE_MODE (wz_puzzle_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzPuzzleMode, wz_puzzle_mode, WZ, PUZZLE_MODE, WzMode)

struct _WzPuzzleMode
{
  WzMode parent_instance;

  WzTrainer *trainer;
  WzPosition empty; /* for a set without puzzles */
  int n_moves;      /* on the board when the trainer last changed */
};

G_DEFINE_FINAL_TYPE (WzPuzzleMode, wz_puzzle_mode, WZ_TYPE_MODE)

static WzTrainer *
trainer_of (WzWorkspace *workspace)
{
  return wz_training_get_trainer (wz_training_of (workspace));
}

static WzAttempt *
attempt_of (WzMode *mode)
{
  return wz_trainer_get_attempt (WZ_PUZZLE_MODE (mode)->trainer);
}

static gboolean
is_in (WzMode *mode, WzAttemptState state)
{
  return attempt_of (mode) != NULL && wz_attempt_get_state (attempt_of (mode)) == state;
}

static const WzPosition *
get_position (WzMode *mode)
{
  return attempt_of (mode) != NULL ? wz_attempt_get_position (attempt_of (mode))
                                   : &WZ_PUZZLE_MODE (mode)->empty;
}

static gboolean
can_hint (WzMode *mode)
{
  return (is_in (mode, WZ_ATTEMPT_PLAYING) || is_in (mode, WZ_ATTEMPT_WRONG)) &&
         wz_attempt_get_hint (attempt_of (mode))->step != WZ_HINT_MOVE;
}

static void
hint (WzMode *mode)
{
  wz_attempt_more_hint (attempt_of (mode));
}

static gboolean
can_undo (WzMode *mode, int step)
{
  return step < 0 && attempt_of (mode) != NULL &&
         (!is_in (mode, WZ_ATTEMPT_PLAYING) || get_position (mode)->n_moves > 0);
}

/* Takes a try back; where there is none, starts the puzzle again. */
static void
undo (WzMode *mode, int step)
{
  WzTrainer *trainer = WZ_PUZZLE_MODE (mode)->trainer;

  if (is_in (mode, WZ_ATTEMPT_WRONG) || is_in (mode, WZ_ATTEMPT_CHECKING))
    wz_attempt_take_back (attempt_of (mode));
  else
    wz_trainer_choose (trainer, wz_trainer_get_item_index (trainer));
}

static char *
describe (WzPuzzleMode *self)
{
  WzAttempt *attempt = wz_trainer_get_attempt (self->trainer);
  const guint n_items = g_list_model_get_n_items (wz_trainer_get_items (self->trainer));

  if (attempt == NULL)
    return g_strdup (_ ("There are no puzzles here yet."));
  if (!is_in (WZ_MODE (self), WZ_ATTEMPT_SOLVED) || n_items == 1 ||
      wz_trainer_count_done (self->trainer) < n_items)
    return wz_attempt_describe (attempt);
  return g_strdup (wz_puzzle_is_lesson (wz_attempt_get_puzzle (attempt))
                       ? _ ("Congratulations, you have finished all the lessons!")
                       : _ ("Congratulations, you have solved the whole set!"));
}

/* The three buttons stay in their places, whatever happens. */
static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  const gboolean lesson =
      attempt_of (mode) != NULL && wz_puzzle_is_lesson (wz_attempt_get_puzzle (attempt_of (mode)));
  const char *next = lesson ? _ ("_Next Lesson") : _ ("_Next Puzzle");

  prompt->text = describe (WZ_PUZZLE_MODE (mode));
  wz_prompt_add (prompt, _ ("H_int"), "hint");
  if (is_in (mode, WZ_ATTEMPT_WRONG))
    {
      prompt->tone = WZ_TONE_WARNING;
      wz_prompt_suggest (prompt, _ ("_Try Again"), "undo");
    }
  else
    wz_prompt_add (prompt, _ ("Start _Again"), "undo");
  if (is_in (mode, WZ_ATTEMPT_SOLVED))
    {
      prompt->tone = WZ_TONE_SUCCESS;
      wz_prompt_suggest (prompt, next, "next-puzzle");
    }
  else
    wz_prompt_add (prompt, next, "next-puzzle");
}

/* After a wrong try, a click on a stone takes the try back, and one on a free point replaces it. */
static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  const gboolean on_stone = !wz_board_is_free (&get_position (mode)->board, point);
  g_autoptr (GError) error = NULL;

  if (is_in (mode, WZ_ATTEMPT_WRONG))
    {
      wz_attempt_take_back (attempt_of (mode));
      if (on_stone)
        return;
    }
  if (is_in (mode, WZ_ATTEMPT_PLAYING) && !wz_attempt_play (attempt_of (mode), point, &error))
    wz_workspace_refuse (wz_mode_get_workspace (mode), error->message);
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  return is_in (mode, WZ_ATTEMPT_PLAYING) || is_in (mode, WZ_ATTEMPT_WRONG)
             ? wz_attempt_get_puzzle (attempt_of (mode))->to_move
             : WZ_EMPTY;
}

static void
draw_reasons (WzMode *mode, WzScene *scene)
{
  const int pointed = wz_training_get_pointed (wz_training_of (wz_mode_get_workspace (mode)));
  int n_reasons;
  const WzReason *reasons = wz_attempt_get_reasons (attempt_of (mode), &n_reasons);

  for (int i = 0; i < n_reasons; i++)
    {
      const gboolean by_itself =
          !wz_position_is_over (&scene->position) &&
          (!is_in (mode, WZ_ATTEMPT_PLAYING) || reasons[i].kind == WZ_REASON_CANNOT_BLOCK);

      if (pointed == WZ_NO_REMARK ? by_itself : i == pointed)
        wz_scene_add_reason (scene, &reasons[i], TRUE);
    }
}

static void
draw (WzMode *mode, WzScene *scene)
{
  WzAttempt *attempt = attempt_of (mode);
  const WzPuzzle *puzzle = attempt != NULL ? wz_attempt_get_puzzle (attempt) : NULL;
  const WzPuzzleHint *given;
  const WzPoint *picked;
  int n_picked;

  if (puzzle == NULL)
    return;
  /* The crosses on forbidden points would give these answers away. */
  if (puzzle->kind == WZ_PUZZLE_FIND_FOUL || puzzle->kind == WZ_PUZZLE_PICK)
    g_array_set_size (scene->marks, 0);
  if (puzzle->source != NULL && scene->position.n_moves == 0)
    wz_scene_add_markup (scene, puzzle->source, WZ_ROOT);
  picked = wz_attempt_get_picked (attempt, &n_picked);
  for (int i = 0; i < n_picked; i++)
    wz_scene_add (scene, WZ_MARK_BEST, picked[i], puzzle->to_move, "✓");
  for (int i = 0;
       puzzle->kind == WZ_PUZZLE_DEFEND && is_in (mode, WZ_ATTEMPT_SOLVED) && i < puzzle->n_answers;
       i++)
    if (wz_board_is_free (&scene->position.board, puzzle->answers[i]))
      wz_scene_add (scene, WZ_MARK_DEFENCE, puzzle->answers[i], puzzle->to_move, NULL);
  given = wz_attempt_get_hint (attempt);
  if (!is_in (mode, WZ_ATTEMPT_PLAYING) || given->step < WZ_HINT_STONES)
    {
      draw_reasons (mode, scene);
      return;
    }
  wz_scene_add_figure (scene, &given->figure);
  if (given->step == WZ_HINT_MOVE)
    wz_scene_add (scene, WZ_MARK_BEST, given->move, puzzle->to_move, NULL);
}

static void
on_trainer_changed (WzPuzzleMode *self)
{
  WzWorkspace *workspace = wz_mode_get_workspace (WZ_MODE (self));
  const int before = self->n_moves;

  self->n_moves = get_position (WZ_MODE (self))->n_moves;
  wz_workspace_show_message (workspace, NULL, FALSE);
  wz_workspace_update (workspace);
  if (self->n_moves > before)
    wz_workspace_land_stone (workspace, TRUE);
  wz_workspace_announce (workspace, wz_workspace_get_prompt (workspace)->text);
}

static void
enter (WzMode *mode)
{
  WzPuzzleMode *self = WZ_PUZZLE_MODE (mode);

  wz_training_resume (wz_training_of (wz_mode_get_workspace (mode)));
  g_signal_connect_object (self->trainer, "changed", G_CALLBACK (on_trainer_changed), self,
                           G_CONNECT_SWAPPED);
}

static void
leave (WzMode *mode)
{
  WzPuzzleMode *self = WZ_PUZZLE_MODE (mode);

  g_signal_handlers_disconnect_by_data (self->trainer, self);
  wz_trainer_close (self->trainer);
}

static void
wz_puzzle_mode_class_init (WzPuzzleModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  mode->holds_match = TRUE;
  mode->panel = "puzzles";
  mode->enter = enter;
  mode->leave = leave;
  mode->prompt = fill_prompt;
  mode->get_position = get_position;
  mode->draw = draw;
  mode->get_ghost = get_ghost;
  mode->choose = choose;
  mode->can_undo = can_undo;
  mode->undo = undo;
  mode->can_hint = can_hint;
  mode->hint = hint;
}

static void
wz_puzzle_mode_init (WzPuzzleMode *self)
{
  wz_position_init (&self->empty, WZ_DEFAULT_SIZE, WZ_RULE_FREESTYLE, WZ_OPENING_FREE);
}

/* A game with someone elsewhere cannot wait, and a set-up or the like must be finished first. */
static gboolean
can_begin (WzWorkspace *workspace)
{
  WzMatch *match = wz_workspace_get_match (workspace);
  WzMode *mode = wz_workspace_get_mode (workspace);

  return (wz_workspace_is_resting (workspace) || WZ_IS_PUZZLE_MODE (mode) ||
          WZ_MODE_GET_CLASS (mode)->is_help) &&
         (wz_match_can_edit (match) || !wz_match_is_going (match));
}

static void
begin (WzWorkspace *workspace, GVariant *value)
{
  WzPuzzleMode *self;

  if (WZ_IS_PUZZLE_MODE (wz_workspace_get_mode (workspace)))
    return;
  self = g_object_new (WZ_TYPE_PUZZLE_MODE, NULL);
  self->trainer = trainer_of (workspace);
  wz_workspace_enter_mode (workspace, WZ_MODE (self));
}

static void
open_set (WzWorkspace *workspace, GVariant *id)
{
  begin (workspace, NULL);
  wz_trainer_open (trainer_of (workspace), g_variant_get_string (id, NULL));
}

static void
open_own (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_run (workspace, "puzzle-set::own");
}

static void
next (WzWorkspace *workspace, GVariant *value)
{
  wz_trainer_next (trainer_of (workspace));
}

static void
end (WzWorkspace *workspace, GVariant *value)
{
  wz_workspace_leave_mode (workspace);
}

static void
import_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  GError *error = NULL;
  WzPuzzleImport *import = wz_puzzle_import_file (file, cancellable, &error);

  if (import != NULL)
    g_task_return_pointer (task, import, (GDestroyNotify) wz_puzzle_import_free);
  else
    g_task_return_error (task, error);
}

/* Leaving the mode cancels the task, so @data is touched only while it lives. */
static void
on_imported (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (WzPuzzleImport) import = g_task_propagate_pointer (G_TASK (result), &error);
  WzWorkspace *workspace;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  workspace = wz_mode_get_workspace (data);
  wz_workspace_show_message (workspace, NULL, FALSE);
  if (import == NULL)
    {
      wz_workspace_add_notice (workspace, wz_notice_new (error->message));
      return;
    }
  wz_trainer_add_collection (trainer_of (workspace), import);
  for (char **note = import->notes; *note != NULL; note++)
    wz_workspace_add_notice (workspace, wz_notice_new_about_game (*note));
}

static void
import (WzWorkspace *workspace, GFile *file)
{
  g_autoptr (GTask) task = NULL;
  WzMode *mode;

  begin (workspace, NULL);
  mode = wz_workspace_get_mode (workspace);
  task = g_task_new (NULL, wz_mode_renew_work (mode), on_imported, mode);
  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, import_in_thread);
  wz_workspace_say (workspace, _ ("Reading the problems…"));
}

static void
import_uri (WzWorkspace *workspace, GVariant *uri)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  import (workspace, file);
}

static gboolean
has_file (WzWorkspace *workspace)
{
  return can_begin (workspace) &&
         wz_document_get_file (wz_workspace_get_document (workspace)) != NULL;
}

static void
import_document (WzWorkspace *workspace, GVariant *value)
{
  import (workspace, wz_document_get_file (wz_workspace_get_document (workspace)));
}

static gboolean
shows_collection (WzWorkspace *workspace)
{
  WzPuzzleGroup *group = wz_trainer_get_group (trainer_of (workspace));

  return group != NULL && wz_puzzle_group_get_kind (group) == WZ_GROUP_COLLECTION;
}

static void
remove_collection (WzWorkspace *workspace, GVariant *value)
{
  wz_trainer_remove_collection (trainer_of (workspace));
  wz_workspace_report (
      workspace, _ ("The set was removed. Open its file again to get it back with your progress."),
      NULL);
}

static const WzCommand commands[] = {
  { "puzzles", 0, begin, can_begin,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>u", N_ ("Puzzles and Lessons"), NULL } },
  { "puzzle-set", 0, open_set, can_begin, .parameter = "s" },
  { "own-puzzles", 0, open_own, .can = can_begin },
  { "solve-file", 0, import_document, .can = has_file },
  { "solve-uri", 0, import_uri, can_begin, .parameter = "s" },
  { "open-puzzle-set", 0, .mode = wz_puzzle_mode_get_type },
  { "remove-puzzle-set", 0, remove_collection, shows_collection, .mode = wz_puzzle_mode_get_type },
  { "next-puzzle", 0, next, .mode = wz_puzzle_mode_get_type,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>Return", N_ ("Next puzzle"), NULL } },
  { "end-puzzles", 0, end, .mode = wz_puzzle_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_puzzle_feature = { .commands = commands };
