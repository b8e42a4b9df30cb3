#include "study/puzzles/wz-puzzle-import.h"

#include "record/formats/wz-formats.h"
#include "record/wz-replay.h"
#include "study/puzzles/wz-pick-answers.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *records;
  GChecksum *ids;
  guint n_over;       /* positions that are finished games, or empty boards */
  guint n_unanswered; /* picking tasks whose points are not known */
} Harvest;

void
wz_puzzle_import_free (WzPuzzleImport *self)
{
  g_free (self->id);
  g_free (self->title);
  g_bytes_unref (self->sgf);
  g_strfreev (self->notes);
  g_free (self);
}

static WzPuzzle
read_puzzle (const WzRecord *record)
{
  g_autoptr (GArray) answers = wz_record_get_answers (record);
  WzPosition position;
  WzPuzzle puzzle;

  wz_record_position (record, WZ_ROOT, &position);
  puzzle = wz_puzzle_from_task (&position, wz_record_get_task (record));
  puzzle.title = wz_record_get (record, WZ_ROOT, "GN");
  puzzle.lesson = wz_record_get (record, WZ_ROOT, "C");
  puzzle.source = record;
  for (guint i = 0; puzzle.kind == WZ_PUZZLE_PICK && i < answers->len; i++)
    {
      const WzPoint point = g_array_index (answers, WzPoint, i);

      if (wz_board_is_free (&position.board, point) && puzzle.n_answers < WZ_MAX_PUZZLE_ANSWERS &&
          !wz_points_contain (puzzle.answers, puzzle.n_answers, point))
        puzzle.answers[puzzle.n_answers++] = point;
    }
  return puzzle;
}

GArray *
wz_puzzles_from_collection (const WzCollection *collection)
{
  GArray *puzzles = g_array_sized_new (FALSE, FALSE, sizeof (WzPuzzle), collection->games->len);

  for (guint i = 0; i < collection->games->len; i++)
    {
      const WzPuzzle puzzle = read_puzzle (wz_collection_game (collection, i));

      g_array_append_val (puzzles, puzzle);
    }
  return puzzles;
}

/* Moves after set-up stones are the solution, and their first tells whose turn it is. */
static WzNode
find_position (const WzRecord *record, WzPosition *position)
{
  const WzNode end = wz_record_line_end (record, WZ_ROOT);
  WzNode node = WZ_ROOT;

  while (node != end && wz_record_stone (record, wz_record_first_child (record, node)) == WZ_EMPTY)
    node = wz_record_first_child (record, node);
  wz_record_position (record, node, position);
  if (position->board.n_stones == 0)
    wz_record_position (record, node = end, position);
  else if (node != end)
    position->to_move = wz_record_stone (record, wz_record_first_child (record, node));
  wz_position_reopen (position);
  return node;
}

static void
copy_properties (const WzRecord *from, WzNode node, const char *const *ids, WzRecord *to)
{
  WzPropertyIter iter;

  wz_property_iter_init (&iter, from, node);
  while (wz_property_iter_next (&iter))
    if (g_strv_contains (ids, iter.id))
      wz_record_add (to, WZ_ROOT, iter.id, iter.value);
}

static void
add_computed_answers (WzRecord *record, const WzPosition *position, WzTaskKind kind)
{
  g_autoptr (GArray) points = wz_pick_answers_find (position, kind);

  for (guint i = 0; i < points->len; i++)
    wz_record_add (
        record, WZ_ROOT, WZ_PROPERTY_ANSWER,
        wz_sgf_point_format (g_array_index (points, WzPoint, i), position->board.size).text);
}

static void
harvest_record (Harvest *self, const WzRecord *original)
{
  static const char *const of_record[] = { "GN", WZ_PROPERTY_ANSWER, NULL };
  static const char *const of_node[] = { "C", "LB", "TR", "SQ", "CR", "MA", NULL };
  const WzTask stated = wz_record_get_task (original);
  g_autoptr (WzRecord) record = NULL;
  WzPosition position;
  const WzNode node = find_position (original, &position);
  WzPuzzle puzzle;

  if (position.board.n_stones == 0 || position.broken || wz_position_is_over (&position))
    {
      self->n_over++;
      return;
    }
  record = wz_record_new_from_position (&position);
  wz_record_set_task (record, stated.kind != WZ_TASK_NONE ? stated : (WzTask){ WZ_TASK_WIN, 0 });
  copy_properties (original, WZ_ROOT, of_record, record);
  copy_properties (original, node, of_node, record);
  if (wz_task_is_pick (stated) && wz_record_get (record, WZ_ROOT, WZ_PROPERTY_ANSWER) == NULL)
    add_computed_answers (record, &position, stated.kind);
  puzzle = read_puzzle (record);
  if (puzzle.kind == WZ_PUZZLE_PICK && puzzle.n_answers == 0)
    {
      self->n_unanswered++;
      return;
    }
  g_checksum_update (self->ids, (const guchar *) puzzle.id, -1);
  g_ptr_array_add (self->records, g_steal_pointer (&record));
}

static GStrv
write_notes (const Harvest *self, const WzCollection *collection)
{
  GPtrArray *notes = g_ptr_array_new ();

  if (collection->damage != NULL)
    g_ptr_array_add (notes, g_strdup (collection->damage->message));
  for (guint i = 0; i < collection->notes->len; i++)
    g_ptr_array_add (notes, g_strdup (g_ptr_array_index (collection->notes, i)));
  if (self->n_over > 0)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            ngettext (
                "%u position was left out: its game is over, or its board is empty.",
                "%u positions were left out: their games are over, or their boards are empty.",
                self->n_over),
            self->n_over));
  if (self->n_unanswered > 0)
    g_ptr_array_add (
        notes,
        g_strdup_printf (
            ngettext ("%u problem was left out: the file does not say which points to pick.",
                      "%u problems were left out: the file does not say which points to pick.",
                      self->n_unanswered),
            self->n_unanswered));
  g_ptr_array_add (notes, NULL);
  return (GStrv) g_ptr_array_free (notes, FALSE);
}

static WzPuzzleImport *
import_collection (const WzCollection *collection, const char *name, GError **error)
{
  g_autoptr (GPtrArray) records = g_ptr_array_new_with_free_func ((GDestroyNotify) wz_record_free);
  g_autoptr (GChecksum) ids = g_checksum_new (G_CHECKSUM_SHA256);
  const WzRecord *first = wz_collection_game (collection, 0);
  const char *title = wz_record_get (first, WZ_ROOT, "EV");
  Harvest harvest = { .records = records, .ids = ids };
  WzPuzzleImport *self;
  GBytes *sgf;

  for (guint i = 0; i < collection->games->len; i++)
    harvest_record (&harvest, wz_collection_game (collection, i));
  if (records->len == 0)
    {
      g_set_error (
          error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_UNSUPPORTED,
          _ ("“%s” holds no position to solve. A puzzle needs an unfinished game, or stones that were set up."),
          name);
      return NULL;
    }
  sgf = wz_format_write (wz_format_by_id ("sgf"), (const WzRecord *const *) records->pdata,
                         records->len, error);
  if (sgf == NULL)
    return NULL;
  self = g_new (WzPuzzleImport, 1);
  *self = (WzPuzzleImport){ g_strdup (g_checksum_get_string (ids)),
                            g_strdup (title != NULL && *title != '\0' ? title : name), sgf,
                            write_notes (&harvest, collection) };
  return self;
}

WzPuzzleImport *
wz_puzzle_import_file (GFile *file, GCancellable *cancellable, GError **error)
{
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base != NULL ? base : "");
  g_autoptr (WzCollection) collection =
      wz_formats_read_file (file, &(WzReadOptions){ .cancellable = cancellable }, error);

  if (collection == NULL)
    return NULL;
  if (collection->games->len > WZ_MAX_IMPORTED_PUZZLES)
    {
      g_set_error (error, WZ_FORMAT_ERROR, WZ_FORMAT_ERROR_LIMIT,
                   _ ("“%s” holds %u records, and a puzzle set can have at most %d."), name,
                   collection->games->len, WZ_MAX_IMPORTED_PUZZLES);
      return NULL;
    }
  return import_collection (collection, name, error);
}
