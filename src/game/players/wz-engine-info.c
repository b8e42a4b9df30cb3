#include "game/players/wz-engine-info.h"
#include "rules/wz-gomocup.h"

#define LARGEST_COUNT 999

/* The estimate for which Wuzi's own engine would name this chance. */
static int
score_for_chance (double chance)
{
  int low = -WZ_SCORE_MAX_ESTIMATE;
  int high = WZ_SCORE_MAX_ESTIMATE;

  while (low < high)
    {
      const int middle = low + (high - low) / 2;

      if (wz_score_win_chance (middle) < chance)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static gint64
read_count (const char *text, gint64 most)
{
  const gint64 number = g_ascii_strtoll (text, NULL, 10);

  return CLAMP (number, 0, most);
}

/* Only "+M7" and "-M12" mean the same in every engine. */
static void
read_eval (WzEngineInfo *self, const char *text)
{
  if ((text[0] != '+' && text[0] != '-') || text[1] != 'M' || !g_ascii_isdigit (text[2]))
    return;
  self->line.score =
      (text[0] == '+' ? 1 : -1) * wz_score_win_in ((int) read_count (text + 2, LARGEST_COUNT));
  self->has_score = TRUE;
}

static void
read_chance (WzEngineInfo *self, const char *text)
{
  char *end = NULL;
  const double chance = g_ascii_strtod (text, &end);

  if (self->has_score || end == text || !isfinite (chance))
    return;
  self->line.score = score_for_chance (chance);
  self->has_score = TRUE;
}

/* Keeps the moves up to the first that is not legal. */
static void
read_moves (WzSearchLine *line, const char *text, WzPosition position)
{
  WzPoint points[WZ_GOMOCUP_MAX_LINE / 4];
  const int n = wz_gomocup_parse_points (text, position.board.size, points, G_N_ELEMENTS (points));

  for (line->n_pv = 0; line->n_pv < MIN (n, WZ_ENGINE_MAX_PV); line->n_pv++)
    {
      const WzAction action = wz_action_move (points[line->n_pv]);

      if (!wz_position_check (&position, action, NULL))
        break;
      wz_position_apply (&position, action);
      line->pv[line->n_pv] = action.point;
    }
  line->move = line->pv[0];
}

/* Keeps the best first, and one line for each move. */
static void
add_line (WzSearchResult *result, const WzSearchLine *line)
{
  int place = result->n_lines;

  for (int i = 0; i < result->n_lines; i++)
    if (result->lines[i].move == line->move)
      return;
  if (place == WZ_ENGINE_MAX_LINES)
    return;
  for (; place > 0 && result->lines[place - 1].score < line->score; place--)
    result->lines[place] = result->lines[place - 1];
  result->lines[place] = *line;
  result->n_lines++;
}

static gboolean
end_block (WzEngineInfo *self, WzSearchResult *rated)
{
  WzSearchResult *gathered = &self->gathered;

  if (self->has_score && self->line.n_pv > 0)
    add_line (gathered, &self->line);
  if (self->index + 1 < self->n_blocks || gathered->n_lines == 0)
    return FALSE;

  /* When a line overtakes another, Rapfi names that one twice. The last depth fills the gap. */
  for (int i = 0; i < rated->n_lines && gathered->n_lines < self->n_blocks; i++)
    add_line (gathered, &rated->lines[i]);
  gathered->move = gathered->lines[0].move;
  gathered->score = gathered->lines[0].score;
  *rated = *gathered;
  return TRUE;
}

static void
begin_block (WzEngineInfo *self, gint64 index)
{
  self->index = index;
  self->line = (WzSearchLine){ 0 };
  self->has_score = FALSE;
  if (index == 0)
    self->gathered.n_lines = 0;
}

gboolean
wz_engine_info_hear (WzEngineInfo *self,
                     const char *text,
                     const WzPosition *position,
                     WzSearchResult *rated)
{
  const char *value;

  if (g_ascii_strcasecmp (text, "PV DONE") == 0)
    return end_block (self, rated);
  if ((value = wz_gomocup_after_word (text, "PV")) != NULL)
    begin_block (self, read_count (value, LARGEST_COUNT));
  else if ((value = wz_gomocup_after_word (text, "NUMPV")) != NULL)
    self->n_blocks = read_count (value, LARGEST_COUNT);
  else if ((value = wz_gomocup_after_word (text, "DEPTH")) != NULL)
    self->gathered.depth = (int) read_count (value, LARGEST_COUNT);
  else if ((value = wz_gomocup_after_word (text, "TOTALNODES")) != NULL)
    self->gathered.nodes = (guint64) read_count (value, G_MAXINT64);
  else if ((value = wz_gomocup_after_word (text, "TOTALTIME")) != NULL)
    self->gathered.time_us = read_count (value, G_MAXINT32) * G_TIME_SPAN_MILLISECOND;
  else if ((value = wz_gomocup_after_word (text, "EVAL")) != NULL)
    read_eval (self, value);
  else if ((value = wz_gomocup_after_word (text, "WINRATE")) != NULL)
    read_chance (self, value);
  else if ((value = wz_gomocup_after_word (text, "BESTLINE")) != NULL)
    read_moves (&self->line, value, *position);
  return FALSE;
}
