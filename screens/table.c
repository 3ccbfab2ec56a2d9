#include "screens/table.h"

enum { GUTTER = 2, READABLE_PATH = 24, READABLE_TEXT = 24, NARROWEST = 4 };

typedef struct {
    int width;
    bool has_paths;
} Column;

struct Table {
    Lines *leads;
    GPtrArray *rows; /* for each row, the Lines of its cells */
    GArray *columns;
    int lead_width;
    Space space;
};

Table *table_new(void)
{
    Table *table = g_new0(Table, 1);
    table->leads = lines_new();
    table->rows = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    table->columns = g_array_new(FALSE, TRUE, sizeof(Column));
    return table;
}

void table_free(Table *table)
{
    g_ptr_array_unref(table->leads);
    g_ptr_array_unref(table->rows);
    g_array_unref(table->columns);
    g_free(table);
}

static Column *column_at(const Table *table, guint index)
{
    return &g_array_index(table->columns, Column, index);
}

static bool is_path(const Line *cell)
{
    return cell->text->str[0] == '/' || g_str_has_prefix(cell->text->str, "~/");
}

void table_add(Table *table, Line *lead, Style style, char **cells, const Line *tag)
{
    Lines *row = lines_new();
    for (char **cell = cells; *cell; cell++)
        line_add(lines_add(row), style, *cell);
    while (row->len > 0 && !*cells[row->len - 1])
        g_ptr_array_remove_index(row, row->len - 1);
    if (tag && row->len > 0) {
        Line *last = row->pdata[row->len - 1];
        line_pad(last, last->width + GUTTER);
        line_append(last, tag);
    }
    g_ptr_array_add(table->leads, lead);
    g_ptr_array_add(table->rows, row);
    g_array_set_size(table->columns, MAX(table->columns->len, row->len));
    table->lead_width = MAX(table->lead_width, lead->width);
}

static int column_start(const Table *table, guint index)
{
    int start = table->lead_width;
    for (guint i = 0; i < index; i++)
        if (column_at(table, i)->width > 0)
            start += column_at(table, i)->width + GUTTER;
    return start;
}

static bool narrow_widest(Table *table, bool paths_only, int least)
{
    Column *widest = NULL;
    for (guint i = 0; i < table->columns->len; i++) {
        Column *column = column_at(table, i);
        if ((column->has_paths || !paths_only) && column->width > (widest ? widest->width : least))
            widest = column;
    }
    if (widest)
        widest->width--;
    return widest != NULL;
}

static void measure_row(Table *table, const Lines *row)
{
    bool last_spans = row->len < table->columns->len;
    for (guint i = 0; i < row->len; i++) {
        const Line *cell = row->pdata[i];
        Column *column = column_at(table, i);
        if (last_spans && i == row->len - 1)
            break;
        int width = table->space.printed ? cell->width : MIN(cell->width, table->space.width);
        column->width = MAX(column->width, width);
        column->has_paths |= is_path(cell);
    }
}

void table_fit(Table *table, Space space)
{
    table->space = space;
    for (guint i = 0; i < table->rows->len; i++)
        measure_row(table, table->rows->pdata[i]);
    while (!space.printed && column_start(table, table->columns->len) - GUTTER > space.width)
        if (!narrow_widest(table, true, READABLE_PATH) && !narrow_widest(table, false, NARROWEST))
            break;
}

static int room_for(const Table *table, const Lines *row, guint index)
{
    if (index + 1 < row->len)
        return column_at(table, index)->width;
    return table->space.width - column_start(table, index);
}

static Lines *lay_out_cell(const Table *table, const Line *cell, int room)
{
    Lines *parts = lines_new();
    if (table->space.printed && (is_path(cell) || room < READABLE_TEXT))
        line_append(lines_add(parts), cell);
    else if (is_path(cell))
        line_append_shortened(lines_add(parts), cell, room, room * 2 / 3);
    else
        lines_wrap(parts, (Space){room, table->space.printed}, NULL, NULL, cell);
    return parts;
}

void table_lay_out_row(const Table *table, guint index, Lines *lines)
{
    const Lines *row = table->rows->pdata[index];
    guint top = lines->len;
    line_append(lines_add(lines), table->leads->pdata[index]);
    for (guint i = 0; i < row->len; i++) {
        g_autoptr(Lines) parts = lay_out_cell(table, row->pdata[i], room_for(table, row, i));
        for (guint part = 0; part < parts->len; part++) {
            Line *line = top + part < lines->len ? lines->pdata[top + part] : lines_add(lines);
            line_pad(line, column_start(table, i));
            line_append(line, parts->pdata[part]);
        }
    }
}

const Line *table_shortened_cell(const Table *table, guint index)
{
    const Lines *row = table->rows->pdata[index];
    for (guint i = 0; i < row->len; i++) {
        const Line *cell = row->pdata[i];
        if (is_path(cell) && cell->width > room_for(table, row, i))
            return cell;
    }
    return NULL;
}
