/* Seeded random commands, clicks and keys, through every mode. WUZI_RANDOM_ROUNDS asks for more. */
#include "workspace/wz-workspace-test.h"

#define STEPS_IN_A_ROUND 150

static const char *const records[] = {
  "(;SZ[15]RU[renju];B[hh]C[note](;W[ig];B[ii]LB[aa:x];W[gg])(;W[hg];B[aa]))",
  "(;SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[ca];B[lh])",
  "(;SZ[15];B[hh];W[aa];B[ih];W[ac];B[jh];W[oo])",
  "(;SZ[9]AB[dd][ee]PL[W])",
  "(;SZ[15]RU[renju]WZO[soosyrv-8];B[hh];W[hg];B[hf])",
};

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

  /* One that takes a URI would reach outside the test, and a host answers in its own time. */
  if (command->name == NULL || !g_action_group_has_action (actions, command->name) ||
      g_str_equal (command->name, "explore-folder") ||
      g_str_equal (command->name, "start-inviting"))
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
assert_one_mode (WzWorkspace *workspace, WzMode **last, GHashTable *seen)
{
  WzMode *mode = wz_workspace_get_mode (workspace);
  g_auto (WzScene) scene = { 0 };

  g_assert_true (WZ_IS_MODE (mode));
  g_assert_true (*last == NULL || *last == mode);
  g_set_weak_pointer (last, mode);
  g_hash_table_add (seen, (gpointer) G_OBJECT_TYPE_NAME (mode));
  g_assert_nonnull (wz_workspace_test_prompt (workspace));
  wz_workspace_build_scene (workspace, &scene);
}

static void
note_start (WzWorkspace *workspace, char **record)
{
  g_free (*record);
  *record = wz_workspace_test_dump (workspace);
}

static void
play_round (WzWorkspace *workspace, GRand *random, GHashTable *seen)
{
  WzGame *game = wz_workspace_get_game (workspace);
  g_autofree char *start = NULL;
  g_autofree char *end = NULL;
  WzMode *last = NULL;

  wz_workspace_test_load (workspace, records[roll (random, G_N_ELEMENTS (records))]);
  for (int step = 0; step < STEPS_IN_A_ROUND; step++)
    {
      /* A new game, or a move taken back from beyond the history, is a new start. */
      if (!wz_game_has_edits (game))
        note_start (workspace, &start);
      act (workspace, random);
      assert_one_mode (workspace, &last, seen);
    }
  if (!wz_game_has_edits (game))
    note_start (workspace, &start);
  g_clear_weak_pointer (&last);
  wz_workspace_leave_mode (workspace);
  while (wz_game_has_edits (game))
    wz_game_undo (game);
  end = wz_workspace_test_dump (workspace);
  g_assert_cmpstr (end, ==, start);
}

static void
test_random (WzWorkspace *workspace)
{
  const char *rounds = g_getenv ("WUZI_RANDOM_ROUNDS");
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint64 left = rounds != NULL ? g_ascii_strtoull (rounds, NULL, 10) : 60; left > 0; left--)
    play_round (workspace, random, seen);
  for (const char *const *name = (const char *const[]){ "WzPlayingMode", "WzLookingBackMode",
                                                        "WzMarksMode", "WzSetUpMode", NULL };
       *name != NULL; name++)
    if (!g_hash_table_contains (seen, *name))
      g_error ("%s was never entered", *name);
}

int
main (int argc, char **argv)
{
  wz_workspace_test_init (&argc, &argv);
  wz_workspace_test_add ("/random", test_random);
  return g_test_run ();
}
