#include "ui/coach/wz-coach-marks.h"

#include "ui/wz-settings.h"

#include <glib/gi18n.h>

#define LEAST_PAGE_HEIGHT 260

gboolean
wz_scene_shows (const WzScene *scene, const WzPosition *position)
{
  return memcmp (scene->position.board.cells, position->board.cells,
                 sizeof position->board.cells) == 0;
}

void
wz_scene_replace (WzScene *scene, const WzPosition *position)
{
  scene->position = *position;
  g_array_set_size (scene->marks, 0);
  if (g_settings_get_boolean (wz_settings_get (NULL), "show-forbidden"))
    wz_scene_add_forbidden (scene);
}

void
wz_scene_add_line (WzScene *scene, const WzPoint *line, int n_line, int first_number)
{
  WzStone stone = scene->position.to_move;

  /* Two sets of numbers on one board would be confused. */
  scene->numbers &= n_line == 0;
  for (int i = 0; i < n_line; i++, stone = wz_stone_other (stone))
    {
      char number[12];

      g_snprintf (number, sizeof number, "%d", first_number + i);
      wz_scene_add (scene, WZ_MARK_GHOST, line[i], stone, number);
    }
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

  if (!whole && reason->kind == WZ_REASON_CANNOT_BLOCK && reason->n_line > 0)
    return;
  if (whole)
    wz_scene_add_line (scene, reason->line, reason->n_line, 1);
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

char *
wz_describe_balance (double for_black, gboolean proved)
{
  const int percent = wz_chance_percent (for_black);

  if (!proved)
    return g_strdup_printf (_ ("Black %d%% · White %d%%, estimated"), percent, 100 - percent);
  if (percent == 50)
    return g_strdup (_ ("The game is drawn"));
  return g_strdup (percent > 50 ? _ ("A proved win for Black") : _ ("A proved win for White"));
}

GtkWidget *
wz_coach_page_new (GtkBox **content)
{
  *content =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (*content), "coach");
  return g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "min-content-height",
      LEAST_PAGE_HEIGHT, "vexpand", TRUE, "child",
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", *content, NULL), NULL);
}

void
wz_legend_append (GString *markup, const char *sign, const char *colour, const char *meaning)
{
  g_autofree char *item =
      g_markup_printf_escaped ("%s<span color='%s'>%s</span>\u00a0%s",
                               markup->len > 0 ? "\u2003" : "", colour, sign, meaning);

  g_string_append (markup, item);
}
