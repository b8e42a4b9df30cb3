/* Seeded random commands, clicks and keys, through every mode. WUZI_RANDOM_ROUNDS asks for more. */
#include "workspace/wz-workspace-test.h"

#define ROUNDS (2 * G_N_ELEMENTS (entrances))
#define STEPS_IN_A_ROUND 150

#define LIBRARY "(;SZ[15]RU[renju];B[hh]C[note](;W[ig];B[ii]LB[aa:x];W[gg])(;W[hg];B[aa]))"
#define FINISHED "(;SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ca];B[lh])"
#define THREE "(;SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh])"
#define THREE_IGNORED "(;SZ[15]AB[ba][ca][da]AW[hh][oa]PL[W];W[oo])"

/* A round starts from a file, and from commands that lead into a mode. "?NAME" waits until that
 * command is enabled. */
typedef struct
{
  const char *mode;
  const char *file;
  const char *commands;
} Entrance;

static const Entrance entrances[] = {
  { "WzPlayingMode", FINISHED, "" },
  { "WzPlayingMode", "(;SZ[15]RU[renju]WZO[soosyrv-8];B[hh];W[hg];B[hf])", "" },
  { "WzLookingBackMode", THREE, "start-game play::h8 play::h9 go-back" },
  { "WzMarksMode", LIBRARY, "mark" },
  { "WzSetUpMode", "(;SZ[9]AB[dd][ee]PL[W])", "set-up" },
  { "WzProofMode", THREE_IGNORED, "find-win ?add-proof-line" },
  { "WzDefencesMode", THREE, "show-defences" },
  { "WzSteeringMode", THREE, "page::analysis ?exclude-moves exclude-moves" },
  { "WzErrorMode", THREE_IGNORED, "play::e15 review ?collect-puzzles go-first next-mistake" },
  { "WzRetryMode", THREE_IGNORED,
    "play::e15 review ?collect-puzzles go-first next-mistake try-again" },
  { "WzPuzzleMode", THREE, "puzzles" },
  { "WzLibraryMode", LIBRARY, "arrangement::study" },
  { "WzDrillMode", LIBRARY, "go-first drill::black" },
  { "WzCollectionMode", THREE FINISHED, "explorer" },
  { "WzExploringMode", THREE FINISHED, "explorer explore-move::a1" },
  { "WzMeetingMode", THREE, "start-inviting ?say" },
};

/* These take a path or a link, which a random word must not be. */
#define REACH_OUTSIDE "-(uri|link|folder|book)$"

static int
roll (GRand *random, gsize sides)
{
  return g_rand_int_range (random, 0, (int) sides);
}

static WzPoint
random_point (GRand *random)
{
  return wz_point (5 + roll (random, 6), 5 + roll (random, 6));
}

/* NULL for a command without a parameter, and for one that this test cannot supply. */
static GVariant *
random_target (const WzCommand *command, GRand *random)
{
  static const char *const words[] = { "black",     "white",    "TR",     "erase",
                                       "clockwise", "rows",     "study",  "play",
                                       "record",    "analysis", "review", "explorer" };

  if (g_strcmp0 (command->parameter, "s") == 0)
    return g_variant_new_string (g_str_equal (command->name, "play")
                                     ? wz_point_name (random_point (random))
                                     : words[roll (random, G_N_ELEMENTS (words))]);
  if (g_strcmp0 (command->parameter, "i") == 0)
    return g_variant_new_int32 (roll (random, 4));
  if (g_strcmp0 (command->parameter, "u") == 0)
    return g_variant_new_uint32 (roll (random, 8));
  return g_strcmp0 (command->parameter, "b") == 0 ? g_variant_new_boolean (g_rand_boolean (random))
                                                  : NULL;
}

static char *
describe_state (WzWorkspace *workspace)
{
  g_autofree char *record = wz_workspace_test_dump (workspace);

  return g_strdup_printf (
      "%s %u %p %d %s %s", record, wz_game_get_current (wz_workspace_get_game (workspace)),
      (gpointer) wz_workspace_get_mode (workspace), wz_workspace_is_studying (workspace),
      wz_workspace_get_page (workspace), wz_workspace_test_prompt (workspace));
}

static void
run_command (WzWorkspace *workspace, GRand *random)
{
  const GPtrArray *commands = wz_features_list_commands ();
  const WzCommand *command = commands->pdata[roll (random, commands->len)];
  GActionGroup *actions = wz_workspace_get_actions (workspace);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  GVariant *target;

  if (command->name == NULL || !g_action_group_has_action (actions, command->name) ||
      g_regex_match_simple (REACH_OUTSIDE, command->name, 0, 0))
    return;
  target = random_target (command, random);
  if (target == NULL && command->parameter != NULL)
    return;
  if (!wz_workspace_can_run (workspace, command->name))
    before = describe_state (workspace);
  g_action_group_activate_action (actions, command->name, target);
  if (before == NULL)
    return;
  if (command->is_on != NULL)
    g_action_group_change_action_state (actions, command->name,
                                        g_variant_new_boolean (!command->is_on (workspace)));
  after = describe_state (workspace);
  g_assert_cmpstr (after, ==, before);
}

static void
press_button (WzWorkspace *workspace, GRand *random)
{
  const WzPrompt *prompt = wz_workspace_get_prompt (workspace);

  if (prompt->n_buttons > 0)
    wz_workspace_run (workspace, prompt->buttons[roll (random, prompt->n_buttons)].command);
}

static void
act (WzWorkspace *workspace, GRand *random)
{
  const int dice = roll (random, 100);

  if (dice < 15)
    wz_workspace_choose (workspace, random_point (random), FALSE);
  else if (dice < 17)
    wz_workspace_choose_other (workspace, random_point (random));
  else if (dice < 20)
    wz_workspace_escape (workspace);
  else if (dice < 24)
    press_button (workspace, random);
  else if (dice < 28)
    wz_workspace_run (workspace, g_rand_boolean (random) ? "undo" : "go-back");
  else
    run_command (workspace, random);
}

/* Every mode but the present one has been let go. */
static void
assert_one_mode (WzWorkspace *workspace, WzMode **last)
{
  WzMode *mode = wz_workspace_get_mode (workspace);
  g_auto (WzScene) scene = { 0 };

  g_assert_true (WZ_IS_MODE (mode));
  g_assert_true (*last == NULL || *last == mode);
  g_set_weak_pointer (last, mode);
  g_assert_nonnull (wz_workspace_test_prompt (workspace));
  wz_workspace_build_scene (workspace, &scene);
}

/* A new game, or a move taken back from beyond the history, is a new start. */
static void
note_start (WzWorkspace *workspace, char **record)
{
  if (wz_game_has_edits (wz_workspace_get_game (workspace)))
    return;
  g_free (*record);
  *record = wz_workspace_test_dump (workspace);
}

static void
enter (WzWorkspace *workspace, const Entrance *entrance, char **start)
{
  g_auto (GStrv) commands = g_strsplit (entrance->commands, " ", -1);

  wz_workspace_test_reset_settings ();
  wz_workspace_show_page (workspace, WZ_PAGE_RECORD);
  wz_workspace_test_open (workspace, "random.sgf", entrance->file);
  wz_workspace_set_studying (workspace, FALSE);
  for (char **command = commands; *command != NULL; command++)
    {
      note_start (workspace, start);
      if (**command == '?')
        wz_test_wait_until (wz_workspace_can_run (workspace, *command + 1));
      else
        wz_workspace_run (workspace, *command);
    }
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (wz_workspace_get_mode (workspace)), ==, entrance->mode);
}

static void
play_round (WzWorkspace *workspace, const Entrance *entrance, GRand *random)
{
  WzGame *game = wz_workspace_get_game (workspace);
  g_autofree char *start = NULL;
  g_autofree char *end = NULL;
  WzMode *last = NULL;

  enter (workspace, entrance, &start);
  for (int step = 0; step < STEPS_IN_A_ROUND; step++)
    {
      note_start (workspace, &start);
      act (workspace, random);
      assert_one_mode (workspace, &last);
    }
  note_start (workspace, &start);
  g_clear_weak_pointer (&last);
  wz_workspace_leave_mode (workspace);
  while (wz_game_has_edits (game))
    wz_game_undo (game);
  end = wz_workspace_test_dump (workspace);
  g_assert_cmpstr (end, ==, start);
}

/* A type of mode that some command names, or that a round has met, must have an entrance. */
static void
assert_entrances (GType type)
{
  g_autofree GType *children = g_type_children (type, NULL);
  gboolean found = G_TYPE_IS_ABSTRACT (type);

  for (gsize i = 0; i < G_N_ELEMENTS (entrances); i++)
    found |= g_str_equal (entrances[i].mode, g_type_name (type));
  if (!found)
    g_error ("No round starts in %s", g_type_name (type));
  for (const GType *child = children; *child != G_TYPE_INVALID; child++)
    assert_entrances (*child);
}

static void
test_random (WzWorkspace *workspace)
{
  const char *asked = g_getenv ("WUZI_RANDOM_ROUNDS");
  const guint64 rounds = asked != NULL ? g_ascii_strtoull (asked, NULL, 10) : ROUNDS;
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (guint64 round = 0; round < rounds; round++)
    play_round (workspace, &entrances[round % G_N_ELEMENTS (entrances)], random);
  assert_entrances (WZ_TYPE_MODE);
}

int
main (int argc, char **argv)
{
  wz_workspace_test_init (&argc, &argv);
  wz_workspace_test_add ("/random", test_random);
  return g_test_run ();
}
