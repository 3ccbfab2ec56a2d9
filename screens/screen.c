#include "screens/curses/view.h"

#include <poll.h>

Screen *screen_open(ScreenKind kind, const char *program, int news_fd, int quit_fd)
{
    if (kind == SCREEN_CURSES && !terminal_open())
        kind = SCREEN_LINES;
    Screen *screen = g_new(Screen, 1);
    *screen = (Screen){.kind = kind, .program = program, .news_fd = news_fd, .quit_fd = quit_fd};
    return screen;
}

void screen_close(Screen *screen)
{
    if (screen && screen->kind == SCREEN_CURSES)
        terminal_close();
    g_free(screen);
}

Answer screen_show(Screen *screen, Page *page)
{
    static Answer (*const shows[])(const Screen *, Page *) = {
        [SCREEN_CURSES] = view_show,
        [SCREEN_LINES] = numbered_show,
        [SCREEN_UNATTENDED] = unattended_show,
    };
    if (screen_wait(screen, -1, -1, 0).quit)
        return (Answer){.kind = ANSWER_QUIT};
    page_refresh(page);
    bool is_progress = page->kind == PAGE_PROGRESS;
    Answer answer = is_progress && page->finished ? (Answer){.kind = ANSWER_ACCEPT}
                                                  : shows[screen->kind](screen, page);
    screen->after_progress = is_progress;
    return answer;
}

Events screen_wait(const Screen *screen, int input_fd, int signal_fd, int timeout_ms)
{
    struct pollfd watched[] = {{screen->quit_fd, POLLIN, 0},
                               {screen->news_fd, POLLIN, 0},
                               {input_fd, POLLIN, 0},
                               {signal_fd, POLLIN, 0}};
    if (poll(watched, G_N_ELEMENTS(watched), timeout_ms) <= 0)
        return (Events){0};
    return (Events){.quit = watched[0].revents,
                    .news = watched[1].revents,
                    .input = watched[2].revents,
                    .input_lost = watched[2].revents & (POLLHUP | POLLERR | POLLNVAL),
                    .signal = watched[3].revents};
}

int milliseconds_since(gint64 monotonic_time)
{
    return (int)MIN((g_get_monotonic_time() - monotonic_time) / 1000, G_MAXINT);
}

char *screen_page_title(const Page *page, const char *separator)
{
    if (page->step == 0)
        return g_strdup(page->title);
    return g_strdup_printf("Step %d of %d%s%s", page->step, page->step_count, separator,
                           page->title);
}

Answer progress_follow(const Screen *screen, Page *page, int interval_ms,
                       void (*tell)(const Page *page, const char *status, bool first))
{
    g_autofree char *told = NULL;
    gint64 last_told = g_get_monotonic_time();
    while (!page->finished) {
        const char *status = page->status ? page->status : "";
        int timeout = WAIT_FOREVER;
        if (g_strcmp0(status, told) != 0) {
            timeout = (told ? interval_ms : PROGRESS_GRACE_MS) - milliseconds_since(last_told);
            if (timeout <= 0) {
                tell(page, status, !told);
                g_free(told);
                told = g_strdup(status);
                last_told = g_get_monotonic_time();
                continue;
            }
        }
        Events events = screen_wait(screen, -1, -1, timeout);
        if (events.quit)
            return (Answer){.kind = ANSWER_QUIT};
        if (events.news)
            page_refresh(page);
    }
    return (Answer){.kind = ANSWER_ACCEPT};
}
