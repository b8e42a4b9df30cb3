/* Show Defences: the opponent's threat, the points that stop it, and what each of them is worth. */
#include "study/review/wz-reason.h"
#include "workspace/features/wz-user-book.h"
#include "workspace/modes/wz-inquiry-mode.h"
#include "workspace/wz-feature.h"

#define FINDING_MS 2000
#define VALUING_MS 2500

/* More defences than this are only marked, not named. */
#define MOST_NAMED 6

#define WZ_TYPE_DEFENCES_MODE (wz_defences_mode_get_type ())
G_DECLARE_FINAL_TYPE (WzDefencesMode, wz_defences_mode, WZ, DEFENCES_MODE, WzInquiryMode)

struct _WzDefencesMode
{
  WzInquiryMode parent_instance;

  gboolean answered;
  WzDefences defences;
  WzBookValue values[WZ_N_POINTS];
  WzPoint best; /* WZ_NO_POINT until the values have come */
};

G_DEFINE_FINAL_TYPE (WzDefencesMode, wz_defences_mode, WZ_TYPE_INQUIRY_MODE)

static void
read_values (WzDefencesMode *self, WzBook *book)
{
  g_autoptr (GArray) moves = wz_book_list_moves (book, wz_inquiry_mode_get_start (self));

  for (guint i = 0; i < moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (moves, WzBookMove, i);

      if (move->value.depth == 0 ||
          !wz_points_contain (self->defences.points, self->defences.n_points, move->point))
        continue;
      self->values[move->point] = move->value;
      if (self->best == WZ_NO_POINT)
        self->best = move->point;
    }
}

static void
answered (WzInquiryMode *mode, WzInquiry *answer)
{
  WzDefencesMode *self = WZ_DEFENCES_MODE (mode);

  self->answered = TRUE;
  self->defences = answer->defences;
  if (answer->kind == WZ_INQUIRY_VALUES)
    read_values (self, answer->book);
  else if (self->defences.n_points > 0)
    wz_inquiry_mode_ask (self, &(WzInquiry){ .kind = WZ_INQUIRY_VALUES,
                                             .position = answer->position,
                                             .time_ms = VALUING_MS,
                                             .defences = answer->defences });
}

static char *
describe_defences (const WzDefencesMode *self)
{
  const WzDefences *defences = &self->defences;
  g_autofree char *names = wz_line_to_text (defences->points, defences->n_points);
  g_autofree char *value = NULL;

  if (defences->n_points == 0)
    return g_strdup (_ ("No move stops it."));
  if (self->best != WZ_NO_POINT)
    {
      value = wz_book_value_describe (self->values[self->best]);
      /* Translators: a point, then its value, such as “about 45%” */
      return g_strdup_printf (_ ("The best defence is %s: %s."), wz_point_name (self->best), value);
    }
  if (defences->n_points > MOST_NAMED)
    return g_strdup (_ ("Only the marked points can stop it."));
  return g_strdup_printf (ngettext ("Only the marked point can stop it: %s.",
                                    "Only the marked points can stop it: %s.", defences->n_points),
                          names);
}

static char *
describe (WzDefencesMode *self)
{
  const char *opponent =
      wz_stone_label (wz_stone_other (wz_inquiry_mode_get_start (self)->to_move));
  const WzProof *threat = &self->defences.threat;
  g_autofree char *first = NULL;
  g_autofree char *second = NULL;

  if (!self->answered)
    return g_strdup (_ ("Looking for threats and defences…"));
  if (threat->n_line == 0)
    return g_strdup_printf (
        _ ("No threat by %s to win with threes and fours was found. Slower attacks were not checked, so there may still be danger."),
        opponent);
  /* Translators: a side, the number of its moves up to the five, and a point */
  first = g_strdup_printf (_ ("%s threatens a win in %d, from %s."), opponent,
                           wz_proof_moves (threat), wz_point_name (threat->line[0]));
  second = describe_defences (self);
  return wz_sentences_join (first, second);
}

static void
fill_prompt (WzMode *mode, WzPrompt *prompt)
{
  prompt->text = describe (WZ_DEFENCES_MODE (mode));
  prompt->tone = WZ_TONE_ASKING;
  wz_prompt_add (prompt, _ ("_Done"), "inquiry-done");
}

static void
draw (WzMode *mode, WzScene *scene)
{
  const WzDefencesMode *self = WZ_DEFENCES_MODE (mode);

  for (int i = 0; i < self->defences.n_points; i++)
    {
      const WzPoint point = self->defences.points[i];
      g_autofree char *value = wz_book_value_abbreviate (self->values[point]);
      const gboolean best = point == self->best && self->values[point].kind != WZ_BOOK_LOSS;

      wz_scene_add (scene, best ? WZ_MARK_BEST : WZ_MARK_DEFENCE, point, scene->position.to_move,
                    value);
    }
  if (self->defences.threat.n_line > 0)
    wz_scene_add (scene, WZ_MARK_HIGHLIGHT, self->defences.threat.line[0], WZ_EMPTY, NULL);
}

static WzStone
get_ghost (WzMode *mode, WzPoint point)
{
  return wz_inquiry_mode_get_start (mode)->to_move;
}

/* A point is a move in the game again. */
static void
choose (WzMode *mode, WzPoint point, gboolean scripted)
{
  WzWorkspace *workspace = wz_mode_get_workspace (mode);

  wz_workspace_leave_mode (workspace);
  wz_workspace_choose (workspace, point, scripted);
}

static void
wz_defences_mode_class_init (WzDefencesModeClass *klass)
{
  WzModeClass *mode = WZ_MODE_CLASS (klass);

  WZ_INQUIRY_MODE_CLASS (klass)->answered = answered;
  mode->prompt = fill_prompt;
  mode->draw = draw;
  mode->get_ghost = get_ghost;
  mode->choose = choose;
}

static void
wz_defences_mode_init (WzDefencesMode *self)
{
  self->best = WZ_NO_POINT;
}

static void
show_defences (WzWorkspace *workspace, GVariant *value)
{
  WzDefencesMode *self = wz_inquiry_mode_begin (workspace, WZ_TYPE_DEFENCES_MODE);

  if (self != NULL)
    wz_inquiry_mode_ask (self, &(WzInquiry){ .kind = WZ_INQUIRY_DEFENCES,
                                             .position = *wz_inquiry_mode_get_start (self),
                                             .time_ms = FINDING_MS });
}

static const WzCommand commands[] = {
  { "show-defences", WZ_COMMAND_HELPS, show_defences,
    .shortcut = { WZ_SHORTCUTS_STUDY, "<Control>d", N_ ("Show defences"), NULL } },
  { 0 },
};

const WzWorkspaceFeature wz_defences_feature = { .commands = commands };
