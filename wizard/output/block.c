#include "wizard/output/block.h"

#include <string.h>

#define BOM "\xef\xbb\xbf"
#define DISABLED "# Switched off by cudawiz: "

static const char *first_line(const char *text)
{
    return g_str_has_prefix(text, BOM) ? text + strlen(BOM) : text;
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool line_is(const char *line, const char *wanted)
{
    if (strncmp(line, wanted, strlen(wanted)) != 0)
        return false;
    line += strlen(wanted);
    line += strspn(line, " \t\r");
    return *line == '\n' || !*line;
}

static bool is_marker(const char *line, const char *arrows, const char *name)
{
    char marker[128];
    g_snprintf(marker, sizeof marker, "# %s %s %s", arrows, name, arrows);
    return line_is(line + strspn(line, " \t"), marker);
}

char *block_get(const char *text, const char *name)
{
    const char *body = NULL;
    for (const char *line = first_line(text ?: ""); *line; line = next_line(line)) {
        if (is_marker(line, ">>>", name)) {
            body = next_line(line);
        } else if (body && is_marker(line, "<<<", name)) {
            GString *found = g_string_new_len(body, line - body);
            g_string_replace(found, "\r\n", "\n", 0);
            return g_string_free(found, FALSE);
        }
    }
    return NULL;
}

static void append_block(GString *out, const char *text, const char *name, const char *body)
{
    g_autoptr(GString) block = g_string_new(NULL);
    if (*first_line(out->str) && out->str[out->len - 1] != '\n')
        g_string_append_c(block, '\n');
    g_string_append_printf(block, "# >>> %s >>>\n%s# <<< %s <<<\n", name, body, name);
    const char *end = text + strcspn(text, "\n");
    if (end > text && end[-1] == '\r')
        g_string_replace(block, "\n", "\r\n", 0);
    g_string_append(out, block->str);
}

char *block_set(const char *text, const char *name, const char *body)
{
    text = text ?: "";
    g_autoptr(GString) out = g_string_new_len(text, first_line(text) - text);
    bool inside = false;
    for (const char *line = first_line(text); *line; line = next_line(line)) {
        bool opens = is_marker(line, ">>>", name);
        bool closes = is_marker(line, "<<<", name);
        if (inside ? opens : closes)
            return NULL;
        if (opens && body)
            append_block(out, text, name, g_steal_pointer(&body));
        else if (!opens && !inside)
            g_string_append_len(out, line, next_line(line) - line);
        inside = opens || (inside && !closes);
    }
    if (body)
        append_block(out, text, name, body);
    return inside ? NULL : g_string_free(g_steal_pointer(&out), FALSE);
}

/* Whether `line` starts with those words. The amount of space between them does not matter. */
static bool holds_words(const char *line, const char *expected)
{
    g_autoptr(Texts) words = texts_split(line, " \t");
    g_autoptr(Texts) wanted = texts_split(expected, " \t");
    g_autofree char *whole = texts_join(words, " ");
    g_autofree char *start = texts_join(wanted, " ");
    return *start && g_str_has_prefix(whole, start) && strchr(" ;", whole[strlen(start)]);
}

char *line_disable(const char *text, int number, const char *expected, char **line)
{
    const char *at = first_line(text ?: "");
    for (int i = 1; i < number && *at; i++)
        at = next_line(at);
    at += strspn(at, " \t");
    g_autofree char *found = g_strndup(at, strcspn(at, "\r\n"));
    if (number < 1 || !line_is(at, found) || !holds_words(found, expected) ||
        g_str_has_suffix(found, "\\"))
        return NULL;
    *line = g_steal_pointer(&found);
    return g_string_free(g_string_insert(g_string_new(text), at - text, DISABLED), FALSE);
}

char *line_enable(const char *text, const char *line)
{
    GString *out = g_string_new(text);
    for (const char *at = text; (at = strstr(at, DISABLED)); at++) {
        if (line_is(at + strlen(DISABLED), line)) {
            g_string_erase(out, at - text, strlen(DISABLED));
            break;
        }
    }
    return g_string_free(out, FALSE);
}
