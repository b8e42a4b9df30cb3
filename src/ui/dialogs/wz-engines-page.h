/* The page of Preferences with the computer's time and the engines that the person has added. */
#pragma once

#include <adwaita.h>

#define WZ_TYPE_ENGINES_PAGE (wz_engines_page_get_type ())
G_DECLARE_FINAL_TYPE (WzEnginesPage, wz_engines_page, WZ, ENGINES_PAGE, AdwBin)

WzEnginesPage *wz_engines_page_new (void);
