/* Rows that share their columns. On a screen that is too narrow for them, paths are shortened in
 * the middle first, and then other cells wrap. */
#pragma once

#include "screens/line.h"

typedef struct Table Table;

Table *table_new(void);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Takes `lead`, which is shown before the cells. `tag` follows the last cell, and may be NULL. The
 * last cell of a short row may run across the columns that it leaves empty. */
void table_add(Table *table, Line *lead, Style style, char **cells, const Line *tag);
/* Computes the columns' widths, after the last row is added. */
void table_fit(Table *table, Space space);
void table_lay_out_row(const Table *table, guint index, Lines *lines);
/* The first cell of the row that does not show in full, or NULL. */
const Line *table_shortened_cell(const Table *table, guint index);
