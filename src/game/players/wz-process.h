/* An engine's process, as lines in and out. Neither it nor what it starts outlives Wuzi by more
 * than a second, even if Wuzi is killed. It uses the thread-default main context, and never blocks.
 */
#pragma once

#include <gio/gio.h>

#define WZ_TYPE_PROCESS (wz_process_get_type ())
G_DECLARE_FINAL_TYPE (WzProcess, wz_process, WZ, PROCESS, GObject)

typedef enum
{
  WZ_PROCESS_EXITED,  /* with a status */
  WZ_PROCESS_CRASHED, /* with a signal */
  WZ_PROCESS_MUTE,    /* it runs on, but has closed its output */
  WZ_PROCESS_FLOODED,
} WzProcessEnd;

typedef struct
{
  void (*line) (gpointer user_data, const char *line, gboolean standard_error);
  void (*ended) (gpointer user_data, WzProcessEnd end, int code);
} WzProcessListener;

/* @folder may be NULL for the current one. No shell is involved. */
WzProcess *wz_process_start (const char *const *argv,
                             const char *folder,
                             const WzProcessListener *listener,
                             gpointer user_data,
                             GError **error);

/* What the process does not take is dropped: its end or its silence will show the fault. */
void wz_process_write (WzProcess *self, const char *text);

/* Ends the process, at once or after a second in which it may leave by itself, and drops the
 * caller's reference. The listener hears no more. */
void wz_process_close (WzProcess *self, gboolean at_once);

/* Runs the main context until every process has been closed and is gone. */
void wz_process_wait_for_all (void);
