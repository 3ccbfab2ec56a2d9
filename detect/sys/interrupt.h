/* Ctrl-C, a hang-up or SIGTERM cancels all work. The program then cleans up as usual, and ends
 * with that signal afterwards. */
#pragma once

#include <stdbool.h>

/* Calls inherited_reset() and installs the signal handlers. Call once, at the start of main(). */
void interrupt_catch(void);
bool interrupted(void);
/* The first signal that was caught, or 0. */
int interrupt_signal(void);
/* Becomes readable at the first interrupt, and stays so. -1 before interrupt_catch(). */
int interrupt_fd(void);
/* If a signal was caught, ends the program with that signal. */
void interrupt_resend(void);
