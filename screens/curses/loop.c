/* The one input loop of the full screen. It only wakes up by itself to animate a spinner. */
#include "screens/curses/signals.h"
#include "screens/curses/view.h"

#include <unistd.h>

/* Returns the time until the page must be drawn again. */
static int paint(View *view)
{
    bool working = view->page->kind == PAGE_PROGRESS && !view->cover_title;
    int elapsed = milliseconds_since(view->started);
    bool early = working && elapsed < PROGRESS_GRACE_MS;
    if (!early || terminal_is_blank()) {
        Frame frame = terminal_frame();
        if (early)
            view_draw_header(view, &frame);
        else
            view_draw(view, &frame);
        terminal_paint(&frame);
        g_ptr_array_unref(frame.lines);
    }
    if (early)
        return PROGRESS_GRACE_MS - elapsed;
    return working ? SPINNER_STEP_MS - elapsed % SPINNER_STEP_MS : WAIT_FOREVER;
}

static void take_keys(View *view)
{
    for (Press press; !view->answered && (press = terminal_read()) != PRESS_NONE;) {
        const char *cover = view->cover_title;
        view_press(view, press);
        if (view->cover_title != cover) /* the next key may scroll, which needs the size */
            paint(view);
    }
}

Answer view_show(const Screen *screen, Page *page)
{
    g_autoptr(View) view = view_new(screen->program, page);
    /* Discard the keys that were typed too early. A flush could lose the end mark of a paste. */
    if (screen->after_progress && page->kind != PAGE_PROGRESS)
        while (terminal_read() != PRESS_NONE)
            continue;
    /* Curses may have buffered keys, which poll() does not see. */
    for (bool first = true; !view->answered; first = false) {
        int timeout = paint(view);
        Events events = screen_wait(screen, STDIN_FILENO, signals_fd(), first ? 0 : timeout);
        if (events.quit || events.input_lost)
            return (Answer){.kind = ANSWER_QUIT};
        if (events.signal)
            terminal_serve_signals();
        /* Keys come before news: they answer what the user saw. */
        if (events.input || first)
            take_keys(view);
        if (events.news && !view->answered)
            view_refresh(view);
        if (page->kind == PAGE_PROGRESS && page->finished && !view->cover_title && !view->answered)
            view_answer(view, ANSWER_ACCEPT);
    }
    return view->answer;
}
