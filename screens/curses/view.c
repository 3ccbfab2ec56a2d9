/* What all pages share: the header, the footer, and the help and log that can cover them. */
#include "screens/curses/view.h"

#include "screens/layout.h"

enum { LEAST_COLUMNS = 50, LEAST_ROWS = 14, MARGINS = 2, HEADER_ROWS = 2, FOOTER_ROWS = 1 };

static const ViewKind *const kinds[] = {
    [PAGE_CHOOSE_ONE] = &list_view,   [PAGE_CHOOSE_MANY] = &list_view,
    [PAGE_TEXT_ENTRY] = &entry_view,  [PAGE_DOCUMENT] = &document_view,
    [PAGE_PROGRESS] = &progress_view,
};

View *view_new(const char *program, Page *page)
{
    View *view = g_new0(View, 1);
    view->program = program;
    view->page = page;
    view->started = g_get_monotonic_time();
    view->opening = lines_new();
    view->ticks = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    view->editor.text = g_string_new(page->text);
    view->editor.caret = view->editor.text->len;
    view->objection = g_strdup(page->objection);
    return view;
}

static void uncover(View *view)
{
    view->cover_title = NULL;
    g_clear_pointer(&view->log, log_free);
    g_clear_pointer(&view->reading, document_free);
}

void view_free(View *view)
{
    uncover(view);
    g_ptr_array_unref(view->opening);
    g_hash_table_unref(view->ticks);
    g_string_free(view->editor.text, TRUE);
    g_free(view->objection);
    g_strfreev(view->completions);
    g_free(view);
}

void view_refresh(View *view)
{
    Page *page = view->page;
    page_refresh(page);
    view->opening_width = 0;
    for (guint i = 0; i < page->options->len; i++) {
        Option *option = page->options->pdata[i];
        void *ticked = NULL;
        if (!option->refused &&
            g_hash_table_lookup_extended(view->ticks, option->id, NULL, &ticked))
            option->ticked = ticked != NULL;
    }
    if (view->log)
        log_set_text(view->log, page->log(page->data));
}

void view_answer(View *view, AnswerKind kind)
{
    view->answered = true;
    view->answer.kind = kind;
}

void view_choose(View *view, const Option *option)
{
    if (page_choose(view->page, option))
        view_answer(view, ANSWER_ACCEPT);
    else
        view->refusal_shown = option != NULL;
}

void view_read(View *view, const char *title, Document *document)
{
    view->cover_title = title;
    view->reading = document;
    view->reading_pane = (Pane){0};
}

static When conditions(const View *view)
{
    const Page *page = view->page;
    if (view->cover_title)
        return WHEN_READING | WHEN_LETTERS |
               (view->log || pane_overflows(&view->reading_pane) ? WHEN_SCROLLS : 0);
    return WHEN_PAGE | kinds[page->kind]->when(view) | (page->log ? WHEN_LOG : 0) |
           (page->can_go_back ? WHEN_BACK : 0);
}

static void open_help(View *view)
{
    Document *help = document_new();
    if (view->page->help)
        document_text(help, MARK_NONE, "%s", view->page->help);
    document_heading(help, "Keys");
    keys_describe(view->page, conditions(view), help);
    view_read(view, "Help", help);
}

static void open_log(View *view)
{
    view->cover_title = "Log";
    view->log = log_new();
    log_set_text(view->log, view->page->log(view->page->data));
}

void view_press(View *view, Press press)
{
    if (view->too_small) { /* nobody may agree to what they cannot see */
        if (press == 'q')
            view_answer(view, ANSWER_QUIT);
        return;
    }
    view->refusal_shown = false;
    KeyCommand command = keys_command(view->page, conditions(view), press);
    if (command == COMMAND_QUIT) {
        view_answer(view, ANSWER_QUIT);
    } else if (command == COMMAND_BACK) {
        view_answer(view, ANSWER_BACK);
    } else if (command == COMMAND_ACTION) {
        view->answer.key = (char)press;
        view_answer(view, ANSWER_SHORTCUT);
    } else if (command == COMMAND_HELP) {
        open_help(view);
    } else if (command == COMMAND_LOG) {
        open_log(view);
    } else if (command == COMMAND_CLOSE) {
        uncover(view);
    } else if (view->log) {
        log_scroll(view->log, command);
    } else if (view->reading) {
        pane_scroll(&view->reading_pane, command);
    } else {
        kinds[view->page->kind]->press(view, command, press);
    }
}

const Lines *view_opening(View *view, int width)
{
    if (view->opening_width != width) {
        Space space = {width, false};
        view->opening_width = width;
        g_ptr_array_set_size(view->opening, 0);
        if (view->page->intro)
            layout_text(view->opening, space, MARK_NONE, STYLE_PLAIN, view->page->intro);
        lines_gap(view->opening);
        layout_document(view->opening, space, view->page->body);
        if (view->page->kind != PAGE_DOCUMENT)
            lines_gap(view->opening);
    }
    return view->opening;
}

void view_add_rule(Frame *frame)
{
    line_fill(lines_add(frame->lines), STYLE_QUIET, "─", frame->width);
}

void view_fill(Frame *frame, int rows)
{
    while ((int)frame->lines->len < rows)
        lines_add(frame->lines);
}

void view_draw_header(const View *view, Frame *frame)
{
    g_autofree char *page_title = screen_page_title(view->page, " · ");
    g_autofree char *title = g_strjoin(" · ", page_title, view->cover_title, NULL);
    g_autoptr(Line) right = line_of(STYLE_STRONG, title);
    Line *line = lines_add(frame->lines);
    line_add(line, STYLE_HEADING, view->program);
    line_pad(line, MAX(frame->width - right->width, line->width + 2));
    line_append(line, right);
    view_add_rule(frame);
}

static void draw_cover(View *view, Frame *frame, int height)
{
    int end = (int)frame->lines->len + height - 1;
    if (view->log) {
        log_draw(view->log, frame->width, height - 1, frame->lines);
    } else {
        g_autoptr(Lines) lines = lines_new();
        layout_document(lines, (Space){frame->width, false}, view->reading);
        pane_draw(&view->reading_pane, lines, height - 1, frame->lines);
    }
    view_fill(frame, end);
    view_add_rule(frame);
}

static void draw_too_small(Frame *frame)
{
    g_autofree char *notice =
        g_strdup_printf("The window is too small. Make it at least %d by %d, or press q to quit.",
                        LEAST_COLUMNS, LEAST_ROWS);
    layout_text(frame->lines, (Space){frame->width, false}, MARK_NONE, STYLE_WARNING, notice);
}

void view_draw(View *view, Frame *frame)
{
    view->too_small = frame->width + MARGINS < LEAST_COLUMNS || frame->height < LEAST_ROWS;
    if (view->too_small) {
        draw_too_small(frame);
        return;
    }
    int height = frame->height - HEADER_ROWS - FOOTER_ROWS;
    view_draw_header(view, frame);
    if (view->cover_title)
        draw_cover(view, frame, height);
    else
        kinds[view->page->kind]->draw(view, frame, height);
    view_fill(frame, HEADER_ROWS + height);
    keys_draw_footer(view->page, conditions(view), lines_add(frame->lines), frame->width);
}
