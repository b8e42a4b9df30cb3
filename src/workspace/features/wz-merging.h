/* Merging a file into the open record, and pasting a line as a branch. */
#pragma once

#include "workspace/wz-workspace.h"

/* Whether the record is a library, or a small file of lines that names no players, and nobody is
 * playing a game in it. */
gboolean wz_workspace_holds_library (WzWorkspace *workspace);

/* Adds what was pasted as a branch, or says why it cannot be. */
void wz_workspace_paste_branch (WzWorkspace *workspace, const WzCollection *pasted);

/* The same for a record or moves as text, which is read in a thread. */
void wz_workspace_paste_text_as_branch (WzWorkspace *workspace, const char *text);

/* Whether a plain Paste means that too, rather than opening @pasted in the record's place. */
gboolean wz_workspace_pastes_as_branch (WzWorkspace *workspace, const WzCollection *pasted);
