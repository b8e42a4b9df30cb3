#include "game/match/wz-clock.h"

#define MAX_SECONDS 1e6
#define LOW_TIME 30000

static const char *
read_seconds (const char *text, gint64 *time)
{
  char *end = NULL;
  const double seconds = text != NULL && g_ascii_isdigit (*text) ? g_ascii_strtod (text, &end) : 0;

  if (seconds > MAX_SECONDS)
    return NULL;
  *time = (gint64) (seconds * 10000 + 5) / 10;
  return end;
}

gboolean
wz_seconds_parse (const char *text, gint64 *time)
{
  gint64 parsed = 0;

  if (g_strcmp0 (read_seconds (text, &parsed), "") != 0)
    return FALSE;
  *time = parsed;
  return TRUE;
}

char *
wz_seconds_format (gint64 time)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (text, sizeof text, "%.10g", (double) time / 1000));
}

gboolean
wz_time_control_parse (const char *text, WzTimeControl *control)
{
  WzTimeControl parsed = { WZ_CLOCK_NONE, 0, 0 };
  const char *rest = read_seconds (text, &parsed.base);

  *control = (WzTimeControl){ WZ_CLOCK_NONE, 0, 0 };
  if (rest == NULL || parsed.base == 0)
    return g_strcmp0 (text, "none") == 0;
  if (*rest == '\0')
    parsed.kind = WZ_CLOCK_SUDDEN_DEATH;
  else if (g_str_equal (rest, "/move"))
    parsed.kind = WZ_CLOCK_PER_MOVE;
  else if (*rest == '+' && wz_seconds_parse (rest + 1, &parsed.increment))
    parsed.kind = WZ_CLOCK_INCREMENT;
  else
    return FALSE;
  *control = parsed;
  return TRUE;
}

char *
wz_time_control_format (WzTimeControl control)
{
  g_autofree char *base = wz_seconds_format (control.base);
  g_autofree char *increment = wz_seconds_format (control.increment);

  switch (control.kind)
    {
    case WZ_CLOCK_PER_MOVE:
      return g_strconcat (base, "/move", NULL);
    case WZ_CLOCK_SUDDEN_DEATH:
      return g_steal_pointer (&base);
    case WZ_CLOCK_INCREMENT:
      return g_strconcat (base, "+", increment, NULL);
    default:
      return g_strdup ("none");
    }
}

char *
wz_time_display (gint64 time)
{
  const int seconds = (int) ((time + 999) / 1000);

  if (seconds >= 3600)
    return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
  return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
}

void
wz_clock_init (WzClock *self, WzTimeControl control)
{
  *self = (WzClock){ control, { control.base, control.base }, WZ_NO_SEAT, 0 };
}

gint64
wz_clock_left (const WzClock *self, int seat, gint64 now)
{
  const gint64 left = self->left[seat] - (seat == self->running ? now - self->since : 0);

  return MAX (left, 0);
}

gboolean
wz_clock_is_low (const WzClock *self, int seat, gint64 now)
{
  return self->control.kind != WZ_CLOCK_NONE &&
         wz_clock_left (self, seat, now) <= MIN (LOW_TIME, self->control.base / 4);
}

void
wz_clock_run (WzClock *self, int seat, gint64 now)
{
  if (self->running != WZ_NO_SEAT)
    self->left[self->running] = wz_clock_left (self, self->running, now);
  self->running = self->control.kind != WZ_CLOCK_NONE ? seat : WZ_NO_SEAT;
  self->since = now;
}

void
wz_clock_end_turn (WzClock *self, int seat)
{
  if (self->control.kind == WZ_CLOCK_PER_MOVE)
    self->left[seat] = self->control.base;
  else
    self->left[seat] += self->control.increment;
}
