/* The page of the book: its moves and comment for the position, its growth, and its files. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_BOOK_PAGE (wz_book_page_get_type ())
G_DECLARE_FINAL_TYPE (WzBookPage, wz_book_page, WZ, BOOK_PAGE, WzPane)
