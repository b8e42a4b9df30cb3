/* What the modes for marks and for set-up share: a tool in hand, and the commands "tool",
 * "tool-done" and "tool-cancel". */
#pragma once

#include "workspace/wz-mode.h"

#define WZ_TYPE_TOOL_MODE (wz_tool_mode_get_type ())
G_DECLARE_DERIVABLE_TYPE (WzToolMode, wz_tool_mode, WZ, TOOL_MODE, WzMode)

struct _WzToolModeClass
{
  WzModeClass parent_class;

  const char *const *tools; /* ends with NULL; the first is in hand at the start */
  void (*cancel) (
      WzToolMode *self); /* optional: takes back what was done, before the mode is left */
};

gboolean wz_tool_mode_holds (gpointer self, const char *tool);

/* Enters a new mode of @type, or leaves the present one if it is of that type. */
void wz_tool_mode_toggle (WzWorkspace *workspace, GType type);
