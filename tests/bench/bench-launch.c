/* Time from launch to the first frame on the screen, and idle memory and processor use, of a bare
 * window and of Wuzi in turn. It needs Linux's /proc, and an X display with nothing on it. */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <gio/gio.h>
#include <stdlib.h>
#include <unistd.h>

#define N_RUNS 9
#define TARGET 1.2
#define SETTLE_SECONDS 1
#define IDLE_SECONDS 5

static gboolean
is_painted (Display *display)
{
  XImage *image =
      XGetImage (display, DefaultRootWindow (display), 300, 400, 1, 1, AllPlanes, ZPixmap);
  const gboolean painted = (XGetPixel (image, 0, 0) & 0xffffff) != 0;

  XDestroyImage (image);
  return painted;
}

/* A number from one of the process's files, by its place among the words. */
static double
read_number (GSubprocess *process, const char *file, guint index)
{
  g_autofree char *path =
      g_build_filename ("/proc", g_subprocess_get_identifier (process), file, NULL);
  g_autofree char *text = NULL;
  g_auto (GStrv) words = NULL;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    g_error ("cannot read %s", path);
  words = g_strsplit (text, " ", -1);
  return g_ascii_strtod (words[index], NULL);
}

static double
processor_ms (GSubprocess *process)
{
  return (read_number (process, "stat", 13) + read_number (process, "stat", 14)) * 1000 /
         (double) sysconf (_SC_CLK_TCK);
}

static void
measure (Display *display, const char *program, double *ms, double *megabytes, double *idle_ms)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (GSubprocess) process = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, program, NULL);

  while (!is_painted (display))
    g_usleep (1000);
  *ms = (double) (g_get_monotonic_time () - start) / 1000;
  g_usleep ((gulong) SETTLE_SECONDS * G_USEC_PER_SEC);
  *megabytes = read_number (process, "statm", 1) * (double) sysconf (_SC_PAGESIZE) / (1 << 20);
  if (idle_ms != NULL)
    {
      *idle_ms = -processor_ms (process);
      g_usleep ((gulong) IDLE_SECONDS * G_USEC_PER_SEC);
      *idle_ms += processor_ms (process);
    }
  g_subprocess_force_exit (process);
  g_subprocess_wait (process, NULL, NULL);
  while (is_painted (display))
    g_usleep (1000);
}

static int
compare (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
median (double *values)
{
  qsort (values, N_RUNS, sizeof *values, compare);
  return values[N_RUNS / 2];
}

static gboolean
report (const char *what, const char *unit, double values[2][N_RUNS])
{
  const double ratio = median (values[1]) / median (values[0]);

  g_print ("  %-12s bare %6.1f %s, Wuzi %6.1f %s: %.2f times (target %.1f)\n", what,
           median (values[0]), unit, median (values[1]), unit, ratio, TARGET);
  return ratio <= TARGET;
}

static gboolean
compare_programs (Display *display, char **programs)
{
  double ms[2][N_RUNS];
  double megabytes[2][N_RUNS];
  double idle_ms;
  gboolean met;

  /* The first launch fills the caches, and is measured again. */
  measure (display, programs[1], &ms[1][0], &megabytes[1][0], &idle_ms);
  for (int run = 0; run < N_RUNS; run++)
    for (int i = 0; i < 2; i++)
      measure (display, programs[i], &ms[i][run], &megabytes[i][run], NULL);
  met = report ("first frame", "ms", ms);
  met &= report ("idle memory", "MB", megabytes);
  g_print ("  %-12s %.0f ms in %d s\n", "idle CPU", idle_ms, IDLE_SECONDS);
  return met && idle_ms == 0;
}

int
main (int argc, char **argv)
{
  Display *display = XOpenDisplay (NULL);
  gboolean met;

  g_return_val_if_fail (argc == 3 && display != NULL, 2);

  g_unsetenv ("GSETTINGS_BACKEND");
  g_unsetenv ("G_SLICE");
  g_unsetenv ("MALLOC_PERTURB_");
  g_print ("Cairo renderer with GL switched off, for comparison only:\n");
  compare_programs (display, argv + 1);
  g_unsetenv ("GSK_RENDERER");
  g_unsetenv ("GDK_DEBUG");
  g_unsetenv ("GDK_DISABLE");
  g_print ("As they start by default, the bare window with GL and Wuzi without:\n");
  met = compare_programs (display, argv + 1);
  XCloseDisplay (display);
  return met ? 0 : 1;
}
