/* The chat with a friend elsewhere, and the menu of that game. It is hidden in any other. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_CHAT_PANE (wz_chat_pane_get_type ())
G_DECLARE_FINAL_TYPE (WzChatPane, wz_chat_pane, WZ, CHAT_PANE, WzPane)
