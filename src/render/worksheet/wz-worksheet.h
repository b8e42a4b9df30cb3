/* Pages of numbered diagrams for pupils, in black and white, and pages with their answers. */
#pragma once

#include "record/wz-exercise.h"

#include <cairo.h>

#define WZ_WORKSHEET_MIN_PER_PAGE 6
#define WZ_WORKSHEET_MAX_PER_PAGE 12
#define WZ_WORKSHEET_MAX_EXERCISES 5000

typedef struct
{
  GPtrArray *exercises; /* of WzExercise, at least one */
  char *title;
  guint first_number;
  guint per_page;
  gboolean answers; /* follow on pages of their own */
} WzWorksheet;

/* For games @first to @last of @games (WzRecord), from 1, which keep those numbers. NULL if there
 * are more than the limit. */
WzWorksheet *wz_worksheet_new (const GPtrArray *games,
                               guint first,
                               guint last,
                               const char *title,
                               GError **error);
void wz_worksheet_free (WzWorksheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzWorksheet, wz_worksheet_free)

/* The title of the collection that @game belongs to, or else "Worksheet". */
const char *wz_worksheet_suggest_title (const WzRecord *game);

guint wz_worksheet_count_pages (const WzWorksheet *self);
guint wz_worksheet_count_pages_for (guint n_exercises, guint per_page, gboolean answers);

/* Fills the part of a page that lies within its margins; the unit is the point. */
void wz_worksheet_draw_page (const WzWorksheet *self,
                             guint page,
                             cairo_t *cr,
                             double width,
                             double height);

/* On A4. */
GBytes *wz_worksheet_export_pdf (const WzWorksheet *self, GError **error);
