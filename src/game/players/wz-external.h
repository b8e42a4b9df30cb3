/* A Gomocup engine as a player or analyst. Its process starts with the first question, and again
 * after any failure. The built-in engine makes the choices of an opening rule for it, except those
 * of Swap2 if it knows SWAP2BOARD.
 *
 * Signals: "reported", when the rated lines of its report have changed during a search. */
#pragma once

#include "game/players/wz-computer.h"
#include "game/players/wz-engine-log.h"
#include "game/players/wz-engine-report.h"

#define WZ_EXTERNAL_ERROR (wz_external_error_quark ())
GQuark wz_external_error_quark (void);

typedef enum
{
  WZ_EXTERNAL_ERROR_START, /* the program cannot be run */
  WZ_EXTERNAL_ERROR_ENDED,
  WZ_EXTERNAL_ERROR_HUNG,
  WZ_EXTERNAL_ERROR_FLOOD,
  WZ_EXTERNAL_ERROR_REFUSED, /* it answered ERROR */
  WZ_EXTERNAL_ERROR_OUTSIDE, /* its move is off the board; the match judges the rest */
  WZ_EXTERNAL_ERROR_UNABLE,  /* the question needs an extension that it lacks */
} WzExternalError;

#define WZ_EXTERNAL_MAX_THREADS 256
#define WZ_EXTERNAL_MAX_HASH_MB 65536

typedef struct
{
  int n_threads; /* 0 for as many as the limits or the request say */
  int hash_mb;   /* 0 leaves it to the engine */
} WzEngineResources;

#define WZ_TYPE_EXTERNAL (wz_external_get_type ())
G_DECLARE_FINAL_TYPE (WzExternal, wz_external, WZ, EXTERNAL, GObject)

/* @argv begins with a full path. @folder may be NULL for the current one, and @log for none. */
WzExternal *
wz_external_new (const char *name, const char *const *argv, const char *folder, WzEngineLog *log);

/* An idle process with another command is ended, and a thinking one is left. */
void wz_external_set_command (WzExternal *self, const char *const *argv, const char *folder);
void wz_external_set_limits (WzExternal *self, WzLimits limits);
void wz_external_set_resources (WzExternal *self, WzEngineResources resources);

/* Searches an unfinished game's position, with no limit until cancelled; the result is the report.
 * It obeys the request's time, nodes, threads, lines and choice of moves, and needs @request only
 * during the call. An engine without Yixin's extensions gives one line, and fails with
 * WZ_EXTERNAL_ERROR_UNABLE if moves are to be left out. A new question cancels the last. */
void wz_external_analyse (WzExternal *self,
                          const WzSearchRequest *request,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean wz_external_analyse_finish (WzExternal *self, GAsyncResult *result, GError **error);

/* How many milliseconds it may take to answer START, and may overstep its time, before it counts
 * as hung. */
void wz_external_set_patience (WzExternal *self, guint start, guint overrun);

/* For how many milliseconds after its move it may have to show that it listens again. */
void wz_external_set_settle_time (WzExternal *self, guint time);

/* About its latest search. */
const WzEngineReport *wz_external_get_report (WzExternal *self);

/* The full path of @program, which may also be a name on the PATH, if it can be run. */
char *wz_external_find_program (const char *program, GError **error);
