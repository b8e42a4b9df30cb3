/* Find a Forced Win: the proof on the board, where any defence can be tried. Nothing enters the
 * game until the person adds the line or the tree. */
#pragma once

#include "workspace/wz-workspace.h"

/* Writes the proof's tree in the format that the extension names, if a proof is still shown. */
void wz_proof_mode_save (WzWorkspace *workspace, GFile *file);
