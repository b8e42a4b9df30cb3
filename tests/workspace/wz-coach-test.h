/* What the tests of the coach and of everyday play share. */
#pragma once

#include "workspace/wz-remarks.h"
#include "workspace/wz-workspace-test.h"

#define click wz_workspace_test_click
#define run wz_workspace_run
#define can_run wz_workspace_can_run
#define marks wz_workspace_test_marks

#define assert_moves(workspace, moves)                                                             \
  g_assert_cmpstr (wz_workspace_test_moves (workspace), ==, moves)
#define assert_says(workspace, part) wz_assert_contains (wz_workspace_test_prompt (workspace), part)
#define wait_until_it_says(workspace, part)                                                        \
  wz_test_wait_until (strstr (wz_workspace_test_prompt (workspace), part) != NULL)

/* Waits for the judgement of a try. */
#define wait_for_thinking(workspace)                                                               \
  wz_test_wait_until (!g_str_equal (wz_workspace_test_prompt (workspace), "Thinking…"))

/* In all branches. */
static inline guint
count_moves (WzWorkspace *workspace)
{
  return wz_record_count_moves (wz_game_get_record (wz_workspace_get_game (workspace)));
}

/* A list of WzRemark as one text, which is valid until the test ends. */
static inline const char *
join_remarks (GListModel *remarks)
{
  GString *all = g_string_new (NULL);

  for (guint i = 0; i < g_list_model_get_n_items (remarks); i++)
    {
      g_autoptr (WzRemark) remark = g_list_model_get_item (remarks, i);
      g_autofree char *text = NULL;

      g_object_get (remark, "text", &text, NULL);
      g_string_append_printf (all, "%s\n", text);
    }
  g_test_queue_free (all->str);
  return g_string_free (all, FALSE);
}
