/* The page that shows running work. */
#include "screens/curses/view.h"
#include "screens/layout.h"

enum { LONGEST_BAR = 60, WORTH_TIMING_MS = 3000 };

static const char *spinner(int elapsed_ms)
{
    static const char *const dots[] = {"⠋", "⠙", "⠹", "⠸", "⠼", "⠴", "⠦", "⠧", "⠇", "⠏"};
    static const char *const strokes[] = {"|", "/", "-", "\\"};
    size_t step = elapsed_ms / SPINNER_STEP_MS;
    return locale_is_utf8() ? dots[step % G_N_ELEMENTS(dots)]
                            : strokes[step % G_N_ELEMENTS(strokes)];
}

static void lay_out_status(const View *view, int width, Lines *lines)
{
    const Page *page = view->page;
    int elapsed = milliseconds_since(view->started);
    g_autoptr(Line) lead = line_of(STYLE_ACCENT, spinner(elapsed));
    line_add(lead, STYLE_PLAIN, " ");
    g_autoptr(Line) indent = line_of(STYLE_PLAIN, "  ");
    g_autoptr(Line) status =
        line_of(STYLE_PLAIN, page->status && *page->status ? page->status : "Working…");
    if (elapsed >= WORTH_TIMING_MS) {
        g_autofree char *time = g_strdup_printf("  %d:%02d", elapsed / 60000, elapsed / 1000 % 60);
        line_add(status, STYLE_QUIET, time);
    }
    lines_wrap(lines, (Space){width, false}, lead, indent, status);
    if (page->fraction >= 0) {
        g_autofree char *percent = g_strdup_printf(" %3d%%", (int)(MIN(page->fraction, 1) * 100));
        lines_add(lines);
        Line *bar = lines_add(lines);
        line_append(bar, indent);
        layout_bar(bar, page->fraction, MIN(width - (int)sizeof "   100%", LONGEST_BAR));
        line_add(bar, STYLE_PLAIN, percent);
    }
}

static void draw(View *view, Frame *frame, int height)
{
    g_autoptr(Lines) status = lines_new();
    lay_out_status(view, frame->width, status);
    const Lines *opening = view_opening(view, frame->width);
    int room = height - 1;
    int opening_rows = MIN((int)opening->len, MAX(room - (int)status->len, room / 2));
    pane_draw(&view->opening_pane, opening, opening_rows, frame->lines);
    pane_draw(&view->list_pane, status, room - opening_rows, frame->lines);
    view_add_rule(frame);
}

static void press_key(View *view, KeyCommand command, Press press G_GNUC_UNUSED)
{
    pane_scroll(&view->opening_pane, command);
}

static When when(const View *view)
{
    return WHEN_PROGRESS | WHEN_LETTERS | (pane_overflows(&view->opening_pane) ? WHEN_SCROLLS : 0);
}

const ViewKind progress_view = {when, draw, press_key};
