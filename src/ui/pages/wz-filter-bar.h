/* The fields of a "form" (WzFilterForm), with "rules" (GStrv) to choose from. */
#pragma once

#include "study/explorer/wz-filter-form.h"

#include <adwaita.h>

#define WZ_TYPE_FILTER_BAR (wz_filter_bar_get_type ())
G_DECLARE_FINAL_TYPE (WzFilterBar, wz_filter_bar, WZ, FILTER_BAR, GtkGrid)
