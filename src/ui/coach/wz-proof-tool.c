#include "ui/coach/wz-proof-tool.h"

#include "study/analysis/wz-branch.h"
#include "study/analysis/wz-inquiry.h"
#include "ui/coach/wz-coach-marks.h"
#include "ui/wz-sound.h"

#include <glib/gi18n.h>

/* More defences than this are only marked, not named. */
#define MOST_NAMED_DEFENCES 6

#define WZ_TYPE_PROOF_TOOL (wz_proof_tool_get_type ())
G_DECLARE_FINAL_TYPE (WzProofTool, wz_proof_tool, WZ, PROOF_TOOL, GObject)

struct _WzProofTool
{
  GObject parent_instance;

  WzWindow *window;
  WzDetour *detour;
  WzAnalyst *analyst; /* only during a detour */
  WzPosition start;

  /* The proof from the start, then the one after each defence that was tried. The first move of
   * each is on the board. A last defence has no proof while the solver is at work. */
  GArray *proofs;
  GArray *tries;

  WzDefences defences;
};

G_DEFINE_FINAL_TYPE (WzProofTool, wz_proof_tool, G_TYPE_OBJECT)

static const WzProof *
last_proof (WzProofTool *self)
{
  return &g_array_index (self->proofs, WzProof, self->proofs->len - 1);
}

static gboolean
is_waiting (WzProofTool *self)
{
  return self->proofs->len == self->tries->len;
}

/* The moves that are on the board, as an array of WzPoint, and the position after them. */
static GArray *
list_played (WzProofTool *self, WzPosition *position)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (WzPoint));

  for (guint i = 0; i < self->proofs->len; i++)
    {
      g_array_append_val (moves, g_array_index (self->proofs, WzProof, i).line[0]);
      if (i < self->tries->len)
        g_array_append_val (moves, g_array_index (self->tries, WzPoint, i));
    }
  *position = self->start;
  for (guint i = 0; i < moves->len; i++)
    wz_position_replay (position, position->to_move, g_array_index (moves, WzPoint, i));
  return moves;
}

static void
decorate_proof (gpointer guide, WzScene *scene)
{
  WzProofTool *self = guide;
  WzPosition position;
  g_autoptr (GArray) played = list_played (self, &position);
  WzReason trap;

  if (played->len == 0)
    return;
  position.last_move = WZ_NO_POINT;
  wz_scene_replace (scene, &position);
  scene->numbers = FALSE;
  for (guint i = 0; i < played->len; i++)
    {
      g_autofree char *number = g_strdup_printf ("%u", i + 1);

      wz_scene_add (scene, WZ_MARK_LABEL, g_array_index (played, WzPoint, i), WZ_EMPTY, number);
    }
  if (is_waiting (self))
    return;
  wz_scene_add_line (scene, last_proof (self)->line + 1, last_proof (self)->n_line - 1,
                     (int) played->len + 1);
  if (wz_reason_for_trap (&position, NULL, 0, &trap))
    wz_scene_add_figure (scene, &trap.figure);
}

static void
add_as_branch (gpointer guide)
{
  WzProofTool *self = guide;
  WzGame *game = wz_window_get_game (self->window);
  WzPosition position;
  g_autoptr (GArray) line = list_played (self, &position);

  g_array_append_vals (line, last_proof (self)->line + 1, last_proof (self)->n_line - 1);
  wz_game_go_to (game, wz_branch_add (game, wz_game_get_current (game), self->start.to_move,
                                      (const WzPoint *) line->data, (int) line->len));
  wz_detour_end (self->detour);
  wz_window_say (self->window, _ ("The line has been added as a branch"));
}

static void take_back (gpointer guide);

static char *
describe_proof (WzProofTool *self, const WzPosition *position)
{
  const WzReason win =
      wz_reason_for_win (WZ_REASON_HAS_WIN, self->start.to_move, last_proof (self));
  g_autofree char *first = wz_reason_to_text (&win, WZ_EMPTY);
  g_autofree char *second = NULL;
  WzReason trap;

  if (wz_position_is_over (position))
    return g_steal_pointer (&first);
  second =
      wz_reason_for_trap (position, NULL, 0, &trap)
          ? wz_reason_to_text (&trap, WZ_EMPTY)
          : g_strdup_printf (_ ("Try any defence for %s."), wz_stone_label (position->to_move));
  return wz_sentences_join (first, second);
}

static void
show_proof (WzProofTool *self)
{
  const WzDetourButton buttons[] = { { _ ("Add as _Branch"), add_as_branch },
                                     { _ ("Ta_ke Back"), take_back } };
  WzPosition position;
  g_autoptr (GArray) played = list_played (self, &position);
  g_autofree char *text = describe_proof (self, &position);

  wz_detour_show (self->detour, text, wz_position_is_over (&position) ? WZ_EMPTY : position.to_move,
                  buttons, played->len > 1 ? 2 : 1);
}

static gboolean
can_take_back (gpointer guide)
{
  return WZ_PROOF_TOOL (guide)->tries->len > 0;
}

static void
take_back (gpointer guide)
{
  WzProofTool *self = guide;

  wz_detour_renew (self->detour);
  g_array_set_size (self->proofs, self->tries->len);
  g_array_set_size (self->tries, self->tries->len - 1);
  show_proof (self);
}

static void
give_up (WzProofTool *self)
{
  g_autofree char *text =
      g_strdup_printf (_ ("No forced win was found for %s."), wz_stone_label (self->start.to_move));

  wz_detour_end (self->detour);
  wz_window_say (self->window, text);
}

static void
on_win_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const WzInquiry *inquiry = wz_inquiry_finish (result);
  WzProofTool *self = user_data;

  if (inquiry == NULL)
    return;
  if (inquiry->win.n_line == 0)
    give_up (self);
  else
    {
      g_array_append_val (self->proofs, inquiry->win);
      show_proof (self);
    }
}

static void
try_defence (gpointer guide, WzPoint point)
{
  WzProofTool *self = guide;
  WzPosition position;
  g_autoptr (GError) error = NULL;

  g_array_unref (list_played (self, &position));
  if (is_waiting (self))
    return;
  if (!wz_position_check (&position, wz_action_move (point), &error))
    {
      wz_window_refuse (self->window, error->message);
      return;
    }
  wz_sound_play_stone ();
  wz_position_apply (&position, wz_action_move (point));
  g_array_append_val (self->tries, point);
  wz_detour_show (self->detour, _ ("Thinking…"), WZ_EMPTY, NULL, 0);
  wz_inquiry_find_win (self->analyst, &position, last_proof (self)->plies - 2,
                       wz_detour_renew (self->detour), on_win_found, self);
}

static void
end (gpointer guide)
{
  g_clear_pointer (&WZ_PROOF_TOOL (guide)->analyst, wz_analyst_unref);
}

static gboolean
begin (WzProofTool *self, const WzDetourFuncs *funcs, const char *text)
{
  WzPosition position;

  if (!wz_window_ask_help (self->window))
    return FALSE;
  wz_detour_make_room (self->detour);
  position = *wz_game_get_position (wz_window_get_game (self->window));
  wz_position_reopen (&position);
  if (wz_position_is_over (&position) || wz_position_step (&position)->kind != WZ_STEP_PLAY)
    {
      wz_window_refuse (self->window,
                        wz_position_is_over (&position)
                            ? _ ("The game is over. Step back to see a position analysed.")
                            : _ ("The opening has to be finished first"));
      return FALSE;
    }
  wz_detour_begin (self->detour, funcs, self);
  self->start = position;
  self->analyst = wz_analyst_new ();
  self->defences.n_points = 0;
  self->defences.threat.n_line = 0;
  g_array_set_size (self->proofs, 0);
  g_array_set_size (self->tries, 0);
  wz_detour_show (self->detour, text, WZ_EMPTY, NULL, 0);
  return TRUE;
}

static void
on_find_win (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const WzDetourFuncs funcs = { decorate_proof, try_defence, end, can_take_back, take_back };
  WzProofTool *self = data;

  if (begin (self, &funcs, _ ("Looking for a forced win…")))
    wz_inquiry_find_win (self->analyst, &self->start, 0, wz_detour_renew (self->detour),
                         on_win_found, self);
}

static void
decorate_defences (gpointer guide, WzScene *scene)
{
  const WzProofTool *self = guide;

  if (self->defences.threat.n_line == 0)
    return;
  wz_scene_replace (scene, &self->start);
  wz_scene_add (scene, WZ_MARK_HIGHLIGHT, self->defences.threat.line[0], WZ_EMPTY, NULL);
  for (int i = 0; i < self->defences.n_points; i++)
    wz_scene_add (scene, WZ_MARK_DEFENCE, self->defences.points[i], self->start.to_move, NULL);
}

static char *
describe_defences (const WzDefences *defences)
{
  g_autofree char *names = wz_line_to_text (defences->points, defences->n_points);

  if (defences->n_points == 0)
    return g_strdup (_ ("No move stops it."));
  if (defences->n_points > MOST_NAMED_DEFENCES)
    return g_strdup (_ ("Only the marked points can stop it."));
  return g_strdup_printf (ngettext ("Only the marked point can stop it: %s.",
                                    "Only the marked points can stop it: %s.", defences->n_points),
                          names);
}

static void
on_defences_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  const WzInquiry *inquiry = wz_inquiry_finish (result);
  WzProofTool *self = user_data;
  g_autofree char *threat = NULL;
  g_autofree char *answer = NULL;
  g_autofree char *text = NULL;
  WzStone opponent;

  if (inquiry == NULL)
    return;
  opponent = wz_stone_other (self->start.to_move);
  if (inquiry->defences.threat.n_line == 0)
    {
      text = g_strdup_printf (
          _ ("No threat by %s to win with threes and fours was found. Slower attacks were not checked, so there may still be danger."),
          wz_stone_label (opponent));
      wz_detour_show (self->detour, text, WZ_EMPTY, NULL, 0);
      return;
    }
  self->defences = inquiry->defences;
  /* Translators: a side, the number of its moves up to the five, and a point */
  threat = g_strdup_printf (_ ("%s threatens a win in %d, from %s."), wz_stone_label (opponent),
                            wz_proof_moves (&self->defences.threat),
                            wz_point_name (self->defences.threat.line[0]));
  answer = describe_defences (&self->defences);
  text = wz_sentences_join (threat, answer);
  wz_detour_show (self->detour, text, WZ_EMPTY, NULL, 0);
}

static void
on_show_defences (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  static const WzDetourFuncs funcs = { .decorate = decorate_defences, .end = end };
  WzProofTool *self = data;

  if (begin (self, &funcs, _ ("Looking for threats and defences…")))
    wz_inquiry_find_defences (self->analyst, &self->start, wz_detour_renew (self->detour),
                              on_defences_found, self);
}

static void
wz_proof_tool_finalize (GObject *object)
{
  WzProofTool *self = WZ_PROOF_TOOL (object);

  end (self);
  g_array_unref (self->proofs);
  g_array_unref (self->tries);
  G_OBJECT_CLASS (wz_proof_tool_parent_class)->finalize (object);
}

static void
wz_proof_tool_class_init (WzProofToolClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_proof_tool_finalize;
}

static void
wz_proof_tool_init (WzProofTool *self)
{
  self->proofs = g_array_new (FALSE, FALSE, sizeof (WzProof));
  self->tries = g_array_new (FALSE, FALSE, sizeof (WzPoint));
}

void
wz_proof_tool_attach (WzWindow *window, WzDetour *detour)
{
  static const GActionEntry actions[] = { { .name = "find-win", .activate = on_find_win },
                                          { .name = "show-defences",
                                            .activate = on_show_defences } };
  WzProofTool *self = g_object_new (WZ_TYPE_PROOF_TOOL, NULL);

  self->window = window;
  self->detour = detour;
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  wz_window_keep (window, self);
}
