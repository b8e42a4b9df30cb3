/* Adds the coach to the application and its windows. Nothing of it shows until it is asked for,
 * except the Review button at the end of a game. */
#include "ui/coach/wz-analysis-page.h"
#include "ui/coach/wz-proof-tool.h"
#include "ui/coach/wz-puzzle-window.h"
#include "ui/coach/wz-review-page.h"
#include "ui/wz-features.h"
#include "ui/wz-menus.h"
#include "ui/wz-shortcuts.h"
#include "ui/wz-style.h"

#include <glib/gi18n.h>

static const char style[] =
    ".coach { padding: 8px; }"
    ".rows > button { padding: 4px 6px; min-height: 0; font-weight: normal; }"
    ".verdict-card { padding: 6px; border-radius: 8px; background: alpha(currentColor, 0.05); }"
    ".verdict-card > label { margin: 0 6px; }"
    ".verdict-card.error-move { background: alpha(@warning_bg_color, 0.18); }"
    ".verdict-card.task { min-height: 190px; }"
    ".graph:focus-visible { outline: 2px solid alpha(@accent_color, 0.5); outline-offset: 2px; }"
    ".status-bar.solved { background: alpha(@success_bg_color, 0.3); }"
    ".picker > flowboxchild { padding: 5px 0; border-radius: 6px; background: alpha(currentColor, 0.06); }"
    ".picker > flowboxchild.done { background: alpha(@success_bg_color, 0.3); }"
    ".picker > flowboxchild.current { font-weight: bold; box-shadow: inset 0 0 0 2px @accent_color; }";

void
wz_coach_startup (WzApplication *application)
{
  static const struct
  {
    const char *label;
    const char *title;
    const char *action;
    const char *keys;
  } commands[] = {
    { N_ ("_Review Game"), N_ ("Review the game"), "win.review", "<Control>r" },
    { N_ ("Live _Analysis"), N_ ("Turn live analysis on or off"), "win.analysis",
      "<Control><Shift>a" },
    { N_ ("_Find a Forced Win"), N_ ("Find a forced win"), "win.find-win", "<Control>f" },
    { N_ ("Show _Defences"), N_ ("Show the defences"), "win.show-defences", "<Control>d" },
    { N_ ("_Puzzles and Lessons"), N_ ("Puzzles and Lessons"), "win.puzzles", "<Control>u" },
    { NULL, N_ ("Previous mistake"), "win.previous-mistake", "<Control>Page_Up" },
    { NULL, N_ ("Next mistake"), "win.next-mistake", "<Control>Page_Down" },
  };

  wz_style_add_css (style);
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      if (commands[i].label != NULL)
        g_menu_append (wz_menus_get ("study-coach"), _ (commands[i].label), commands[i].action);
      wz_shortcuts_add (WZ_SHORTCUTS_STUDY, _ (commands[i].title), commands[i].action,
                        commands[i].keys);
    }
}

void
wz_coach_attach (WzWindow *window)
{
  WzDetour *detour = wz_detour_new (window);

  wz_window_keep (window, detour);
  wz_analysis_page_attach (window, detour);
  wz_review_page_attach (window, detour);
  wz_proof_tool_attach (window, detour);
  wz_puzzle_window_attach (window);
}
