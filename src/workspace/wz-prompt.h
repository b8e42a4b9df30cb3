/* What the bar above the board says, and the buttons that go with it. */
#pragma once

#include <glib.h>

#define WZ_PROMPT_MAX_BUTTONS 4

typedef enum
{
  WZ_TONE_PLAIN,
  WZ_TONE_ASKING, /* something other than an ordinary move is expected */
  WZ_TONE_FINISHED,
  WZ_TONE_SUCCESS,
  WZ_TONE_WARNING,
} WzTone;

/* Both strings are static. */
typedef struct
{
  const char *label;   /* translated, with a mnemonic */
  const char *command; /* perhaps with a target: "take-colour::black" */
  gboolean suggested;
} WzPromptButton;

typedef struct
{
  char *text;
  WzTone tone;
  const char *controls; /* static: the name of a template in ui/board/controls/, or NULL */
  int n_buttons;
  WzPromptButton buttons[WZ_PROMPT_MAX_BUTTONS];
} WzPrompt;

void wz_prompt_clear (WzPrompt *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (WzPrompt, wz_prompt_clear)

void wz_prompt_add (WzPrompt *self, const char *label, const char *command);

/* The same for the button that most people want. */
void wz_prompt_suggest (WzPrompt *self, const char *label, const char *command);
