#include "ui/pages/review/wz-review-page.h"

#include "ui/pages/review/wz-review-graph.h"
#include "ui/pages/review/wz-verdict-card.h"
#include "ui/widgets/wz-remark-list.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/features/wz-reviewing.h"

struct _WzReviewPage
{
  WzPane parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *summary;
  GtkWidget *stop;
  GtkWidget *resume;
  WzReviewGraph *graph;
  WzRemarkList *errors;
  GtkWidget *collect;
  GtkWidget *practise;
};

G_DEFINE_FINAL_TYPE (WzReviewPage, wz_review_page, WZ_TYPE_PANE)

static WzReviewing *
reviewing_of (WzReviewPage *self)
{
  return wz_reviewing_of (wz_pane_get_workspace (self));
}

static void
on_move_chosen (WzReviewPage *self, int index)
{
  wz_reviewing_go_to (reviewing_of (self), index);
}

static void
on_error_chosen (WzReviewPage *self, int row)
{
  wz_reviewing_go_to_error (reviewing_of (self), row);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  wz_remark_list_set_model (WZ_REVIEW_PAGE (pane)->errors,
                            wz_reviewing_get_errors (wz_reviewing_of (workspace)));
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzReviewPage *self = WZ_REVIEW_PAGE (pane);
  WzReviewing *reviewing = wz_reviewing_of (workspace);
  WzReview *review = wz_reviewing_get_review (reviewing);
  const gboolean missed = wz_reviewing_has_missed_wins (reviewing);
  g_autofree char *summary = NULL;

  wz_review_graph_show (self->graph, review, wz_reviewing_get_index (reviewing));
  if (review == NULL)
    return;
  summary = wz_review_summarise (review);
  wz_label_show (self->summary, summary);
  gtk_widget_set_visible (self->stop, wz_review_is_running (review));
  gtk_widget_set_visible (self->resume,
                          !wz_review_is_running (review) && !wz_review_is_complete (review));
  gtk_widget_set_visible (self->collect, missed && !wz_reviewing_has_collected (reviewing));
  gtk_widget_set_visible (self->practise, missed && wz_reviewing_has_collected (reviewing));
}

static void
wz_review_page_class_init (WzReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_REMARK_LIST);
  g_type_ensure (WZ_TYPE_REVIEW_GRAPH);
  g_type_ensure (WZ_TYPE_VERDICT_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/review/wz-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, WzReviewPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, WzReviewPage, summary);
  gtk_widget_class_bind_template_child (widget_class, WzReviewPage, stop);
  gtk_widget_class_bind_template_child (widget_class, WzReviewPage, resume);
  gtk_widget_class_bind_template_child (widget_class, WzReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, WzReviewPage, errors);
  gtk_widget_class_bind_template_child (widget_class, WzReviewPage, collect);
  gtk_widget_class_bind_template_child (widget_class, WzReviewPage, practise);
  gtk_widget_class_bind_template_callback (widget_class, on_move_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_error_chosen);
}

static void
wz_review_page_init (WzReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
