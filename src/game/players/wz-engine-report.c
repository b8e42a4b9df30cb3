#include "game/players/wz-engine-report.h"

#define SEPARATORS " \t|:=;[]()"
#define LONGEST_MATE 999

/* Messages that are for a board to draw, or about the second best line and on. */
#define OTHER_LINES "^realtime |(^\\(|\\b(line|multipv) )([2-9]|1[0-9])"

static const char *const depth_keys[] = { "depth", "dep", NULL };
static const char *const score_keys[] = { "eval", "ev", "evaluation", "val", "score", NULL };

/* "35", "-120", "+m7" or "-m12". */
static void
read_score (WzEngineReport *self, const char *word)
{
  const int sign = *word == '-' ? -1 : 1;
  const char *rest = word + (*word == '-' || *word == '+');
  const gboolean mate = *rest == 'm';
  guint64 number;

  if (!g_ascii_isdigit (rest[mate]))
    return;
  number = g_ascii_strtoull (rest + mate, NULL, 10);
  self->has_score = TRUE;
  self->line.score = sign * (mate ? wz_score_win_in ((int) MIN (number, LONGEST_MATE))
                                  : (int) MIN (number, WZ_SCORE_MAX_ESTIMATE));
}

void
wz_engine_report_hear (WzEngineReport *self, const char *text, int size)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  g_auto (GStrv) words = g_strsplit_set (lower, SEPARATORS, -1);
  const char *key = "";
  int n_pv = 0;

  if (g_regex_match_simple (OTHER_LINES, lower, G_REGEX_RAW, 0))
    return;
  for (char **word = words; *word != NULL; word++)
    {
      WzPoint point;

      if (**word == '\0')
        continue;
      if (g_strv_contains (depth_keys, key) && g_ascii_isdigit (**word))
        self->depth = (int) MIN (g_ascii_strtoull (*word, NULL, 10), LONGEST_MATE);
      else if (g_strv_contains (score_keys, key))
        read_score (self, *word);
      else if (g_str_is_ascii (*word) && n_pv < WZ_ENGINE_MAX_PV &&
               wz_point_parse (*word, size, &point) && point >= 0)
        {
          self->line.pv[n_pv++] = point;
          self->line.n_pv = n_pv;
        }
      key = *word;
    }
}

static gboolean
fits (const WzSearchLine *line, WzBoard board, WzPoint move, WzSymmetry symmetry)
{
  for (int i = 0; i < line->n_pv; i++)
    {
      const WzPoint point = wz_point_transform (line->pv[i], board.size, symmetry);

      if (!wz_board_is_free (&board, point) || (i == 0 && point != move))
        return FALSE;
      wz_board_set (&board, point, WZ_BLACK);
    }
  return line->n_pv > 0;
}

void
wz_engine_report_finish (WzEngineReport *self, const WzPosition *position, WzPoint move)
{
  WzSearchLine *line = &self->line;
  const gboolean upright = fits (line, position->board, move, WZ_SYMMETRY_NONE);
  const gboolean mirrored = fits (line, position->board, move, WZ_SYMMETRY_MIRROR_ROWS);

  for (int i = 0; i < self->rated.n_lines; i++)
    if (self->rated.lines[i].move == move)
      {
        const int score = line->score;

        *line = self->rated.lines[i];
        line->score = score;
        return;
      }
  if (upright == mirrored)
    line->n_pv = 1;
  for (int i = 1; mirrored && i < line->n_pv; i++)
    line->pv[i] = wz_point_transform (line->pv[i], position->board.size, WZ_SYMMETRY_MIRROR_ROWS);
  line->move = line->pv[0] = move;
}
