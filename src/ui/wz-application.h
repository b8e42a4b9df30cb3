/* The program's life: its windows, recovering their games, quitting and restarting. */
#pragma once

#include <adwaita.h>

#define WZ_TYPE_APPLICATION (wz_application_get_type ())
G_DECLARE_FINAL_TYPE (WzApplication, wz_application, WZ, APPLICATION, AdwApplication)

#define WZ_APPLICATION_DEFAULT (WZ_APPLICATION (g_application_get_default ()))

/* @language is what the Language menu shows as chosen. */
WzApplication *wz_application_new (const char *language);

/* After the run: the language to start again in ("" for the system's), or NULL to end. */
const char *wz_application_get_restart_language (WzApplication *self);
