/* What is said after each depth of a search: for people, and for Yixin-Board to draw. */
#include "brain/wz-brain-private.h"

/* The bit of show_detail that asks for INFO lines, as in Rapfi. */
#define DETAIL_INFO 2

static char *
format_score (int score)
{
  if (wz_score_is_mate (score))
    return g_strdup_printf ("%cM%d", score > 0 ? '+' : '-', wz_score_mate_plies (score));
  return g_strdup_printf ("%d", score);
}

/* Yixin-Board sends the row before the column, so it shows our board mirrored. */
static char *
format_names (const WzBrain *self, const WzSearchLine *line)
{
  const WzSymmetry symmetry =
      self->yixin ? WZ_SYMMETRY_MIRROR_COLUMNS | WZ_SYMMETRY_MIRROR_ROWS | WZ_SYMMETRY_TRANSPOSE
                  : WZ_SYMMETRY_NONE;
  GString *text = g_string_new (NULL);

  for (int i = 0; i < line->n_pv; i++)
    g_string_append_printf (
        text, "%s%s", i > 0 ? " " : "",
        wz_point_name (wz_point_transform (line->pv[i], self->position.board.size, symmetry)));
  return g_string_free (text, FALSE);
}

static void
say_info (WzBrain *self, const WzSearchResult *result, int index)
{
  const WzSearchLine *line = &result->lines[index];
  g_autofree char *score = format_score (line->score);
  char chance[G_ASCII_DTOSTR_BUF_SIZE];

  wz_brain_say (self, "INFO PV %d", index);
  wz_brain_say (self, "INFO NUMPV %d", result->n_lines);
  wz_brain_say (self, "INFO DEPTH %d", result->depth);
  wz_brain_say (self, "INFO TOTALNODES %" G_GUINT64_FORMAT, result->nodes);
  wz_brain_say (self, "INFO TOTALTIME %" G_GINT64_FORMAT,
                result->time_us / G_TIME_SPAN_MILLISECOND);
  wz_brain_say (self, "INFO EVAL %s", score);
  wz_brain_say (self, "INFO WINRATE %s",
                g_ascii_formatd (chance, sizeof chance, "%.5f", wz_score_win_chance (line->score)));
  wz_brain_say_points (self, "INFO BESTLINE ", line->pv, line->n_pv);
  wz_brain_say (self, "INFO PV DONE");
}

static void
say_realtime (WzBrain *self, const WzSearchResult *result)
{
  g_autofree char *names = format_names (self, &result->lines[0]);

  wz_brain_say_points (self, "MESSAGE REALTIME BEST ", &result->move, 1);
  wz_brain_say (self, "MESSAGE REALTIME VAL %d", result->score);
  wz_brain_say (self, "MESSAGE REALTIME PV %s", names);
  for (int i = 0; i < result->n_lines; i++)
    if (wz_score_is_loss (result->lines[i].score))
      wz_brain_say_points (self, "MESSAGE REALTIME LOSE ", &result->lines[i].move, 1);
}

void
wz_brain_report (const WzSearchResult *result, gpointer data)
{
  WzBrain *self = data;

  /* Yixin-Board would take a pass for a point, and mark it outside its arrays. */
  if (result->move < 0)
    return;
  for (int i = 0; i < result->n_lines; i++)
    {
      g_autofree char *score = format_score (result->lines[i].score);
      g_autofree char *names = format_names (self, &result->lines[i]);

      if ((self->info.show_detail & DETAIL_INFO) != 0)
        say_info (self, result, i);
      wz_brain_say (self,
                    "MESSAGE depth %d line %d eval %s nodes %" G_GUINT64_FORMAT
                    " time %" G_GINT64_FORMAT " pv %s",
                    result->depth, i + 1, score, result->nodes,
                    result->time_us / G_TIME_SPAN_MILLISECOND, names);
    }
  if (self->yixin)
    say_realtime (self, result);
}
