#include "game/players/wz-players.h"
#include "base/wz-store.h"

#include <glib/gi18n.h>

#define LEVEL_PREFIX "level:"
#define ENGINE_PREFIX "engine:"
#define FILE_NAME "engines.ini"
#define GROUP_PREFIX "Engine "

struct _WzPlayers
{
  GObject parent;
  GPtrArray *engines;
  WzLimits limits;
  WzEngineLog *log;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (WzPlayers, wz_players, G_TYPE_OBJECT)

char *
wz_player_id_for_level (int level)
{
  return g_strconcat (LEVEL_PREFIX, wz_level_name (level), NULL);
}

char *
wz_player_id_for_engine (const char *name)
{
  return g_strconcat (ENGINE_PREFIX, name, NULL);
}

int
wz_player_id_get_level (const char *id)
{
  return id != NULL && g_str_has_prefix (id, LEVEL_PREFIX)
             ? wz_level_parse (id + strlen (LEVEL_PREFIX))
             : 0;
}

const char *
wz_player_id_get_engine (const char *id)
{
  return id != NULL && g_str_has_prefix (id, ENGINE_PREFIX) ? id + strlen (ENGINE_PREFIX) : NULL;
}

char *
wz_player_id_describe (const char *id)
{
  const int level = wz_player_id_get_level (id);

  /* Translators: a level such as 3 or 1d, and a word such as "Easy" */
  if (level > 0)
    return g_strdup_printf (_ ("Level %s · %s"), wz_level_shown_name (level),
                            wz_level_label (level));
  return g_strdup (wz_player_id_get_engine (id) != NULL ? wz_player_id_get_engine (id) : id);
}

/* Takes the strings. */
static WzEngineEntry *
entry_new (const char *name, const char *path, const char *arguments, WzEngineResources resources)
{
  const WzEngineEntry entry = { name, path, arguments, resources };

  return g_memdup2 (&entry, sizeof entry);
}

static void
entry_free (gpointer data)
{
  WzEngineEntry *entry = data;

  g_free ((char *) entry->name);
  g_free ((char *) entry->path);
  g_free ((char *) entry->arguments);
  g_free (entry);
}

static GStrv
command_of (const WzEngineEntry *entry, GError **error)
{
  g_autofree char *path = g_shell_quote (entry->path);
  g_autofree char *line = g_strconcat (path, " ", entry->arguments, NULL);
  GStrv argv = NULL;

  if (!g_shell_parse_argv (line, NULL, &argv, NULL))
    g_set_error_literal (error, G_SHELL_ERROR, G_SHELL_ERROR_BAD_QUOTING,
                         _ ("The arguments have a quotation mark that is not closed"));
  return argv;
}

/* Both keys may be missing. */
static WzEngineResources
read_resources (GKeyFile *file, const char *group)
{
  const int n_threads = g_key_file_get_integer (file, group, "threads", NULL);
  const int hash_mb = g_key_file_get_integer (file, group, "hash-mb", NULL);

  return (WzEngineResources){ CLAMP (n_threads, 0, WZ_EXTERNAL_MAX_THREADS),
                              CLAMP (hash_mb, 0, WZ_EXTERNAL_MAX_HASH_MB) };
}

/* The path is kept as a URI, since a key file holds only UTF-8. NULL if the file is damaged. */
static GPtrArray *
read_engines (GKeyFile *file)
{
  g_autoptr (GPtrArray) engines = g_ptr_array_new_with_free_func (entry_free);
  g_auto (GStrv) groups = g_key_file_get_groups (file, NULL);

  for (char **group = groups; *group != NULL; group++)
    {
      g_autofree char *uri = g_key_file_get_string (file, *group, "program", NULL);
      g_auto (GStrv) argv = NULL;
      WzEngineEntry *entry;

      if (!g_str_has_prefix (*group, GROUP_PREFIX))
        continue;
      entry = entry_new (g_key_file_get_string (file, *group, "name", NULL),
                         uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL,
                         g_key_file_get_string (file, *group, "arguments", NULL),
                         read_resources (file, *group));
      g_ptr_array_add (engines, entry);
      argv = entry->name != NULL && entry->path != NULL && entry->arguments != NULL
                 ? command_of (entry, NULL)
                 : NULL;
      if (argv == NULL)
        return NULL;
    }
  return g_steal_pointer (&engines);
}

static gboolean
is_valid (GKeyFile *file)
{
  g_autoptr (GPtrArray) engines = read_engines (file);

  return engines != NULL;
}

static void
write_engine (GKeyFile *file, guint index, const WzEngineEntry *entry)
{
  g_autofree char *group = g_strdup_printf (GROUP_PREFIX "%u", index + 1);
  g_autofree char *uri = g_filename_to_uri (entry->path, NULL, NULL);

  g_key_file_set_string (file, group, "name", entry->name);
  g_key_file_set_string (file, group, "program", uri);
  g_key_file_set_string (file, group, "arguments", entry->arguments);
  if (entry->resources.n_threads > 0)
    g_key_file_set_integer (file, group, "threads", entry->resources.n_threads);
  if (entry->resources.hash_mb > 0)
    g_key_file_set_integer (file, group, "hash-mb", entry->resources.hash_mb);
}

static void
take_engines (WzPlayers *self, GKeyFile *file)
{
  g_ptr_array_unref (self->engines);
  self->engines = read_engines (file);
  g_signal_emit (self, changed_signal, 0);
}

gboolean
wz_players_load (WzPlayers *self, GError **error)
{
  g_autoptr (GKeyFile) file = NULL;
  const gboolean loaded = wz_store_load (FILE_NAME, &file, is_valid, error);

  take_engines (self, file);
  return loaded;
}

guint
wz_players_get_n_engines (WzPlayers *self)
{
  return self->engines->len;
}

const WzEngineEntry *
wz_players_get_engine (WzPlayers *self, guint index)
{
  return g_ptr_array_index (self->engines, index);
}

const WzEngineEntry *
wz_players_find_engine (WzPlayers *self, const char *name)
{
  for (guint i = 0; i < self->engines->len; i++)
    if (g_strcmp0 (wz_players_get_engine (self, i)->name, name) == 0)
      return wz_players_get_engine (self, i);
  return NULL;
}

/* @entry as it is stored, if it can be. */
static WzEngineEntry *
check_entry (WzPlayers *self, const char *old_name, const WzEngineEntry *entry, GError **error)
{
  g_autofree char *name = g_strstrip (wz_engine_text_decode (entry->name));
  g_autofree char *path = NULL;
  g_auto (GStrv) argv = NULL;

  if (*name == '\0')
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                         _ ("The engine needs a name"));
  else if (g_strcmp0 (name, old_name) != 0 && wz_players_find_engine (self, name) != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS, _ ("There is already an engine called “%s”"),
                 name);
  else
    path = wz_external_find_program (entry->path, error);
  argv = path != NULL ? command_of (entry, error) : NULL;
  return argv != NULL ? entry_new (g_steal_pointer (&name), g_steal_pointer (&path),
                                   g_strdup (entry->arguments), entry->resources)
                      : NULL;
}

gboolean
wz_players_set_engine (WzPlayers *self,
                       const char *old_name,
                       const WzEngineEntry *entry,
                       GError **error)
{
  const WzEngineEntry *old = wz_players_find_engine (self, old_name);
  WzEngineEntry *checked = entry != NULL ? check_entry (self, old_name, entry, error) : NULL;
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (entry != NULL && checked == NULL)
    return FALSE;
  for (guint i = 0; i <= self->engines->len; i++)
    {
      const WzEngineEntry *each = i < self->engines->len ? wz_players_get_engine (self, i) : NULL;

      each = each == old ? checked : each;
      if (each != NULL)
        write_engine (file, i, each);
    }
  g_clear_pointer (&checked, entry_free);
  if (!wz_store_save (FILE_NAME, file, is_valid, error))
    return FALSE;
  take_engines (self, file);
  return TRUE;
}

char *
wz_players_suggest_name (WzPlayers *self, const char *path)
{
  g_autofree char *base = g_filename_display_basename (path);
  char *stem = g_str_has_prefix (base, "pbrain-") && base[strlen ("pbrain-")] != '\0'
                   ? base + strlen ("pbrain-")
                   : base;
  char *name;

  *stem = g_ascii_toupper (*stem);
  name = g_strdup (stem);
  for (int number = 2; wz_players_find_engine (self, name) != NULL; number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %d", stem, number);
    }
  return name;
}

GStrv
wz_players_list_ids (WzPlayers *self)
{
  GStrv ids = g_new0 (char *, WZ_MAX_LEVEL + self->engines->len + 1);

  for (int level = WZ_MIN_LEVEL; level <= WZ_MAX_LEVEL; level++)
    ids[level - WZ_MIN_LEVEL] = wz_player_id_for_level (level);
  for (guint i = 0; i < self->engines->len; i++)
    ids[WZ_MAX_LEVEL + i] = wz_player_id_for_engine (wz_players_get_engine (self, i)->name);
  return ids;
}

/* Engines look for their own files in the current folder. */
static void
update_player (WzPlayers *self, WzPlayer *player)
{
  const WzEngineEntry *entry =
      WZ_IS_EXTERNAL (player) ? wz_players_find_engine (self, wz_player_get_name (player)) : NULL;
  g_auto (GStrv) argv = entry != NULL ? command_of (entry, NULL) : NULL;
  g_autofree char *folder = entry != NULL ? g_path_get_dirname (entry->path) : NULL;

  if (WZ_IS_COMPUTER (player))
    wz_computer_set_limits (WZ_COMPUTER (player), self->limits);
  else
    wz_external_set_limits (WZ_EXTERNAL (player), self->limits);
  if (entry == NULL)
    return;
  wz_external_set_command (WZ_EXTERNAL (player), (const char *const *) argv, folder);
  wz_external_set_resources (WZ_EXTERNAL (player), entry->resources);
}

WzPlayer *
wz_players_make (const char *id, gpointer players, GError **error)
{
  WzPlayers *self = players;
  const WzEngineEntry *entry = wz_players_find_engine (self, wz_player_id_get_engine (id));
  const int level = wz_player_id_get_level (id);
  WzPlayer *player;

  if (level == 0 && entry == NULL)
    {
      g_autofree char *name = wz_player_id_describe (id);

      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("There is no level or added engine “%s”; engines are added in Preferences"),
                   name);
      return NULL;
    }
  if (level > 0)
    player = WZ_PLAYER (wz_computer_new (level, g_random_int ()));
  else
    player = WZ_PLAYER (
        wz_external_new (entry->name, (const char *const[]){ entry->path, NULL }, NULL, self->log));
  update_player (self, player);
  g_signal_connect_object (self, "changed", G_CALLBACK (update_player), player, 0);
  return player;
}

WzEngineLog *
wz_players_get_log (WzPlayers *self)
{
  return self->log;
}

void
wz_players_set_limits (WzPlayers *self, WzLimits limits)
{
  self->limits = limits;
  g_signal_emit (self, changed_signal, 0);
}

static void
wz_players_finalize (GObject *object)
{
  WzPlayers *self = WZ_PLAYERS (object);

  g_ptr_array_unref (self->engines);
  g_object_unref (self->log);
  G_OBJECT_CLASS (wz_players_parent_class)->finalize (object);
}

static void
wz_players_class_init (WzPlayersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_players_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_PLAYERS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
wz_players_init (WzPlayers *self)
{
  self->engines = g_ptr_array_new ();
  self->limits = WZ_DEFAULT_LIMITS;
  self->log = wz_engine_log_new ();
}

WzPlayers *
wz_players_new (void)
{
  return g_object_new (WZ_TYPE_PLAYERS, NULL);
}
