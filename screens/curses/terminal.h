/* The terminal as a grid of styled lines and a source of keys: the only user of ncurses. A process
 * has one terminal, so this module holds its state. */
#pragma once

#include "screens/line.h"

#define CONTROL(letter) ((letter)&0x1f)

/* A byte as typed, or one of these. */
typedef int Press;
enum {
    PRESS_NONE = 0,
    PRESS_TAB = '\t',
    PRESS_ENTER = '\n',
    PRESS_ESCAPE = 27,
    PRESS_BACKSPACE = 127,
    PRESS_UP = 256,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_HOME,
    PRESS_END,
    PRESS_DELETE,
    PRESS_BACK_TAB,
    PRESS_F1,
    PRESS_OTHER,
    PRESS_PASTED = 1 << 10, /* added to a byte that was pasted, and so is never a command */
};

typedef struct {
    int width, height;
    Lines *lines;
    int caret_row, caret_column; /* a negative row hides the caret */
} Frame;

/* Takes over the terminal until terminal_close(), exit() or a crash. False if it cannot. */
bool terminal_open(void);
void terminal_close(void);

/* An empty frame of the terminal's size, without its margins. The caller frees `lines`. */
Frame terminal_frame(void);
void terminal_paint(const Frame *frame);
bool terminal_is_blank(void);

/* The next waiting key, or PRESS_NONE. */
Press terminal_read(void);

/* Handles a resize, Ctrl-Z or fg, when signals_fd() is readable. May suspend the process. */
void terminal_serve_signals(void);
