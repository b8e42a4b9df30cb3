/* Records as My Games stores and compares them. */
#pragma once

#include "base/wz-database.h"
#include "record/wz-record.h"

/* The stored form is SGF. */
GBytes *wz_kept_record_write (const WzRecord *record, GError **error);
WzRecord *wz_kept_record_read (WzStatement *row, int column, GError **error);

/* The computer that holds @stone on the main line, or NULL. */
const char *wz_kept_record_get_player_id (const WzRecord *record, WzStone stone);

/* Whether the main line of @record is the start of that of @longer, or all of it. */
gboolean wz_kept_record_begins (const WzRecord *record, const WzRecord *longer);

/* Whether @later could replace @earlier with no moves or comments lost. */
gboolean wz_kept_record_leads_to (const WzRecord *earlier, const WzRecord *later);
