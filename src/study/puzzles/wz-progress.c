#include "study/puzzles/wz-progress.h"

#include "base/wz-store.h"

#define FILE_NAME "puzzles.ini"
#define GROUP_STANDINGS "Standings"
#define GROUP_OWN "Own"

struct WzProgress
{
  GKeyFile *keys;
};

static const char *const standing_ids[] = { NULL, "helped", "solved" };

WzProgress *
wz_progress_new (void)
{
  WzProgress *self = g_new0 (WzProgress, 1);

  self->keys = g_key_file_new ();
  return self;
}

void
wz_progress_free (WzProgress *self)
{
  g_key_file_unref (self->keys);
  g_free (self);
}

static WzStanding
read_standing (GKeyFile *keys, const char *id)
{
  g_autofree char *value = g_key_file_get_string (keys, GROUP_STANDINGS, id, NULL);

  for (WzStanding standing = WZ_STANDING_HELPED; standing <= WZ_STANDING_SOLVED; standing++)
    if (g_strcmp0 (value, standing_ids[standing]) == 0)
      return standing;
  return WZ_STANDING_UNSOLVED;
}

static void
raise_standing (WzProgress *self, const char *id, WzStanding standing)
{
  if (standing > read_standing (self->keys, id))
    g_key_file_set_string (self->keys, GROUP_STANDINGS, id, standing_ids[standing]);
}

static gboolean
add_own (WzProgress *self, const WzPuzzle *puzzle)
{
  g_autofree char *text = wz_puzzle_to_text (puzzle);
  const gboolean fresh = !g_key_file_has_key (self->keys, GROUP_OWN, puzzle->id, NULL);

  if (fresh)
    g_key_file_set_string (self->keys, GROUP_OWN, puzzle->id, text);
  return fresh;
}

/* NULL if one of them is damaged. */
static GArray *
read_own (GKeyFile *keys)
{
  g_autoptr (GArray) puzzles = g_array_new (FALSE, FALSE, sizeof (WzPuzzle));
  g_auto (GStrv) ids = g_key_file_get_keys (keys, GROUP_OWN, NULL, NULL);

  for (char **id = ids; id != NULL && *id != NULL; id++)
    {
      g_autofree char *text = g_key_file_get_string (keys, GROUP_OWN, *id, NULL);
      WzPuzzle puzzle;

      if (text == NULL || !wz_puzzle_parse (text, &puzzle))
        return NULL;
      g_array_append_val (puzzles, puzzle);
    }
  return g_steal_pointer (&puzzles);
}

static gboolean
is_valid (GKeyFile *keys)
{
  g_auto (GStrv) ids = g_key_file_get_keys (keys, GROUP_STANDINGS, NULL, NULL);
  g_autoptr (GArray) own = read_own (keys);

  for (char **id = ids; id != NULL && *id != NULL; id++)
    if (read_standing (keys, *id) == WZ_STANDING_UNSOLVED)
      return FALSE;
  return own != NULL;
}

gboolean
wz_progress_load (WzProgress *self, GError **error)
{
  g_autoptr (GKeyFile) keys = NULL;
  const gboolean loaded = wz_store_load (FILE_NAME, &keys, is_valid, error);
  g_auto (GStrv) ids = g_key_file_get_keys (keys, GROUP_STANDINGS, NULL, NULL);
  g_autoptr (GArray) own = read_own (keys);

  for (char **id = ids; id != NULL && *id != NULL; id++)
    raise_standing (self, *id, read_standing (keys, *id));
  for (guint i = 0; i < own->len; i++)
    add_own (self, &g_array_index (own, WzPuzzle, i));
  return loaded;
}

/* Once a damaged file is out of the way, a new one can be written all the same. */
static gboolean
save (WzProgress *self, GError **error)
{
  const gboolean loaded = wz_progress_load (self, error);

  return wz_store_save (FILE_NAME, self->keys, is_valid, loaded ? error : NULL) && loaded;
}

WzStanding
wz_progress_get_standing (const WzProgress *self, const WzPuzzle *puzzle)
{
  return read_standing (self->keys, puzzle->id);
}

gboolean
wz_progress_set_standing (WzProgress *self,
                          const WzPuzzle *puzzle,
                          WzStanding standing,
                          GError **error)
{
  raise_standing (self, puzzle->id, standing);
  return save (self, error);
}

static int
compare_lengths (gconstpointer a, gconstpointer b)
{
  return ((const WzPuzzle *) a)->plies - ((const WzPuzzle *) b)->plies;
}

GArray *
wz_progress_dup_set (const WzProgress *self, WzPuzzleSet set)
{
  GArray *puzzles = set == WZ_SET_OWN ? read_own (self->keys) : wz_puzzle_set_load (set);

  if (set == WZ_SET_OWN)
    g_array_sort (puzzles, compare_lengths);
  return puzzles;
}

/* The same win is often missed several moves running, and makes one puzzle. */
int
wz_progress_add_missed_wins (WzProgress *self, WzReview *review, WzStone side, GError **error)
{
  g_autoptr (GError) cause = NULL;
  WzPoint previous[] = { [WZ_BLACK] = WZ_NO_POINT, [WZ_WHITE] = WZ_NO_POINT };
  gboolean loaded = FALSE;
  int n_new = 0;

  for (int i = 0; i < wz_review_get_n_moves (review); i++)
    {
      const WzReviewedMove *move = wz_review_get_move (review, i);
      const WzStone mover = move->position.to_move;
      const WzPoint first = wz_outlook_move (&move->judgement.best);
      WzPuzzle puzzle;

      if (!move->judged || move->judgement.verdict != WZ_VERDICT_MISSED_WIN ||
          (side != WZ_EMPTY && mover != side) || first == previous[mover])
        continue;
      if (!loaded)
        wz_progress_load (self, &cause);
      loaded = TRUE;
      previous[mover] = first;
      puzzle = wz_puzzle_from_win (&move->position, first, move->judgement.best.plies);
      n_new += add_own (self, &puzzle);
    }
  if (n_new > 0)
    save (self, cause == NULL ? &cause : NULL);
  if (cause != NULL)
    g_propagate_error (error, g_steal_pointer (&cause));
  return n_new;
}

gboolean
wz_progress_is_due (const WzProgress *self, WzPuzzleSet set, const WzPuzzle *puzzle)
{
  return wz_progress_get_standing (self, puzzle) <
         (set == WZ_SET_OWN ? WZ_STANDING_SOLVED : WZ_STANDING_HELPED);
}
