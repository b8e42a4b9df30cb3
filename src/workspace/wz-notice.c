#include "workspace/wz-notice.h"

G_DEFINE_FINAL_TYPE (WzNotice, wz_notice, G_TYPE_OBJECT)

static void
button_clear (gpointer data)
{
  WzNoticeButton *button = data;

  g_free (button->label);
  g_free (button->command);
}

static void
wz_notice_finalize (GObject *object)
{
  WzNotice *self = WZ_NOTICE (object);

  g_free (self->text);
  g_free (self->details);
  g_array_unref (self->buttons);
  g_strfreev (self->choices);
  G_OBJECT_CLASS (wz_notice_parent_class)->finalize (object);
}

static void
wz_notice_class_init (WzNoticeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = wz_notice_finalize;
}

static void
wz_notice_init (WzNotice *self)
{
  self->buttons = g_array_new (FALSE, FALSE, sizeof (WzNoticeButton));
  g_array_set_clear_func (self->buttons, button_clear);
}

WzNotice *
wz_notice_new (const char *text)
{
  WzNotice *self = g_object_new (WZ_TYPE_NOTICE, NULL);

  self->text = g_strdup (text);
  return self;
}

WzNotice *
wz_notice_new_about_game (const char *text)
{
  WzNotice *self = wz_notice_new (text);

  self->about_game = TRUE;
  return self;
}

void
wz_notice_add_button (WzNotice *self, const char *label, const char *command)
{
  const WzNoticeButton button = { g_strdup (label), g_strdup (command) };

  g_array_append_val (self->buttons, button);
}
