#include "workspace/wz-analysis-marks.h"

/* Further on, a line that is only estimated crowds the board and means little. */
#define MOST_PREVIEWED 12

#define MOST_BOOK_VALUES 24

/* A move that gives up this much of the best one's chances is as cold as any. */
#define COLDEST 0.35

void
wz_scene_add_numbered_line (WzScene *scene, const WzPoint *line, int n_line, int first_number)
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
wz_scene_preview_line (WzScene *scene, const WzBookLine *line)
{
  g_array_set_size (scene->marks, 0);
  scene->position.n_offers = 0;
  wz_scene_add_numbered_line (
      scene, line->moves,
      wz_book_value_is_proved (line->value) ? line->n_moves : MIN (line->n_moves, MOST_PREVIEWED),
      1);
}

static void
add_value (WzScene *scene, WzPoint point, WzBookValue value, gboolean best)
{
  g_autofree char *text = wz_book_value_abbreviate (value);

  wz_scene_add (scene, best ? WZ_MARK_BEST : WZ_MARK_CANDIDATE, point, scene->position.to_move,
                text);
}

static void
add_heat (WzScene *scene, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (moves, WzBookMove, i);
      const double behind = wz_book_value_chance (g_array_index (moves, WzBookMove, 0).value) -
                            wz_book_value_chance (move->value);
      g_autofree char *text = wz_book_value_abbreviate (move->value);

      if (wz_book_value_is_known (move->value) && move->value.depth > 0)
        wz_scene_add_heat (scene, move->point,
                           move->value.kind == WZ_BOOK_LOSS ? 0 : 1 - behind / COLDEST, text);
    }
}

void
wz_scene_add_analysis (WzScene *scene, WzAnalysis *analysis)
{
  const WzAppraisal *appraisal = wz_analysis_get_appraisal (analysis);
  const WzPointList *excluded = &wz_analysis_get_steering (analysis)->excluded;

  /* The move to make: White's pick once the offers are made, and else the first that is open. */
  int best = wz_position_step (wz_analysis_get_position (analysis))->kind == WZ_STEP_PICK
                 ? appraisal->decisive
                 : 0;

  while (best >= 0 && best != appraisal->decisive && best < appraisal->n_lines &&
         appraisal->lines[best].is_offered)
    best++;
  add_heat (scene, wz_analysis_get_heat (analysis));
  for (int i = 0; i < appraisal->n_lines; i++)
    add_value (scene, appraisal->lines[i].line.moves[0], appraisal->lines[i].line.value, i == best);
  if (appraisal->task.kind == WZ_ANALYSE_FIFTHS && appraisal->decisive >= 0)
    wz_scene_add (scene, WZ_MARK_HIGHLIGHT, appraisal->lines[appraisal->decisive].line.moves[0],
                  WZ_EMPTY, NULL);
  for (int i = 0; i < excluded->n; i++)
    wz_scene_add (scene, WZ_MARK_CROSS, excluded->points[i], WZ_EMPTY, NULL);
}

static gboolean
has_mark (const WzScene *scene, WzPoint point)
{
  for (guint i = 0; i < scene->marks->len; i++)
    if (g_array_index (scene->marks, WzMark, i).point == point)
      return TRUE;
  return FALSE;
}

void
wz_scene_add_book_values (WzScene *scene, const GArray *moves, gboolean in_full)
{
  for (guint i = 0; i < moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (moves, WzBookMove, i);
      const gboolean known = wz_book_value_is_known (move->value);
      const gboolean checked = known && move->value.depth > 0;

      if (!in_full && (!checked || has_mark (scene, move->point)))
        continue;
      if (known && (i < MOST_BOOK_VALUES || wz_book_value_is_proved (move->value)))
        add_value (
            scene, move->point, move->value,
            checked && move->value.kind != WZ_BOOK_LOSS &&
                wz_book_value_equal (move->value, g_array_index (moves, WzBookMove, 0).value));
      else if (in_full)
        wz_scene_add (scene, WZ_MARK_NEXT, move->point, scene->position.to_move, NULL);
    }
}

void
wz_scene_add_book_labels (WzScene *scene, const GArray *moves)
{
  for (guint i = 0; i < moves->len; i++)
    {
      const WzBookMove *move = &g_array_index (moves, WzBookMove, i);

      if (*move->label != '\0')
        wz_scene_add (scene, WZ_MARK_TAG, move->point, WZ_EMPTY, move->label);
    }
}
