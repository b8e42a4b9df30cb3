/* What a record's nodes mean: the position at a node, and how actions and results are written. */
#pragma once

#include "record/wz-properties.h"

/* The position at @node. At the end of the main line, a result that the record states counts
 * where the board shows none. */
void wz_record_position (const WzRecord *self, WzNode node, WzPosition *position);

/* For walking a tree: the empty board before the root, and the effect of one node, the root too. */
void wz_record_start (const WzRecord *self, WzPosition *position);
void wz_record_advance (const WzRecord *self, WzNode node, WzPosition *position);

/* The move or opening choice that @node holds; FALSE for any other node. */
gboolean wz_record_get_action (const WzRecord *self, WzNode node, WzAction *action);

/* An opening choice or offer is a property of a node that is no move: its @id and its value. */
char *wz_action_format (WzAction action, int size, const char **id);

gboolean wz_record_is_setup (const WzRecord *self, WzNode node);

/* Writes @position on the root of a new record, as set-up stones. */
WzRecord *wz_record_new_from_position (const WzPosition *position);

/* Reads the value of RE as programs write it; NULL and unknown text give no result. */
WzOutcome wz_outcome_parse (const char *text);

/* "B+", "W+R", "0" and so on; NULL for no result. */
const char *wz_outcome_format (WzOutcome outcome);
