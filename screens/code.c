#include "screens/code.h"

#include "screens/diff.h"
#include "screens/highlight.h"

enum { CONTEXT_ROWS = 3 };

const char *code_take_row(Line *line, Style style, const char *text)
{
    size_t length = strcspn(text, "\n");
    bool has_return = length > 0 && text[length - 1] == '\r';
    line_add_source(line, style, text, length - has_return);
    return text + length + (text[length] == '\n');
}

static void add_row(Lines *lines, Space space, const Line *gutter, const Line *row)
{
    if (space.printed || gutter->width + row->width <= space.width) {
        Line *line = lines_add(lines);
        line_append(line, gutter);
        line_append(line, row);
        return;
    }
    g_autoptr(Line) continued = line_new();
    line_append(continued, gutter);
    line_add(continued, STYLE_QUIET, "↪ ");
    lines_wrap(lines, space, gutter, continued, row);
}

void code_lay_out_command(Lines *lines, Space space, const char *command)
{
    g_autoptr(Line) indent = line_of(STYLE_PLAIN, "    ");
    while (*command) {
        g_autoptr(Line) row = line_new();
        command = code_take_row(row, STYLE_ACCENT, command);
        add_row(lines, space, indent, row);
    }
}

/* A tool's progress meter rewrites its row after a carriage return: only the last state counts. */
static const char *skip_overwritten(const char *text)
{
    for (;;) {
        const char *end = text + strcspn(text, "\r\n");
        const char *next = end + strspn(end, "\r");
        if (*next == '\n' || !*next)
            return text;
        text = next;
    }
}

static Line *plain_gutter(Space space)
{
    return line_of(STYLE_QUIET, space.printed ? "  " : "│ ");
}

static void lay_out_source(Lines *lines, Space space, const char *language, const char *text)
{
    g_autoptr(Line) gutter = plain_gutter(space);
    Highlighter highlighter = highlighter_for(language);
    while (*text) {
        g_autoptr(Line) row = line_new();
        text = code_take_row(row, STYLE_PLAIN, language ? text : skip_overwritten(text));
        highlight(&highlighter, row);
        add_row(lines, space, gutter, row);
    }
}

static bool is_near_change(const GArray *edits, guint index)
{
    guint end = MIN(index + CONTEXT_ROWS + 1, edits->len);
    for (guint i = index - MIN(index, CONTEXT_ROWS); i < end; i++)
        if (g_array_index(edits, Edit, i).sign != ' ')
            return true;
    return false;
}

static void add_skipped(Lines *lines, guint *count)
{
    if (*count == 0)
        return;
    g_autofree char *note =
        g_strdup_printf("  … %u unchanged line%s", *count, *count == 1 ? "" : "s");
    line_add(lines_add(lines), STYLE_QUIET, note);
    *count = 0;
}

static GStrv split_rows(const char *text)
{
    GStrv rows = g_strsplit(text, "\n", -1);
    if (g_str_has_suffix(text, "\n"))
        g_clear_pointer(&rows[g_strv_length(rows) - 1], g_free);
    return rows;
}

static void lay_out_diff(Lines *lines, Space space, const char *language, const char *before,
                         const char *text)
{
    g_auto(GStrv) old_rows = split_rows(before);
    g_auto(GStrv) new_rows = split_rows(text);
    g_autoptr(GArray) edits = diff_rows(old_rows, new_rows);
    Highlighter highlighter = highlighter_for(language);
    guint skipped = 0;
    for (guint i = 0; i < edits->len; i++) {
        const Edit *edit = &g_array_index(edits, Edit, i);
        Style style = edit->sign == '+' ? STYLE_GOOD : STYLE_BAD;
        g_autoptr(Line) row = line_new();
        code_take_row(row, STYLE_PLAIN, edit->row);
        if (edit->sign != '-')
            highlight(&highlighter, row);
        if (!is_near_change(edits, i)) {
            skipped++;
            continue;
        }
        add_skipped(lines, &skipped);
        g_autoptr(Line) gutter =
            edit->sign == ' ' ? plain_gutter(space) : line_of(style, (char[]){edit->sign, ' ', 0});
        if (edit->sign != ' ')
            line_restyle(row, 0, row->text->len, style);
        add_row(lines, space, gutter, row);
    }
    add_skipped(lines, &skipped);
}

void code_lay_out(Lines *lines, Space space, const char *language, const char *before,
                  const char *text)
{
    if (before)
        lay_out_diff(lines, space, language, before, text);
    else
        lay_out_source(lines, space, language, text);
}
