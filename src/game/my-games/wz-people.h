/* The people who play on this computer, as a GListModel of WzProfile, and which of them is playing
 * now. There is always at least one.
 *
 * Signals:
 *   "changed"       any of that has changed
 *   "removed" (id)  what else is stored about that person should go too */
#pragma once

#include "base/wz-database.h"

#include <gio/gio.h>

/* Ids are never used again. The first person exists from the start and needs no name. */
#define WZ_NOBODY 0
#define WZ_FIRST_PERSON 1

#define WZ_MAX_NAME_LENGTH 40

#define WZ_TYPE_PROFILE (wz_profile_get_type ())
G_DECLARE_FINAL_TYPE (WzProfile, wz_profile, WZ, PROFILE, GObject)

gint64 wz_profile_get_id (WzProfile *self);

/* NULL for the first person until they are given one. */
const char *wz_profile_get_name (WzProfile *self);

/* The name, or "Me". It is also the property "label". */
const char *wz_profile_get_label (WzProfile *self);

#define WZ_TYPE_PEOPLE (wz_people_get_type ())
G_DECLARE_FINAL_TYPE (WzPeople, wz_people, WZ, PEOPLE, GObject)

/* For WzMyGames, which owns the people and their database. */
WzPeople *wz_people_new (WzDatabase *database);

/* Takes in what another running copy has changed. */
gboolean wz_people_reload (WzPeople *self, GError **error);

/* Profiles are borrowed until the next "changed". Names match in any letter case. */
WzProfile *wz_people_get_current (WzPeople *self);
WzProfile *wz_people_get (WzPeople *self, gint64 id);
WzProfile *wz_people_find (WzPeople *self, const char *name);

gint64 wz_people_get_current_id (WzPeople *self);
gboolean wz_people_set_current (WzPeople *self, gint64 id, GError **error);

/* Returns the new id, or WZ_NOBODY for a name that is empty, too long or taken. */
gint64 wz_people_add (WzPeople *self, const char *name, GError **error);

/* The person's kept games take the new name too. */
gboolean wz_people_rename (WzPeople *self, gint64 id, const char *name, GError **error);

/* Removes the person's results and rating. Their games stay. */
gboolean wz_people_remove (WzPeople *self, gint64 id, GError **error);

/* @text as names are compared and searched: without case, width or outer spaces. NULL gives "". */
char *wz_name_fold (const char *text);
