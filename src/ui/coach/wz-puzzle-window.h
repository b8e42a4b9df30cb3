/* The puzzles and the first course have a window of their own, so that the game stays as it is.
 * "win.puzzles" and "win.own-puzzles" open it, and it closes with the window that did. */
#pragma once

#include "ui/wz-window.h"

void wz_puzzle_window_attach (WzWindow *window);
