/* How lines, reasons and chances look, wherever the coach shows them. */
#pragma once

#include "render/wz-scene.h"
#include "study/review/wz-reason.h"

#include <gtk/gtk.h>

/* Whether the scene still has the stones of @position, and nothing has put others there. */
gboolean wz_scene_shows (const WzScene *scene, const WzPosition *position);

/* Shows @position in place of the game's, without the marks that were meant for that. */
void wz_scene_replace (WzScene *scene, const WzPosition *position);

/* Ghost stones from the scene's side to move on, numbered from @first_number. */
void wz_scene_add_line (WzScene *scene, const WzPoint *line, int n_line, int first_number);

void wz_scene_add_figure (WzScene *scene, const WzFigure *figure);

/* Lights the stones and points that @reason names; with @whole, it shows its line too. */
void wz_scene_add_reason (WzScene *scene, const WzReason *reason, gboolean whole);

/* "Black 62% · White 38%, estimated", or who is proved to win. */
char *wz_describe_balance (double for_black, gboolean proved);

/* A page of the side panel: returns it, and in @content the box that scrolls inside it. */
GtkWidget *wz_coach_page_new (GtkBox **content);

/* Adds a mark and what it means to the markup of a legend. */
void wz_legend_append (GString *markup, const char *sign, const char *colour, const char *meaning);
