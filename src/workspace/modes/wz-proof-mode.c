#include "workspace/modes/wz-proof-mode.h"

#include "base/wz-save.h"
#include "record/formats/wz-formats.h"
#include "study/analysis/wz-branch.h"
#include "study/analysis/wz-proof-branches.h"
#include "study/review/wz-reason.h"
#include "workspace/modes/wz-inquiry-mode.h"
#include "workspace/wz-analysis-marks.h"
#include "workspace/wz-feature.h"

#define FIRST_LOOK_MS 4000

#define WZ_TYPE_PROOF_MODE (wz_proof_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzProofMode, wz_proof_mode, WZ, PROOF_MODE, WzInquiryMode)

typedef enum
{
  LOOKING,
  NOT_FOUND, /* in the first look */
  LOOKING_ON,
  SHOWING,
  ANSWERING, /* a defence that was tried */
  BUILDING_TREE,
} Stage;

struct _WzProofMode
{
  WzInquiryMode parent_instance;

  Stage stage;
  WzMeans means;
  GFile *tree_file; /* where the tree is to go; NULL for the game */

  /* The proof from the start, then the one after each defence that was tried. */
  GArray *proofs;

  /* On the board: the first move of each proof, and the defences between them. */
  GArray *played;
  WzPosition position;
};

G_DEFINE_FINAL_TYPE (WzProofMode, wz_proof_mode, WZ_TYPE_INQUIRY_MODE)

static WzProofMode *
proof_of (WzWorkspace *workspace)
{
  return WZ_PROOF_MODE (wz_workspace_get_mode (workspace));
}

static const WzProof *
last_proof (const WzProofMode *self)
{
  return &g_array_index (self->proofs, WzProof, self->proofs->len - 1);
}

static void
replay (WzProofMode *self)
{
  self->position = *wz_inquiry_mode_get_start (self);
  for (guint i = 0; i < self->played->len; i++)
    wz_position_replay (&self->position, self->position.to_move,
                        g_array_index (self->played, WzPoint, i));
  self->position.last_move = WZ_NO_POINT;
}

static const WzPosition *
get_position (WzMode *mode)
{
  const WzProofMode *self = WZ_PROOF_MODE (mode);

  return self->played->len > 0 ? &self->position : wz_inquiry_mode_get_start (mode);
}

static void
look (WzProofMode *self, Stage stage, int max_plies)
{
  const gboolean for_tree = stage == BUILDING_TREE;

  self->stage = stage;
  wz_inquiry_mode_ask (self,
                       &(WzInquiry){ .kind = for_tree ? WZ_INQUIRY_TREE : WZ_INQUIRY_WIN,
                                     .position = for_tree ? *wz_inquiry_mode_get_start (self)
                                                          : *get_position (WZ_MODE (self)),
                                     .time_ms = stage == LOOKING ? FIRST_LOOK_MS : WZ_NO_TIME_LIMIT,
                                     .means = self->means,
                                     .max_plies = max_plies });
}

static char *
describe_failure (WzProofMode *self)
{
  return g_strdup_printf (self->means == WZ_MEANS_FOURS ? _ ("No win by fours was found for %s.")
                                                        : _ ("No forced win was found for %s."),
                          wz_stone_label (wz_inquiry_mode_get_start (self)->to_move));
}

static void
add_tree (WzProofMode *self, const WzProofTree *tree)
{
  WzWorkspace *workspace = wz_mode_get_workspace (WZ_MODE (self));
  WzGame *game = wz_workspace_get_game (workspace);

  wz_workspace_leave_mode (workspace);
  if (!wz_match_can_edit (wz_workspace_get_match (workspace)))
    return;
  wz_proof_branches_add (game, wz_game_get_current (game), tree);
  wz_workspace_set_studying (workspace, TRUE);
  wz_workspace_report (workspace, _ ("The proof has been added with its defences"), NULL);
}

static void
save_tree (WzProofMode *self, const WzProofTree *tree)
{
  WzWorkspace *workspace = wz_mode_get_workspace (WZ_MODE (self));
  WzGame *game = wz_workspace_get_game (workspace);
  g_autofree char *name = g_file_get_basename (self->tree_file);
  const WzFormat *named = wz_format_for_name (name);
  g_autoptr (WzRecord) record =
      wz_proof_branches_new_record (wz_game_get_record (game), wz_game_get_current (game), tree);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes =
      wz_format_write (named == wz_format_by_id ("lib") ? named : wz_format_by_id ("sgf"),
                       (const WzRecord *const[]){ record }, 1, &error);

  if (bytes != NULL && wz_save_bytes (self->tree_file, bytes, &error))
    wz_workspace_report (workspace, _ ("The proof has been saved with its defences"), NULL);
  else
    wz_workspace_add_notice (workspace, wz_notice_new (error->message));
}

static void
answered (WzInquiryMode *mode, WzInquiry *answer)
{
  WzProofMode *self = WZ_PROOF_MODE (mode);
  WzWorkspace *workspace = wz_mode_get_workspace (WZ_MODE (mode));
  g_autofree char *failure = describe_failure (self);
  const Stage stage = self->stage;

  self->stage = answer->win.n_line > 0 ? SHOWING : NOT_FOUND;
  if (answer->tree != NULL)
    (self->tree_file != NULL ? save_tree : add_tree) (self, answer->tree);
  else if (answer->win.n_line > 0)
    {
      g_array_append_val (self->proofs, answer->win);
      g_array_append_val (self->played, answer->win.line[0]);
      replay (self);
    }
  else if (stage != LOOKING || answer->win.exhausted)
    {
      wz_workspace_leave_mode (workspace);
      wz_workspace_say (workspace, failure);
    }
}

static char *
describe_proof (WzProofMode *self)
{
  const WzReason win = wz_reason_for_win (
      WZ_REASON_HAS_WIN, wz_inquiry_mode_get_start (self)->to_move, last_proof (self));
  g_autofree char *first = wz_reason_to_text (&win, WZ_EMPTY);
  g_autofree char *second = NULL;
  WzReason trap;

  if (wz_position_is_over (&self->position))
    return g_steal_pointer (&first);
  second = wz_reason_for_trap (&self->position, NULL, 0, &trap)
               ? wz_reason_to_text (&trap, WZ_EMPTY)
               : g_strdup_printf (_ ("Try any defence for %s."),
                                  wz_stone_label (self->position.to_move));
  return wz_sentences_join (first, second);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  static const char *const waiting[] = {
    [LOOKING] = N_ ("Looking for a forced win…"),
    [LOOKING_ON] = N_ ("Looking for a forced win until you stop it…"),
    [ANSWERING] = N_ ("Thinking…"),
    [BUILDING_TREE] = N_ ("Working out every defence…"),
  };
  WzProofMode *self = WZ_PROOF_MODE (mode);

  prompt->tone = WZ_TONE_ASKING;
  if (self->stage == SHOWING)
    {
      prompt->text = describe_proof (self);
      wz_prompt_add (prompt, _ ("Add as _Branch"), "add-proof-line");
      wz_prompt_add (prompt, _ ("Add _Tree"), "add-proof-tree");
      wz_prompt_add (prompt, _ ("Save _Tree…"), "save-proof-tree");
    }
  else if (self->stage == NOT_FOUND)
    {
      prompt->text = describe_failure (self);
      wz_prompt_add (prompt, _ ("_Keep Looking"), "keep-looking");
    }
  else
    prompt->text = g_strdup (_ (waiting[self->stage]));
  wz_prompt_add (prompt,
                 self->stage == SHOWING || self->stage == NOT_FOUND ? _ ("_Done") : _ ("Sto_p"),
                 "inquiry-done");
}

static void
draw (WzMode *mode, WzScene *scene)
{
  const WzProofMode *self = WZ_PROOF_MODE (mode);
  const int n_played = (int) self->played->len;
  WzReason trap;

  for (int i = 0; i < n_played; i++)
    {
      g_autofree char *number = g_strdup_printf ("%d", i + 1);

      scene->numbers = FALSE;
      wz_scene_add (scene, WZ_MARK_LABEL, g_array_index (self->played, WzPoint, i), WZ_EMPTY,
                    number);
    }
  if (n_played % 2 == 0)
    return;
  wz_scene_add_numbered_line (scene, last_proof (self)->line + 1, last_proof (self)->n_line - 1,
                              n_played + 1);
  if (wz_reason_for_trap (&self->position, NULL, 0, &trap))
    for (int i = 0; i < trap.figure.n_stones; i++)
      wz_scene_add (scene, WZ_MARK_HIGHLIGHT, trap.figure.stones[i], WZ_EMPTY, NULL);
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  const WzProofMode *self = WZ_PROOF_MODE (mode);

  return self->stage == SHOWING && wz_position_check (&self->position, wz_action_move (point), NULL)
             ? self->position.to_move
             : WZ_EMPTY;
}

static void
try_defence (WzMode *mode, WzPoint point, gboolean scripted)
{
  WzProofMode *self = WZ_PROOF_MODE (mode);
  g_autoptr (GError) error = NULL;

  if (self->stage != SHOWING)
    return;
  if (!wz_position_check (&self->position, wz_action_move (point), &error))
    {
      wz_workspace_refuse (wz_mode_get_workspace (mode), error->message);
      return;
    }
  g_array_append_val (self->played, point);
  replay (self);
  look (self, ANSWERING, last_proof (self)->plies - 2);
  wz_workspace_land_stone (wz_mode_get_workspace (mode), TRUE);
}

static gboolean
can_take_back (WzMode *mode, int step)
{
  return step < 0 && WZ_PROOF_MODE (mode)->played->len > 1;
}

static void
take_back (WzMode *mode, int step)
{
  WzProofMode *self = WZ_PROOF_MODE (mode);
  const guint n_proofs = self->played->len / 2;

  wz_mode_renew_work (mode);
  g_array_set_size (self->proofs, n_proofs);
  g_array_set_size (self->played, 2 * n_proofs - 1);
  self->stage = SHOWING;
  replay (self);
}

static void
wz_proof_mode_finalize (GObject *object)
{
  WzProofMode *self = WZ_PROOF_MODE (object);

  g_array_unref (self->proofs);
  g_array_unref (self->played);
  g_clear_object (&self->tree_file);
  G_OBJECT_CLASS (wz_proof_mode_parent_class)->finalize (object);
}

static void
wz_proof_mode_class_init (WzProofModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = wz_proof_mode_finalize;
  WZ_INQUIRY_MODE_CLASS (klass)->answered = answered;
  mode->prompt = fill_prompt;
  mode->get_position = get_position;
  mode->draw = draw;
  mode->get_ghost = get_ghost;
  mode->choose = try_defence;
  mode->can_undo = can_take_back;
  mode->undo = take_back;
}

static void
wz_proof_mode_init (WzProofMode *self)
{
  self->proofs = g_array_new (FALSE, FALSE, sizeof (WzProof));
  self->played = g_array_new (FALSE, FALSE, sizeof (WzPoint));
}

static void
begin (WzWorkspace *workspace, WzMeans means)
{
  WzProofMode *self = wz_inquiry_mode_begin (workspace, WZ_TYPE_PROOF_MODE);

  if (self == NULL)
    return;
  self->means = means;
  look (self, LOOKING, 0);
}

static void
find_win (WzWorkspace *workspace, GVariant *value)
{
  begin (workspace, WZ_MEANS_ANY);
}

static void
find_win_by_fours (WzWorkspace *workspace, GVariant *value)
{
  begin (workspace, WZ_MEANS_FOURS);
}

static gboolean
can_keep_looking (WzWorkspace *workspace)
{
  return proof_of (workspace)->stage == NOT_FOUND;
}

static void
keep_looking (WzWorkspace *workspace, GVariant *value)
{
  look (proof_of (workspace), LOOKING_ON, 0);
}

static gboolean
is_showing (WzWorkspace *workspace)
{
  return proof_of (workspace)->stage == SHOWING;
}

static void
add_line (WzWorkspace *workspace, GVariant *value)
{
  WzProofMode *self = proof_of (workspace);
  WzGame *game = wz_workspace_get_game (workspace);
  const WzStone winner = wz_inquiry_mode_get_start (self)->to_move;
  g_autoptr (GArray) line = g_array_copy (self->played);

  g_array_append_vals (line, last_proof (self)->line + 1, last_proof (self)->n_line - 1);
  wz_workspace_leave_mode (workspace);
  wz_game_go_to (game, wz_branch_add (game, wz_game_get_current (game), winner,
                                      (const WzPoint *) line->data, (int) line->len));
  wz_workspace_report (workspace, _ ("The line has been added as a branch"), NULL);
}

static void
build_tree (WzWorkspace *workspace, GFile *file)
{
  WzProofMode *self = proof_of (workspace);

  g_set_object (&self->tree_file, file);
  look (self, BUILDING_TREE, g_array_index (self->proofs, WzProof, 0).plies);
}

static void
build_tree_for_game (WzWorkspace *workspace, GVariant *value)
{
  build_tree (workspace, NULL);
}

void
wz_proof_mode_save (WzWorkspace *workspace, GFile *file)
{
  if (!wz_workspace_can_run (workspace, "save-proof-tree"))
    return;
  build_tree (workspace, file);
  wz_workspace_update (workspace);
}

static const WzCommand commands[] = {
  { "find-win", WZ_COMMAND_HELPS, find_win,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>f", N_ ("Find a forced win"), NULL } },
  { "find-win-by-fours", WZ_COMMAND_HELPS, .run = find_win_by_fours },
  { "keep-looking", 0, keep_looking, .can = can_keep_looking, .mode = wz_proof_mode_get_type },
  { "add-proof-line", WZ_COMMAND_EDITS, add_line, .can = is_showing,
    .mode = wz_proof_mode_get_type },
  { "add-proof-tree", WZ_COMMAND_EDITS, build_tree_for_game, .can = is_showing,
    .mode = wz_proof_mode_get_type },
  { "save-proof-tree", 0, NULL, .can = is_showing, .mode = wz_proof_mode_get_type },
  { 0 },
};

const WzWorkspaceFeature wz_proof_feature = { .commands = commands };
