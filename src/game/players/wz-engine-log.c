#include "game/players/wz-engine-log.h"

typedef struct
{
  gint64 time;
  const char *engine; /* interned */
  WzLogKind kind;
  char *text;
} Entry;

struct _WzEngineLog
{
  GObject parent;
  guint64 n_added;
  Entry entries[WZ_ENGINE_LOG_LINES]; /* a ring */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (WzEngineLog, wz_engine_log, G_TYPE_OBJECT)

char *
wz_engine_text_decode (const char *text)
{
  /* Engines that do not write UTF-8 are mostly Chinese ones from Windows. */
  g_autofree char *converted = g_utf8_validate (text, -1, NULL)
                                   ? NULL
                                   : g_convert (text, -1, "UTF-8", "GB18030", NULL, NULL, NULL);
  char *valid = g_utf8_make_valid (converted != NULL ? converted : text, -1);

  for (char *each = valid; *each != '\0'; each++)
    if (g_ascii_iscntrl (*each))
      *each = ' ';
  return valid;
}

/* An engine can write far more than anyone reads, so the work of formatting is left until then. */
void
wz_engine_log_add (WzEngineLog *self, const char *engine, WzLogKind kind, const char *text)
{
  Entry *entry = &self->entries[self->n_added++ % WZ_ENGINE_LOG_LINES];

  g_free (entry->text);
  *entry = (Entry){ g_get_real_time (), g_intern_string (engine), kind, g_strdup (text) };
  g_signal_emit (self, changed_signal, 0);
}

void
wz_engine_log_clear (WzEngineLog *self)
{
  for (int i = 0; i < WZ_ENGINE_LOG_LINES; i++)
    g_clear_pointer (&self->entries[i].text, g_free);
}

static void
append_entry (GString *lines, const Entry *entry, GTimeZone *zone)
{
  static const char *const signs[] = {
    [WZ_LOG_SENT] = "←", [WZ_LOG_RECEIVED] = "→", [WZ_LOG_NOTE] = "!"
  };
  g_autoptr (GDateTime) utc = g_date_time_new_from_unix_utc (entry->time / G_USEC_PER_SEC);
  g_autoptr (GDateTime) local = g_date_time_to_timezone (utc, zone);
  g_autofree char *text = wz_engine_text_decode (entry->text);

  g_string_append_printf (lines, "%02d:%02d:%02d.%03d %s %s %s\n", g_date_time_get_hour (local),
                          g_date_time_get_minute (local), g_date_time_get_second (local),
                          (int) (entry->time % G_USEC_PER_SEC / 1000), entry->engine,
                          signs[entry->kind], text);
}

char *
wz_engine_log_read (WzEngineLog *self, guint64 *next)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_local ();
  GString *lines = g_string_new (NULL);

  for (*next = MAX (*next, self->n_added - MIN (self->n_added, WZ_ENGINE_LOG_LINES));
       *next < self->n_added; ++*next)
    if (self->entries[*next % WZ_ENGINE_LOG_LINES].text != NULL)
      append_entry (lines, &self->entries[*next % WZ_ENGINE_LOG_LINES], zone);
  return g_string_free (lines, FALSE);
}

static void
wz_engine_log_finalize (GObject *object)
{
  wz_engine_log_clear (WZ_ENGINE_LOG (object));
  G_OBJECT_CLASS (wz_engine_log_parent_class)->finalize (object);
}

static void
wz_engine_log_class_init (WzEngineLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_engine_log_finalize;
  changed_signal = g_signal_new ("changed", WZ_TYPE_ENGINE_LOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
wz_engine_log_init (WzEngineLog *self)
{
}

WzEngineLog *
wz_engine_log_new (void)
{
  return g_object_new (WZ_TYPE_ENGINE_LOG, NULL);
}
