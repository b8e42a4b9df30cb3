/* Fires seeded random actions at the real window while computers think. Any critical is fatal.
 * "-m thorough" makes it 20,000, and checks that the memory in use does not grow. */
#include "wz-ui-test.h"

#include <malloc.h>

#define MAX_WINDOWS 3
#define MAX_GROWTH ((gssize) 16 << 20)

static GtkApplication *
application (void)
{
  return GTK_APPLICATION (WZ_APPLICATION_DEFAULT);
}

static int
roll (GRand *random, gsize sides)
{
  return g_rand_int_range (random, 0, (int) sides);
}

static WzWindow *
pick_window (GRand *random)
{
  GList *windows = gtk_application_get_windows (application ());
  const guint n_windows = g_list_length (windows);

  if (n_windows > MAX_WINDOWS)
    wz_window_close_now (windows->data);
  else if (n_windows > 0)
    return g_list_nth_data (windows, roll (random, n_windows));
  else
    gtk_window_present (GTK_WINDOW (wz_ui_new_window ()));
  return pick_window (random);
}

static void
start_game (WzWindow *window, GRand *random)
{
  static const char *const players[] = { NULL, NULL, "level:1", "level:6", "level:10" };
  WzSetup setup = { .size = roll (random, 2) ? 15 : 5 + roll (random, 18),
                    .rule = roll (random, WZ_N_RULES) };

  if (roll (random, 3) == 0)
    setup.opening = roll (random, WZ_N_OPENINGS);
  if (roll (random, 5) == 0)
    setup.time = (WzTimeControl){ 1 + roll (random, 3), 2000, 500 };
  for (int seat = 0; seat < 2; seat++)
    setup.players[seat] = players[roll (random, G_N_ELEMENTS (players))];
  wz_match_start (wz_ui_match (window), &setup);
}

static void
open_file (WzWindow *window, GRand *random)
{
  static const char *const texts[] = {
    "(;GM[4]RU[renju]PB[A];B[hh]C[note](;W[ig];B[ii]LB[aa:x])(;W[hh];B[aa]))",
    "(;GM[4];B[hh];W[aa];B[ih];W[ab];B[jh];W[ac];B[kh];W[ca];B[lh])(;GM[4]SZ[9]AB[aa][bb]PL[W])",
    "(;GM[4]WZW[level:10];B[hh];W[ig];B[",
    "no game",
  };
  const int index = roll (random, G_N_ELEMENTS (texts));
  g_autofree char *name = g_strdup_printf ("monkey-%d.sgf", index);
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_home_dir (), name, NULL);

  g_assert_true (g_file_set_contents_full (g_file_peek_path (file), texts[index], -1,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  wz_window_open (window, file);
}

static void
use_menu (WzWindow *window, GRand *random)
{
  /* This one restarts the program. */
  g_autoptr (GPtrArray) actions =
      wz_ui_list_menu_actions ((const char *const[]){ "app.language", NULL });

  wz_ui_activate (window, g_ptr_array_index (actions, roll (random, actions->len)));
}

static void
collect_buttons (GtkWidget *widget, GPtrArray *buttons)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget) ||
      GTK_IS_DROP_DOWN (widget) || GTK_IS_MENU_BUTTON (widget) || GTK_IS_LINK_BUTTON (widget))
    return;
  /* libadwaita 1.2 crashes if a toast is dismissed in the first frames of sliding in. */
  if (g_str_equal (gtk_widget_get_css_name (widget), "toast"))
    return;
  if (GTK_IS_BUTTON (widget))
    g_ptr_array_add (buttons, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect_buttons (child, buttons);
}

static void
press_button (gpointer window, GRand *random)
{
  g_autoptr (GPtrArray) buttons = g_ptr_array_new_with_free_func (g_object_unref);

  collect_buttons (window, buttons);
  if (buttons->len > 0)
    g_signal_emit_by_name (g_ptr_array_index (buttons, roll (random, buttons->len)), "clicked");
}

static void
choose_point (WzWindow *window, GRand *random)
{
  const int corner = wz_game_get_position (wz_ui_game (window))->board.size / 2 - 2;
  g_autofree char *action = g_strconcat (
      "win.play::", wz_point_name (wz_point (corner + roll (random, 6), corner + roll (random, 6))),
      NULL);

  wz_ui_activate (window, action);
}

/* A window beside the game, such as the engine log, if one is open. */
static GtkWindow *
side_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i);

      if (!WZ_IS_WINDOW (window) && gtk_widget_get_mapped (GTK_WIDGET (window)) &&
          !gtk_window_get_modal (window))
        return window;
    }
  return NULL;
}

static void
use_side_window (GtkWindow *window, GRand *random)
{
  const int dice = roll (random, 10);

  if (dice == 0)
    gtk_window_close (window);
  else
    press_button (window, random);
}

static void
act (GRand *random)
{
  static const char *const common[] = { "win.undo",    "win.undo",       "win.redo",
                                        "win.go-back", "win.go-forward", "win.go-first",
                                        "win.go-last", "win.move-now" };
  WzWindow *window = pick_window (random);
  GtkWindow *dialog = wz_ui_dialog ();
  const int dice = roll (random, 100);

  /* Now and then a dialog stays open, as a script can act behind it. */
  if (dialog != NULL && dice < 80)
    {
      wz_ui_settle (dialog);
      if (dialog != wz_ui_dialog ())
        return;
      if (dice < 25 || GTK_IS_FILE_CHOOSER (dialog))
        gtk_window_close (dialog);
      else
        press_button (dialog, random);
    }
  else if (dice < 20 && side_window () != NULL)
    use_side_window (side_window (), random);
  else if (dice < 50)
    choose_point (window, random);
  else if (dice < 70)
    wz_ui_activate (window, common[roll (random, G_N_ELEMENTS (common))]);
  else if (dice < 85)
    use_menu (window, random);
  else if (dice < 95)
    press_button (window, random);
  else if (dice < 98)
    start_game (window, random);
  else
    open_file (window, random);
}

/* The actions depend on timing, so a failure may not come again: the log must tell its cause. */
static void
log_remaining_windows (void)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = windows; each != NULL; each = each->next)
    g_test_message ("still there: %s", G_OBJECT_TYPE_NAME (each->data));
}

static gssize
run_and_measure (GRand *random, int n_actions)
{
  struct mallinfo2 heap;

  for (int i = 0; i < n_actions; i++)
    {
      act (random);
      wz_ui_pause (roll (random, 8));
    }
  wz_ui_close_windows ();
  log_remaining_windows ();
  /* A file dialog lingers for a few seconds, hidden. No other window may stay. */
  wz_ui_wait_until (g_list_model_get_n_items (gtk_window_get_toplevels ()) == 0);
  wz_ui_pause (1000);
  heap = mallinfo2 ();
  return (gssize) (heap.uordblks + heap.hblkhd);
}

static void
test_monkey (WzWindow *window)
{
  const char *seed = g_getenv ("WUZI_MONKEY_SEED");
  g_autoptr (GRand) random =
      g_rand_new_with_seed (seed != NULL ? g_ascii_strtoull (seed, NULL, 10) : 1);
  const gssize warm = run_and_measure (random, g_test_thorough () ? 5000 : 600);
  gssize end;

  if (!g_test_thorough ())
    return;
  end = run_and_measure (random, 15000);
  g_test_message ("heap in use: %" G_GSSIZE_FORMAT " KB after 5,000 actions, %" G_GSSIZE_FORMAT
                  " KB after 20,000",
                  warm >> 10, end >> 10);
  g_assert_cmpint (end - warm, <, MAX_GROWTH);
}

int
main (int argc, char **argv)
{
  wz_ui_test_init (&argc, &argv);
  wz_ui_test_add ("/monkey", test_monkey);
  return wz_ui_test_run ();
}
