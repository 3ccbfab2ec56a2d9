/* The front end for --yes: every page gets its default answer. */
#include "screens/front_end.h"
#include "screens/print.h"

#include <unistd.h>

enum { TELLING_INTERVAL_MS = 50 };

/* Spaces and carriage returns work even on a terminal that knows no escape sequence. */
static void rewrite_row(const char *text)
{
    int width = print_space(stderr).width;
    if (!isatty(STDERR_FILENO)) /* checked last, because a hang-up makes the width unlimited */
        return;
    g_autoptr(Line) whole = line_of(STYLE_PLAIN, text);
    g_autoptr(Line) row = line_new();
    line_append_shortened(row, whole, width, 0);
    line_pad(row, width);
    fprintf(stderr, "\r%s\r", row->text->str);
}

static void tell(const Page *page, const char *status, bool first G_GNUC_UNUSED)
{
    rewrite_row(*status ? status : page->intro ? page->intro : page->title);
}

static bool take_default(Page *page)
{
    if (page->kind == PAGE_TEXT_ENTRY)
        return page->text && !page->objection;
    if (page->kind == PAGE_CHOOSE_MANY || (page->kind == PAGE_DOCUMENT && page->options->len == 0))
        return true;
    return page_choose(page, page_current_option(page));
}

Answer unattended_show(const Screen *screen, Page *page)
{
    if (page->unattended == UNATTENDED_QUIT)
        return (Answer){.kind = ANSWER_QUIT};
    if (page->unattended == UNATTENDED_ANNOUNCE)
        document_print(page->body, stderr);
    if (page->kind != PAGE_PROGRESS)
        return (Answer){.kind = take_default(page) ? ANSWER_ACCEPT : ANSWER_QUIT};
    Answer answer = progress_follow(screen, page, TELLING_INTERVAL_MS, tell);
    rewrite_row("");
    return answer;
}
