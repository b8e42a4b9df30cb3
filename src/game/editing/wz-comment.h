/* The comment on the position shown, while a person may be typing it. Each key changes the record,
 * so that Save and the autosave never miss one, but the whole of the typing is one edit.
 *
 * It emits "replaced" when the text has changed other than by typing. */
#pragma once

#include "game/wz-game.h"

/* In bytes. A text box lays out a whole paragraph at every key, so it gets no more than this. */
#define WZ_COMMENT_MAX_PARAGRAPH 20000
#define WZ_COMMENT_MAX_LENGTH 500000

#define WZ_TYPE_COMMENT (wz_comment_get_type ())
G_DECLARE_FINAL_TYPE (WzComment, wz_comment, WZ, COMMENT, GObject)

WzComment *wz_comment_new (WzGame *game);

/* Never NULL; valid until the record changes. */
const char *wz_comment_get_text (WzComment *self);
void wz_comment_type (WzComment *self, const char *text);

/* While it is held, a move that is played does not take the rest of a sentence to its own node.
 * Letting go ends the edit. */
void wz_comment_set_held (WzComment *self, gboolean held);

/* Whether @text is within the limits above. */
gboolean wz_comment_fits (const char *text);

/* The first @n_characters of @text, and an ellipsis if there are more. */
char *wz_comment_shorten (const char *text, guint n_characters);
