#include "ui/pages/wz-pages.h"

#include "ui/pages/puzzles/wz-puzzle-page.h"
#include "ui/pages/review/wz-review-page.h"
#include "ui/pages/wz-analysis-page.h"
#include "ui/pages/wz-book-page.h"
#include "ui/pages/wz-drill-page.h"
#include "ui/pages/wz-explorer-page.h"
#include "ui/pages/wz-games-page.h"
#include "ui/pages/wz-move-list-page.h"
#include "workspace/features/wz-book-browser.h"
#include "workspace/features/wz-live-analysis.h"

/* Each is a WzPane. */
static const struct
{
  const char *name;
  GType (*get_type) (void);
} pages[] = {
  { WZ_PAGE_RECORD, wz_move_list_page_get_type }, { WZ_PAGE_ANALYSIS, wz_analysis_page_get_type },
  { WZ_PAGE_BOOK, wz_book_page_get_type },        { "review", wz_review_page_get_type },
  { "puzzles", wz_puzzle_page_get_type },         { "games", wz_games_page_get_type },
  { "explorer", wz_explorer_page_get_type },      { "drill", wz_drill_page_get_type },
};

void
wz_pages_show (GtkStack *stack, const char *name, WzWorkspace *workspace)
{
  for (gsize i = 0; i < G_N_ELEMENTS (pages); i++)
    if (g_str_equal (pages[i].name, name) && gtk_stack_get_child_by_name (stack, name) == NULL)
      gtk_stack_add_named (stack, wz_pane_new (pages[i].get_type (), workspace), name);
  gtk_stack_set_visible_child_name (stack, name);
}

void
wz_pages_focus (GtkStack *stack)
{
  GtkWidget *page = gtk_stack_get_visible_child (stack);

  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}
