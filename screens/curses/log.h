/* A log to scroll through. Only the visible rows are laid out, so its size does not matter. */
#pragma once

#include "screens/curses/keys.h"

typedef struct Log Log;

/* Starts at the end, and follows it until the user scrolls up. */
Log *log_new(void);
void log_free(Log *log);
/* Takes the text, which may be NULL. */
void log_set_text(Log *log, char *text);
/* Adds at most `height` rows. */
void log_draw(Log *log, int width, int height, Lines *frame);
void log_scroll(Log *log, KeyCommand command);
