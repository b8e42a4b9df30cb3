#include "ui/coach/wz-analysis-page.h"

#include "game/players/wz-players.h"
#include "study/analysis/wz-analysis.h"
#include "study/analysis/wz-branch.h"
#include "ui/coach/wz-coach-marks.h"
#include "ui/coach/wz-rows.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define BAR_HEIGHT 14
#define NAME_WIDTH 20

/* The lines shown may all be proved to lose while other moves are not. */
#define LEAST_ESTIMATE 0.01

#define WZ_TYPE_ANALYSIS_PAGE (wz_analysis_page_get_type ())
G_DECLARE_FINAL_TYPE (WzAnalysisPage, wz_analysis_page, WZ, ANALYSIS_PAGE, GObject)

struct _WzAnalysisPage
{
  GObject parent_instance;

  WzWindow *window;
  WzDetour *detour;
  WzAnalysis *analysis; /* made when first needed */
  gboolean on;
  WzPosition position;
  double for_black;
  GStrv engine_ids; /* of the external engines on offer */

  /* The lines that the opening, if there is one, allows. */
  int n_lines;
  WzOutlook lines[WZ_ANALYSIS_LINES];

  GtkWidget *page;
  GtkWidget *scales;
  GtkWidget *bar;
  GtkWidget *balance;
  GtkWidget *heading;
  WzRows *rows;
  GtkWidget *state;
  GtkWidget *engines;
};

G_DEFINE_FINAL_TYPE (WzAnalysisPage, wz_analysis_page, G_TYPE_OBJECT)

static const WzReport *
get_report (WzAnalysisPage *self)
{
  return self->analysis != NULL ? wz_analysis_get_report (self->analysis) : NULL;
}

static void
redraw_board (WzAnalysisPage *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (wz_window_get_board (self->window)));
}

static void
draw_bar (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const WzAnalysisPage *self = data;

  cairo_set_source_rgb (cr, 0.98, 0.98, 0.98);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0.1, 0.1, 0.1);
  cairo_rectangle (cr, 0, 0, round (width * self->for_black), height);
  cairo_fill (cr);
  cairo_set_source_rgb (cr, 0.55, 0.55, 0.55);
  cairo_set_line_width (cr, 1);
  cairo_rectangle (cr, 0.5, 0.5, width - 1, height - 1);
  cairo_move_to (cr, floor (width / 2.0) + 0.5, 0);
  cairo_rel_line_to (cr, 0, height);
  cairo_stroke (cr);
}

/* A loss is counted in the winner's moves too. */
static int
moves_to_five (const WzOutlook *line)
{
  return (line->plies + 1) / 2;
}

static char *
describe_claim (const WzReport *report, const char *move)
{
  const int moves = (wz_score_mate_plies (report->score) + 1) / 2;

  if (!report->has_score)
    return g_strdup (move);
  /* Translators: a point, and what an external engine says about it */
  if (wz_score_is_win (report->score))
    return g_strdup_printf (_ ("%s: claims a win in %d"), move, moves);
  if (wz_score_is_loss (report->score))
    return g_strdup_printf (_ ("%s: expects to lose in %d"), move, moves);
  return g_strdup_printf (_ ("%s: score %+d"), move, report->score);
}

static char *
describe_line (const WzReport *report, const WzOutlook *line)
{
  const char *move = wz_point_name (wz_outlook_move (line));

  if (report->external)
    return describe_claim (report, move);
  if (wz_outlook_is_win (line))
    return g_strdup_printf (_ ("%s: wins in %d, proved"), move, moves_to_five (line));
  if (wz_outlook_is_loss (line))
    return g_strdup_printf (_ ("%s: loses in %d, proved"), move, moves_to_five (line));
  return g_strdup_printf (_ ("%s: about %d%%"), move, wz_chance_percent (line->chance));
}

static void
update_lines (WzAnalysisPage *self, const WzReport *report)
{
  const gboolean black = self->position.to_move == WZ_BLACK;
  const char *own =
      black ? _ ("Black’s chances after each move") : _ ("White’s chances after each move");
  const char *external = black ? _ ("This engine’s choice for Black, in its own units")
                               : _ ("This engine’s choice for White, in its own units");

  self->n_lines = 0;
  for (int i = 0; report != NULL && i < report->n_lines; i++)
    {
      const WzOutlook *line = &report->lines[i];
      g_autofree char *text = describe_line (report, line);
      g_autofree char *moves = wz_line_to_text (line->line, wz_outlook_length (line));

      if (!wz_position_check (&self->position,
                              wz_position_action_at (&self->position, wz_outlook_move (line)),
                              NULL))
        continue;
      wz_rows_set (self->rows, self->n_lines, text, moves);
      self->lines[self->n_lines++] = *line;
    }
  /* Empty rows hold the place, so that nothing jumps while stepping through a game. */
  if (report != NULL && report->n_lines == 0 && !report->finished)
    {
      for (int i = 0; i < WZ_ANALYSIS_LINES; i++)
        wz_rows_set (self->rows, i, " ", " ");
      wz_label_show (self->heading, own);
      return;
    }
  wz_rows_truncate (self->rows, self->n_lines);
  if (self->n_lines == 0)
    wz_label_show (self->heading, NULL);
  else
    wz_label_show (self->heading, report->external ? external : own);
}

static void
show_share (GtkWidget *label, WzStone side, int percent)
{
  /* Translators: a side and its winning chances */
  g_autofree char *text =
      g_strdup_printf (C_ ("chances", "%s %d%%"), wz_stone_label (side), percent);

  gtk_label_set_text (GTK_LABEL (label), text);
}

/* While the first result is awaited, the last position's balance stays, dimmed. */
static void
update_balance (WzAnalysisPage *self, const WzReport *report)
{
  const WzOutlook *best =
      report != NULL && report->n_lines > 0 && !report->external ? &report->lines[0] : NULL;
  GtkCenterBox *labels = GTK_CENTER_BOX (self->balance);
  gboolean proved;
  double chance;

  gtk_widget_set_opacity (self->scales, best != NULL ? 1 : 0.3);
  if (report == NULL || report->n_lines > 0 || report->finished)
    gtk_widget_set_visible (self->scales, best != NULL);
  if (best == NULL)
    return;
  proved = wz_outlook_is_win (best) || report->lost;
  chance = proved ? best->chance : MAX (best->chance, LEAST_ESTIMATE);
  self->for_black = self->position.to_move == WZ_BLACK ? chance : 1 - chance;
  show_share (gtk_center_box_get_start_widget (labels), WZ_BLACK,
              wz_chance_percent (self->for_black));
  show_share (gtk_center_box_get_end_widget (labels), WZ_WHITE,
              100 - wz_chance_percent (self->for_black));
  gtk_label_set_text (GTK_LABEL (gtk_center_box_get_center_widget (labels)),
                      proved ? C_ ("chances", "proved") : C_ ("chances", "estimated"));
  gtk_widget_queue_draw (self->bar);
}

static char *
describe_state (const WzAnalysisPage *self, const WzReport *report)
{
  if (report == NULL)
    return g_strdup (_ ("Analysis is paused"));
  if (wz_position_is_over (&self->position))
    return g_strdup (_ ("The game is over. Step back to see a position analysed."));
  if (report->depth == 0)
    return g_strdup (report->finished ? _ ("Finished") : _ ("Thinking…"));
  return g_strdup_printf (
      report->finished ? _ ("Finished at depth %d") : _ ("Thinking, at depth %d…"), report->depth);
}

static void
update (WzAnalysisPage *self)
{
  const WzReport *report = get_report (self);
  g_autofree char *state = describe_state (self, report);

  update_balance (self, report);
  update_lines (self, report);
  wz_label_show (self->state, state);
  redraw_board (self);
}

static void
mark_line (WzScene *scene, const WzReport *report, const WzOutlook *line, gboolean best)
{
  g_autofree char *text = NULL;

  /* Translators: these two must fit on a stone: a proved win, and a proved loss */
  if (line->plies > 0)
    text = g_strdup (wz_outlook_is_win (line) ? C_ ("mark", "Win") : C_ ("mark", "Loss"));
  else if (!report->external)
    text = g_strdup_printf ("%d%%", wz_chance_percent (line->chance));
  wz_scene_add (scene, best ? WZ_MARK_BEST : WZ_MARK_CANDIDATE, wz_outlook_move (line),
                scene->position.to_move, text);
}

static void
on_decorate (WzAnalysisPage *self, WzScene *scene)
{
  const int pointed = wz_rows_get_pointed (self->rows);

  if (!wz_scene_shows (scene, &self->position))
    return;
  if (pointed >= 0 && pointed < self->n_lines)
    wz_scene_add_line (scene, self->lines[pointed].line, wz_outlook_length (&self->lines[pointed]),
                       1);
  else
    for (int i = self->n_lines - 1; i >= 0; i--)
      mark_line (scene, get_report (self), &self->lines[i], i == 0);
}

static void
on_line_activated (WzAnalysisPage *self, int index)
{
  WzGame *game = wz_window_get_game (self->window);
  WzOutlook line;

  if (index >= self->n_lines)
    return;
  line = self->lines[index];
  gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (self->window)));
  /* In an opening, only the first move is sure to be allowed. */
  if (wz_position_step (&self->position)->kind != WZ_STEP_PLAY)
    {
      wz_window_play (self->window, wz_position_action_at (&self->position, line.line[0]));
      return;
    }
  wz_game_go_to (game, wz_branch_add (game, wz_game_get_current (game), self->position.to_move,
                                      line.line, wz_outlook_length (&line)));
  wz_window_say (self->window, _ ("The line has been added as a branch"));
}

static gboolean
is_in_sight (WzAnalysisPage *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));

  return gtk_widget_get_mapped (GTK_WIDGET (self->window)) &&
         (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & GDK_TOPLEVEL_STATE_MINIMIZED) == 0;
}

static void
follow (WzAnalysisPage *self)
{
  if (self->analysis == NULL)
    return;
  if (self->on && !wz_window_may_help (self->window))
    {
      g_action_group_change_action_state (G_ACTION_GROUP (self->window), "analysis",
                                          g_variant_new_boolean (FALSE));
      return;
    }
  self->position = *wz_game_get_position (wz_window_get_game (self->window));
  wz_position_reopen (&self->position);
  wz_analysis_set_position (self->analysis,
                            self->on && is_in_sight (self) && !wz_detour_is_active (self->detour)
                                ? &self->position
                                : NULL);
  update (self);
}

static void
on_failed (WzAnalysisPage *self, const GError *error)
{
  wz_window_add_notice (self->window, wz_notice_new (error->message));
  gtk_drop_down_set_selected (GTK_DROP_DOWN (self->engines), 0);
}

/* An engine's process lives only while the analysis is on. */
static void
choose_engine (WzAnalysisPage *self)
{
  const guint chosen = gtk_drop_down_get_selected (GTK_DROP_DOWN (self->engines));
  g_autoptr (WzPlayer) player = NULL;
  g_autoptr (GError) error = NULL;

  if (self->on && chosen > 0 && chosen <= g_strv_length (self->engine_ids))
    player = wz_application_get_computers (WZ_APPLICATION_DEFAULT)
                 ->create (self->engine_ids[chosen - 1], NULL, &error);
  wz_analysis_set_engine (self->analysis, WZ_IS_EXTERNAL (player) ? WZ_EXTERNAL (player) : NULL);
  if (error != NULL)
    on_failed (self, error);
}

/* A drop-down is as wide as its text, and the side panel must not grow. */
static char *
shorten (const char *name)
{
  const char *end = name;
  int width = 0;

  for (; *end != '\0' && width < NAME_WIDTH; end = g_utf8_next_char (end))
    width += g_unichar_iswide (g_utf8_get_char (end)) ? 2 : 1;
  return g_strdup_printf ("%.*s%s", (int) (end - name), name, *end != '\0' ? "…" : "");
}

static void
list_engines (WzAnalysisPage *self)
{
  const WzComputers *computers = wz_application_get_computers (WZ_APPLICATION_DEFAULT);
  g_autoptr (GStrvBuilder) all = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) labels = g_strv_builder_new ();
  g_autoptr (GStrvBuilder) external = g_strv_builder_new ();
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *const[]){ _ ("Built-in engine"), NULL });
  g_auto (GStrv) ids = NULL;
  g_auto (GStrv) known = g_steal_pointer (&self->engine_ids);

  if (computers != NULL)
    computers->list (all, labels);
  ids = g_strv_builder_end (all);
  for (char **id = ids; *id != NULL; id++)
    if (wz_player_id_get_engine (*id) != NULL)
      {
        g_strv_builder_add (external, *id);
        gtk_string_list_take (names, shorten (wz_player_id_get_engine (*id)));
      }
  self->engine_ids = g_strv_builder_end (external);
  gtk_widget_set_visible (self->engines, self->engine_ids[0] != NULL);
  if (known == NULL ||
      !g_strv_equal ((const char *const *) known, (const char *const *) self->engine_ids))
    gtk_drop_down_set_model (GTK_DROP_DOWN (self->engines), G_LIST_MODEL (names));
}

static void
build (WzAnalysisPage *self)
{
  WzWindow *window = self->window;
  GtkWidget *footer = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkBox *box;

  self->analysis = wz_analysis_new ();
  self->for_black = 0.5;
  self->page = wz_coach_page_new (&box);
  self->engines = wz_box_add (box, gtk_drop_down_new (NULL, NULL));
  wz_widget_set_accessible_label (self->engines, _ ("Engine for the analysis"));
  self->scales = wz_box_add (box, gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  self->bar = wz_box_add (self->scales,
                          g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", BAR_HEIGHT,
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->bar), draw_bar, self, NULL);
  self->balance = wz_box_add (self->scales, gtk_center_box_new ());
  gtk_center_box_set_start_widget (GTK_CENTER_BOX (self->balance), gtk_label_new (NULL));
  gtk_center_box_set_center_widget (GTK_CENTER_BOX (self->balance),
                                    g_object_new (GTK_TYPE_LABEL, "css-classes",
                                                  (const char *const[]){ "caption", NULL },
                                                  "margin-start", 8, "margin-end", 8, NULL));
  gtk_center_box_set_end_widget (GTK_CENTER_BOX (self->balance), gtk_label_new (NULL));
  self->heading = wz_box_add (box, wz_wrapping_label_new (NULL, "caption"));
  self->rows = WZ_ROWS (wz_box_add (box, GTK_WIDGET (wz_rows_new ())));
  self->state = wz_box_add (wz_box_add (box, footer), wz_wrapping_label_new (NULL, "caption"));
  wz_box_add (footer, wz_icon_button_new ("window-close-symbolic", _ ("Turn Analysis Off"),
                                          "win.analysis"));
  wz_box_add (box, wz_action_button_new (_ ("_Find a Forced Win"), "win.find-win"));
  wz_box_add (box, wz_action_button_new (_ ("Show Defen_ces"), "win.show-defences"));
  wz_window_add_page (window, self->page, _ ("Analysis"));

  g_signal_connect_object (self->analysis, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->analysis, "failed", G_CALLBACK (on_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->engines, "notify::selected", G_CALLBACK (choose_engine), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rows, "pointed", G_CALLBACK (redraw_board), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rows, "activated", G_CALLBACK (on_line_activated), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->detour, "changed", G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_game (window), "changed", G_CALLBACK (follow), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_board (window), "decorate", G_CALLBACK (on_decorate), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "map", G_CALLBACK (follow), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (window, "unmap", G_CALLBACK (follow), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (window, "notify::is-active", G_CALLBACK (list_engines), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_realize (GTK_WIDGET (window));
  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (window)), "notify::state",
                           G_CALLBACK (follow), self, G_CONNECT_SWAPPED);
}

static void
on_switched (GSimpleAction *action, GVariant *state, gpointer data)
{
  WzAnalysisPage *self = data;
  const gboolean on = g_variant_get_boolean (state);

  if (on == self->on || (on && !wz_window_ask_help (self->window)))
    return;
  if (self->analysis == NULL)
    build (self);
  self->on = on;
  g_simple_action_set_state (action, state);
  if (on)
    wz_detour_end (self->detour);
  else
    gtk_widget_grab_focus (GTK_WIDGET (wz_window_get_board (self->window)));
  list_engines (self);
  choose_engine (self);
  wz_window_show_page (self->window, self->page, on);
  follow (self);
}

static void
wz_analysis_page_dispose (GObject *object)
{
  WzAnalysisPage *self = WZ_ANALYSIS_PAGE (object);

  g_clear_object (&self->analysis);
  g_clear_pointer (&self->engine_ids, g_strfreev);
  G_OBJECT_CLASS (wz_analysis_page_parent_class)->dispose (object);
}

static void
wz_analysis_page_class_init (WzAnalysisPageClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = wz_analysis_page_dispose;
}

static void
wz_analysis_page_init (WzAnalysisPage *self)
{
}

void
wz_analysis_page_attach (WzWindow *window, WzDetour *detour)
{
  static const GActionEntry actions[] = {
    { .name = "analysis", .state = "false", .change_state = on_switched }
  };
  WzAnalysisPage *self = g_object_new (WZ_TYPE_ANALYSIS_PAGE, NULL);

  self->window = window;
  self->detour = detour;
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), self);
  wz_window_keep (window, self);
}
