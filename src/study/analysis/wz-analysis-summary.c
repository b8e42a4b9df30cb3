#include "study/analysis/wz-analysis-summary.h"

#include "study/analysis/wz-line-item.h"
#include "study/analysis/wz-opening-advice.h"

#include <glib/gi18n.h>

enum
{
  PROP_BLACK_SHARE = 1,
  PROP_WHITE_SHARE,
  PROP_CERTAINTY,
  PROP_ADVICE,
  PROP_STEERING,
  PROP_HEADING,
  PROP_STATE,
  N_TEXTS,
  PROP_LINES = N_TEXTS,
  PROP_BLACK_CHANCE,
  PROP_HAS_CHANCE,
  N_PROPS
};

struct _WzAnalysisSummary
{
  GObject parent_instance;

  char *texts[N_TEXTS];
  GListStore *lines;
  double black_chance;
  gboolean has_chance;
};

G_DEFINE_FINAL_TYPE (WzAnalysisSummary, wz_analysis_summary, G_TYPE_OBJECT)

static GParamSpec *properties[N_PROPS];

static char *
name_points (const WzPoint *points, int n_points)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < n_points; i++)
    g_string_append_printf (text, i > 0 ? " %s" : "%s", wz_point_name (points[i]));
  return g_string_free (text, FALSE);
}

static char *
describe_claim (const WzEngineReport *claim)
{
  const int moves = (wz_score_mate_plies (claim->line.score) + 1) / 2;

  if (!claim->has_score)
    return NULL;
  if (wz_score_is_win (claim->line.score))
    return g_strdup_printf (_ ("claims a win in %d"), moves);
  if (wz_score_is_loss (claim->line.score))
    return g_strdup_printf (_ ("expects to lose in %d"), moves);
  return g_strdup_printf (_ ("score %+d, in its own units"), claim->line.score);
}

static char *
describe_role (const WzAppraisal *appraisal, int index)
{
  const WzAppraisedLine *line = &appraisal->lines[index];

  if (appraisal->task.kind == WZ_ANALYSE_FOURTHS)
    return g_strdup_printf (ngettext ("with %d offer", "with %d offers", line->n_offers),
                            line->n_offers);
  if (appraisal->task.kind == WZ_ANALYSE_FIFTHS && index == appraisal->decisive)
    return g_strdup (_ ("White keeps"));
  return line->is_offered ? g_strdup (_ ("offered")) : NULL;
}

static void
fill_items (WzAnalysis *analysis, GListStore *items)
{
  const WzAppraisal *appraisal = wz_analysis_get_appraisal (analysis);
  const WzEngineReport *claim = wz_analysis_get_claim (analysis);
  const gboolean is_table = appraisal->task.kind == WZ_ANALYSE_FIFTHS;

  for (int i = 0; i < appraisal->n_lines; i++)
    {
      const WzBookLine *line = &appraisal->lines[i].line;
      const char *name = wz_point_name (line->moves[0]);
      g_autofree char *move = is_table ? g_strdup_printf ("%d. %s", i + 1, name) : g_strdup (name);
      g_autofree char *value =
          claim != NULL ? describe_claim (claim) : wz_book_value_describe (line->value);
      g_autofree char *note = describe_role (appraisal, i);
      g_autofree char *rest = name_points (line->moves + 1, line->n_moves - 1);

      wz_line_items_set (items, i, (WzLineWords){ move, value, note, rest });
    }
  wz_line_items_truncate (items, appraisal->n_lines);
}

static int
depth_shown (WzAnalysis *analysis)
{
  const WzAppraisal *appraisal = wz_analysis_get_appraisal (analysis);

  if (wz_analysis_get_claim (analysis) != NULL)
    return wz_analysis_get_claim (analysis)->depth;
  return appraisal->value.kind == WZ_BOOK_ESTIMATE ? appraisal->value.depth : 0;
}

static char *
describe_state (WzAnalysis *analysis)
{
  const WzPosition *position = wz_analysis_get_position (analysis);
  const int depth = depth_shown (analysis);

  if (position != NULL && wz_position_is_over (position))
    return g_strdup (_ ("The game is over. Step back to see a position analysed."));
  if (wz_analysis_is_running (analysis))
    return depth > 0 ? g_strdup_printf (_ ("Thinking, at depth %d…"), depth)
                     : g_strdup (_ ("Thinking…"));
  if (wz_book_value_is_proved (wz_analysis_get_appraisal (analysis)->value))
    return g_strdup (_ ("Finished"));
  return depth > 0 ? g_strdup_printf (_ ("Paused at depth %d"), depth)
                   : g_strdup (_ ("Analysis is paused"));
}

static char *
describe_steering (const WzSteering *steering)
{
  const WzPointList *list = steering->forced.n > 0 ? &steering->forced : &steering->excluded;
  g_autofree char *names = name_points (list->points, list->n);

  if (list->n == 0)
    return g_strdup ("");
  /* Translators: %s is a list of points such as h8 i9 */
  return g_strdup_printf (steering->forced.n > 0 ? _ ("Only %s") : _ ("Without %s"), names);
}

/* Takes @text; NULL is the empty text. */
static void
take_text (WzAnalysisSummary *self, int id, char *text)
{
  g_autofree char *before = self->texts[id];

  self->texts[id] = text != NULL ? text : g_strdup ("");
  if (g_strcmp0 (before, self->texts[id]) != 0)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

static char *
describe_share (WzStone side, int percent)
{
  /* Translators: a side and its winning chances */
  return g_strdup_printf (C_ ("chances", "%s %d%%"), wz_stone_label (side), percent);
}

static void
show_balance (WzAnalysisSummary *self, WzBookValue value, WzStone to_move)
{
  const gboolean proved = wz_book_value_is_proved (value);
  const double chance = wz_book_value_chance (value);
  int percent;

  self->has_chance = wz_book_value_is_known (value);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HAS_CHANCE]);
  if (!self->has_chance)
    return;
  self->black_chance = to_move == WZ_BLACK ? chance : 1 - chance;
  percent = (int) lround (100 * self->black_chance);
  percent = proved ? percent : CLAMP (percent, 1, 99);
  take_text (self, PROP_BLACK_SHARE, describe_share (WZ_BLACK, percent));
  take_text (self, PROP_WHITE_SHARE, describe_share (WZ_WHITE, 100 - percent));
  take_text (self, PROP_CERTAINTY,
             g_strdup (proved ? C_ ("chances", "proved") : C_ ("chances", "estimated")));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BLACK_CHANCE]);
}

void
wz_analysis_summary_update (WzAnalysisSummary *self, WzAnalysis *analysis)
{
  const WzPosition *position = analysis != NULL ? wz_analysis_get_position (analysis) : NULL;
  const WzAppraisal *appraisal;

  take_text (self, PROP_STATE, analysis != NULL ? describe_state (analysis) : NULL);
  if (position == NULL || wz_position_is_over (position))
    {
      for (int id = PROP_ADVICE; id <= PROP_HEADING; id++)
        take_text (self, id, NULL);
      show_balance (self, (WzBookValue){ .kind = WZ_BOOK_UNKNOWN }, WZ_BLACK);
      wz_line_items_truncate (self->lines, 0);
      return;
    }
  appraisal = wz_analysis_get_appraisal (analysis);
  show_balance (self, appraisal->value, position->to_move);
  take_text (self, PROP_ADVICE, wz_opening_advise (position, appraisal));
  take_text (self, PROP_STEERING, describe_steering (wz_analysis_get_steering (analysis)));
  take_text (self, PROP_HEADING,
             wz_analysis_get_claim (analysis) == NULL
                 ? g_strdup (wz_opening_task_heading (position))
                 : NULL);
  fill_items (analysis, self->lines);
}

static void
wz_analysis_summary_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  const WzAnalysisSummary *self = WZ_ANALYSIS_SUMMARY (object);

  if (id == PROP_LINES)
    g_value_set_object (value, self->lines);
  else if (id == PROP_BLACK_CHANCE)
    g_value_set_double (value, self->black_chance);
  else if (id == PROP_HAS_CHANCE)
    g_value_set_boolean (value, self->has_chance);
  else
    g_value_set_string (value, self->texts[id] != NULL ? self->texts[id] : "");
}

static void
wz_analysis_summary_finalize (GObject *object)
{
  WzAnalysisSummary *self = WZ_ANALYSIS_SUMMARY (object);

  for (int id = 0; id < N_TEXTS; id++)
    g_free (self->texts[id]);
  g_object_unref (self->lines);
  G_OBJECT_CLASS (wz_analysis_summary_parent_class)->finalize (object);
}

static void
wz_analysis_summary_class_init (WzAnalysisSummaryClass *klass)
{
  static const char *const names[N_TEXTS] = { NULL,     "black-share", "white-share", "certainty",
                                              "advice", "steering",    "heading",     "state" };
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  G_OBJECT_CLASS (klass)->get_property = wz_analysis_summary_get_property;
  G_OBJECT_CLASS (klass)->finalize = wz_analysis_summary_finalize;
  for (int id = PROP_BLACK_SHARE; id < N_TEXTS; id++)
    properties[id] = g_param_spec_string (names[id], NULL, NULL, "", flags);
  properties[PROP_LINES] = g_param_spec_object ("lines", NULL, NULL, G_TYPE_LIST_MODEL, flags);
  properties[PROP_BLACK_CHANCE] =
      g_param_spec_double ("black-chance", NULL, NULL, 0, 1, 0.5, flags);
  properties[PROP_HAS_CHANCE] = g_param_spec_boolean ("has-chance", NULL, NULL, FALSE, flags);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
wz_analysis_summary_init (WzAnalysisSummary *self)
{
  self->lines = g_list_store_new (WZ_TYPE_LINE_ITEM);
  self->black_chance = 0.5;
}

WzAnalysisSummary *
wz_analysis_summary_new (void)
{
  return g_object_new (WZ_TYPE_ANALYSIS_SUMMARY, NULL);
}
