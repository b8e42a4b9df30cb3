/* The notice that the autosave is not working, for as long as that is so. */
#pragma once

#include "game/storage/wz-autosave.h"
#include "workspace/wz-workspace.h"

void wz_autosave_notice_attach (WzAutosave *autosave, WzWorkspace *workspace);
