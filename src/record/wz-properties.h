/* A node's properties. Whatever format a record came from, they have SGF's names and value forms,
 * in valid UTF-8 and without SGF's escapes. The game's details are those of the root. The moves
 * (B, W) and what describes the file (FF, GM, SZ, CA, AP) are not among them.
 *
 * A returned string is valid until the next change to any property of the record. */
#pragma once

#include "record/wz-record.h"

/* Wuzi's private properties. */
#define WZ_PROPERTY_VERSION "WZV" /* root, in files only: the format version */
#define WZ_PROPERTY_CURRENT "WZC" /* in files only: the node to show on opening */
#define WZ_PROPERTY_OPENING "WZO" /* root: wz_opening_id() */
#define WZ_PROPERTY_BLACK "WZB"   /* root: who plays Black, unless it is a person */
#define WZ_PROPERTY_WHITE "WZW"   /* root: the same for White */
#define WZ_PROPERTY_CLOCK "WZT"   /* root: the time control */
#define WZ_PROPERTY_LEFT "WZL"    /* root: the clocks at the moment of saving */
#define WZ_PROPERTY_KEY "WZI" /* root: the same in all copies of a game, so that it counts once */
#define WZ_PROPERTY_HANDICAP "WZH" /* root: help for one player */
#define WZ_PROPERTY_CHOICE "WZA"   /* "swap", "keep", "extend", or a declared number */
#define WZ_PROPERTY_OFFER "WZF"    /* an offered fifth move */
#define WZ_PROPERTY_END "WZE"      /* the game ends here off the board, as RE would say it */
#define WZ_PROPERTY_TASK "WZK"     /* root: what a problem asks, by wz_task_format() */
#define WZ_PROPERTY_ANSWER "WZP"   /* root: the points that it asks for */
#define WZ_PROPERTY_LEVEL "WZD"    /* root: its difficulty */

/* Begins a line of the root's GC that lists the fifth moves which a database says were offered. */
#define WZ_FIFTHS_PREFIX "5A: "

/* Yields one (id, value) pair for each value, in order. */
typedef struct
{
  const char *id;
  const char *value;
  const char *rest;
} WzPropertyIter;

void wz_property_iter_init (WzPropertyIter *iter, const WzRecord *record, WzNode node);
gboolean wz_property_iter_next (WzPropertyIter *iter);

gboolean wz_record_has_properties (const WzRecord *self, WzNode node);

/* The first value of @id, or NULL. */
const char *wz_record_get (const WzRecord *self, WzNode node, const char *id);

/* Makes @value the only value of @id; NULL removes the property. */
void wz_record_set (WzRecord *self, WzNode node, const char *id, const char *value);

/* Adds one more value. It is quickest on the node whose properties were changed last. */
void wz_record_add (WzRecord *self, WzNode node, const char *id, const char *value);

/* All of a node's properties as id, value, id, value, …, and back. */
GStrv wz_record_dup_properties (const WzRecord *self, WzNode node);
void wz_record_replace_properties (WzRecord *self, WzNode node, const char *const *pairs);

/* The list that wz_record_set() would leave. */
GStrv wz_record_dup_properties_with (const WzRecord *self,
                                     WzNode node,
                                     const char *id,
                                     const char *value);

/* SGF's two letters for a point, counted from the top left. */
typedef struct
{
  char text[3];
} WzSgfPoint;

WzSgfPoint wz_sgf_point_format (WzPoint point, int size);

/* Reads the first two letters of @text; WZ_NO_POINT unless they name a point of the board. */
WzPoint wz_sgf_point_parse (const char *text, int size);

/* The points in all values of a list such as AB or TR, rectangles ("aa:cc") spelled out, as an
 * array of WzPoint. */
GArray *wz_record_get_points (const WzRecord *self, WzNode node, const char *id);

/* From RU, which other programs fill with free text; freestyle if it says nothing known. */
WzRule wz_record_get_rule (const WzRecord *self);
void wz_record_set_rule (WzRecord *self, WzRule rule);
WzOpening wz_record_get_opening (const WzRecord *self);

/* PB or PW; NULL if it is missing or blank. */
const char *wz_record_get_player (const WzRecord *self, WzStone stone);
