/* Text with structure, which curses, the line mode and ordinary output each lay out to their own
 * width. Every string is copied, may hold any bytes, and is shown as plain text: control
 * characters and escape sequences never reach the terminal. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

/* A symbol with its colour. */
typedef enum { MARK_NONE, MARK_GOOD, MARK_NOTE, MARK_WARNING, MARK_BAD, MARK_BUSY } Mark;

#define CELLS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct Document Document;

Document *document_new(void);
void document_free(Document *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Document, document_free)
bool document_is_empty(const Document *document);

/* Starts a section, after a blank line. */
void document_heading(Document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A wrapped paragraph, indented behind its mark if it has one. */
void document_text(Document *document, Mark mark, const char *format, ...) G_GNUC_PRINTF(3, 4);
/* A dim, indented paragraph that belongs to the one before. */
void document_detail(Document *document, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* A command to copy: indented, and never changed by wrapping when printed. */
void document_command(Document *document, const char *command);
/* One entry of a numbered list. */
void document_item(Document *document, int number, const char *text);
/* Text in which a row that starts with "$ " is a command. */
void document_advice(Document *document, const char *text);
/* A table row. Rows that follow one another share their columns. */
void document_row(Document *document, Mark mark, const char *const *cells);
/* A row of column titles. */
void document_columns(Document *document, const char *const *titles);
/* A bar filled to `fraction` (none if that is NAN), between a label and a figure. */
void document_bar(Document *document, const char *label, double fraction, const char *figure);
/* Highlighted source. `language` is "sh", "python", "yaml", "c", ... or NULL for a log. With an
 * earlier text in `before`, it is shown as a diff against that. */
void document_code(Document *document, const char *language, const char *before, const char *text);
void document_gap(Document *document);

/* Writes it as lines, in colour only on a terminal, and not with NO_COLOR. Paths are never
 * shortened. */
void document_print(const Document *document, FILE *stream);
