/* A warm redraw of a full board, beside a plain copy of an image of the same size. */
#include "render/wz-renderer.h"

#define SIDE 1400
#define N_ROUNDS 200
#define TARGET 3.0

typedef enum
{
  COPY,
  REDRAW,
  REDRAW_AFTER_MOVE,
  N_JOBS
} Job;

static void
run (Job job, cairo_t *cr, cairo_surface_t *source, WzRenderer *renderer, WzScene *scene)
{
  WzBoard *board = &scene->position.board;

  if (job == COPY)
    {
      cairo_set_source_surface (cr, source, 0, 0);
      cairo_paint (cr);
      return;
    }
  if (job == REDRAW_AFTER_MOVE)
    wz_board_set (board, wz_point (3, 3), wz_stone_other (wz_board_get (board, wz_point (3, 3))));
  wz_renderer_draw (renderer, cr, scene, SIDE);
}

int
main (void)
{
  cairo_surface_t *source = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_surface_t *target = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIDE, SIDE);
  cairo_t *cr = cairo_create (source);
  g_autoptr (WzRenderer) renderer = wz_renderer_new ();
  g_auto (WzScene) scene = { 0 };
  double best[N_JOBS] = { G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE };
  WzPosition position;

  wz_position_init (&position, WZ_DEFAULT_SIZE, WZ_RULE_FREESTYLE, WZ_OPENING_FREE);
  for (WzPoint point = 0; point != WZ_NO_POINT; point = wz_board_next (&position.board, point))
    wz_position_replay (&position,
                        WZ_BLACK + (wz_point_column (point) / 2 + wz_point_row (point)) % 2, point);
  wz_scene_init (&scene, &position);
  scene.numbers = TRUE;
  wz_scene_add (&scene, WZ_MARK_CURSOR, wz_point (7, 7), WZ_EMPTY, NULL);
  wz_renderer_draw (renderer, cr, &scene, SIDE);
  cairo_destroy (cr);

  cr = cairo_create (target);
  for (int round = 0; round < N_ROUNDS * N_JOBS; round++)
    {
      const gint64 start = g_get_monotonic_time ();

      run (round % N_JOBS, cr, source, renderer, &scene);
      best[round % N_JOBS] =
          MIN (best[round % N_JOBS], (double) (g_get_monotonic_time () - start) / 1000);
    }
  g_print (
      "copy %.2f ms; redraw %.2f ms, %.2f times; after a move %.2f ms, %.2f times (target %.0f)\n",
      best[COPY], best[REDRAW], best[REDRAW] / best[COPY], best[REDRAW_AFTER_MOVE],
      best[REDRAW_AFTER_MOVE] / best[COPY], TARGET);
  cairo_destroy (cr);
  cairo_surface_destroy (source);
  cairo_surface_destroy (target);
  return best[REDRAW] <= TARGET * best[COPY] ? 0 : 1;
}
