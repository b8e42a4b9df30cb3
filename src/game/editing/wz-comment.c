#include "game/editing/wz-comment.h"

#include <string.h>

struct _WzComment
{
  GObject parent_instance;

  WzGame *game;
  WzNode node;
  WzNode overtaken;    /* where play has gone on to during the typing, or WZ_NO_NODE */
  guint32 typed_state; /* the game's state after the last key, while one comment is being typed */
  gboolean held;
  gboolean typing;
};

static guint replaced_signal;

G_DEFINE_FINAL_TYPE (WzComment, wz_comment, G_TYPE_OBJECT)

const char *
wz_comment_get_text (WzComment *self)
{
  const char *text = wz_record_get (wz_game_get_record (self->game), self->node, "C");

  return text != NULL ? text : "";
}

void
wz_comment_type (WzComment *self, const char *text)
{
  gboolean differs;

  self->typing = TRUE;
  if (self->typed_state == wz_game_get_state (self->game) && wz_game_is_modified (self->game))
    wz_game_begin_amendment (self->game);
  else
    wz_game_begin_edit (self->game);
  differs = !g_str_equal (text, wz_comment_get_text (self));
  if (differs)
    wz_game_set_value (self->game, self->node, "C", *text != '\0' ? text : NULL);
  wz_game_end_edit (self->game);
  self->typed_state = differs ? wz_game_get_state (self->game) : 0;
  self->typing = FALSE;
}

static void
follow_game (WzComment *self)
{
  self->node = wz_game_get_current (self->game);
  self->overtaken = WZ_NO_NODE;
  self->typed_state = 0;
  g_signal_emit (self, replaced_signal, 0);
}

void
wz_comment_set_held (WzComment *self, gboolean held)
{
  self->held = held;
  self->typed_state = 0;
  if (!held && self->overtaken != WZ_NO_NODE)
    follow_game (self);
}

static void
on_edited (WzComment *self, WzEditKind kind)
{
  if (kind == WZ_EDIT_PLAY && self->held)
    {
      self->overtaken = wz_game_get_current (self->game);
      self->typed_state = 0;
    }
}

static void
on_changed (WzComment *self)
{
  if (!self->typing && (self->overtaken != wz_game_get_current (self->game) ||
                        !wz_record_is_attached (wz_game_get_record (self->game), self->node)))
    follow_game (self);
}

gboolean
wz_comment_fits (const char *text)
{
  if (strnlen (text, WZ_COMMENT_MAX_LENGTH + 1) > WZ_COMMENT_MAX_LENGTH)
    return FALSE;
  for (gsize length; *text != '\0'; text += length + (text[length] == '\n'))
    {
      length = strcspn (text, "\n");
      if (length > WZ_COMMENT_MAX_PARAGRAPH)
        return FALSE;
    }
  return TRUE;
}

char *
wz_comment_shorten (const char *text, guint n_characters)
{
  const char *end = text;

  for (; n_characters > 0 && *end != '\0'; n_characters--)
    end = g_utf8_next_char (end);
  return g_strdup_printf ("%.*s%s", (int) (end - text), text, *end != '\0' ? "…" : "");
}

static void
wz_comment_finalize (GObject *object)
{
  g_object_unref (WZ_COMMENT (object)->game);
  G_OBJECT_CLASS (wz_comment_parent_class)->finalize (object);
}

static void
wz_comment_class_init (WzCommentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_comment_finalize;
  replaced_signal = g_signal_new ("replaced", WZ_TYPE_COMMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
wz_comment_init (WzComment *self)
{
}

WzComment *
wz_comment_new (WzGame *game)
{
  WzComment *self = g_object_new (WZ_TYPE_COMMENT, NULL);

  self->game = g_object_ref (game);
  g_signal_connect_object (game, "loaded", G_CALLBACK (follow_game), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "edited", G_CALLBACK (on_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  follow_game (self);
  return self;
}
