/* A person's way up the levels: the offer of a first game, the results, and the next step. */
#include "game/storage/wz-results.h"
#include "ui/opponent/wz-opponent.h"
#include "ui/wz-dialogs.h"
#include "ui/wz-new-game-dialog.h"
#include "ui/wz-settings.h"
#include "ui/wz-widgets.h"

#include <glib/gi18n.h>

#define FIRST_LEVEL 2

/* Set once the game has had an end: one that is taken back and ends again counts only once. */
#define COUNTED_KEY "wz-result-counted"

static void
stop_offering (void)
{
  if (g_settings_get_boolean (wz_settings_get ("opponent"), "offer-first-game"))
    g_settings_set_boolean (wz_settings_get ("opponent"), "offer-first-game", FALSE);
}

/* Level 0 is a friend. The person keeps the colour that New Game last gave them. */
static void
start_against (WzWindow *window, gpointer data)
{
  GSettings *settings = wz_settings_get (NULL);
  const int level = GPOINTER_TO_INT (data);
  g_autofree char *id = level > 0 ? wz_player_id_for_level (level) : g_strdup ("");
  g_autofree char *black = g_settings_get_string (settings, "black-player");
  g_autofree char *white = g_settings_get_string (settings, "white-player");
  const gboolean computer_starts = *black != '\0' && *white == '\0';

  g_settings_set_string (settings, "black-player", computer_starts ? id : "");
  g_settings_set_string (settings, "white-player", computer_starts ? "" : id);
  stop_offering ();
  wz_new_game_start_remembered (window);
}

static void
on_play_level (GSimpleAction *action, GVariant *level, gpointer window)
{
  wz_window_confirm_discard (window, start_against,
                             GINT_TO_POINTER (CLAMP (g_variant_get_int32 (level), 0, WZ_MAX_LEVEL)),
                             NULL);
}

static GtkWidget *
add_level_button (WzNotice *notice, const char *label, int level)
{
  g_autofree char *action = g_strdup_printf ("win.play-level(%d)", level);
  GtkWidget *button = wz_action_button_new (label, action);

  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), TRUE);
  wz_notice_add (notice, button);
  return button;
}

/* A child tries the board before reading anything, so the first offer outlasts one stone. */
static gboolean
has_begun (WzMatch *match)
{
  return wz_game_get_depth (wz_match_get_game (match)) > 1;
}

static void
withdraw_offer (WzMatch *match, WzStone stone, WzNotice *notice)
{
  if (has_begun (match))
    wz_notice_dismiss (notice);
}

static void
on_played (WzMatch *match)
{
  if (has_begun (match))
    stop_offering ();
}

/* An offer concerns this moment, and goes as soon as anything else is played. */
static void
show_offer (WzWindow *window, WzNotice *notice)
{
  g_signal_connect_object (wz_window_get_match (window), "played", G_CALLBACK (withdraw_offer),
                           notice, 0);
  wz_window_add_game_notice (window, notice);
}

static void
offer_first_game (WzWindow *window)
{
  WzNotice *notice = wz_notice_new (_ ("Welcome! Five in a row wins. Who will you play?"));

  gtk_widget_add_css_class (add_level_button (notice, _ ("The Computer (Easy)"), FIRST_LEVEL),
                            "suggested-action");
  add_level_button (notice, _ ("A Friend"), 0);
  wz_notice_add (notice, wz_action_button_new (_ ("Learn to Play First"), "win.puzzles"));
  show_offer (window, notice);
}

static void
suggest (WzWindow *window, const WzResults *results, int level)
{
  const int next = wz_results_suggest (results, level);
  const int run = ABS (results->levels[level].streak);
  g_autofree char *label = g_strdup_printf (_ ("Play Level %s"), wz_level_name (next));
  g_autofree char *text = NULL;
  WzNotice *notice;

  if (next == level)
    return;
  if (next > level)
    text = g_strdup_printf (ngettext ("That is %d win in a row. Ready for the next level?",
                                      "That is %d wins in a row. Ready for the next level?", run),
                            run);
  else
    text = g_strdup (_ ("This level is a tough one. Would you like an easier game?"));
  notice = wz_notice_new (text);
  add_level_button (notice, label, next);
  show_offer (window, notice);
}

/* Read anew each time, since another window or process may have added to them. */
static void
load_results (WzWindow *window, WzResults *results)
{
  g_autoptr (GError) error = NULL;

  if (!wz_results_load (results, &error))
    wz_window_add_notice (window, wz_notice_new (error->message));
}

void
wz_progress_leave_uncounted (WzWindow *window)
{
  g_object_set_data (G_OBJECT (window), COUNTED_KEY, GINT_TO_POINTER (TRUE));
}

static void
on_finished (WzWindow *window)
{
  WzMatch *match = wz_window_get_match (window);
  const WzStone person = wz_match_get_person_side (match);
  const WzResult result = wz_game_get_position (wz_window_get_game (window))->outcome.result;
  const int level =
      wz_player_id_get_level (wz_match_get_player_id (match, wz_stone_other (person)));
  const gboolean counted = g_object_get_data (G_OBJECT (window), COUNTED_KEY) != NULL;
  g_autoptr (GError) error = NULL;
  WzResults results;

  wz_progress_leave_uncounted (window);
  if (counted || level == 0 || wz_match_get_player_id (match, person) != NULL)
    return;
  load_results (window, &results);
  if (result == WZ_RESULT_DRAW)
    wz_results_add (&results, level, WZ_GAME_DRAWN);
  else
    wz_results_add (&results, level, result == (WzResult) person ? WZ_GAME_WON : WZ_GAME_LOST);
  if (wz_results_save (&results, &error))
    suggest (window, &results, level);
  else
    wz_window_add_notice (window, wz_notice_new (error->message));
}

static void
on_loaded (WzWindow *window)
{
  const WzRecord *record = wz_game_get_record (wz_window_get_game (window));
  WzPosition end;

  wz_record_position (record, wz_record_line_end (record, WZ_ROOT), &end);
  g_object_set_data (G_OBJECT (window), COUNTED_KEY, GINT_TO_POINTER (wz_position_is_over (&end)));
}

static void
add_cell (GtkGrid *grid, int column, int row, const char *text, const char *spoken)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign",
                                   column == 0 ? 0.0F : 1.0F, "hexpand", column == 0, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "heading" : "numeric");
  if (spoken != NULL)
    wz_widget_set_accessible_label (label, spoken);
  gtk_grid_attach (grid, label, column, row, 1, 1);
}

static void
on_results (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *const headings[] = { C_ ("results", "Won"), C_ ("results", "Lost"),
                                   C_ ("results", "Drawn") };
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 3, "column-spacing", 18, NULL);
  WzResults results;

  load_results (window, &results);
  for (int column = 0; column < (int) G_N_ELEMENTS (headings); column++)
    add_cell (grid, column + 1, 0, headings[column], NULL);
  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    {
      const int counts[] = { results.levels[level].wins, results.levels[level].losses,
                             results.levels[level].draws };
      g_autofree char *id = wz_player_id_for_level (level);
      g_autofree char *name = wz_player_id_describe (id);

      add_cell (grid, 0, level, name, NULL);
      for (int column = 0; column < (int) G_N_ELEMENTS (counts); column++)
        {
          g_autofree char *count = g_strdup_printf ("%d", counts[column]);
          g_autofree char *spoken =
              g_strdup_printf (C_ ("field", "%s: %s\n"), headings[column], count);

          add_cell (grid, column + 1, level, count, g_strchomp (spoken));
        }
    }
  wz_dialog_set_child (
      wz_dialog_ask (window, _ ("Your Results"), NULL,
                     (const WzButton[]){ { "close", _ ("_Close"), WZ_BUTTON_PLAIN }, { 0 } }),
      GTK_WIDGET (grid));
}

void
wz_progress_attach (WzWindow *window)
{
  static const GActionEntry actions[] = {
    { .name = "play-level", .activate = on_play_level, .parameter_type = "i" },
    { .name = "results", .activate = on_results }
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  g_signal_connect_object (wz_window_get_match (window), "finished", G_CALLBACK (on_finished),
                           window, G_CONNECT_SWAPPED);
  g_signal_connect_object (wz_window_get_game (window), "loaded", G_CALLBACK (on_loaded), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (wz_window_get_match (window), "played", G_CALLBACK (on_played), NULL);
  if (g_settings_get_boolean (wz_settings_get ("opponent"), "offer-first-game"))
    offer_first_game (window);
}
