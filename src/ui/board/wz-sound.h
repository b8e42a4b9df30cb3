#pragma once

/* The stone sound, unless it is turned off or there is nothing to play it on. */
void wz_sound_play_stone (void);
