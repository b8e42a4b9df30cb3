/* A numbered square for the WzPuzzleItem in its property "item", coloured by the progress. */
#pragma once

#include <adwaita.h>

#define WZ_TYPE_PUZZLE_TILE (wz_puzzle_tile_get_type ())
G_DECLARE_FINAL_TYPE (WzPuzzleTile, wz_puzzle_tile, WZ, PUZZLE_TILE, AdwBin)
