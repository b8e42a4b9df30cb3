/* Time controls and a two-sided clock. Times are in milliseconds. The clock is told the time, and
 * so has no timer of its own. */
#pragma once

#include <glib.h>

typedef enum
{
  WZ_CLOCK_NONE,
  WZ_CLOCK_PER_MOVE,
  WZ_CLOCK_SUDDEN_DEATH,
  WZ_CLOCK_INCREMENT,
} WzClockKind;

typedef struct
{
  WzClockKind kind;
  gint64 base;
  gint64 increment;
} WzTimeControl;

/* In seconds: "none", "30/move", "600" or "300+5". */
gboolean wz_time_control_parse (const char *text, WzTimeControl *control);
char *wz_time_control_format (WzTimeControl control);

/* Seconds with a decimal point, as in SGF's BL and WL. */
gboolean wz_seconds_parse (const char *text, gint64 *time);
char *wz_seconds_format (gint64 time);

/* "4:05" or "1:00:00", rounded up so that 0:00 means that the time is gone. */
char *wz_time_display (gint64 time);

/* The sides are seats, which stay with the people when the colours are swapped: 0 began. */
#define WZ_NO_SEAT (-1)

typedef struct
{
  WzTimeControl control;
  gint64 left[2];
  int running;
  gint64 since;
} WzClock;

void wz_clock_init (WzClock *self, WzTimeControl control);
gint64 wz_clock_left (const WzClock *self, int seat, gint64 now);
gboolean wz_clock_is_low (const WzClock *self, int seat, gint64 now);

/* Runs the clock of @seat, or with WZ_NO_SEAT stops both. */
void wz_clock_run (WzClock *self, int seat, gint64 now);

/* Gives a stopped clock the increment, or the next move's time. */
void wz_clock_end_turn (WzClock *self, int seat);
