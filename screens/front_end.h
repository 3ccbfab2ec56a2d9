/* What the three front ends share. */
#pragma once

#include "screens/line.h"
#include "screens/screen.h"

/* Work that ends within this many milliseconds is not worth showing. */
enum { PROGRESS_GRACE_MS = 100, WAIT_FOREVER = -1 };

struct Screen {
    ScreenKind kind;
    const char *program;
    int news_fd, quit_fd;
    bool after_progress; /* if so, keys in the buffer were typed before this page was shown */
};

typedef struct {
    bool quit, news, input, signal;
    bool input_lost; /* the input was closed, but a pipe may still have text to read */
} Events;

/* Sleeps until something happens. Either descriptor may be -1. */
Events screen_wait(const Screen *screen, int input_fd, int signal_fd, int timeout_ms);
int milliseconds_since(gint64 monotonic_time);

/* "Step 3 of 7 · Compiler", as a new string. */
char *screen_page_title(const Page *page, const char *separator);

Answer numbered_show(const Screen *screen, Page *page);
Answer unattended_show(const Screen *screen, Page *page);
/* Waits until a progress page is finished, without reading keys. After PROGRESS_GRACE_MS, calls
 * `tell` when the status has changed, at most once per interval. */
Answer progress_follow(const Screen *screen, Page *page, int interval_ms,
                       void (*tell)(const Page *page, const char *status, bool first));
