/* Real Chromium at a phone's size, worked by touch through its DevTools pipe. It can reach nothing
 * but 127.0.0.1. An exception in a page, or anything that its policy blocks, fails the test. */
#pragma once

#include "record/formats/wz-formats.h"

typedef struct WzTab WzTab;

/* Each tab is like another phone: it shares no storage. @language is such as "zh-TW". */
WzTab *wz_tab_new (const char *url, const char *language, gboolean dark, int width, int height);
void wz_tab_free (WzTab *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzTab, wz_tab_free)

/* Ends the browser, which the first tab has started. */
void wz_browser_quit (void);

/* The value of a JavaScript expression, as text. */
char *wz_tab_evaluate (WzTab *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Waits until the element is visible and holds @text. */
void wz_tab_wait_for (WzTab *self, const char *selector, const char *text);

void wz_tab_tap (WzTab *self, const char *selector);

/* Aims at each point and plays it, as soon as it is this player's turn. */
void wz_tab_play (WzTab *self, const char *points);

/* On the page that an invitation opens. */
void wz_tab_join (WzTab *tab, const char *name);

/* A finished game. */
WzCollection *wz_tab_download (WzTab *tab);

void wz_tab_type (WzTab *self, const char *text);
void wz_tab_press (WzTab *self, const char *key);
void wz_tab_reload (WzTab *self);

/* The path of a new PNG in the test's folder, or in $WUZI_SCREENSHOTS. */
char *wz_tab_screenshot (WzTab *self, const char *name);

/* Checks that the page needs no scrolling sideways; with $WUZI_SCREENSHOTS, keeps a picture. */
void wz_tab_look (WzTab *self, const char *name);

/* What the QR code in a picture says. */
char *wz_test_decode_picture (const char *path);
