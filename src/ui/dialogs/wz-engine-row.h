/* An added engine in Preferences, with buttons to edit and to remove it. */
#pragma once

#include "game/players/wz-players.h"

#include <adwaita.h>

#define WZ_TYPE_ENGINE_ROW (wz_engine_row_get_type ())
G_DECLARE_FINAL_TYPE (WzEngineRow, wz_engine_row, WZ, ENGINE_ROW, AdwActionRow)

GtkWidget *wz_engine_row_new (const WzEngineEntry *entry);
