/* The parts of the record editor. Each adds its own actions to a window. */
#pragma once

#include "study/explorer/wz-catalogue.h"
#include "ui/wz-window.h"

/* Moving among branches, promoting and deleting them, turning the board, and its next moves. */
void wz_branch_actions_attach (WzWindow *window);

/* The page with the tree and the comment. */
void wz_branches_page_attach (WzWindow *window);
void wz_autoplay_attach (WzWindow *window);
void wz_details_dialog_attach (WzWindow *window);

/* Labels, marks and set-up, which take the board's clicks while they are on. */
void wz_board_tools_attach (WzWindow *window);

/* @catalogue indexes the games of the window's file. */
void wz_games_page_attach (WzWindow *window, WzCatalogue *catalogue);
void wz_explorer_page_attach (WzWindow *window, WzCatalogue *catalogue);

/* Pictures, printing, and files for other programs. */
void wz_sharing_attach (WzWindow *window);

/* Adds a side page, and a toggle action of that @name that shows and hides it. */
void wz_editor_add_page (WzWindow *window, GtkWidget *page, const char *name, const char *title);
