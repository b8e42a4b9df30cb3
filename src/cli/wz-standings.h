/* The result of an engine match, for people and as JSON. */
#pragma once

#include "game/players/wz-contest.h"

char *wz_cli_describe_totals (WzTotals totals);
void wz_cli_print_standings (const WzContest *contest, const WzStandings *standings);
void wz_cli_print_standings_json (const WzContest *contest, const WzStandings *standings);
