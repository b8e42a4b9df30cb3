/* The bar above the board, which shows the mode's prompt and its buttons. It keeps its height, so
 * the board under the pointer never moves. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_PROMPT_BAR (wz_prompt_bar_get_type ())
G_DECLARE_FINAL_TYPE (WzPromptBar, wz_prompt_bar, WZ, PROMPT_BAR, WzPane)

/* @board takes the focus back from the bar's controls. */
void wz_prompt_bar_set_board (WzPromptBar *self, GtkWidget *board);

/* While an opening asks for a number, a digit typed elsewhere starts it. */
gboolean wz_prompt_bar_offer_key (WzPromptBar *self, guint keyval);
