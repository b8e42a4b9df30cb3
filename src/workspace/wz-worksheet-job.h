/* Making a worksheet in a thread. Its "progress" runs from 0 to 1 as the answers are worked out.
 * It emits "done" (GError *, NULL for success) once, unless it has been disposed of. */
#pragma once

#include "game/storage/wz-document.h"
#include "render/worksheet/wz-worksheet.h"

#define WZ_TYPE_WORKSHEET_JOB (wz_worksheet_job_get_type ())
G_DECLARE_FINAL_TYPE (WzWorksheetJob, wz_worksheet_job, WZ, WORKSHEET_JOB, GObject)

/* A collection of the document's games: all those of its file, or else the one that is shown, at
 * the node shown. */
WzCollection *wz_worksheet_gather_games (WzDocument *document);

/* Takes @sheet, and writes it to @file as a PDF unless that is NULL. */
WzWorksheetJob *wz_worksheet_job_new (WzWorksheet *sheet, GFile *file);

/* Once it is done. */
const WzWorksheet *wz_worksheet_job_get_sheet (WzWorksheetJob *self);
char *wz_worksheet_job_describe (WzWorksheetJob *self);
