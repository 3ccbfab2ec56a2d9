/* The pages that choose one option or many. */
#include "screens/curses/detail.h"
#include "screens/layout.h"
#include "screens/table.h"

enum { LEAST_PANE = 3 };

static bool matches(const Option *option, char **words)
{
    g_autofree char *cells = g_strjoinv(" ", option->cells);
    for (; *words; words++)
        if (!strcasestr(cells, *words))
            return false;
    return true;
}

/* The options that pass the filter, borrowed. */
static GPtrArray *listed_in(const View *view)
{
    GPtrArray *listed = g_ptr_array_new();
    g_auto(GStrv) words = g_strsplit(view->editor.text->str, " ", -1);
    for (guint i = 0; i < view->page->options->len; i++)
        if (matches(view->page->options->pdata[i], words))
            g_ptr_array_add(listed, view->page->options->pdata[i]);
    return listed;
}

/* If the filter hides the current option, the cursor is on the first. */
static guint cursor_in(const View *view, GPtrArray *listed)
{
    guint cursor = 0;
    g_ptr_array_find(listed, page_current_option(view->page), &cursor);
    return cursor;
}

static Table *tabulate(const View *view, const GPtrArray *listed, guint cursor, int width)
{
    Table *table = table_new();
    g_autoptr(Line) advice = line_of(STYLE_GOOD, "recommended");
    for (guint i = 0; i < listed->len; i++) {
        const Option *option = listed->pdata[i];
        bool current = i == cursor;
        Line *lead = line_of(STYLE_HEADING, current ? "▸ " : "  ");
        if (view->page->kind == PAGE_CHOOSE_MANY)
            line_add(lead, option->ticked ? STYLE_GOOD : STYLE_QUIET,
                     option->ticked    ? "[x] "
                     : option->refused ? "[-] "
                                       : "[ ] ");
        if (view->page->kind == PAGE_CHOOSE_ONE || option->mark != MARK_NONE)
            layout_mark(lead, option->mark);
        Style style = current ? STYLE_HEADING : option->refused ? STYLE_QUIET : STYLE_PLAIN;
        table_add(table, lead, style, option->cells, option->recommended ? advice : NULL);
    }
    table_fit(table, (Space){width, false});
    return table;
}

/* All options use the same height, so that nothing jumps as the cursor moves. */
static int detail_height(const GPtrArray *listed, const Table *table, int width, int most)
{
    int height = 0;
    for (guint i = 0; i < listed->len && height < most; i++) {
        const Option *option = listed->pdata[i];
        g_autoptr(Lines) detail =
            detail_lay_out(option, table_shortened_cell(table, i), option->refused, width);
        height = MAX(height, (int)detail->len);
    }
    return MIN(height, most);
}

static void draw(View *view, Frame *frame, int height)
{
    int end = (int)frame->lines->len + height;
    g_autoptr(GPtrArray) listed = listed_in(view);
    guint cursor = cursor_in(view, listed);
    g_autoptr(Table) table = tabulate(view, listed, cursor, frame->width);
    g_autoptr(Lines) rows = lines_new();
    int first = 0, last = 0;
    for (guint i = 0; i < listed->len; i++) {
        first = i == cursor ? (int)rows->len : first;
        table_lay_out_row(table, i, rows);
        last = i == cursor ? (int)rows->len - 1 : last;
    }
    if (rows->len == 0 && view->filtering)
        line_add(lines_add(rows), STYLE_QUIET, "    Nothing matches.");

    const Lines *opening = view_opening(view, frame->width);
    int room = height - 1 - view->filtering;
    int spare = room - (int)opening->len - (int)rows->len - 1;
    int detail_rows = detail_height(listed, table, frame->width, MAX(spare - 1, MAX(room / 4, 2)));
    int bottom = detail_rows > 0 ? detail_rows + 1 : 0;
    room -= bottom;
    int opening_rows = MIN((int)opening->len, MAX(room - (int)rows->len, room / 2));
    opening_rows = MIN(opening_rows, room - MIN((int)rows->len, LEAST_PANE));

    pane_draw(&view->opening_pane, opening, opening_rows, frame->lines);
    if (pane_overflows(&view->opening_pane) && opening_rows >= LEAST_PANE &&
        view->opening_pane.top + opening_rows < (int)opening->len)
        line_add(frame->lines->pdata[frame->lines->len - 1], STYLE_ACCENT, ": press PgDn");
    if (view->filtering)
        editor_draw(&view->editor, "Filter: ", frame);
    pane_reveal(&view->list_pane, room - opening_rows, first, last);
    pane_draw(&view->list_pane, rows, room - opening_rows, frame->lines);
    view_fill(frame, end - bottom - 1);
    view_add_rule(frame);

    const Option *current = listed->len > 0 ? listed->pdata[cursor] : NULL;
    g_autoptr(Lines) detail =
        detail_lay_out(current, current ? table_shortened_cell(table, cursor) : NULL,
                       view->refusal_shown, frame->width);
    detail_draw(view, detail, detail_rows, frame);
}

static void move(View *view, GPtrArray *listed, KeyCommand command)
{
    bool pages = command == COMMAND_PAGE_UP || command == COMMAND_PAGE_DOWN;
    if (pages && pane_overflows(&view->opening_pane)) {
        pane_scroll(&view->opening_pane, command);
    } else if (listed->len > 0) {
        int target = (int)cursor_in(view, listed) + pane_distance(command, view->list_pane.height);
        const Option *option = listed->pdata[CLAMP(target, 0, (int)listed->len - 1)];
        page_set_cursor(view->page, option->id);
    }
}

static void tick(View *view, Option *option)
{
    if (!option)
        return;
    page_set_cursor(view->page, option->id);
    view->refusal_shown = option->refused;
    if (option->refused)
        return;
    option->ticked = !option->ticked;
    g_hash_table_insert(view->ticks, g_strdup(option->id), GINT_TO_POINTER(option->ticked));
}

static void press_key(View *view, KeyCommand command, Press press)
{
    g_autoptr(GPtrArray) listed = listed_in(view);
    guint cursor = cursor_in(view, listed);
    Option *current = listed->len > 0 ? listed->pdata[cursor] : NULL;
    if (pane_distance(command, 1) != 0) {
        move(view, listed, command);
    } else if (command == COMMAND_TICK) {
        tick(view, current);
    } else if (command == COMMAND_ACCEPT && view->page->kind == PAGE_CHOOSE_MANY) {
        view_answer(view, ANSWER_ACCEPT);
    } else if (command == COMMAND_ACCEPT) {
        view_choose(view, current);
    } else if (command == COMMAND_DETAILS) {
        detail_read(view, current);
    } else if (command == COMMAND_FILTER) {
        view->filtering = true;
    } else if (command == COMMAND_UNFILTER ||
               (press == PRESS_BACKSPACE && !view->editor.text->len)) {
        if (current && view->editor.text->len > 0)
            page_set_cursor(view->page, current->id);
        view->filtering = false;
        editor_set(&view->editor, "");
    } else if (view->filtering) {
        editor_press(&view->editor, press);
    }
}

static When when(const View *view)
{
    return WHEN_LIST | (view->page->kind == PAGE_CHOOSE_ONE ? WHEN_ONE : WHEN_MANY) |
           (view->filtering ? WHEN_FILTERING : WHEN_LETTERS) |
           (view->detail_cut ? WHEN_DETAILS : 0);
}

const ViewKind list_view = {when, draw, press_key};
