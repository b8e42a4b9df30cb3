/* Drives a workspace as a window would, without a display. */
#pragma once

#include "support/wz-test.h"
#include "workspace/wz-feature.h"

/* In place of g_test_init(). The program gets XDG folders of its own. */
void wz_workspace_test_init (int *argc, char ***argv);

/* The test gets a new workspace with default settings and an empty data folder. */
void wz_workspace_test_add (const char *path, void (*test) (WzWorkspace *workspace));

void wz_workspace_test_reset_settings (void);

/* Opens a record, in any format that can be pasted. */
void wz_workspace_test_load (WzWorkspace *workspace, const char *text);

/* Writes @text to a file in the test's folder, and opens that. */
void wz_workspace_test_open (WzWorkspace *workspace, const char *name, const char *text);

/* Clicks each point of "h8 i9 …". */
void wz_workspace_test_click (WzWorkspace *workspace, const char *points);

/* The moves up to the node shown, and the points with a mark of @kind from a1 on: "h8 i9". Each is
 * valid until the next call. */
const char *wz_workspace_test_moves (WzWorkspace *workspace);
const char *wz_workspace_test_marks (WzWorkspace *workspace, WzMarkKind kind);

const char *wz_workspace_test_prompt (WzWorkspace *workspace);

/* Whether the prompt has a button for @command. */
gboolean wz_workspace_test_offers (WzWorkspace *workspace, const char *command);

/* The record as SGF, without the node shown. */
char *wz_workspace_test_dump (WzWorkspace *workspace);
