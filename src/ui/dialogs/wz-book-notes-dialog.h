/* The dialog for the book's comment on a position, and its label for the move that led there. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

void wz_book_notes_dialog_present (GtkWindow *parent,
                                   WzWorkspace *workspace,
                                   const WzPosition *position);
