#include "rules/wz-named-openings.h"

#include <glib/gi18n.h>

#define N_DIRECT 13

/* The third stone as an offset from the centre, when the second stands above it (direct) or above
 * and to the right (indirect). */
static const struct
{
  const char *code;
  int dx;
  int dy;
  const char *label;
} named[WZ_N_NAMED_OPENINGS] = {
  { "D1", 0, 2, N_ ("Kansei") },      { "D2", 1, 2, N_ ("Keigetsu") },
  { "D3", 2, 2, N_ ("Sosei") },       { "D4", 1, 1, N_ ("Kagetsu") },
  { "D5", 2, 1, N_ ("Zangetsu") },    { "D6", 1, 0, N_ ("Ugetsu") },
  { "D7", 2, 0, N_ ("Kinsei") },      { "D8", 0, -1, N_ ("Shogetsu") },
  { "D9", 1, -1, N_ ("Kyugetsu") },   { "D10", 2, -1, N_ ("Shingetsu") },
  { "D11", 0, -2, N_ ("Zuisei") },    { "D12", 1, -2, N_ ("Sangetsu") },
  { "D13", 2, -2, N_ ("Yusei") },     { "I1", 2, 2, N_ ("Chosei") },
  { "I2", 2, 1, N_ ("Kyogetsu") },    { "I3", 2, 0, N_ ("Kosei") },
  { "I4", 2, -1, N_ ("Suigetsu") },   { "I5", 2, -2, N_ ("Ryusei") },
  { "I6", 1, 0, N_ ("Ungetsu") },     { "I7", 1, -1, N_ ("Hogetsu") },
  { "I8", 1, -2, N_ ("Rangetsu") },   { "I9", 0, -1, N_ ("Gingetsu") },
  { "I10", 0, -2, N_ ("Myojo") },     { "I11", -1, -1, N_ ("Shagetsu") },
  { "I12", -1, -2, N_ ("Meigetsu") }, { "I13", -2, -2, N_ ("Suisei") },
};

static void
place (int index, int size, WzSymmetry symmetry, WzPoint stones[3])
{
  int dx[3] = { 0, index >= N_DIRECT, named[index].dx };
  int dy[3] = { 0, 1, named[index].dy };

  for (int i = 0; i < 3; i++)
    {
      wz_symmetry_apply (symmetry, &dx[i], &dy[i]);
      stones[i] = wz_point (size / 2 + dx[i], size / 2 + dy[i]);
    }
}

void
wz_named_opening_place (int index, int size, WzPoint stones[3])
{
  place (index, size, WZ_SYMMETRY_NONE, stones);
}

int
wz_named_opening_find (int size, const WzPoint stones[3])
{
  if (stones[0] != wz_point_centre (size))
    return -1;
  for (int index = 0; index < WZ_N_NAMED_OPENINGS; index++)
    for (WzSymmetry symmetry = 0; symmetry < WZ_N_SYMMETRIES; symmetry++)
      {
        WzPoint image[3];

        place (index, size, symmetry, image);
        if (image[1] == stones[1] && image[2] == stones[2])
          return index;
      }
  return -1;
}

const char *
wz_named_opening_code (int index)
{
  return named[index].code;
}

const char *
wz_named_opening_label (int index)
{
  return _ (named[index].label);
}
