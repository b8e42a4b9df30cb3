#include "net/protocol/wz-phrases.h"

#include <glib/gi18n.h>

static const char *const phrases[WZ_N_PHRASES][2] = {
  { "hello", N_ ("Hello!") },         { "luck", N_ ("Good luck!") },
  { "nice", N_ ("Nice move!") },      { "moment", N_ ("One moment, please") },
  { "good-game", N_ ("Good game!") }, { "thanks", N_ ("Thanks!") },
};

const char *
wz_phrase_id (int phrase)
{
  return phrases[phrase - 1][0];
}

int
wz_phrase_from_id (const char *id)
{
  for (int phrase = 1; phrase <= WZ_N_PHRASES; phrase++)
    if (g_strcmp0 (id, wz_phrase_id (phrase)) == 0)
      return phrase;
  return 0;
}

const char *
wz_phrase_sentence (int phrase)
{
  return phrases[phrase - 1][1];
}

const char *
wz_phrase_label (int phrase)
{
  return _ (wz_phrase_sentence (phrase));
}
