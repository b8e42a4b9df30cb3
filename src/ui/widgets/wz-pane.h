/* A box that shows part of a workspace. In a template, a pane hands its "workspace" on to the panes
 * inside it by a binding. */
#pragma once

#include "workspace/wz-workspace.h"

#include <adwaita.h>

#define WZ_TYPE_PANE (wz_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (WzPane, wz_pane, WZ, PANE, GtkBox)

/* Both are optional. */
struct _WzPaneClass
{
  GtkBoxClass parent_class;

  /* Once, when the workspace is set. */
  void (*attach) (WzPane *self, WzWorkspace *workspace);

  /* After that, and whenever the workspace has changed. */
  void (*update) (WzPane *self, WzWorkspace *workspace);
};

GtkWidget *wz_pane_new (GType type, WzWorkspace *workspace);

/* @self is a WzPane. NULL until the workspace is set. */
WzWorkspace *wz_pane_get_workspace (gpointer self);
