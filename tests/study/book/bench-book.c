/* Imports generated trees of one and of ten million positions, or of the sizes given as arguments.
 * A look-up must take under a millisecond, the import's time for a position must not double, and
 * neither must the memory. Times are processor time. It needs 3 GB of disk. */
#include "study/book/wz-book-transfer.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

#define SIZE 15
#define N_STONES 7
#define BRANCHES 16
#define N_LOOK_UPS 2000

typedef struct
{
  FILE *file;
  GRand *random;
  guint32 n_left;
  guint32 sample_step;
  GArray *samples; /* of WzPoint[N_STONES], ended early by WZ_NO_POINT */
  WzPoint moves[N_STONES];
} Tree;

typedef struct
{
  double import_us; /* for each position */
  double look_up_ms;
  long peak_mb;
} Figures;

static void
write_position (Tree *tree, int n_stones)
{
  const int score = g_rand_int_range (tree->random, -400, 400);
  const guint8 head[] = { 3 + 2 * n_stones, 0, 2, SIZE, SIZE };
  const guint8 value[] = { 5, 0, 0xff, score & 0xff, (score >> 8) & 0xff, 4 * 12 + 3, 0 };

  fwrite (head, sizeof head, 1, tree->file);
  for (int colour = 0; colour < 2; colour++)
    for (int i = colour; i < n_stones; i += 2)
      fwrite ((guint8[]){ wz_point_column (tree->moves[i]), wz_point_row (tree->moves[i]) }, 2, 1,
              tree->file);
  fwrite (value, sizeof value, 1, tree->file);
  for (int i = n_stones; i < N_STONES; i++)
    tree->moves[i] = WZ_NO_POINT;
  if (--tree->n_left % tree->sample_step == 0)
    g_array_append_vals (tree->samples, tree->moves, 1);
}

static void
write_branches (Tree *tree, int n_stones)
{
  int cell = g_rand_int_range (tree->random, 0, SIZE * SIZE);

  write_position (tree, n_stones);
  for (int i = 0; n_stones < N_STONES && i < BRANCHES && tree->n_left > 0; i++)
    {
      do
        {
          cell = (cell + g_rand_int_range (tree->random, 1, 10)) % (SIZE * SIZE);
          tree->moves[n_stones] = wz_point (cell % SIZE, cell / SIZE);
        }
      while (wz_points_contain (tree->moves, n_stones, tree->moves[n_stones]));
      write_branches (tree, n_stones + 1);
    }
}

static GArray *
write_tree (const char *path, guint32 count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  const guint32 stored = GUINT32_TO_LE (count);
  Tree tree = { g_fopen (path, "wb"),
                random,
                count,
                MAX (count / N_LOOK_UPS, 1),
                g_array_new (FALSE, FALSE, sizeof tree.moves),
                { wz_point_centre (SIZE) } };

  fwrite (&stored, sizeof stored, 1, tree.file);
  write_branches (&tree, 1);
  g_assert_cmpint (fclose (tree.file), ==, 0);
  return tree.samples;
}

static double
seconds (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

static double
time_look_ups (WzBook *book, const GArray *samples, gboolean with_moves)
{
  const double start = seconds ();

  for (gsize i = 0; i < samples->len; i++)
    {
      const WzPoint *moves = (const WzPoint *) samples->data + i * N_STONES;
      g_auto (WzBookEntry) entry = { 0 };
      WzPosition position;

      wz_position_init (&position, SIZE, WZ_RULE_RENJU, WZ_OPENING_FREE);
      for (int j = 0; j < N_STONES && moves[j] != WZ_NO_POINT; j++)
        wz_position_replay (&position, position.to_move, moves[j]);
      g_assert_true (wz_book_look_up (book, &position, &entry));
      if (with_moves)
        g_array_unref (wz_book_list_moves (book, &position));
    }
  return 1000 * (seconds () - start) / samples->len;
}

static Figures
measure (const char *folder, guint32 count)
{
  g_autofree char *source = g_build_filename (folder, "tree.db", NULL);
  g_autofree char *path = g_build_filename (folder, "book.sqlite", NULL);
  g_autoptr (GArray) samples = write_tree (source, count);
  g_autoptr (GFile) file = g_file_new_for_path (source);
  g_autoptr (GError) error = NULL;
  WzBook *book = wz_book_open (path, &error);
  const double start = seconds ();
  struct rusage usage;
  GStatBuf status;
  Figures figures;

  g_assert_no_error (error);
  wz_book_import (book, file, &(WzBookTransfer){ 0 }, &error);
  g_assert_no_error (error);
  figures.import_us = 1e6 * (seconds () - start) / count;
  figures.look_up_ms = time_look_ups (book, samples, FALSE);
  getrusage (RUSAGE_SELF, &usage);
  figures.peak_mb = usage.ru_maxrss / 1024;
  g_stat (path, &status);
  g_print ("%lld positions, %lld MB: import %.1f us each, look-up %.3f ms, with every move %.2f ms,"
           " peak memory %ld MB\n",
           (long long) wz_book_count (book), (long long) status.st_size >> 20, figures.import_us,
           figures.look_up_ms, time_look_ups (book, samples, TRUE), figures.peak_mb);
  wz_book_unref (book);
  g_remove (source);
  g_remove (path);
  return figures;
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("wuzi-book-XXXXXX", NULL);
  const Figures small = measure (folder, argc > 2 ? g_ascii_strtoull (argv[1], NULL, 10) : 1000000);
  const Figures large =
      measure (folder, argc > 2 ? g_ascii_strtoull (argv[2], NULL, 10) : 10000000);

  g_rmdir (folder);
  return large.look_up_ms >= 1 || large.import_us >= 2 * small.import_us ||
         large.peak_mb >= 2 * small.peak_mb;
}
