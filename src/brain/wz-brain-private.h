/* What the files of the brain share. */
#pragma once

#include "brain/wz-brain.h"
#include "engine/levels/wz-opener.h"
#include "engine/wz-grid.h"
#include "rules/wz-gomocup.h"

#define WZ_INFO_UNSET G_MININT64

/* The largest hash_size is two to the power of this, in KB. */
#define WZ_MAX_HASH_BITS 26

/* The values of INFO, under their keys' names. */
typedef struct
{
  gint64 timeout_turn;
  gint64 timeout_match;
  gint64 time_left;
  gint64 time_increment;
  gint64 max_memory;
  gint64 rule;
  gint64 max_depth;
  gint64 max_node;
  gint64 thread_num;
  gint64 hash_size;
  gint64 show_detail;
  gint64 strength;
  gint64 nbestsym;

  gboolean time_left_is_news; /* it was sent since the last search */
} WzBrainInfo;

typedef enum
{
  WZ_LIST_NONE,
  WZ_LIST_STONES, /* x,y,field */
  WZ_LIST_POINTS, /* x,y */
} WzListKind;

typedef enum
{
  WZ_FIELD_FREE,
  WZ_FIELD_OWN,
  WZ_FIELD_OPPONENT,
  WZ_FIELD_DEAD
} WzField;

/* The lines between a command such as BOARD and its DONE. */
typedef struct
{
  WzListKind kind;
  void (*done) (WzBrain *self); /* NULL if the list is skipped, as it is after its ERROR */
  gint64 argument;              /* the number after the command, or 0 */
  WzField first;                /* whose is the first stone or pass */
  gboolean has_pass;
  int n_points;
  int counts[WZ_FIELD_DEAD + 1]; /* passes included */
  WzPoint points[WZ_MAX_CELLS];
  guint8 fields[WZ_N_POINTS];
} WzStoneList;

struct WzBrain
{
  WzBrainOutput output;
  gpointer user_data;
  WzEngine *engine;
  WzBrainInfo info;
  gboolean yixin; /* the manager is Yixin-Board, whose rule 2 is Renju */

  gboolean started;
  WzPosition position;         /* its outcome is never set: the manager is the judge */
  guint8 dead[WZ_N_POINTS];    /* points that a continuous game has used up */
  guint8 blocked[WZ_N_POINTS]; /* by YXBLOCK; they outlast START */
  WzStoneList list;

  /* Shared with the thread that reads ahead. */
  GMutex lock;
  GCond search_ended;
  gint64 search_began; /* 0 between searches */
  int stops_queued;
  gboolean winding_down;
  atomic_bool stop;
};

void wz_brain_say (WzBrain *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
void wz_brain_say_points (WzBrain *self, const char *prefix, const WzPoint *points, int n_points);

/* wz-brain-info.c */
void wz_brain_info_init (WzBrainInfo *info);
void wz_brain_info_set (WzBrainInfo *info, const char *text);
WzRule wz_brain_rule (const WzBrain *self);
int wz_brain_level (const WzBrain *self);

/* A request for the brain's position within its limits. It sizes the engine's table too. */
void wz_brain_request (WzBrain *self, WzSearchRequest *request);

/* wz-brain-stones.c. A function that returns FALSE has answered with an ERROR. */
void wz_brain_clear_board (WzBrain *self, int size);
void wz_brain_put (WzBrain *self, WzPoint point);
gboolean wz_brain_read_free_point (WzBrain *self, const char *text, WzPoint *point);
void wz_brain_take_back (WzBrain *self, const char *text);
void wz_brain_list_add (WzBrain *self, const char *line);
void wz_brain_set_board (WzBrain *self);
void wz_brain_block (WzBrain *self);
void wz_brain_unblock (WzBrain *self);

/* wz-brain-think.c */
void wz_brain_warm_up (WzBrain *self);
void wz_brain_begin_search (WzBrain *self, WzSearchRequest *request);
void wz_brain_end_search (WzBrain *self);
void wz_brain_move (WzBrain *self, int n_lines);
void wz_brain_take_stop (WzBrain *self);
gboolean wz_brain_is_stop (const char *line);

/* wz-brain-report.c: a WzSearchProgress for a WzBrain. */
void wz_brain_report (const WzSearchResult *result, gpointer data);

/* wz-brain-openings.c. Those for a list answer its DONE. */
void wz_brain_swap2_board (WzBrain *self);
void wz_brain_swap2_open (WzBrain *self, const char *text);
void wz_brain_swap2_choose (WzBrain *self, const char *text);
void wz_brain_soosyrv_open (WzBrain *self, const char *text);
void wz_brain_soosyrv_first_swap (WzBrain *self);
void wz_brain_soosyrv_fourth (WzBrain *self);
void wz_brain_soosyrv_second_swap (WzBrain *self);
void wz_brain_soosyrv_offer (WzBrain *self);
void wz_brain_soosyrv_pick (WzBrain *self);
