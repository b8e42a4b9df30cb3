/* Sentences about a game on a host, shared by the window and the terminal. */
#pragma once

#include "net/guest/wz-guest.h"

/* The name of whoever has @chair, or else their colour. */
char *wz_news_name (const WzState *state, int chair);

/* "Renju · Swap2 · 15×15 · 10:00 each" */
char *wz_news_terms (const WzTerms *terms);

/* About the connection, or a player who is missing; NULL when all is well. */
char *wz_news_presence (WzGuest *guest);

/* About an offer that is pending or was just declined; NULL if there is none. */
char *wz_news_offer (WzGuest *guest);

/* Whether that offer is for this guest to answer. */
gboolean wz_news_needs_answer (WzGuest *guest);
