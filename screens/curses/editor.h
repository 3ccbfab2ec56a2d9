/* One line of text being typed. It holds bytes, so that any path can be entered, and moves over
 * them by UTF-8 characters. */
#pragma once

#include "screens/curses/terminal.h"

typedef struct {
    GString *text;
    size_t caret;
    bool overflowed; /* the last key was refused, because the text has its maximum length */
} Editor;

void editor_set(Editor *editor, const char *text);
/* Returns whether the key was one for editing. */
bool editor_press(Editor *editor, Press press);
/* Adds a row to the frame with `prompt`, the part of the text around the caret, and the caret. */
void editor_draw(const Editor *editor, const char *prompt, Frame *frame);
