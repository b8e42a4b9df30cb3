/* The parts of a position's hash, which are joined by exclusive or. */
#pragma once

#include "rules/wz-board.h"

/* Present when White is to move. */
#define WZ_HASH_OF_TURN G_GUINT64_CONSTANT (0xd6e8feb86659fd93)

/* Mixing costs less than the cache lines that a table of random keys would take. */
static inline guint64
wz_hash_mix (guint64 value)
{
  value *= G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  value = (value ^ value >> 30) * G_GUINT64_CONSTANT (0xbf58476d1ce4e5b9);
  value = (value ^ value >> 27) * G_GUINT64_CONSTANT (0x94d049bb133111eb);
  return value ^ value >> 31;
}

static inline guint64
wz_hash_of_stone (WzPoint point, WzStone stone)
{
  return wz_hash_mix (2 * (guint64) point + stone);
}

/* What a move or WZ_PASS by @stone changes. */
static inline guint64
wz_hash_of_move (WzPoint move, WzStone stone)
{
  return WZ_HASH_OF_TURN ^ (move == WZ_PASS ? 0 : wz_hash_of_stone (move, stone));
}
