#include "game/players/wz-contest-openings.h"
#include "engine/levels/wz-opener.h"
#include "record/formats/wz-formats.h"
#include "record/wz-replay.h"

#include <glib/gi18n.h>

/* Enough to tell an even start from a won one, in a few milliseconds. */
#define INVENTOR_LEVEL 3

static gboolean
add_opening (GPtrArray *openings, const WzRecord *record, const WzPosition *start, GError **error)
{
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (WzPoint));
  WzPosition position = *start;

  g_ptr_array_add (openings, moves);
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    {
      /* Set-up stones have to take turns; a move goes to whoever is next, whatever its colour. */
      WzStone to_move =
          wz_record_is_setup (record, node) ? position.to_move : wz_record_stone (record, node);

      if (!wz_format_spell_node (record, node, &to_move, moves, error))
        return FALSE;
      while (position.n_moves < (int) moves->len)
        {
          const WzAction move = wz_action_move (g_array_index (moves, WzPoint, position.n_moves));

          if (!wz_position_check (&position, move, error))
            return FALSE;
          wz_position_apply (&position, move);
        }
    }
  return wz_position_check (&position, (WzAction){ .kind = WZ_ACTION_RESIGN }, error);
}

static gboolean
add_lines (GPtrArray *openings,
           const char *text,
           const WzPosition *start,
           guint *number,
           GError **error)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      g_autoptr (WzCollection) read = NULL;

      if (*g_strstrip (*line) == '\0' || **line == '#')
        continue;
      ++*number;
      read = wz_formats_read_moves (*line, start->board.size, error);
      if (read == NULL || !add_opening (openings, wz_collection_game (read, 0), start, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
add_games (GPtrArray *openings,
           const WzCollection *games,
           const WzPosition *start,
           guint *number,
           GError **error)
{
  for (*number = 1; *number <= games->games->len; ++*number)
    if (!add_opening (openings, wz_collection_game (games, *number - 1), start, error))
      return FALSE;
  if (games->damage != NULL)
    g_propagate_error (error, g_error_copy (games->damage));
  return games->damage == NULL;
}

GPtrArray *
wz_openings_read (GFile *file, const WzPosition *start, GError **error)
{
  g_autoptr (GPtrArray) openings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, error);
  g_autoptr (WzCollection) games =
      bytes != NULL ? wz_formats_read (bytes, &(WzReadOptions){ .size = start->board.size }, NULL)
                    : NULL;
  g_autofree char *name = g_file_get_parse_name (file);
  g_autofree char *text = NULL;
  g_autoptr (GError) failure = NULL;
  guint number = 0;

  if (bytes == NULL)
    return NULL;
  text = g_utf8_make_valid (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                            (gssize) g_bytes_get_size (bytes));
  if (games != NULL && games->format != wz_format_by_id ("moves"))
    add_games (openings, games, start, &number, &failure);
  else
    add_lines (openings, text, start, &number, &failure);

  /* Translators: a file's name, a number, and what is wrong */
  if (failure != NULL)
    g_set_error (error, failure->domain, failure->code, _ ("“%s”, opening %u: %s"), name, number,
                 failure->message);
  else if (openings->len == 0)
    g_set_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNKNOWN, _ ("“%s” holds no openings"),
                 name);
  else
    return g_steal_pointer (&openings);
  return NULL;
}

/* Under the swap rule, making the start even is just what the first player has to do. */
GArray *
wz_openings_invent (int size, WzRule rule, guint32 seed)
{
  g_autoptr (WzEngine) engine = wz_engine_new (wz_level_memory (INVENTOR_LEVEL));
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GArray *moves = g_array_new (FALSE, FALSE, sizeof (WzPoint));
  WzSearchRequest request;
  WzPosition position;

  wz_position_init (&position, size, rule, WZ_OPENING_SWAP);
  if (rule == WZ_RULE_RENJU)
    {
      const WzPoint centre = wz_point_centre (size);

      wz_position_apply (&position, wz_action_move (centre));
      g_array_append_val (moves, centre);
    }
  wz_search_request_init (&request, &position);
  while (wz_position_step (&request.position)->kind == WZ_STEP_PLACE)
    {
      WzAction action;

      request.seed = g_rand_int (rand);
      action = wz_opener_choose (INVENTOR_LEVEL, engine, &request);
      wz_position_apply (&request.position, action);
      g_array_append_val (moves, action.point);
    }
  return moves;
}
