/* The way from records to a file's bytes. What Wuzi could not open again is not written. */
#include "record/formats/wz-format-private.h"

static gboolean
refuse (GError **error, char *limit)
{
  g_set_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_LIMIT,
               /* Translators: %s is the limit that the file would pass */
               _ ("Nothing was written, since Wuzi could not open the file again: %s"), limit);
  g_free (limit);
  return FALSE;
}

static guint
count_values (const WzRecord *game, WzNode node)
{
  WzPropertyIter iter;
  guint count = wz_record_stone (game, node) != WZ_EMPTY;

  for (wz_property_iter_init (&iter, game, node); wz_property_iter_next (&iter);)
    count++;
  return count;
}

static gboolean
check_tree (const WzRecord *game, guint *n_nodes, GError **error)
{
  guint depth = 0;

  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; depth++)
    {
      const WzNode next = wz_record_walk (game, node, WZ_ROOT);
      const WzNode stop = next != WZ_NO_NODE ? wz_record_parent (game, next) : node;

      *n_nodes += node != WZ_ROOT;
      if (*n_nodes > WZ_MAX_FILE_NODES)
        return refuse (error, wz_limit_describe (WZ_LIMIT_NODES));
      if (depth > WZ_MAX_DEPTH)
        return refuse (error, wz_limit_describe (WZ_LIMIT_DEPTH));
      if (wz_record_has_properties (game, node) && count_values (game, node) > WZ_MAX_VALUES)
        return refuse (error, wz_limit_describe (WZ_LIMIT_VALUES));
      for (; node != stop; node = wz_record_parent (game, node))
        depth--;
      node = next;
    }
  return TRUE;
}

static gboolean
write_game (const WzFormat *self,
            GString *out,
            const WzRecord *game,
            gboolean one_of_many,
            GError **error)
{
  if (!(self->keeps & WZ_HOLDS_SIZE) && wz_record_get_size (game) != WZ_DEFAULT_SIZE)
    {
      g_set_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
                   _ ("This format holds only 15×15 boards: %s"), wz_format_get_label (self));
      return FALSE;
    }
  if (!self->write (out, game, one_of_many, error))
    return FALSE;
  if (out->len <= WZ_MAX_FILE_SIZE)
    return TRUE;
  if (self != &wz_format_sgf || one_of_many)
    return refuse (error, wz_limit_describe (WZ_LIMIT_SIZE));
  return refuse (
      error,
      g_strdup_printf (
          _ ("As SGF it would pass the limit of %u MB; a RenLib library (.lib) is about a quarter of the size"),
          (guint) (WZ_MAX_FILE_SIZE / 1000000)));
}

GBytes *
wz_format_write (const WzFormat *self, const WzRecord *const *games, guint n_games, GError **error)
{
  g_autoptr (GString) out = g_string_new (NULL);
  guint n_nodes = 0;

  if (self->write == NULL)
    {
      g_set_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
                   _ ("Wuzi reads this format but does not write it: %s"),
                   wz_format_get_label (self));
      return NULL;
    }
  if (!(self->keeps & WZ_HOLDS_GAMES))
    n_games = MIN (n_games, 1);
  if (n_games > WZ_MAX_FILE_GAMES && !refuse (error, wz_limit_describe (WZ_LIMIT_GAMES)))
    return NULL;
  for (guint i = 0; i < n_games; i++)
    if (((self->keeps & WZ_HOLDS_BRANCHES) && !check_tree (games[i], &n_nodes, error)) ||
        !write_game (self, out, games[i], n_games > 1, error))
      return NULL;
  return g_string_free_to_bytes (g_steal_pointer (&out));
}
