#include "screens/curses/editor.h"

#include "screens/page.h"

void editor_set(Editor *editor, const char *text)
{
    g_string_assign(editor->text, text);
    editor->caret = editor->text->len;
}

static size_t previous_character(const Editor *editor)
{
    const char *text = editor->text->str;
    const char *start = g_utf8_find_prev_char(text, text + editor->caret);
    return start ? start - text : 0;
}

static size_t next_character(const Editor *editor)
{
    const char *text = editor->text->str;
    return text[editor->caret] ? (size_t)(g_utf8_find_next_char(text + editor->caret, NULL) - text)
                               : editor->caret;
}

/* A word is also one part of a path. */
static size_t previous_word(const Editor *editor)
{
    size_t start = editor->caret;
    while (start > 0 && strchr(" /", editor->text->str[start - 1]))
        start--;
    while (start > 0 && !strchr(" /", editor->text->str[start - 1]))
        start--;
    return start;
}

static void erase(Editor *editor, size_t start, size_t end)
{
    g_string_erase(editor->text, (gssize)start, (gssize)(end - start));
    editor->caret = start;
}

static bool insert(Editor *editor, Press press)
{
    int byte = press & ~PRESS_PASTED;
    if (byte > G_MAXUINT8 || g_ascii_iscntrl(byte))
        return false;
    editor->overflowed = editor->text->len >= LONGEST_ENTRY;
    if (!editor->overflowed)
        g_string_insert_c(editor->text, (gssize)editor->caret++, (char)byte);
    return true;
}

bool editor_press(Editor *editor, Press press)
{
    if (press == PRESS_LEFT || press == CONTROL('B'))
        editor->caret = previous_character(editor);
    else if (press == PRESS_RIGHT || press == CONTROL('F'))
        editor->caret = next_character(editor);
    else if (press == PRESS_HOME || press == CONTROL('A'))
        editor->caret = 0;
    else if (press == PRESS_END || press == CONTROL('E'))
        editor->caret = editor->text->len;
    else if (press == PRESS_BACKSPACE)
        erase(editor, previous_character(editor), editor->caret);
    else if (press == PRESS_DELETE || press == CONTROL('D'))
        erase(editor, editor->caret, next_character(editor));
    else if (press == CONTROL('W'))
        erase(editor, previous_word(editor), editor->caret);
    else if (press == CONTROL('U'))
        erase(editor, 0, editor->caret);
    else if (press == CONTROL('K'))
        erase(editor, editor->caret, editor->text->len);
    else
        return insert(editor, press);
    editor->overflowed = false;
    return true;
}

void editor_draw(const Editor *editor, const char *prompt, Frame *frame)
{
    g_autofree char *head = g_strndup(editor->text->str, editor->caret);
    g_autoptr(Line) before = line_of(STYLE_STRONG, head);
    g_autoptr(Line) after = line_of(STYLE_STRONG, editor->text->str + editor->caret);
    frame->caret_row = (int)frame->lines->len;
    Line *line = lines_add(frame->lines);
    line_add(line, STYLE_ACCENT, prompt);
    int room = frame->width - line->width - 1;
    room -= MIN(after->width, room / 3);
    line_append_shortened(line, before, room, room);
    frame->caret_column = line->width;
    line_append_shortened(line, after, frame->width - line->width, 0);
}
