/* The page that takes a line of text. */
#include "screens/curses/view.h"
#include "screens/layout.h"

enum { COLUMN_GAP = 2 };

/* For a path, only the part that is being completed. */
static const char *last_part(const View *view, const char *completion)
{
    const char *typed = view->editor.text->str;
    const char *slash = strrchr(typed, '/');
    size_t folder = slash ? slash + 1 - typed : 0;
    return strncmp(completion, typed, folder) == 0 ? completion + folder : completion;
}

static void lay_out_completions(const View *view, int width, Lines *lines)
{
    g_autoptr(Lines) names = lines_new();
    int column = 0;
    for (char **completion = view->completions; *completion; completion++) {
        Line *name = lines_add(names);
        line_add(name, STYLE_QUIET, last_part(view, *completion));
        column = MAX(column, name->width + COLUMN_GAP);
    }
    if (names->len == 0)
        line_add(lines_add(lines), STYLE_QUIET, "  There are no completions.");
    guint across = MAX(width / MAX(column, 1), 1);
    Line *row = NULL;
    for (guint i = 0; i < names->len; i++) {
        row = i % across == 0 ? lines_add(lines) : row;
        line_pad(row, COLUMN_GAP + (int)(i % across) * column);
        line_append(row, names->pdata[i]);
    }
}

static void draw(View *view, Frame *frame, int height)
{
    const Lines *opening = view_opening(view, frame->width);
    int opening_rows = MIN((int)opening->len, height / 2);
    pane_draw(&view->opening_pane, opening, opening_rows, frame->lines);
    editor_draw(&view->editor, "▸ ", frame);
    lines_add(frame->lines);

    g_autoptr(Lines) below = lines_new();
    if (view->objection)
        layout_text(below, (Space){frame->width, false}, MARK_BAD, STYLE_PLAIN, view->objection);
    else if (view->completions)
        lay_out_completions(view, frame->width, below);
    pane_draw(&view->list_pane, below, height - opening_rows - 3, frame->lines);
    view_add_rule(frame);
}

/* The common prefix of all, in whole characters. */
static char *common_start(char **texts)
{
    size_t length = strlen(texts[0]);
    for (char **text = texts + 1; *text; text++)
        while (strncmp(*text, texts[0], length) != 0 ||
               (length > 0 && (texts[0][length] & 0xc0) == 0x80))
            length--;
    return g_strndup(texts[0], length);
}

static void complete(View *view)
{
    view->completions = view->page->complete(view->editor.text->str, view->page->data);
    if (!view->completions)
        view->completions = g_new0(char *, 1);
    if (!view->completions[0])
        return;
    g_autofree char *start = common_start(view->completions);
    if (strlen(start) >= view->editor.text->len)
        editor_set(&view->editor, start);
    if (!view->completions[1])
        g_clear_pointer(&view->completions, g_strfreev);
}

static void press_key(View *view, KeyCommand command, Press press)
{
    if (pane_distance(command, 1) != 0) {
        pane_scroll(pane_overflows(&view->list_pane) ? &view->list_pane : &view->opening_pane,
                    command);
        return;
    }
    if (command == COMMAND_NONE && !editor_press(&view->editor, press))
        return;
    g_clear_pointer(&view->objection, g_free);
    g_clear_pointer(&view->completions, g_strfreev);
    view->list_pane.top = 0;
    if (view->editor.overflowed) {
        view->objection = g_strdup_printf("The text may have at most %d bytes.", LONGEST_ENTRY);
    } else if (command == COMMAND_COMPLETE) {
        complete(view);
    } else if (command == COMMAND_ACCEPT) {
        g_free(view->page->text);
        view->page->text = g_strdup(view->editor.text->str);
        view_answer(view, ANSWER_ACCEPT);
    }
}

static When when(const View *view)
{
    bool scrolls = pane_overflows(&view->list_pane) || pane_overflows(&view->opening_pane);
    return WHEN_ENTRY | (view->page->complete ? WHEN_COMPLETES : 0) | (scrolls ? WHEN_SCROLLS : 0);
}

const ViewKind entry_view = {when, draw, press_key};
