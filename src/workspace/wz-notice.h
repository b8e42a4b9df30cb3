/* A message that stays until it is dismissed, perhaps with buttons or a list to choose from. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  char *label;
  char *command; /* perhaps with a target: "play-level(3)" */
} WzNoticeButton;

#define WZ_TYPE_NOTICE (wz_notice_get_type ())
G_DECLARE_FINAL_TYPE (WzNotice, wz_notice, WZ, NOTICE, GObject)

/* Fill it in before it is added to a workspace. */
struct _WzNotice
{
  GObject parent_instance;

  char *text;
  char *details;       /* folded away; may be NULL */
  gboolean about_game; /* it goes when another game is loaded */
  GArray *buttons;     /* of WzNoticeButton; the first of several is the suggested one */

  GStrv choices; /* may be NULL */
  guint chosen;
  const char *choice_command; /* is run with the choice as its string */
};

WzNotice *wz_notice_new (const char *text);
WzNotice *wz_notice_new_about_game (const char *text);
void wz_notice_add_button (WzNotice *self, const char *label, const char *command);
