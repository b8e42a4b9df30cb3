#include "workspace/wz-remarks.h"

#include "workspace/wz-analysis-marks.h"

struct _WzRemark
{
  GObject parent_instance;

  char *text;
};

G_DEFINE_FINAL_TYPE (WzRemark, wz_remark, G_TYPE_OBJECT)

static GParamSpec *text_property;

static void
wz_remark_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_string (value, WZ_REMARK (object)->text);
}

static void
wz_remark_finalize (GObject *object)
{
  g_free (WZ_REMARK (object)->text);
  G_OBJECT_CLASS (wz_remark_parent_class)->finalize (object);
}

static void
wz_remark_class_init (WzRemarkClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = wz_remark_get_property;
  G_OBJECT_CLASS (klass)->finalize = wz_remark_finalize;
  text_property =
      g_param_spec_string ("text", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (G_OBJECT_CLASS (klass), 1, text_property);
}

static void
wz_remark_init (WzRemark *self)
{
}

void
wz_remarks_set (GListStore *remarks, const char *const *texts)
{
  guint n = 0;

  for (; texts[n] != NULL; n++)
    {
      g_autoptr (WzRemark) remark = g_list_model_get_item (G_LIST_MODEL (remarks), n);

      if (remark == NULL)
        g_list_store_append (remarks, remark = g_object_new (WZ_TYPE_REMARK, NULL));
      if (g_strcmp0 (remark->text, texts[n]) == 0)
        continue;
      g_free (remark->text);
      remark->text = g_strdup (texts[n]);
      g_object_notify_by_pspec (G_OBJECT (remark), text_property);
    }
  g_list_store_splice (remarks, n, g_list_model_get_n_items (G_LIST_MODEL (remarks)) - n, NULL, 0);
}

void
wz_remarks_set_reasons (GListStore *remarks, const WzReason *reasons, int n_reasons, WzStone reader)
{
  g_auto (GStrv) texts = g_new0 (char *, n_reasons + 1);

  for (int i = 0; i < n_reasons; i++)
    texts[i] = wz_reason_to_text (&reasons[i], reader);
  wz_remarks_set (remarks, (const char *const *) texts);
}

void
wz_scene_add_figure (WzScene *scene, const WzFigure *figure)
{
  for (int i = 0; i < figure->n_stones; i++)
    wz_scene_add (scene, WZ_MARK_HIGHLIGHT, figure->stones[i], WZ_EMPTY, NULL);
}

void
wz_scene_add_reason (WzScene *scene, const WzReason *reason, gboolean whole)
{
  const gboolean names_a_move = reason->kind == WZ_REASON_MISSED_WIN ||
                                reason->kind == WZ_REASON_QUICKER_WIN ||
                                reason->kind == WZ_REASON_ESTIMATE;
  const gboolean names_a_reply =
      reason->kind == WZ_REASON_HAS_WIN || reason->kind == WZ_REASON_REPLY;

  /* These would crowd the board, or mark points that matter only later. */
  if (!whole && (reason->kind == WZ_REASON_PURPOSE ||
                 (reason->kind == WZ_REASON_CANNOT_BLOCK && reason->n_line > 0)))
    return;
  if (reason->kind == WZ_REASON_PURPOSE && wz_board_is_free (&scene->position.board, reason->point))
    wz_scene_add (scene, WZ_MARK_GHOST, reason->point, reason->side, NULL);
  if (whole)
    wz_scene_add_numbered_line (scene, reason->line, reason->n_line, 1);
  wz_scene_add_figure (scene, &reason->figure);
  for (int i = 0; i < reason->n_answers; i++)
    wz_scene_add (scene, WZ_MARK_DEFENCE, reason->answers[i], reason->side, NULL);
  if (reason->foul != WZ_FORBIDDEN_NONE)
    wz_scene_add (scene, WZ_MARK_FORBIDDEN, reason->point, WZ_BLACK, NULL);
  else if (names_a_move && !whole)
    wz_scene_add (scene, WZ_MARK_BEST, reason->point, reason->side, NULL);
  else if (names_a_move || names_a_reply || reason->kind == WZ_REASON_ESCAPES)
    {
      if (!whole && names_a_reply)
        wz_scene_add (scene, WZ_MARK_GHOST, reason->point, reason->side, NULL);
      wz_scene_add (scene, WZ_MARK_HIGHLIGHT, reason->point, WZ_EMPTY, NULL);
    }
}

void
wz_scene_add_verdict (WzScene *scene, const WzReviewedMove *move)
{
  for (int i = 0; move->judged && i < move->judgement.n_reasons; i++)
    wz_scene_add_reason (scene, &move->judgement.reasons[i], FALSE);
  if (wz_reviewed_move_is_error (move))
    wz_scene_add (scene, WZ_MARK_WARNING, move->point, WZ_EMPTY, "?");
}
