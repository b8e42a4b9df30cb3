/* Edits an added engine: its name, its command, its threads and its hash table. */
#pragma once

#include "game/players/wz-players.h"

#include <adwaita.h>

#define WZ_TYPE_ENGINE_DIALOG (wz_engine_dialog_get_type ())
G_DECLARE_FINAL_TYPE (WzEngineDialog, wz_engine_dialog, WZ, ENGINE_DIALOG, GtkWindow)

GtkWindow *wz_engine_dialog_new (const WzEngineEntry *entry);
