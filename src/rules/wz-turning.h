/* Turning and mirroring whole positions. */
#pragma once

#include "rules/wz-position.h"

/* The symmetry that does what @first and then @second do. */
WzSymmetry wz_symmetry_compose (WzSymmetry first, WzSymmetry second);

/* Whether @symmetry takes every stone onto one of its colour. */
gboolean wz_board_is_symmetric (const WzBoard *board, WzSymmetry symmetry);

WzPosition wz_position_turned (const WzPosition *self, WzSymmetry symmetry);
