/* The dialogs that the commands for libraries and collections ask for. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

/* @window is their parent, and has the workspace's actions. */
void wz_library_requests_attach (GtkWindow *window, WzWorkspace *workspace);
