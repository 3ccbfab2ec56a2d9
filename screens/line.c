#include "screens/line.h"

#include <langinfo.h>
#include <wchar.h>

enum { DEFAULT = -1, RED = 1, GREEN, YELLOW, BLUE, MAGENTA, CYAN };
enum { TAB_WIDTH = 4 };

const Look style_looks[STYLE_COUNT] = {
    [STYLE_PLAIN] = {.colour = DEFAULT},
    [STYLE_QUIET] = {.colour = DEFAULT, .dim = true},
    [STYLE_STRONG] = {.colour = DEFAULT, .bold = true},
    [STYLE_ACCENT] = {.colour = CYAN},
    [STYLE_HEADING] = {.colour = CYAN, .bold = true},
    [STYLE_SELECTED] = {.colour = CYAN, .bold = true, .reverse = true},
    [STYLE_GOOD] = {.colour = GREEN},
    [STYLE_WARNING] = {.colour = YELLOW},
    [STYLE_BAD] = {.colour = RED},
    [STYLE_KEYWORD] = {.colour = MAGENTA},
    [STYLE_STRING] = {.colour = YELLOW},
    [STYLE_VARIABLE] = {.colour = CYAN},
};

static const struct {
    const char *symbol, *ascii;
} spellings[] = {
    {"─", "-"},  {"━", "#"},  {"│", "|"},  {"↑↓", "Up/Dn"}, {"←→", "Left/Right"}, {"✓", "+"},
    {"✗", "x"},  {"•", "*"},  {"○", "o"},  {"▸", ">"},      {"↪", ">"},           {"…", "..."},
    {"↑", "^"},  {"↓", "v"},  {"→", "->"}, {"←", "<-"},     {"·", "-"},           {"–", "-"},
    {"—", "--"}, {"‘", "'"},  {"’", "'"},  {"“", "\""},     {"”", "\""},          {"×", "x"},
    {"≥", ">="}, {"≤", "<="}, {"≈", "~"},  {"±", "+-"},     {"µ", "u"},           {"\u00a0", " "},
};

bool colour_is_wanted(void)
{
    const char *refusal = g_getenv("NO_COLOR");
    return !refusal || !*refusal;
}

bool locale_is_utf8(void)
{
    return g_str_equal(nl_langinfo(CODESET), "UTF-8");
}

Line *line_new(void)
{
    Line *line = g_new0(Line, 1);
    line->text = g_string_new(NULL);
    line->styles = g_byte_array_new();
    return line;
}

Line *line_of(Style style, const char *text)
{
    Line *line = line_new();
    line_add(line, style, text);
    return line;
}

void line_free(Line *line)
{
    g_string_free(line->text, TRUE);
    g_byte_array_unref(line->styles);
    g_free(line);
}

void line_restyle(Line *line, size_t start, size_t end, Style style)
{
    if (end > start)
        memset(line->styles->data + start, style, end - start);
}

static void add_safe(Line *line, Style style, const char *text, size_t length, int width)
{
    size_t start = line->text->len;
    g_string_append_len(line->text, text, (gssize)length);
    g_byte_array_set_size(line->styles, line->text->len);
    line_restyle(line, start, line->text->len, style);
    line->width += width;
}

static void add_ascii(Line *line, Style style, const char *text)
{
    add_safe(line, style, text, strlen(text), (int)strlen(text));
}

/* Adds the character at `text`, which is not printable ASCII. Returns the bytes it took. */
static size_t add_unusual(Line *line, Style style, const char *text, size_t length)
{
    gunichar character = g_utf8_get_char_validated(text, (gssize)length);
    if (!locale_is_utf8()) {
        for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
            size_t size = strlen(spellings[i].symbol);
            if (size <= length && memcmp(text, spellings[i].symbol, size) == 0) {
                add_ascii(line, style, spellings[i].ascii);
                return size;
            }
        }
    } else if (g_unichar_validate(character) && g_unichar_isprint(character) &&
               wcwidth((wchar_t)character) >= 0) {
        size_t size = g_utf8_next_char(text) - text;
        add_safe(line, style, text, size, wcwidth((wchar_t)character));
        return size;
    }
    char escaped[sizeof "\\xff"];
    if (g_ascii_iscntrl(*text))
        g_snprintf(escaped, sizeof escaped, "^%c", *text ^ 0x40);
    else
        g_snprintf(escaped, sizeof escaped, "\\x%02x", (guchar)*text);
    add_ascii(line, style, escaped);
    return 1;
}

static void add_bytes(Line *line, Style style, const char *text, size_t length, bool expand_tabs)
{
    for (const char *end = text + length; text < end;) {
        const char *plain = text;
        while (plain < end && *plain >= ' ' && *plain <= '~')
            plain++;
        if (plain > text) {
            add_safe(line, style, text, plain - text, (int)(plain - text));
            text = plain;
        } else if (*text == '\t' && expand_tabs) {
            line_pad(line, (line->width / TAB_WIDTH + 1) * TAB_WIDTH);
            text++;
        } else {
            text += add_unusual(line, style, text, end - text);
        }
    }
}

void line_add(Line *line, Style style, const char *text)
{
    add_bytes(line, style, text, strlen(text), false);
}

void line_add_source(Line *line, Style style, const char *text, size_t length)
{
    add_bytes(line, style, text, length, true);
}

static int width_at(const char *text)
{
    return (guchar)*text < 0x80 ? 1 : wcwidth((wchar_t)g_utf8_get_char(text));
}

static void append_bytes(Line *line, const Line *source, size_t start, size_t end, int width)
{
    if (end == start)
        return;
    g_string_append_len(line->text, source->text->str + start, (gssize)(end - start));
    g_byte_array_append(line->styles, source->styles->data + start, end - start);
    line->width += width;
}

static void append_part(Line *line, const Line *source, size_t start, size_t end)
{
    const char *text = source->text->str;
    int width = 0;
    for (const char *at = text + start; at < text + end; at = g_utf8_next_char(at))
        width += width_at(at);
    append_bytes(line, source, start, end, width);
}

void line_append(Line *line, const Line *more)
{
    append_bytes(line, more, 0, more->text->len, more->width);
}

void line_fill(Line *line, Style style, const char *glyph, int width)
{
    while (line->width < width)
        line_add(line, style, glyph);
}

void line_pad(Line *line, int width)
{
    line_fill(line, STYLE_PLAIN, " ", width);
}

size_t line_run_end(const Line *line, size_t start)
{
    size_t end = start;
    while (end < line->text->len && line->styles->data[end] == line->styles->data[start])
        end++;
    return end;
}

/* The end of the bytes from `start` that fit in `width` columns. */
static size_t fitting_end(const Line *line, size_t start, int width)
{
    const char *at = line->text->str + start;
    while (*at && (width -= width_at(at)) >= 0)
        at = g_utf8_next_char(at);
    return at - line->text->str;
}

void line_append_shortened(Line *line, const Line *source, int width, int tail)
{
    if (source->width <= width) {
        line_append(line, source);
        return;
    }
    g_autoptr(Line) ellipsis = line_of(STYLE_QUIET, "…");
    int room = MAX(width - ellipsis->width, 0);
    tail = MIN(tail, room);
    append_part(line, source, 0, fitting_end(source, 0, room - tail));
    line_append(line, ellipsis);
    const char *start = source->text->str + source->text->len;
    while ((tail -= width_at(g_utf8_prev_char(start))) >= 0)
        start = g_utf8_prev_char(start);
    append_part(line, source, start - source->text->str, source->text->len);
}

Lines *lines_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)line_free);
}

Line *lines_add(Lines *lines)
{
    Line *line = line_new();
    g_ptr_array_add(lines, line);
    return line;
}

void lines_gap(Lines *lines)
{
    if (lines->len > 0 && ((Line *)lines->pdata[lines->len - 1])->width > 0)
        lines_add(lines);
}

static size_t row_end(const Line *line, size_t start, int width, bool whole_words)
{
    const char *text = line->text->str;
    size_t end = fitting_end(line, start, MAX(width, 2));
    if (!text[end])
        return end;
    size_t first_word = start + strspn(text + start, " ");
    for (size_t space = end; space > first_word; space--)
        if (text[space] == ' ')
            return space;
    return whole_words ? end + strcspn(text + end, " ") : end;
}

void lines_wrap(Lines *lines, Space space, const Line *first, const Line *rest, const Line *text)
{
    size_t start = 0;
    do {
        Line *line = lines_add(lines);
        const Line *prefix = start == 0 ? first : rest;
        if (prefix)
            line_append(line, prefix);
        if (start == 0 && line->width + text->width <= space.width) {
            line_append(line, text);
            return;
        }
        size_t end = row_end(text, start, space.width - line->width, space.printed);
        append_part(line, text, start, end);
        start = end + strspn(text->text->str + end, " ");
    } while (start < text->text->len);
}
