/* A row for choosing which of this computer's addresses a friend is to use. */
#pragma once

#include <adwaita.h>

/* Fills @row, and ties it to the setting. */
void wz_address_row_bind (AdwComboRow *row);

/* Who can open a link to this computer's @address. */
const char *wz_address_describe_reach (const char *address);
