/* A front end that presents pages: full screen, numbered lines, or unattended. */
#pragma once

#include "screens/page.h"

typedef enum {
    SCREEN_CURSES,
    SCREEN_LINES,      /* numbered lines on standard output, answers from standard input */
    SCREEN_UNATTENDED, /* takes each page's default at once, and shows progress on stderr if that
                        * is a terminal; a page with no usable default answers ANSWER_QUIT */
} ScreenKind;

typedef enum {
    ANSWER_ACCEPT, /* see the page's `cursor`, `ticked` options or `text`; or progress finished */
    ANSWER_SHORTCUT,
    ANSWER_BACK, /* on a progress page: cancel */
    ANSWER_QUIT, /* also the end of input, a lost terminal, and an interrupt */
} AnswerKind;

typedef struct {
    AnswerKind kind;
    char key; /* of the shortcut */
} Answer;

typedef struct Screen Screen;

/* `news_fd` wakes a page's refresh, and `quit_fd` ends any page with ANSWER_QUIT; the screen only
 * polls them. The caller handles SIGINT, SIGTERM and SIGHUP. Never NULL: if curses cannot use the
 * terminal, the screen has numbered lines. */
Screen *screen_open(ScreenKind kind, const char *program, int news_fd, int quit_fd);
/* Restores the terminal. */
void screen_close(Screen *screen);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Screen, screen_close)

/* Presents the page until it is answered. */
Answer screen_show(Screen *screen, Page *page);
