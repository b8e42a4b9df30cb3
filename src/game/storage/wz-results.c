#include "game/storage/wz-results.h"
#include "base/wz-store.h"

#define FILE_NAME "results.ini"
#define GROUP "Results"
#define MOST_GAMES 100000000

/* A suggestion comes after each such run, so one that is turned down does not nag. */
#define RUN 3

/* Each level is a key with wins, losses, draws and streak. */
enum
{
  WINS,
  LOSSES,
  DRAWS,
  STREAK,
  N_NUMBERS
};

static char *
key_of (int level)
{
  return g_strdup_printf ("level-%s", wz_level_name (level));
}

static gboolean
read_results (GKeyFile *file, WzResults *self)
{
  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    {
      g_autofree char *key = key_of (level);
      gsize length = 0;
      g_autofree int *numbers = g_key_file_get_integer_list (file, GROUP, key, &length, NULL);

      if (numbers == NULL || length != N_NUMBERS)
        return FALSE;
      for (int i = 0; i < N_NUMBERS; i++)
        if (numbers[i] < (i == STREAK ? -MOST_GAMES : 0) || numbers[i] > MOST_GAMES)
          return FALSE;
      self->levels[level] =
          (WzLevelResults){ numbers[WINS], numbers[LOSSES], numbers[DRAWS], numbers[STREAK] };
    }
  return TRUE;
}

static gboolean
is_valid (GKeyFile *file)
{
  WzResults results;

  return read_results (file, &results);
}

gboolean
wz_results_load (WzResults *self, GError **error)
{
  g_autoptr (GKeyFile) file = NULL;
  const gboolean loaded = wz_store_load (FILE_NAME, &file, is_valid, error);

  *self = (WzResults){ 0 };
  read_results (file, self);
  return loaded;
}

gboolean
wz_results_save (const WzResults *self, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    {
      const WzLevelResults *each = &self->levels[level];
      int numbers[N_NUMBERS] = { each->wins, each->losses, each->draws, each->streak };
      g_autofree char *key = key_of (level);

      g_key_file_set_integer_list (file, GROUP, key, numbers, N_NUMBERS);
    }
  return wz_store_save (FILE_NAME, file, is_valid, error);
}

void
wz_results_add (WzResults *self, int level, WzGameResult result)
{
  WzLevelResults *each = &self->levels[level];

  each->wins += result == WZ_GAME_WON;
  each->losses += result == WZ_GAME_LOST;
  each->draws += result == WZ_GAME_DRAWN;
  each->streak = each->streak * (int) result > 0 ? each->streak + result : result;
}

int
wz_results_suggest (const WzResults *self, int level)
{
  const int streak = self->levels[level].streak;

  if (streak == 0 || streak % RUN != 0)
    return level;
  return streak > 0 ? MIN (level + 1, WZ_MAX_LEVEL) : MAX (level - 1, WZ_MIN_LEVEL);
}
