/* What the book has for the position on the board: its marks, its commands, and what its page
 * shows.
 *
 * Signals: "changed", after the entry or the moves have. */
#pragma once

#include "study/book/wz-book.h"
#include "workspace/wz-workspace.h"

#define WZ_PAGE_BOOK "book"

#define WZ_TYPE_BOOK_BROWSER (wz_book_browser_get_type ())
G_DECLARE_FINAL_TYPE (WzBookBrowser, wz_book_browser, WZ, BOOK_BROWSER, GObject)

WzBookBrowser *wz_book_browser_for (WzWorkspace *workspace);

/* A list of WzLineItem, in which mirror images count once. */
GListModel *wz_book_browser_get_moves (WzBookBrowser *self);

/* NULL while the book is out of sight, or the mode has no position for it. */
const WzPosition *wz_book_browser_get_position (WzBookBrowser *self);

/* These may be NULL. */
const char *wz_book_browser_get_comment (WzBookBrowser *self);
const char *wz_book_browser_get_heading (WzBookBrowser *self);

/* How the growth is going, or else how large the book is. */
char *wz_book_browser_describe (WzBookBrowser *self);

/* Its overlay: the values and labels of the studied position. */
void wz_book_browser_mark (WzWorkspace *workspace, WzScene *scene);
