/* A window onto more lines than fit. Its first and last rows show how many are hidden. */
#pragma once

#include "screens/curses/keys.h"

typedef struct {
    int top, height, count; /* as last drawn */
} Pane;

/* Adds exactly `height` rows to `frame`. */
void pane_draw(Pane *pane, const Lines *content, int height, Lines *frame);
/* Scrolls just enough for the next drawing to show rows `first` to `last`. */
void pane_reveal(Pane *pane, int height, int first, int last);
bool pane_overflows(const Pane *pane);
void pane_scroll(Pane *pane, KeyCommand command);

/* How many rows a command moves in a window of this height; 0 if it is no movement. */
int pane_distance(KeyCommand command, int height);
void pane_add_sign(Line *line, const char *arrow, int hidden);
