#include "workspace/wz-prompt.h"

void
wz_prompt_clear (WzPrompt *self)
{
  g_free (self->text);
  *self = (WzPrompt){ 0 };
}

static void
add (WzPrompt *self, WzPromptButton button)
{
  g_return_if_fail (self->n_buttons < WZ_PROMPT_MAX_BUTTONS);

  self->buttons[self->n_buttons++] = button;
}

void
wz_prompt_add (WzPrompt *self, const char *label, const char *command)
{
  add (self, (WzPromptButton){ label, command, FALSE });
}

void
wz_prompt_suggest (WzPrompt *self, const char *label, const char *command)
{
  add (self, (WzPromptButton){ label, command, TRUE });
}
