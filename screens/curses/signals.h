/* The signals that concern a full-screen terminal. Any thread may get them, so they only wake the
 * input loop; ncurses's own handlers would draw from that thread. */
#pragma once

#include <stdbool.h>

/* Call before curses starts: it remembers the terminal's modes, to restore them after a crash. */
bool signals_catch(void);
void signals_release(void);
/* The escape sequence that leaves full-screen mode. Copied. */
void signals_write_on_crash(const char *text);

/* Readable after SIGWINCH, SIGTSTP or SIGCONT. */
int signals_fd(void);
/* Drains that descriptor, and returns whether the user asked to stop. */
bool signals_take_stop(void);
/* Returns when the process is continued. */
void signals_stop_process(void);
