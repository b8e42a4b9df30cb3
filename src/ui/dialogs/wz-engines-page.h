/* The page of Preferences with the computer's time and the engines that the person has added. */
#pragma once

#include <adwaita.h>

AdwPreferencesPage *wz_engines_page_new (void);
