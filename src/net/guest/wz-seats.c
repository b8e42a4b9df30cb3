/* A key file for each seat, named after its series. */
#include "net/guest/wz-seats.h"
#include "base/wz-paths.h"

#include <glib/gstdio.h>

#define GROUP "Seat"
#define VERSION 1
#define SECONDS_KEPT ((gint64) 90 * 24 * 60 * 60)

void
wz_kept_seat_clear (WzKeptSeat *self)
{
  g_clear_pointer (&self->series, g_free);
  g_clear_pointer (&self->url, g_uri_unref);
}

static char *
path_of (const char *series)
{
  g_autofree char *folder = wz_paths_user_state ("seats");

  return g_build_filename (folder, series, NULL);
}

static gboolean
read_seat (const char *series, WzKeptSeat *seat)
{
  g_autofree char *path = path_of (series);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const gboolean known = g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) &&
                         g_key_file_get_integer (file, GROUP, "version", NULL) == VERSION;
  g_autofree char *key = g_key_file_get_string (file, GROUP, "key", NULL);
  g_autofree char *invitation = g_key_file_get_string (file, GROUP, "invitation", NULL);
  g_autofree char *url = g_key_file_get_string (file, GROUP, "url", NULL);

  *seat = (WzKeptSeat){ .in_use = g_key_file_get_boolean (file, GROUP, "in-use", NULL) };
  wz_key_parse (invitation, &seat->invitation);
  if (!known || !wz_key_parse (key, &seat->key) ||
      (url != NULL && (seat->url = wz_link_parse (url, NULL, NULL)) == NULL))
    return FALSE;
  seat->series = g_strdup (series);
  return TRUE;
}

GArray *
wz_seats_list (void)
{
  g_autofree char *path = path_of (NULL);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GArray *seats = g_array_new (FALSE, FALSE, sizeof (WzKeptSeat));
  WzKeptSeat seat;

  g_array_set_clear_func (seats, (GDestroyNotify) wz_kept_seat_clear);
  /* A name with a dot is left from a write that was cut short. */
  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (strchr (name, '.') == NULL && read_seat (name, &seat))
      g_array_append_val (seats, seat);
  return seats;
}

static void
forget_old_seats (void)
{
  g_autoptr (GArray) seats = wz_seats_list ();

  for (guint i = 0; i < seats->len; i++)
    {
      g_autofree char *path = path_of (g_array_index (seats, WzKeptSeat, i).series);
      GStatBuf status;

      if (g_stat (path, &status) == 0 &&
          g_get_real_time () / G_USEC_PER_SEC - status.st_mtime > SECONDS_KEPT)
        g_unlink (path);
    }
}

gboolean
wz_seats_keep (const WzKeptSeat *seat, GError **error)
{
  g_autofree char *folder = path_of (NULL);
  g_autofree char *path = path_of (seat->series);
  g_autofree char *url = seat->url != NULL ? wz_link_format (seat->url, NULL) : NULL;
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autofree char *text = NULL;

  g_key_file_set_integer (file, GROUP, "version", VERSION);
  g_key_file_set_string (file, GROUP, "key", seat->key.text);
  g_key_file_set_string (file, GROUP, "invitation", seat->invitation.text);
  g_key_file_set_boolean (file, GROUP, "in-use", seat->in_use);
  if (url != NULL)
    g_key_file_set_string (file, GROUP, "url", url);
  text = g_key_file_to_data (file, NULL, NULL);
  forget_old_seats ();
  g_mkdir_with_parents (folder, 0700);
  return g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, error);
}

void
wz_seats_forget (const char *series)
{
  g_autofree char *path = path_of (series);

  g_unlink (path);
}
