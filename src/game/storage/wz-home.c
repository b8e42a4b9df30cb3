#include "game/storage/wz-home.h"
#include "base/wz-save.h"
#include "game/storage/wz-source.h"
#include "record/wz-record-dump.h"

#include <glib/gi18n.h>

/* A larger game is not digested, which would hold the window up. */
#define MAX_DIGESTED ((gsize) 16 * 1000 * 1000)
#define FILE_TYPE "(smsmssuu)"

G_DEFINE_QUARK (wz_document_error_quark, wz_document_error)

void
wz_home_clear (WzHome *self)
{
  g_clear_object (&self->file);
  g_free (self->etag);
  g_free (self->encoding);
  g_clear_pointer (&self->collection, wz_collection_unref);
  *self = (WzHome){ 0 };
}

WzHome
wz_home_copy (const WzHome *self)
{
  WzHome copy = *self;

  g_object_ref (copy.file);
  copy.etag = g_strdup (self->etag);
  copy.encoding = g_strdup (self->encoding);
  if (copy.collection != NULL)
    wz_collection_ref (copy.collection);
  return copy;
}

void
wz_home_note_game (WzHome *self, const WzRecord *record)
{
  self->digest = wz_record_get_footprint (record) <= MAX_DIGESTED ? wz_record_digest (record) : 0;
}

/* The games that a save must keep, its own old self included. If the file has changed, or they are
 * not at hand, they are read again, so that saving one game never undoes another's changes. */
static WzCollection *
read_others (const WzHome *self, gboolean changed, GError **error)
{
  g_autoptr (WzCollection) others = NULL;

  if (self->collection != NULL && !changed)
    return wz_collection_ref (self->collection);
  if (self->n_games == 1)
    {
      /* Replacing a single game is what was asked for, but games that have joined it stay. */
      others = changed ? wz_formats_read_file (self->file, NULL, NULL) : NULL;
      if (others == NULL || others->games->len == 1)
        return wz_collection_new ();
    }
  else
    others = wz_formats_read_file (
        self->file, &(WzReadOptions){ .encoding = changed ? NULL : self->encoding }, error);
  if (others == NULL || others->damage == NULL)
    return g_steal_pointer (&others);
  g_propagate_error (error, g_error_copy (others->damage));
  return NULL;
}

/* In a changed file a game is known by its content alone. If no game there is the one that was
 * opened, none is replaced. */
static guint
find_place (const WzHome *self, const WzCollection *others, gboolean changed)
{
  const guint count = others->games->len;

  if (!changed)
    return MIN (self->index, count);
  for (guint i = 0; i < count; i++)
    if (wz_record_digest (wz_collection_game (others, (self->index + i) % count)) == self->digest)
      return (self->index + i) % count;
  return count;
}

static WzCollection *
gather_games (WzHome *self, WzRecord *record, gboolean changed, GError **error)
{
  g_autoptr (WzRecord) saved = record;
  g_autoptr (WzCollection) others = read_others (self, changed, error);
  WzCollection *games;

  if (others == NULL)
    return NULL;
  self->index = find_place (self, others, changed);
  wz_home_note_game (self, saved);
  games = wz_collection_new ();
  games->format = self->format;
  for (guint i = 0; i < others->games->len; i++)
    if (i != self->index)
      g_ptr_array_add (games->games, wz_record_copy (wz_collection_game (others, i)));
  g_ptr_array_insert (games->games, (int) self->index, g_steal_pointer (&saved));
  return games;
}

static gboolean
check_format (const WzHome *self, const WzCollection *games, GError **error)
{
  const char *label = wz_format_get_label (self->format);
  g_auto (GStrv) losses = NULL;
  g_autofree char *list = NULL;

  if (!wz_format_can_write (self->format))
    {
      g_set_error (error, WZ_DOCUMENT_ERROR, WZ_DOCUMENT_ERROR_WOULD_DROP,
                   _ ("Wuzi reads the format “%s”, but does not write it."), label);
      return FALSE;
    }
  losses = wz_format_list_losses (self->format, (const WzRecord *const *) games->games->pdata,
                                  games->games->len);
  if (losses[0] == NULL)
    return TRUE;
  list = g_strjoinv (C_ ("list separator", ", "), losses);
  g_set_error (error, WZ_DOCUMENT_ERROR, WZ_DOCUMENT_ERROR_WOULD_DROP,
               _ ("The format “%s” would drop: %s."), label, list);
  return FALSE;
}

gboolean
wz_home_write (WzHome *self, WzRecord *record, gboolean overwrite, GError **error)
{
  g_autoptr (WzRecord) saved = record;
  g_autofree char *etag = wz_source_query_etag (self->file);
  const gboolean changed = etag != NULL && self->etag != NULL && !g_str_equal (etag, self->etag);
  g_autoptr (WzCollection) games = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (changed && !overwrite)
    {
      g_autofree char *base = g_file_get_basename (self->file);
      g_autofree char *name = g_filename_display_name (base);

      g_set_error (
          error, WZ_DOCUMENT_ERROR, WZ_DOCUMENT_ERROR_CHANGED,
          self->n_games > 1
              ? _ ("“%s” has been changed by another window or program since it was opened. Replacing keeps its other games, and both versions of this one if it was changed there too.")
              : _ ("“%s” has been changed by another window or program since it was opened."),
          name);
      return FALSE;
    }
  games = gather_games (self, g_steal_pointer (&saved), changed, error);
  if (games == NULL || !check_format (self, games, error))
    return FALSE;
  bytes = wz_format_write (self->format, (const WzRecord *const *) games->games->pdata,
                           games->games->len, error);
  if (bytes == NULL || !wz_save_bytes (self->file, bytes, error))
    return FALSE;

  g_free (self->etag);
  self->etag = wz_source_query_etag (self->file);
  g_clear_pointer (&self->encoding, g_free);
  g_clear_pointer (&self->collection, wz_collection_unref);
  self->as_read = FALSE;
  self->n_games = games->games->len;
  if (self->n_games > 1)
    self->collection = g_steal_pointer (&games);
  return TRUE;
}

void
wz_home_dump (const WzHome *self, GVariantDict *state)
{
  g_autofree char *uri = self->file != NULL ? g_file_get_uri (self->file) : NULL;

  if (uri == NULL)
    return;
  g_variant_dict_insert (state, "file", FILE_TYPE, uri, self->etag, self->encoding,
                         wz_format_get_id (self->format), self->n_games, self->index);
  g_variant_dict_insert (state, "digest", "t", self->digest);
}

WzHome
wz_home_restore (GVariantDict *state)
{
  g_autofree char *uri = NULL;
  g_autofree char *format = NULL;
  WzHome home = { 0 };

  if (!g_variant_dict_lookup (state, "file", FILE_TYPE, &uri, &home.etag, &home.encoding, &format,
                              &home.n_games, &home.index))
    return home;
  g_variant_dict_lookup (state, "digest", "t", &home.digest);
  home.file = g_file_new_for_uri (uri);
  home.format = wz_format_by_id (format);
  if (home.format == NULL || home.index >= home.n_games)
    wz_home_clear (&home);
  return home;
}
