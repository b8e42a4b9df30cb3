/* The set phrases of the chat, which each reader gets in their own language. They count from 1. */
#pragma once

#include <glib.h>

#define WZ_N_PHRASES 6

const char *wz_phrase_id (int phrase);

/* 0 for an unknown @id. */
int wz_phrase_from_id (const char *id);

/* In English, as it is sent; and translated. */
const char *wz_phrase_sentence (int phrase);
const char *wz_phrase_label (int phrase);
