/* A scrolling document, with its options as buttons below it. */
#include "screens/curses/detail.h"

enum { BUTTON_GAP = 2 };

static Option *current_button(const Page *page)
{
    Option *current = page_current_option(page);
    return current || page->options->len == 0 ? current : page->options->pdata[0];
}

static Line *button_of(const Option *option, bool current)
{
    g_autofree char *label = g_strjoinv("  ", option->cells);
    Style style = current ? STYLE_SELECTED : option->refused ? STYLE_QUIET : STYLE_PLAIN;
    Line *button = line_of(STYLE_HEADING, current ? "▸ " : "  ");
    line_add(button, style, "[ ");
    line_add(button, style, option->refused ? "✗ " : "");
    line_add(button, style, label);
    line_add(button, style, " ]");
    return button;
}

/* Returns the row of the current button. */
static int lay_out_buttons(const Page *page, int width, Lines *lines)
{
    const Option *current = current_button(page);
    Line *row = NULL;
    int current_row = 0;
    for (guint i = 0; i < page->options->len; i++) {
        const Option *option = page->options->pdata[i];
        g_autoptr(Line) button = button_of(option, option == current);
        if (!row || row->width + BUTTON_GAP + button->width > width)
            row = lines_add(lines);
        else
            line_pad(row, row->width + BUTTON_GAP);
        line_append(row, button);
        if (option == current)
            current_row = (int)lines->len - 1;
    }
    return current_row;
}

static void draw(View *view, Frame *frame, int height)
{
    g_autoptr(Lines) buttons = lines_new();
    int current_row = lay_out_buttons(view->page, frame->width, buttons);
    g_autoptr(Lines) detail =
        detail_lay_out(current_button(view->page), NULL, view->refusal_shown, frame->width);
    int button_rows = MIN((int)buttons->len, height / 3);
    int detail_rows = MIN((int)detail->len, height / 4);
    int bottom = button_rows > 0 ? button_rows + detail_rows + 1 : 0;

    pane_draw(&view->opening_pane, view_opening(view, frame->width), height - bottom - 1,
              frame->lines);
    view_add_rule(frame);
    pane_reveal(&view->list_pane, button_rows, current_row, current_row);
    pane_draw(&view->list_pane, buttons, button_rows, frame->lines);
    detail_draw(view, detail, detail_rows, frame);
}

static void move_among_buttons(Page *page, bool forward)
{
    guint index = 0, count = page->options->len;
    g_ptr_array_find(page->options, current_button(page), &index);
    const Option *next = page->options->pdata[(index + (forward ? 1 : count - 1)) % count];
    page_set_cursor(page, next->id);
}

static void press_key(View *view, KeyCommand command, Press press G_GNUC_UNUSED)
{
    Page *page = view->page;
    bool vertical = command == COMMAND_UP || command == COMMAND_DOWN;
    if (command == COMMAND_ACCEPT && page->options->len == 0)
        view_answer(view, ANSWER_ACCEPT);
    else if (command == COMMAND_ACCEPT)
        view_choose(view, current_button(page));
    else if (command == COMMAND_DETAILS)
        detail_read(view, current_button(page));
    else if (command == COMMAND_PREVIOUS || command == COMMAND_NEXT ||
             (vertical && page->options->len > 1 && !pane_overflows(&view->opening_pane)))
        move_among_buttons(page, command == COMMAND_NEXT || command == COMMAND_DOWN);
    else
        pane_scroll(&view->opening_pane, command);
}

static When when(const View *view)
{
    return WHEN_DOCUMENT | WHEN_LETTERS | (view->page->options->len > 1 ? WHEN_BUTTONS : 0) |
           (pane_overflows(&view->opening_pane) ? WHEN_SCROLLS : 0) |
           (view->detail_cut ? WHEN_DETAILS : 0);
}

const ViewKind document_view = {when, draw, press_key};
