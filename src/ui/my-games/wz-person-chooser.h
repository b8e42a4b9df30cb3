/* Picks the current person, and has a menu to add, rename and remove one. */
#pragma once

#include "ui/widgets/wz-pane.h"

#define WZ_TYPE_PERSON_CHOOSER (wz_person_chooser_get_type ())
G_DECLARE_FINAL_TYPE (WzPersonChooser, wz_person_chooser, WZ, PERSON_CHOOSER, WzPane)
