#include "screens/curses/pane.h"

enum { SIGN_ROWS = 2, FAR = 1 << 28 };

void pane_add_sign(Line *line, const char *arrow, int hidden)
{
    g_autofree char *sign =
        g_strdup_printf("  %s %d more line%s", arrow, hidden, hidden == 1 ? "" : "s");
    line_add(line, STYLE_ACCENT, sign);
}

static int clamp_top(const Pane *pane, int top)
{
    return CLAMP(top, 0, MAX(pane->count - pane->height, 0));
}

void pane_draw(Pane *pane, const Lines *content, int height, Lines *frame)
{
    pane->height = height;
    pane->count = (int)content->len;
    pane->top = clamp_top(pane, pane->top);
    int below = pane->count - pane->top - height;
    for (int row = 0; row < height; row++) {
        Line *line = lines_add(frame);
        if (height > SIGN_ROWS && row == 0 && pane->top > 0)
            pane_add_sign(line, "↑", pane->top + 1);
        else if (height > SIGN_ROWS && row == height - 1 && below > 0)
            pane_add_sign(line, "↓", below + 1);
        else if (pane->top + row < pane->count)
            line_append(line, content->pdata[pane->top + row]);
    }
}

void pane_reveal(Pane *pane, int height, int first, int last)
{
    int sign = height > SIGN_ROWS;
    pane->top = MIN(MAX(pane->top, last + sign - (height - 1)), first - sign);
}

bool pane_overflows(const Pane *pane)
{
    return pane->count > pane->height;
}

int pane_distance(KeyCommand command, int height)
{
    int page = MAX(height - SIGN_ROWS, 1);
    switch (command) {
    case COMMAND_UP:
        return -1;
    case COMMAND_DOWN:
        return 1;
    case COMMAND_PAGE_UP:
        return -page;
    case COMMAND_PAGE_DOWN:
        return page;
    case COMMAND_FIRST:
        return -FAR;
    case COMMAND_LAST:
        return FAR;
    default:
        return 0;
    }
}

void pane_scroll(Pane *pane, KeyCommand command)
{
    pane->top = clamp_top(pane, pane->top + pane_distance(command, pane->height));
}
