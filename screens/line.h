/* One row of styled text, safe to send to a terminal. All that is shown passes through here. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <string.h>

typedef enum {
    STYLE_PLAIN,
    STYLE_QUIET,
    STYLE_STRONG,
    STYLE_ACCENT,
    STYLE_HEADING,
    STYLE_SELECTED,
    STYLE_GOOD,
    STYLE_WARNING,
    STYLE_BAD,
    STYLE_KEYWORD,
    STYLE_STRING,
    STYLE_VARIABLE,
    STYLE_COUNT,
} Style;

typedef struct {
    int colour; /* one of the terminal's eight, or -1 for its default */
    bool bold, dim, reverse;
} Look;

extern const Look style_looks[STYLE_COUNT];

bool colour_is_wanted(void);
/* Follows LC_CTYPE, which the program sets at its start. */
bool locale_is_utf8(void);

typedef struct {
    GString *text;      /* printable UTF-8, and ASCII in other locales */
    GByteArray *styles; /* a Style for each byte */
    int width;          /* in columns */
} Line;

Line *line_new(void);
Line *line_of(Style style, const char *text);
void line_free(Line *line);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Line, line_free)

/* Adds any bytes. Control characters become ^[ and the like, and what the locale cannot show \xNN.
 * Outside UTF-8, symbols such as arrows and dashes get an ASCII spelling. */
void line_add(Line *line, Style style, const char *text);
/* The same for source text, whose tabs are expanded. */
void line_add_source(Line *line, Style style, const char *text, size_t length);
void line_append(Line *line, const Line *more);
/* Repeats `glyph` until the line is `width` wide. */
void line_fill(Line *line, Style style, const char *glyph, int width);
void line_pad(Line *line, int width);
void line_restyle(Line *line, size_t start, size_t end, Style style);
/* The end of the bytes from `start` that share a style. */
size_t line_run_end(const Line *line, size_t start);
/* Appends at most `width` columns of `source`. If it is wider, an ellipsis replaces its middle, and
 * its last `tail` columns are kept. */
void line_append_shortened(Line *line, const Line *source, int width, int tail);

typedef GPtrArray Lines;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lines, g_ptr_array_unref)

Lines *lines_new(void);
/* Adds an empty line, and returns it, borrowed. */
Line *lines_add(Lines *lines);
/* Ends with one blank line, unless there are no lines. */
void lines_gap(Lines *lines);

typedef struct {
    int width;
    bool printed; /* if so, long words, paths and commands are never shortened or split */
} Space;

/* Wraps `text` at spaces, with `first` before its first row and `rest` before the others. Either
 * may be NULL. */
void lines_wrap(Lines *lines, Space space, const Line *first, const Line *rest, const Line *text);
