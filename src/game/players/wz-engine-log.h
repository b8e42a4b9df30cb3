/* The latest lines that passed between Wuzi and external engines. It emits "changed" for each. */
#pragma once

#include <glib-object.h>

#define WZ_ENGINE_LOG_LINES 1000

typedef enum
{
  WZ_LOG_SENT,
  WZ_LOG_RECEIVED,
  WZ_LOG_NOTE, /* the engine's standard error, and what became of its process */
} WzLogKind;

#define WZ_TYPE_ENGINE_LOG (wz_engine_log_get_type ())
G_DECLARE_FINAL_TYPE (WzEngineLog, wz_engine_log, WZ, ENGINE_LOG, GObject)

WzEngineLog *wz_engine_log_new (void);

/* @text may be in any encoding. */
void wz_engine_log_add (WzEngineLog *self, const char *engine, WzLogKind kind, const char *text);
void wz_engine_log_clear (WzEngineLog *self);

/* The lines from number *@next on, as far as they are still kept, and sets *@next past them. */
char *wz_engine_log_read (WzEngineLog *self, guint64 *next);

/* An engine's line as printable UTF-8. */
char *wz_engine_text_decode (const char *text);
