/* Helpers that every test suite shares. */
#pragma once

#include "record/wz-record.h"

#include <json-glib/json-glib.h>

/* The point with this name, or WZ_PASS for "pass". */
WzPoint wz_test_point (const char *name);

/* The points in "h8 i9 pass" or "h8i9", as an array of WzPoint. */
GArray *wz_test_points (const char *names);

/* Plays @moves on @position; each must be legal, or a forbidden move. */
void wz_test_play (WzPosition *position, const char *moves);

/* The position after @moves on a 15×15 board. */
WzPosition wz_test_position (WzRule rule, const char *moves);

/* The moves from the root to @node: "h8 i9". */
char *wz_test_moves (const WzRecord *record, WzNode node);

/* The path of a file in ../shared/data. If it is not there, marks the test as skipped and returns
 * NULL. */
char *wz_test_shared_data (const char *name);

/* The running test's temporary folder, which goes with all that is in it when the test ends. */
const char *wz_test_folder (void);

/* The path of @name in that folder. Unless @text is NULL, it is written there. */
char *wz_test_put (const char *name, const char *text);

/* Points the XDG folders at a new one, which is removed as the program ends; the second then calls
 * g_test_run(). GLib's own G_TEST_OPTION_ISOLATE_DIRS leaks. */
void wz_test_use_own_folders (void);
int wz_test_run_with_data_folder (void);

void wz_test_remove_tree (const char *path);

#define wz_test_wait_until(condition)                                                              \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

typedef struct
{
  int status;
  char *out;
  char *err;
} WzTestRun;

/* Runs a program of the build folder, such as "wuzi-cli", with @input (may be NULL) on its
 * standard input. @environment (may be NULL) holds NAME=value entries to set and NAMEs to unset. */
WzTestRun *wz_test_run (const char *const *argv, const char *const *environment, const char *input);
#define WZ_TEST_CLI(input, ...)                                                                    \
  wz_test_run ((const char *const[]){ "wuzi-cli", __VA_ARGS__, NULL }, NULL, input)

/* The output of a run that must have succeeded, as a JSON object. */
JsonObject *wz_test_run_json (const WzTestRun *run);
void wz_test_run_free (WzTestRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (WzTestRun, wz_test_run_free)

void wz_test_check_contains (const char *text, const char *part, const char *file, int line);
#define wz_assert_contains(text, part) wz_test_check_contains (text, part, __FILE__, __LINE__)
