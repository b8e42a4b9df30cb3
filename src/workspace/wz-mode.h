/* The owner of the board. A mode says what choosing a point does, what Undo and Escape do, what the
 * prompt is, what is drawn, and which commands apply. It is made when it is entered, and disposed
 * of when it is left. */
#pragma once

#include "workspace/wz-command.h"

#define WZ_TYPE_MODE (wz_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (WzMode, wz_mode, WZ, MODE, GObject)

/* Only `prompt` is required. */
struct _WzModeClass
{
  GObjectClass parent_class;

  /* A command of a kind in `ends_for` leaves the mode first, where it is. Any other command is
   * disabled unless its kinds are in `allows`. */
  WzCommandKind allows;
  WzCommandKind ends_for;

  gboolean is_help;        /* it ends when help ceases to be allowed */
  gboolean holds_match;    /* no computer moves and no clock runs meanwhile */
  gboolean shows_overlays; /* and the record's own marks */
  gboolean explores;       /* its own position is analysed in place of the game's */
  gboolean single_tap;     /* “Tap twice to place a stone” does not apply */
  const char *panel;       /* a page of ui/pages/wz-pages.c that takes the whole side panel */

  /* `enter` may show another node. A workspace that closes calls no `leave`. */
  void (*enter) (WzMode *self);
  void (*leave) (WzMode *self);

  /* Another node is shown, or its stones have changed; not for a comment. By default the mode ends.
   * Loading a game ends every mode. */
  void (*position_changed) (WzMode *self);

  void (*prompt) (WzMode *self, WzPrompt *prompt);

  /* By default the game's position, with the forbidden points. @scene has those when `draw` gets
   * it. */
  const WzPosition *(*get_position) (WzMode *self);
  void (*draw) (WzMode *self, WzScene *scene);
  WzStone (*get_ghost) (WzMode *self, WzPoint point);

  /* @point is on the board. With @scripted it comes from the command "play", which asks nothing. */
  void (*choose) (WzMode *self, WzPoint point, gboolean scripted);
  gboolean (*choose_other) (WzMode *self, WzPoint point);

  /* wz_workspace_play() has refused a move; @forbidden is its point if Renju forbids it. */
  void (*refused) (WzMode *self, WzPoint forbidden);

  /* By default it leaves the mode. Returns whether it has done anything. */
  gboolean (*escape) (WzMode *self);

  /* @step is -1 for Undo and 1 for Redo. Without these, both are disabled. */
  gboolean (*can_undo) (WzMode *self, int step);
  void (*undo) (WzMode *self, int step);

  /* Both or neither: Back and Forward, for a mode with a line of its own. @steps is negative for
   * Back, and may go past either end. */
  gboolean (*can_step) (WzMode *self, int steps);
  void (*step) (WzMode *self, int steps);

  /* Both or neither: in place of the engine's hint, which only resting modes have. */
  gboolean (*can_hint) (WzMode *self);
  void (*hint) (WzMode *self);
};

/* Valid from `enter` on. */
WzWorkspace *wz_mode_get_workspace (WzMode *self);
WzMatch *wz_mode_get_match (WzMode *self);
WzGame *wz_mode_get_game (WzMode *self);

/* Cancels the work that the mode was waiting for, and returns, borrowed, what will cancel the
 * next. Leaving the mode cancels it too. */
GCancellable *wz_mode_renew_work (WzMode *self);

/* A `can_undo` and an `undo` for modes in which they belong to the game. */
gboolean wz_mode_can_undo_in_game (WzMode *self, int step);
void wz_mode_undo_in_game (WzMode *self, int step);
