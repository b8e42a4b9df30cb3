#include "engine/wz-lead.h"

#define N_LINES 2

static void
test_exchange (void)
{
  const WzSearchLine first[N_LINES] = { { 300, 40, 2, { 300, 301 } }, { 302, 10, 1, { 302 } } };
  const WzSearchLine second[N_LINES] = { { 302, 25, 1, { 302 } }, { 303, -5, 1, { 303 } } };
  WzSearchLine lines[N_LINES];
  WzLead lead;

  wz_lead_init (&lead);
  memcpy (lines, first, sizeof lines);
  g_assert_cmpint (wz_lead_exchange (&lead, 5, lines, N_LINES), ==, 5);
  g_assert_cmpmem (lines, sizeof lines, first, sizeof first);

  /* A thread that is stopped within the same depth has unfinished lines, so they must give way. */
  for (int depth = 4; depth <= 5; depth++)
    {
      memcpy (lines, second, sizeof lines);
      g_assert_cmpint (wz_lead_exchange (&lead, depth, lines, N_LINES), ==, 5);
      g_assert_cmpmem (lines, sizeof lines, first, sizeof first);
    }

  memcpy (lines, second, sizeof lines);
  g_assert_cmpint (wz_lead_exchange (&lead, 6, lines, N_LINES), ==, 6);
  memcpy (lines, first, sizeof lines);
  g_assert_cmpint (wz_lead_exchange (&lead, 1, lines, N_LINES), ==, 6);
  g_assert_cmpmem (lines, sizeof lines, second, sizeof second);
  wz_lead_clear (&lead);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/lead/exchange", test_exchange);
  return g_test_run ();
}
