/* The person's book, which is opened when something first needs it.
 *
 * Signals: "changed", when something has been added to the book. */
#pragma once

#include "study/analysis/wz-growth.h"
#include "workspace/wz-workspace.h"

#define WZ_TYPE_USER_BOOK (wz_user_book_get_type ())
G_DECLARE_FINAL_TYPE (WzUserBook, wz_user_book, WZ, USER_BOOK, GObject)

WzUserBook *wz_user_book_for (WzWorkspace *workspace);

/* If the file cannot be used, a notice says so and the book is one in memory. */
WzBook *wz_user_book_open (WzWorkspace *workspace);

/* Whether there is anything to open. Opening would create the file. */
gboolean wz_user_book_exists (WzWorkspace *workspace);

/* Call after adding to the book. It also shows a notice if that has failed. */
void wz_user_book_note_change (WzWorkspace *workspace);

/* Grows the book from @start, or with NULL stops. The growth is NULL unless it is running. */
void wz_user_book_grow (WzWorkspace *workspace, const WzPosition *start);
WzGrowth *wz_user_book_get_growth (WzWorkspace *workspace);

/* These work in the background, one at a time, and report when they are done. */
void wz_user_book_import (WzWorkspace *workspace, GFile *file);
void wz_user_book_export (WzWorkspace *workspace, GFile *file, gboolean compress);

/* Meanwhile nothing else should write to the book. @fraction may be NULL. */
gboolean wz_user_book_is_busy (WzWorkspace *workspace, double *fraction);
