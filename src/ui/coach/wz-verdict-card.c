#include "ui/coach/wz-verdict-card.h"

#include "ui/coach/wz-coach-marks.h"
#include "ui/coach/wz-rows.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

struct _WzVerdictCard
{
  GtkBox parent_instance;

  WzWindow *window;
  WzReviewedMove move;

  GtkWidget *title;
  GtkWidget *balance;
  WzRows *reasons;
  GtkWidget *legend;
};

G_DEFINE_FINAL_TYPE (WzVerdictCard, wz_verdict_card, GTK_TYPE_BOX)

WzStone
wz_window_get_reader (WzWindow *window)
{
  const gboolean black = wz_match_get_player_id (wz_window_get_match (window), WZ_BLACK) == NULL;
  const gboolean white = wz_match_get_player_id (wz_window_get_match (window), WZ_WHITE) == NULL;

  if (black == white)
    return WZ_EMPTY;
  return black ? WZ_BLACK : WZ_WHITE;
}

char *
wz_verdict_title (const WzReviewedMove *move)
{
  const char *verdict =
      move->opening ? C_ ("verdict", "Opening") : wz_verdict_label (move->judgement.verdict);

  /* Translators: a move's number, its side, its point and its verdict */
  return g_strdup_printf (C_ ("reviewed move", "%d. %s %s: %s"), move->position.n_moves + 1,
                          wz_stone_label (move->position.to_move),
                          move->point == WZ_PASS ? C_ ("reviewed move", "pass")
                                                 : wz_point_name (move->point),
                          move->judged ? verdict : _ ("Not judged yet"));
}

static gboolean
has_mark (const WzScene *scene, WzMarkKind kind)
{
  for (guint i = 0; i < scene->marks->len; i++)
    if (g_array_index (scene->marks, WzMark, i).kind == kind)
      return TRUE;
  return FALSE;
}

static void
add_marks (const WzReviewedMove *move, int n_reasons, WzScene *scene)
{
  for (int i = 0; i < n_reasons; i++)
    wz_scene_add_reason (scene, &move->judgement.reasons[i], FALSE);
  if (wz_verdict_is_error (move->judgement.verdict))
    wz_scene_add (scene, WZ_MARK_WARNING, move->point, WZ_EMPTY, "?");
}

/* Names only the marks that this move puts on the board. */
static void
update_legend (WzVerdictCard *self)
{
  static const struct
  {
    WzMarkKind kind;
    const char *sign;
    const char *colour;
    const char *meaning;
  } marks[] = {
    { WZ_MARK_WARNING, "▲", "#c88800", NC_ ("legend", "this move") },
    { WZ_MARK_DEFENCE, "◆", "#26a269", NC_ ("legend", "defence") },
    { WZ_MARK_BEST, "★", "#3584e4", NC_ ("legend", "better move") },
    { WZ_MARK_HIGHLIGHT, "○", "#c88800", NC_ ("legend", "the stones concerned") },
    { WZ_MARK_FORBIDDEN, "×", "#ed333b", NC_ ("legend", "forbidden") },
  };
  g_autoptr (GString) markup = g_string_new (NULL);
  g_auto (WzScene) scene = { 0 };

  wz_scene_init (&scene, &self->move.position);
  if (self->move.judged)
    add_marks (&self->move, self->move.judgement.n_reasons, &scene);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    if (has_mark (&scene, marks[i].kind))
      wz_legend_append (markup, marks[i].sign, marks[i].colour,
                        g_dpgettext2 (NULL, "legend", marks[i].meaning));
  gtk_label_set_markup (GTK_LABEL (self->legend), markup->str);
  gtk_widget_set_visible (self->legend, markup->len > 0);
}

void
wz_verdict_card_show (WzVerdictCard *self, const WzReviewedMove *move)
{
  g_autofree char *title = NULL;
  g_autofree char *balance = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), move != NULL);
  gtk_widget_queue_draw (GTK_WIDGET (wz_window_get_board (self->window)));
  self->move.judged = FALSE;
  if (move == NULL)
    return;
  self->move = *move;
  title = wz_verdict_title (move);
  if (move->judged)
    balance =
        wz_describe_balance (wz_reviewed_move_chance (move, WZ_BLACK), move->judgement.proved);
  wz_label_show (self->title, title);
  wz_label_show (self->balance, balance);
  wz_rows_set_reasons (self->reasons, move->judgement.reasons,
                       move->judged ? move->judgement.n_reasons : 0,
                       wz_window_get_reader (self->window));
  update_legend (self);
  wz_widget_set_class (GTK_WIDGET (self), "error-move", wz_reviewed_move_is_error (move));
}

void
wz_verdict_card_decorate (WzVerdictCard *self, WzScene *scene)
{
  const WzJudgement *judgement = &self->move.judgement;
  const int pointed = wz_rows_get_pointed (self->reasons);

  if (!self->move.judged)
    return;
  if (pointed >= 0 && pointed < judgement->n_reasons)
    {
      const WzPosition shown =
          judgement->reasons[pointed].before ? self->move.position : scene->position;

      wz_scene_replace (scene, &shown);
      wz_scene_add_reason (scene, &judgement->reasons[pointed], TRUE);
      return;
    }
  add_marks (&self->move, gtk_widget_get_mapped (GTK_WIDGET (self)) ? judgement->n_reasons : 0,
             scene);
}

static void
wz_verdict_card_class_init (WzVerdictCardClass *klass)
{
}

static void
wz_verdict_card_init (WzVerdictCard *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "verdict-card");
  self->title = wz_box_add (self, wz_wrapping_label_new (NULL, "heading"));
  self->balance = wz_box_add (self, wz_wrapping_label_new (NULL, "caption"));
  self->reasons = WZ_ROWS (wz_box_add (self, GTK_WIDGET (wz_rows_new ())));
  self->legend = wz_box_add (self, wz_wrapping_label_new (NULL, "caption"));
}

WzVerdictCard *
wz_verdict_card_new (WzWindow *window)
{
  WzVerdictCard *self = g_object_new (WZ_TYPE_VERDICT_CARD, "orientation", GTK_ORIENTATION_VERTICAL,
                                      "spacing", 2, NULL);
  WzBoardView *board = wz_window_get_board (window);

  self->window = window;
  g_signal_connect_object (self->reasons, "pointed", G_CALLBACK (gtk_widget_queue_draw), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "map", G_CALLBACK (gtk_widget_queue_draw), board,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "unmap", G_CALLBACK (gtk_widget_queue_draw), board,
                           G_CONNECT_SWAPPED);
  return self;
}
