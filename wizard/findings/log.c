#include "wizard/findings/log.h"

#include <stdbool.h>
#include <string.h>

enum { ESCAPE = 0x1b, NARROWEST_WRAP = 30, LONGEST_LINE = 2000 };

static const struct {
    const char *fancy;
    char plain;
} lookalikes[] = {{"‘", '\''}, {"’", '\''}, {"“", '"'}, {"”", '"'}, {"\u00a0", ' '}, {"│", ' '}};

GBytes *text_decode(GBytes *bytes)
{
    gsize length;
    const char *data = g_bytes_get_data(bytes, &length);
    if (length >= 2 && (memcmp(data, "\xff\xfe", 2) == 0 || memcmp(data, "\xfe\xff", 2) == 0)) {
        gsize used, size; /* Asking for `used` makes a cut-off last character acceptable. */
        char *text = g_convert(data, (gssize)length, "UTF-8", "UTF-16", &used, &size, NULL);
        if (text)
            return g_bytes_new_take(text, size);
    }
    gsize mark = length >= 3 && memcmp(data, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    return g_bytes_new_from_bytes(bytes, mark, length - mark);
}

/* `at` is just past the escape character. */
static const char *skip_escape(const char *at, const char *end)
{
    if (at < end && *at == ']') {
        while (at < end && *at != '\a' && *at != ESCAPE && *at != '\n')
            at++;
        return at;
    }
    if (at < end && *at == '[')
        at++;
    while (at < end && *at >= ' ' && *at < '@')
        at++;
    return at < end && *at != '\n' ? at + 1 : at;
}

/* The plain character at `*at`, which moves past it; NUL for what is not text. */
static char next_character(const char **at, const char *end)
{
    for (gsize i = 0; (guchar) * *at >= 0xc2 && i < G_N_ELEMENTS(lookalikes); i++) {
        gsize size = strlen(lookalikes[i].fancy);
        if ((gsize)(end - *at) >= size && memcmp(*at, lookalikes[i].fancy, size) == 0) {
            *at += size;
            return lookalikes[i].plain;
        }
    }
    char c = *(*at)++;
    if ((guchar)c >= ' ' || c == '\n')
        return c;
    if (c == ESCAPE)
        *at = skip_escape(*at, end);
    if (c == '\r' && *at < end && **at != '\n' && **at != '\r' && **at != '\0')
        return '\n';
    return c == '\t' ? ' ' : '\0';
}

GString *log_clean(const char *bytes, gsize length)
{
    GString *log = g_string_sized_new(length + length / LONGEST_LINE + 2);
    char *out = log->str;
    const char *line = out;
    char last = '\n';
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        char c = *at >= ' ' && *at <= '~' ? *at++ : next_character(&at, end);
        if (!c || (c == ' ' && (last == ' ' || last == '\n')))
            continue;
        if (c == '\n' && last == ' ')
            out--;
        last = *out++ = c;
        if (out - line >= LONGEST_LINE && c != '\n')
            last = *out++ = '\n';
        if (last == '\n')
            line = out;
    }
    return g_string_set_size(log, out - log->str);
}

GString *log_rejoin(const GString *log)
{
    GString *joined = g_string_new(NULL);
    g_auto(GStrv) lines = g_strsplit(log->str, "\n", 0);
    for (char **line = lines; line[0] && line[1]; line++) {
        if (strlen(line[0]) < NARROWEST_WRAP)
            g_string_append(joined, "\n\n");
        else
            g_string_append_printf(joined, "%s %s\n%s%s\n", line[0], line[1], line[0], line[1]);
    }
    return joined;
}
