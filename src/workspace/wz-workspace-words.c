/* What the workspace tells the person: the prompt, passing messages, reports and notices. */
#include "workspace/wz-workspace-private.h"

#define MESSAGE_SECONDS 6

const WzPrompt *
wz_workspace_get_prompt (WzWorkspace *self)
{
  return &self->prompt;
}

void
wz_workspace_update_prompt (WzWorkspace *self)
{
  wz_prompt_clear (&self->prompt);
  WZ_MODE_GET_CLASS (self->mode)->prompt (self->mode, &self->prompt);
  if (self->message == NULL)
    return;
  g_free (self->prompt.text);
  self->prompt.text = g_strdup (self->message);
  if (self->message_warns)
    self->prompt.tone = WZ_TONE_WARNING;
}

void
wz_workspace_drop_message (WzWorkspace *self)
{
  g_clear_handle_id (&self->message_timeout, g_source_remove);
  g_clear_pointer (&self->message, g_free);
}

static gboolean
on_message_timeout (gpointer data)
{
  WzWorkspace *self = data;

  self->message_timeout = 0;
  wz_workspace_show_message (self, NULL, FALSE);
  return G_SOURCE_REMOVE;
}

void
wz_workspace_show_message (WzWorkspace *self, const char *text, gboolean warning)
{
  char *copy = self->running ? g_strdup (text) : NULL;

  /* A change of position that is still to be noticed must not end this message. */
  if (self->running && self->frozen == 0)
    wz_workspace_follow_game (self);
  wz_workspace_drop_message (self);
  self->message = copy;
  self->message_warns = warning;
  if (copy != NULL)
    self->message_timeout = g_timeout_add_seconds (MESSAGE_SECONDS, on_message_timeout, self);
  wz_workspace_update (self);
}

void
wz_workspace_announce (WzWorkspace *self, const char *text)
{
  if (text != NULL)
    g_signal_emit_by_name (self, "announce", text);
}

void
wz_workspace_say (WzWorkspace *self, const char *text)
{
  wz_workspace_show_message (self, text, FALSE);
  wz_workspace_announce (self, text);
}

void
wz_workspace_refuse (WzWorkspace *self, const char *reason)
{
  wz_workspace_show_message (self, reason, TRUE);
  wz_workspace_announce (self, reason);
}

void
wz_workspace_report (WzWorkspace *self, const char *text, const char *undo)
{
  g_signal_emit_by_name (self, "report", text, undo);
  wz_workspace_announce (self, text);
}

GListModel *
wz_workspace_get_notices (WzWorkspace *self)
{
  return G_LIST_MODEL (self->notices);
}

static gboolean
has_same_text (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const WzNotice *) a)->text, ((const WzNotice *) b)->text);
}

void
wz_workspace_add_notice (WzWorkspace *self, WzNotice *notice)
{
  g_autoptr (WzNotice) taken = notice;
  guint index;

  if (g_list_store_find_with_equal_func (self->notices, notice, has_same_text, &index))
    g_list_store_remove (self->notices, index);
  g_list_store_append (self->notices, taken);
  wz_workspace_announce (self, notice->text);
}

void
wz_workspace_remove_notice (WzWorkspace *self, WzNotice *notice)
{
  guint index;

  if (g_list_store_find (self->notices, notice, &index))
    g_list_store_remove (self->notices, index);
}

void
wz_workspace_drop_game_notices (WzWorkspace *self)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (self->notices)); i > 0; i--)
    {
      g_autoptr (WzNotice) notice = g_list_model_get_item (G_LIST_MODEL (self->notices), i - 1);

      if (notice->about_game)
        g_list_store_remove (self->notices, i - 1);
    }
}
