#include "screens/layout.h"

#include "screens/block.h"
#include "screens/code.h"
#include "screens/table.h"

#include <math.h>

enum { INDENT = 2, SHORTEST_BAR = 10, LONGEST_BAR = 40, READABLE_WIDTH = 100 };

void layout_mark(Line *line, Mark mark)
{
    static const struct {
        const char *symbol;
        Style style;
    } marks[] = {
        [MARK_NONE] = {" ", STYLE_PLAIN},  [MARK_GOOD] = {"✓", STYLE_GOOD},
        [MARK_NOTE] = {"•", STYLE_ACCENT}, [MARK_WARNING] = {"!", STYLE_WARNING},
        [MARK_BAD] = {"✗", STYLE_BAD},     [MARK_BUSY] = {"○", STYLE_ACCENT},
    };
    line_add(line, marks[mark].style, marks[mark].symbol);
    line_add(line, STYLE_PLAIN, " ");
}

static void hang_text(Lines *lines, Space space, const Line *lead, Style style, const char *text)
{
    if (!space.printed)
        space.width = MIN(space.width, READABLE_WIDTH);
    g_autoptr(Line) indent = line_new();
    line_pad(indent, lead->width);
    do {
        g_autoptr(Line) row = line_new();
        text = code_take_row(row, style, text);
        lines_wrap(lines, space, row->width > 0 ? lead : NULL, indent, row);
        lead = indent;
    } while (*text);
}

void layout_text(Lines *lines, Space space, Mark mark, Style style, const char *text)
{
    g_autoptr(Line) lead = line_new();
    if (mark != MARK_NONE)
        layout_mark(lead, mark);
    hang_text(lines, space, lead, style, text);
}

void layout_advice(Lines *lines, Space space, const char *text)
{
    while (*text) {
        g_autofree char *row = g_strndup(text, strcspn(text, "\n"));
        text += strlen(row) + (text[strlen(row)] == '\n');
        if (g_str_has_prefix(row, "$ "))
            code_lay_out_command(lines, space, row + strlen("$ "));
        else
            layout_text(lines, space, MARK_NONE, STYLE_PLAIN, row);
    }
}

void layout_bar(Line *line, double fraction, int width)
{
    int start = line->width;
    line_fill(line, STYLE_GOOD, "━", start + (int)lround(CLAMP(fraction, 0, 1) * width));
    line_fill(line, STYLE_QUIET, "─", start + width);
}

static guint lay_out_bars(Lines *lines, Space space, const Block *blocks, guint most)
{
    g_autoptr(Lines) labels = lines_new();
    g_autoptr(Lines) figures = lines_new();
    int start = 0, figure_width = 0;
    for (guint i = 0; i < most && blocks[i].kind == BLOCK_BAR; i++) {
        Line *label = lines_add(labels), *figure = lines_add(figures);
        line_pad(label, INDENT);
        g_autoptr(Line) whole = line_of(STYLE_PLAIN, blocks[i].cells[0]);
        line_append_shortened(label, whole, space.printed ? whole->width : space.width / 2, 0);
        line_add(figure, STYLE_PLAIN, blocks[i].cells[1] ? blocks[i].cells[1] : "");
        start = MAX(start, label->width + INDENT);
        figure_width = MAX(figure_width, figure->width + INDENT);
    }
    int width = CLAMP(space.width - start - figure_width, SHORTEST_BAR, LONGEST_BAR);
    g_autoptr(Line) indent = line_new();
    line_pad(indent, start + width + INDENT);
    for (guint i = 0; i < labels->len; i++) {
        Line *lead = labels->pdata[i];
        line_pad(lead, start);
        if (!isnan(blocks[i].fraction))
            layout_bar(lead, blocks[i].fraction, width);
        line_pad(lead, indent->width);
        lines_wrap(lines, space, lead, indent, figures->pdata[i]);
    }
    return labels->len;
}

static guint lay_out_table(Lines *lines, Space space, const Block *blocks, guint most)
{
    g_autoptr(Table) table = table_new();
    guint count = 0;
    do {
        const Block *block = &blocks[count];
        Line *lead = line_new();
        layout_mark(lead, block->mark);
        table_add(table, lead, block->kind == BLOCK_COLUMNS ? STYLE_QUIET : STYLE_PLAIN,
                  block->cells, NULL);
    } while (++count < most && blocks[count].kind == BLOCK_ROW);
    table_fit(table, space);
    for (guint i = 0; i < count; i++)
        table_lay_out_row(table, i, lines);
    return count;
}

/* Lays out the first block, with those that share its columns. Returns how many that was. */
static guint lay_out_blocks(Lines *lines, Space space, const Block *block, guint most)
{
    switch (block->kind) {
    case BLOCK_COLUMNS:
    case BLOCK_ROW:
        return lay_out_table(lines, space, block, most);
    case BLOCK_BAR:
        return lay_out_bars(lines, space, block, most);
    case BLOCK_HEADING:
        lines_gap(lines);
        layout_text(lines, space, MARK_NONE, STYLE_HEADING, block->text);
        break;
    case BLOCK_TEXT:
        layout_text(lines, space, block->mark, STYLE_PLAIN, block->text);
        break;
    case BLOCK_ITEM: {
        g_autofree char *number = g_strdup_printf("%d. ", block->number);
        g_autoptr(Line) lead = line_of(STYLE_PLAIN, number);
        hang_text(lines, space, lead, STYLE_PLAIN, block->text);
        break;
    }
    case BLOCK_ADVICE:
        layout_advice(lines, space, block->text);
        break;
    case BLOCK_DETAIL: {
        g_autoptr(Line) indent = line_new();
        line_pad(indent, INDENT);
        hang_text(lines, space, indent, STYLE_QUIET, block->text);
        break;
    }
    case BLOCK_COMMAND:
        code_lay_out_command(lines, space, block->text);
        break;
    case BLOCK_CODE:
        code_lay_out(lines, space, block->language, block->before, block->text);
        break;
    case BLOCK_GAP:
        lines_gap(lines);
        break;
    }
    return 1;
}

void layout_document(Lines *lines, Space space, const Document *document)
{
    const GArray *blocks = document->blocks;
    for (guint i = 0; i < blocks->len;)
        i += lay_out_blocks(lines, space, &g_array_index(blocks, Block, i), blocks->len - i);
}
