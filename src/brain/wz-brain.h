/* The engine's end of the Gomocup protocol: lines in, lines out. It does no reading or writing. */
#pragma once

#include <glib.h>

typedef struct WzBrain WzBrain;
typedef void (*WzBrainOutput) (const char *line, gpointer user_data);

WzBrain *wz_brain_new (WzBrainOutput output, gpointer user_data);
void wz_brain_free (WzBrain *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzBrain, wz_brain_free)

/* Carries out one line, thinking if it asks for that. Returns FALSE after END. */
gboolean wz_brain_handle (WzBrain *self, const char *line);

/* For a thread that reads ahead, before it queues each line: a YXSTOP stops the searches that are
 * ahead of it. Returns whether the line is END. */
gboolean wz_brain_preview (WzBrain *self, const char *line);

/* For that thread too, once the input has ended. No search gets more than half a second from then
 * on, counted from its start: a manager sees a prompt exit, and a piped script still gets
 * considered moves. It may block for that long. */
void wz_brain_wind_down (WzBrain *self);
