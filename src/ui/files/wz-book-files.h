/* The file dialogs for importing and exporting the book, and for saving a proof's tree. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

/* @window is the parent of the dialogs. */
void wz_book_files_attach (GtkWindow *window, WzWorkspace *workspace);
