/* The dialogs for playing a friend elsewhere. */
#pragma once

#include "workspace/wz-workspace.h"

#include <gtk/gtk.h>

/* Shows them over @window when @workspace requests "invite", "join", "show-link" or
 * "ask-free-seat". */
void wz_friend_dialogs_attach (GtkWindow *window, WzWorkspace *workspace);
