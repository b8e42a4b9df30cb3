/* The rule, opening, size and clock of a new game, folded away under a one-line summary. */
#pragma once

#include "game/match/wz-setup.h"

#include <adwaita.h>

#define WZ_TYPE_RULES_ROW (wz_rules_row_get_type ())
G_DECLARE_FINAL_TYPE (WzRulesRow, wz_rules_row, WZ, RULES_ROW, GtkBox)

void wz_rules_row_show (WzRulesRow *self, const WzSetup *setup);

/* Sets those four members. */
void wz_rules_row_read (WzRulesRow *self, WzSetup *setup);
