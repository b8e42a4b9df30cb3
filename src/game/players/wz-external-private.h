/* What the two files of WzExternal share. */
#pragma once

#include "game/players/wz-dialogue.h"
#include "game/players/wz-external.h"
#include "game/players/wz-process.h"

struct _WzExternal
{
  GObject parent;
  char *name;
  GStrv argv;
  char *folder;
  WzLimits limits;
  WzEngineResources resources;
  guint start_patience;
  guint overrun_patience;
  guint settle_time;
  WzEngineLog *log;
  WzComputer *opener;
  gboolean lacks_swap2; /* it was sent SWAP2BOARD, and gave no answer that fits */

  /* The rest of its answer to SWAP2BOARD, and the position in which the next action is due. */
  WzSwap2Answer plan;
  WzPosition planned;

  WzProcess *process;
  WzDialogue dialogue;
  GSource *timer;
  gint64 spoke_at; /* when it was last told something that it must answer */
  gint64 answered_at;
  gint64 start_ms;   /* how long its process took to say OK; -1 before that */
  gboolean stopping; /* it has been sent YXSTOP */
  gboolean stale;    /* the move that it thinks about is no longer wanted */
  guint n_chatter;
  char *last_words;

  GTask *task; /* the open question */
  GSource *cancel_watch;
  WzQuestion question;
  gint64 asked_at;
  gboolean hurried;
  gboolean starting; /* it came before the process had said OK, and no clock runs until then */
};

/* wz-external.c */

/* Completes the open question with the engine's answer, or with @error, which it takes. The
 * callback may ask again or drop @self. */
void wz_external_conclude (WzExternal *self, GError *error);

/* wz-external-session.c */

/* Puts self->question to the engine, and takes @task. No other question may be open. */
void wz_external_put_question (WzExternal *self, GTask *task);

/* Completes the open question, if there is one, as cancelled. */
void wz_external_withdraw (WzExternal *self);
void wz_external_stop_thinking (WzExternal *self);
void wz_external_end_process (WzExternal *self, gboolean at_once);
