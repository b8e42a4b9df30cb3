#include "cli/wz-cli-game.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

void
wz_cli_game_clear (WzCliGame *self)
{
  g_free (self->moves);
  g_free (self->rule);
  g_free (self->encoding);
  g_clear_pointer (&self->collection, wz_collection_unref);
}

GOptionGroup *
wz_cli_game_options (WzCliGame *self)
{
  const GOptionEntry entries[] = {
    { "moves", 0, 0, G_OPTION_ARG_STRING, &self->moves,
      N_ ("The game as moves, such as “h8 i9”, in place of a file"), N_ ("MOVES") },
    { "rule", 0, 0, G_OPTION_ARG_STRING, &self->rule,
      N_ ("freestyle, standard, renju, caro or caro-overline"), N_ ("RULE") },
    { "size", 0, 0, G_OPTION_ARG_INT, &self->size, N_ ("The board’s lines, from 5 to 22"), "N" },
    { "game", 0, 0, G_OPTION_ARG_INT, &self->number, N_ ("Which game of the file, from 1"), "N" },
    { "encoding", 0, 0, G_OPTION_ARG_STRING, &self->encoding,
      N_ ("The file’s text encoding, such as GB18030 or Big5"), N_ ("NAME") },
    { "partial", 0, 0, G_OPTION_ARG_NONE, &self->partial,
      N_ ("Use the part of a damaged file that can be read"), NULL },
    { "json", 0, 0, G_OPTION_ARG_NONE, &self->json, N_ ("Write JSON, for programs"), NULL },
    G_OPTION_ENTRY_NULL,
  };
  GOptionGroup *group = g_option_group_new (NULL, NULL, NULL, NULL, NULL);

  g_option_group_set_translation_domain (group, GETTEXT_PACKAGE);
  g_option_group_add_entries (group, entries);
  return group;
}

gboolean
wz_cli_parse_rule (const char *name, WzRule *rule, GError **error)
{
  if (name == NULL || wz_rule_from_id (name, rule))
    return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("Unknown rule “%s”: use freestyle, standard, renju, caro or caro-overline"),
               name);
  return FALSE;
}

/* Stops just past the limit of size, so that an endless pipe is refused as a large file is. */
static GBytes *
read_standard_input (GError **error)
{
  g_autoptr (GByteArray) data = g_byte_array_new ();
  guint8 block[BUFSIZ];

  for (gsize length;
       data->len <= WZ_MAX_FILE_SIZE && (length = fread (block, 1, sizeof block, stdin)) > 0;)
    g_byte_array_append (data, block, length);
  if (!ferror (stdin))
    return g_byte_array_free_to_bytes (g_steal_pointer (&data));
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("Could not read standard input: %s"),
               g_strerror (errno));
  return NULL;
}

static WzCollection *
read_collection (const WzCliGame *self, const char *path, GError **error)
{
  WzReadOptions options = { .encoding = self->encoding,
                            .size = self->size != WZ_CLI_UNSET ? self->size : 0 };
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GFile) file = NULL;

  if (path == NULL)
    return wz_formats_read_moves (self->moves, options.size, error);
  if (g_str_equal (path, "-"))
    {
      bytes = read_standard_input (error);
      return bytes != NULL ? wz_formats_read (bytes, &options, error) : NULL;
    }
  file = g_file_new_for_path (path);
  return wz_formats_read_file (file, &options, error);
}

static gboolean
override (const WzCliGame *self, WzRecord *record, WzRule rule, GError **error)
{
  const WzPoint outside = self->size != WZ_CLI_UNSET && self->size != wz_record_get_size (record)
                              ? wz_record_resize (record, self->size)
                              : WZ_NO_POINT;

  if (self->rule != NULL)
    wz_record_set_rule (record, rule);
  if (outside == WZ_NO_POINT)
    return TRUE;
  g_set_error (error, WZ_RULES_ERROR, WZ_RULES_ERROR_OUTSIDE,
               _ ("%s is outside a board of %d lines"), wz_point_name (outside), self->size);
  return FALSE;
}

/* A file may hold what the rules forbid, but moves that someone has just typed are a mistake. */
static gboolean
check_typed_moves (const WzRecord *record, GError **error)
{
  WzPosition position;

  wz_record_start (record, &position);
  for (WzNode node = WZ_ROOT; node != WZ_NO_NODE; node = wz_record_first_child (record, node))
    {
      const WzPoint point = wz_record_point (record, node);
      g_autoptr (GError) refusal = NULL;

      if (point != WZ_NO_POINT &&
          !wz_position_check (&position, wz_action_move (point), &refusal) &&
          (refusal->code == WZ_RULES_ERROR_GAME_OVER || refusal->code == WZ_RULES_ERROR_OCCUPIED))
        {
          /* Translators: a move's number, its point, and why it is not allowed */
          g_set_error (error, refusal->domain, refusal->code, _ ("Move %d, %s: %s"),
                       position.n_moves + 1, wz_point_name (point), refusal->message);
          return FALSE;
        }
      wz_record_advance (record, node, &position);
    }
  return TRUE;
}

static gboolean
check_arguments (const WzCliGame *self, int argc, char **argv, int n_more, GError **error)
{
  const int wanted = 1 + (self->moves == NULL) + MAX (n_more, 0);

  if (argc < 2 && self->moves == NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("Name a game: a file, “-” for standard input, or --moves"));
  else if (argc < wanted)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                         _ ("An argument is missing"));
  else if (argc > wanted && n_more >= 0)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("Unexpected argument “%s”"),
                 argv[wanted]);
  else
    return wz_cli_check_optional ("--size", self->size, WZ_MIN_SIZE, WZ_MAX_SIZE, error) &&
           wz_cli_check_optional ("--game", self->number, 1, G_MAXINT, error);
  return FALSE;
}

gboolean
wz_cli_game_accept (const WzCliGame *self, const WzCollection *collection, GError **error)
{
  if (collection->damage != NULL && !self->partial)
    {
      g_propagate_error (error, g_error_copy (collection->damage));
      return FALSE;
    }
  if (collection->damage != NULL)
    wz_cli_warn (collection->damage->message);
  for (guint i = 0; i < collection->notes->len; i++)
    wz_cli_warn (g_ptr_array_index (collection->notes, i));
  return TRUE;
}

gboolean
wz_cli_game_load (WzCliGame *self, int *argc, char **argv, int n_more, GError **error)
{
  const guint number = self->number != WZ_CLI_UNSET ? self->number : 1;
  WzRule rule = WZ_RULE_FREESTYLE;
  const char *path = NULL;
  guint n_games;

  if (!check_arguments (self, *argc, argv, n_more, error) ||
      !wz_cli_parse_rule (self->rule, &rule, error))
    return FALSE;
  if (self->moves == NULL)
    {
      path = argv[1];
      memmove (argv + 1, argv + 2, --*argc * sizeof *argv);
    }
  self->collection = read_collection (self, path, error);
  if (self->collection == NULL || !wz_cli_game_accept (self, self->collection, error))
    return FALSE;

  n_games = self->collection->games->len;
  if (number > n_games)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   ngettext ("There is no game %u: the file holds %u game",
                             "There is no game %u: the file holds %u games", n_games),
                   number, n_games);
      return FALSE;
    }
  for (guint i = 0; i < n_games; i++)
    if (!override (self, wz_collection_game (self->collection, i), rule, error))
      return FALSE;
  self->record = wz_collection_game (self->collection, number - 1);
  wz_record_position (self->record, wz_record_line_end (self->record, WZ_ROOT), &self->position);
  return path != NULL || check_typed_moves (self->record, error);
}
