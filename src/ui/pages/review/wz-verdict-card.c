#include "ui/pages/review/wz-verdict-card.h"

#include "ui/widgets/wz-remark-list.h"
#include "ui/widgets/wz-widgets.h"
#include "workspace/features/wz-reviewing.h"

#include <glib/gi18n.h>

struct _WzVerdictCard
{
  WzPane parent_instance;

  GtkWidget *title;
  GtkWidget *chances;
  WzRemarkList *reasons;
  GtkWidget *legend;
};

G_DEFINE_FINAL_TYPE (WzVerdictCard, wz_verdict_card, WZ_TYPE_PANE)

static gboolean
has_mark (const WzScene *scene, WzMarkKind kind)
{
  for (guint i = 0; i < scene->marks->len; i++)
    if (g_array_index (scene->marks, WzMark, i).kind == kind)
      return TRUE;
  return FALSE;
}

/* Names only the marks that this move puts on the board. */
static void
update_legend (WzVerdictCard *self, const WzReviewedMove *move)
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

  wz_scene_init (&scene, &move->position);
  wz_scene_add_verdict (&scene, move);
  for (gsize i = 0; i < G_N_ELEMENTS (marks); i++)
    {
      g_autofree char *item = g_markup_printf_escaped (
          "%s<span color='%s'>%s</span>\u00a0%s", markup->len > 0 ? "\u2003" : "", marks[i].colour,
          marks[i].sign, g_dpgettext2 (NULL, "legend", marks[i].meaning));

      if (has_mark (&scene, marks[i].kind))
        g_string_append (markup, item);
    }
  gtk_label_set_markup (GTK_LABEL (self->legend), markup->str);
  gtk_widget_set_visible (self->legend, markup->len > 0);
}

static void
on_pointed (WzVerdictCard *self, int remark)
{
  wz_reviewing_point_at (wz_reviewing_of (wz_pane_get_workspace (self)), remark);
}

static void
attach (WzPane *pane, WzWorkspace *workspace)
{
  wz_remark_list_set_model (WZ_VERDICT_CARD (pane)->reasons,
                            wz_reviewing_get_remarks (wz_reviewing_of (workspace)));
}

static void
update (WzPane *pane, WzWorkspace *workspace)
{
  WzVerdictCard *self = WZ_VERDICT_CARD (pane);
  const WzReviewedMove *move = wz_reviewing_get_verdict (wz_reviewing_of (workspace));
  g_autofree char *title = NULL;
  g_autofree char *chances = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), move != NULL);
  if (move == NULL)
    return;
  title = wz_reviewed_move_describe (move);
  chances = move->judged ? wz_reviewed_move_describe_chances (move) : NULL;
  wz_label_show (self->title, title);
  wz_label_show (self->chances, chances);
  wz_widget_set_class (GTK_WIDGET (self), "error-move", wz_reviewed_move_is_error (move));
  update_legend (self, move);
}

static void
wz_verdict_card_class_init (WzVerdictCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  WZ_PANE_CLASS (klass)->attach = attach;
  WZ_PANE_CLASS (klass)->update = update;
  g_type_ensure (WZ_TYPE_REMARK_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/wuzi/Wuzi/pages/review/wz-verdict-card.ui");
  gtk_widget_class_bind_template_child (widget_class, WzVerdictCard, title);
  gtk_widget_class_bind_template_child (widget_class, WzVerdictCard, chances);
  gtk_widget_class_bind_template_child (widget_class, WzVerdictCard, reasons);
  gtk_widget_class_bind_template_child (widget_class, WzVerdictCard, legend);
  gtk_widget_class_bind_template_callback (widget_class, on_pointed);
}

static void
wz_verdict_card_init (WzVerdictCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
