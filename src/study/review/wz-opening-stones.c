#include "study/review/wz-opening-stones.h"

/* Renju's opening rules end with the choice of the fifth move. */
#define RENJU_STONES 5

static const char *
detail (const WzRecord *record, const char *id)
{
  const char *text = wz_record_get (record, WZ_ROOT, id);

  return text != NULL ? text : "";
}

int
wz_count_opening_stones (const WzRecord *record)
{
  /* The first that matches counts. Swap2 places three stones or five, and few records say which. */
  static const struct
  {
    const char *id;
    const char *pattern;
    int n_stones;
  } signs[] = {
    { "GC", "^Swap2: 3", 3 },
    { "GC", "^Swap2: 5", 5 },
    { "GC", "^5A: ", RENJU_STONES },
    { "RU", "\\brif\\b|yamaguchi|soos|taraguchi|tarannikov|sakata|山口|索索夫|五手", RENJU_STONES },
    { "RU", "swap[ -]?2", 5 },
    { "RU", "swap[ -]?1|一手交[换換]", 1 },
    { "RU", "swap|\\bpro\\b|三手交[换換]", 3 },
    { "SW", ".", RENJU_STONES },
  };

  if (wz_record_get_opening (record) != WZ_OPENING_FREE)
    return 0;
  for (gsize i = 0; i < G_N_ELEMENTS (signs); i++)
    if (g_regex_match_simple (signs[i].pattern, detail (record, signs[i].id), G_REGEX_CASELESS, 0))
      return signs[i].n_stones;
  return 0;
}
