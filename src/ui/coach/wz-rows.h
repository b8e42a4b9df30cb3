/* A column of lines or sentences, each of which shows something on the board while the pointer or
 * the focus is on it. The rows stay in place when their texts change.
 *
 * Signals:
 *   "pointed"            another row, or none, is now pointed at
 *   "activated" (index)  by click, tap or key */
#pragma once

#include "study/review/wz-reason.h"

#include <gtk/gtk.h>

#define WZ_TYPE_ROWS (wz_rows_get_type ())
G_DECLARE_FINAL_TYPE (WzRows, wz_rows, WZ, ROWS, GtkBox)

WzRows *wz_rows_new (void);

/* Rows are set in order. @detail, which may be NULL, is a dim second line that is cut to fit. */
void wz_rows_set (WzRows *self, int index, const char *text, const char *detail);
void wz_rows_truncate (WzRows *self, int n_rows);

/* One row for each reason's sentence. */
void wz_rows_set_reasons (WzRows *self, const WzReason *reasons, int n_reasons, WzStone reader);

/* The row under the pointer, or else the one with the focus, or -1. */
int wz_rows_get_pointed (WzRows *self);
