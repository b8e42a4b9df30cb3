/* Opens generated RenLib libraries of two and twenty million moves. The first must take under half
 * a second and 100 MB, and the second no more per move than half as much again. */
#include "record/formats/wz-lib.h"

#include <sys/resource.h>

#define SMALL 2000000U
#define MAX_DEPTH 30
#define N_RUNS 3

/* Long lines with a branch now and then, as solved openings have. */
static GBytes *
generate (guint n_moves)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *out = g_string_sized_new (WZ_LIB_HEADER_SIZE + 2 * (gsize) n_moves);
  guint waiting[MAX_DEPTH + 1];
  guint n_waiting = 0;
  guint depth = 0;

  g_string_append (out, WZ_LIB_MAGIC "\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff");
  for (guint left = n_moves; left > 0; left--)
    {
      const guint32 dice = g_rand_int (random);
      const gboolean closing = left <= n_waiting + 2;
      const gboolean sibling = n_waiting + 1 < left && (closing || n_waiting == 0 || dice % 4 == 0);
      const gboolean leaf = closing || depth == MAX_DEPTH || (dice >> 4) % 4 == 0;

      g_string_append_c (out, (char) (16 * ((dice >> 8) % 15) + (dice >> 16) % 15 + 1));
      g_string_append_c (out, (char) ((sibling ? WZ_LIB_SIBLING : 0) | (leaf ? WZ_LIB_LEAF : 0)));
      if (sibling)
        waiting[n_waiting++] = depth;
      depth = leaf && n_waiting > 0 ? waiting[--n_waiting] : depth + 1;
    }
  return g_string_free_to_bytes (out);
}

/* Processor time, which other work on the machine disturbs less than the clock's. */
static double
measure (double *megabytes)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  *megabytes = (double) usage.ru_maxrss / 1000;
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

static double
open_library (guint n_moves, double *megabytes)
{
  g_autoptr (GBytes) bytes = generate (n_moves);
  double best = G_MAXDOUBLE;

  for (int run = 0; run < N_RUNS; run++)
    {
      const double start = measure (megabytes);
      g_autoptr (WzCollection) collection = wz_formats_read (bytes, NULL, NULL);
      const double seconds = measure (megabytes) - start;

      g_assert_no_error (collection->damage);
      g_assert_cmpuint (wz_record_count_moves (wz_collection_game (collection, 0)), ==, n_moves);
      best = MIN (best, seconds);
    }
  g_print ("%u moves: %.3f s, %.0f MB at the peak\n", n_moves, best, *megabytes);
  return best;
}

int
main (void)
{
  double small_memory;
  double large_memory;
  const double small = open_library (SMALL, &small_memory);
  const double large = open_library (10 * SMALL, &large_memory);

  g_print ("Ten times the moves: %.1f times the time, %.1f times the memory\n", large / small,
           large_memory / small_memory);
  return small < 0.5 && small_memory < 100 && large < 15 * small && large_memory < 15 * small_memory
             ? 0
             : 1;
}
