/* A list of any length whose rows are described only when they come into sight. A click or Enter
 * emits "chosen" (guint position). */
#pragma once

#include "study/explorer/wz-index.h"

#include <adwaita.h>

#define WZ_TYPE_ROW_LIST (wz_row_list_get_type ())
G_DECLARE_FINAL_TYPE (WzRowList, wz_row_list, WZ, ROW_LIST, AdwBin)

/* Plain text, which the list frees. The second line may be NULL. */
typedef struct
{
  char *title;
  char *figure;
  char *second_line;
} WzRow;

typedef WzRow (*WzRowFunc) (gpointer owner, guint position);

/* It empties itself when @owner, a GObject, is disposed of. */
WzRowList *wz_row_list_new (const char *accessible_label, WzRowFunc describe, gpointer owner);

/* All rows are new. */
void wz_row_list_reset (WzRowList *self, guint n_rows);
void wz_row_list_select (WzRowList *self, guint position);

/* The players, or else the file's name or the game's number. */
char *wz_row_title_for_game (const WzIndexedGame *game);

/* Players and result, then number, event, date and opening. */
WzRow wz_row_for_game (const WzIndexedGame *game);
