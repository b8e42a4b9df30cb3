#include "game/wz-narrate.h"
#include "ui/wz-features.h"
#include "ui/wz-sound.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

/* The forbidden point that was last tried, plus one, until the game changes. */
#define TRIED_KEY "wz-tried-point"

static void
light_shapes (WzScene *scene, WzPoint point)
{
  WzBoard before = scene->position.board;
  WzForbiddenShapes shapes;

  wz_board_set (&before, point, WZ_EMPTY);
  wz_renju_judge (&before, point, &shapes);
  for (int i = 0; i < shapes.n_stones; i++)
    wz_scene_add (scene, WZ_MARK_HIGHLIGHT, shapes.stones[i], WZ_BLACK, NULL);
}

static void
on_decorate (WzWindow *window, WzScene *scene)
{
  const WzPosition *position = &scene->position;
  const WzPoint tried = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (window), TRIED_KEY)) - 1;

  if (position->outcome.end == WZ_END_FORBIDDEN)
    light_shapes (scene, position->last_move);
  if (wz_board_is_free (&position->board, tried))
    {
      light_shapes (scene, tried);
      wz_scene_add (scene, WZ_MARK_GHOST, tried, WZ_BLACK, NULL);
      wz_scene_add (scene, WZ_MARK_FORBIDDEN, tried, WZ_BLACK, NULL);
    }
  for (int i = 0; wz_narrate_near_win (position) != NULL && i < position->line.length; i++)
    wz_scene_add (
        scene, WZ_MARK_HIGHLIGHT,
        wz_board_step (&position->board, position->line.first, position->line.direction, i),
        WZ_EMPTY, NULL);
}

static void
set_tried (WzWindow *window, WzPoint point)
{
  g_object_set_data (G_OBJECT (window), TRIED_KEY, GINT_TO_POINTER (point + 1));
  gtk_widget_queue_draw (GTK_WIDGET (wz_window_get_board (window)));
}

void
wz_play_feedback_refuse (WzWindow *window, WzAction action, const GError *error)
{
  const gboolean forbidden = g_error_matches (error, WZ_RULES_ERROR, WZ_RULES_ERROR_FORBIDDEN);
  const char *why = forbidden
                        ? wz_narrate_forbidden (wz_position_forbidden (
                              wz_game_get_position (wz_window_get_game (window)), action.point))
                        : NULL;
  g_autofree char *text = wz_narrate_join (error->message, why);

  set_tried (window, forbidden ? action.point : WZ_NO_POINT);
  wz_window_refuse (window, text);
}

static void
on_game_changed (WzWindow *window)
{
  WzGame *game = wz_window_get_game (window);
  const WzRecord *record = wz_game_get_record (game);
  const WzNode node = wz_game_get_current (game);
  g_autofree char *event = wz_record_stone (record, node) != WZ_EMPTY
                               ? wz_narrate_last_move (wz_game_get_position (game))
                               : NULL;
  g_autofree char *text = NULL;

  if (event == NULL && !wz_position_is_over (wz_game_get_position (game)))
    event = wz_narrate_marker (record, node);
  text = wz_narrate_join (event, wz_status_bar_get_text (wz_window_get_status_bar (window)));
  set_tried (window, WZ_NO_POINT);
  wz_board_view_announce (wz_window_get_board (window), text);
}

static void
on_played (WzWindow *window)
{
  WzGame *game = wz_window_get_game (window);

  if (wz_record_point (wz_game_get_record (game), wz_game_get_current (game)) < 0)
    return;
  wz_sound_play_stone ();
  wz_board_view_animate (wz_window_get_board (window));
}

static void
on_low_time (WzWindow *window, WzStone stone)
{
  if (wz_match_get_computer (wz_window_get_match (window), stone) == NULL)
    wz_window_refuse (window, wz_narrate_low_time (stone));
}

static void
on_failed (WzWindow *window, const GError *error)
{
  WzNotice *notice = wz_notice_new (error->message);

  wz_notice_add (notice, wz_action_button_new (_ ("Show the Engine Log"), "win.engine-log"));
  wz_window_add_game_notice (window, notice);
}

static void
on_typing (WzWindow *window, const char *typed)
{
  /* Translators: %s is what has been typed of a point such as h8 */
  g_autofree char *text = typed != NULL
                              ? g_strdup_printf (typed[1] != '\0' ? _ ("%s: press Enter to play")
                                                                  : _ ("%s: now type the row"),
                                                 typed)
                              : NULL;

  wz_status_bar_say (wz_window_get_status_bar (window), text, FALSE);
}

void
wz_play_feedback_attach (WzWindow *window)
{
  WzMatch *match = wz_window_get_match (window);
  WzBoardView *board = wz_window_get_board (window);

  g_signal_connect_object (board, "decorate", G_CALLBACK (on_decorate), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "typing", G_CALLBACK (on_typing), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_match_get_game (match), "changed", G_CALLBACK (on_game_changed),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "played", G_CALLBACK (on_played), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "low-time", G_CALLBACK (on_low_time), window, G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "failed", G_CALLBACK (on_failed), window, G_CONNECT_SWAPPED);
}
