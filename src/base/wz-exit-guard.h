/* Keeps the program from ending in the middle of a piece of work. While any thread is between the
 * two calls, exit() waits, and so does a signal that would kill the program, SIGKILL apart. */
#pragma once

void wz_exit_guard_enter (void);
void wz_exit_guard_leave (void);
