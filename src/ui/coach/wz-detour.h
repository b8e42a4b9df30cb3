/* A detour borrows the board and the bar above it to show something that is not in the game, such
 * as a proof. There is one at a time. Any change to the game ends it, as do Escape, the action
 * "win.end-detour" and anything else that takes the bar.
 *
 * Signals: "changed", when one begins or ends, and when help becomes allowed or forbidden. */
#pragma once

#include "ui/wz-window.h"

typedef struct
{
  void (*decorate) (gpointer guide, WzScene *scene);
  void (*choose) (gpointer guide, WzPoint point); /* NULL leaves the clicks to the game */
  void (*end) (gpointer guide);                   /* may be NULL */

  /* These stand in for the game's Undo; NULL leaves that to the game. */
  gboolean (*can_take_back) (gpointer guide);
  void (*take_back) (gpointer guide);
} WzDetourFuncs;

#define WZ_TYPE_DETOUR (wz_detour_get_type ())
G_DECLARE_FINAL_TYPE (WzDetour, wz_detour, WZ, DETOUR, GObject)

WzDetour *wz_detour_new (WzWindow *window);

/* Finishes marking or setting up, which borrow the board too. That can change the game. */
void wz_detour_make_room (WzDetour *self);

void wz_detour_begin (WzDetour *self, const WzDetourFuncs *funcs, gpointer guide);
void wz_detour_end (WzDetour *self);
gboolean wz_detour_is_active (WzDetour *self);

/* Puts @text in the bar, with @n_buttons buttons and then Done. The pointer carries a stone of
 * @ghost, unless that is WZ_EMPTY. */
typedef struct
{
  const char *label;
  void (*click) (gpointer guide);
} WzDetourButton;
void wz_detour_show (WzDetour *self,
                     const char *text,
                     WzStone ghost,
                     const WzDetourButton *buttons,
                     int n_buttons);

/* Cancels the work that the detour was waiting for, and returns, borrowed, what will cancel the
 * next. The end of the detour cancels it too. */
GCancellable *wz_detour_renew (WzDetour *self);
