#include "wizard/text/quote.h"

#include "detect/sys/error.h"
#include "detect/sys/record.h"

#include <string.h>

/* Whether every shell takes it as one word without quotes. zsh expands = at a word's start. */
static bool is_bare_word(const char *text)
{
    static const char safe[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_@+=:,./-";
    return *text && !text[strspn(text, safe)] && *text != '=' && !strstr(text, ":=");
}

/* Between two `mark`s, with each byte of `special` replaced by its entry in `escapes`. */
static char *enclose(const char *text, char mark, const char *special, const char *const *escapes)
{
    GString *out = g_string_append_c(g_string_new(NULL), mark);
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found)
            g_string_append(out, escapes[found - special]);
        else
            g_string_append_c(out, *text);
    }
    return g_string_free(g_string_append_c(out, mark), FALSE);
}
#define ENCLOSE(text, mark, special, ...) \
    enclose(text, mark, special, (const char *const[]){__VA_ARGS__})

static char *quote_sh(const char *text)
{
    return is_bare_word(text) ? g_strdup(text) : g_shell_quote(text);
}

static char *quote_fish(const char *text)
{
    return is_bare_word(text) ? g_strdup(text) : ENCLOSE(text, '\'', "'\\", "\\'", "\\\\");
}

/* History expansion reaches into quotes, and a backslash there depends on tcsh's settings. */
static char *quote_csh(const char *text)
{
    return is_bare_word(text) ? g_strdup(text)
                              : ENCLOSE(text, '\'', "'\\!\n", "'\\''", "'\\\\'", "'\\!'", "\\\n");
}

static char *quote_cmake(const char *text)
{
    return ENCLOSE(text, '"', "\"$@\n\r", "\\\"", "\\$", "\\@", "\\n", "\\r");
}

static char *quote_tcl(const char *text)
{
    return ENCLOSE(text, '"', "\"\\$[]{}\n\r\032", "\\\"", "\\\\", "\\$", "\\[", "\\]", "\\{",
                   "\\}", "\\n", "\\r", "\\032");
}

static char *quote_cabal(const char *text)
{
    return ENCLOSE(text, '"', "\"\\\t", "\\\"", "\\\\", "\\t");
}

static char *quote_make(const char *text)
{
    g_autofree char *word = quote_sh(text);
    GString *out = g_string_new(NULL);
    size_t backslashes = 0;
    for (const char *at = word; *at; at++) {
        /* make halves the backslashes before a #, and only those. */
        for (size_t i = 0; *at == '#' && i <= backslashes; i++)
            g_string_append_c(out, '\\');
        if (*at == '$')
            g_string_append_c(out, '$');
        g_string_append_c(out, *at);
        backslashes = *at == '\\' ? backslashes + 1 : 0;
    }
    return g_string_free(out, FALSE);
}

/* A string in pure ASCII, so that the reader's locale does not matter. */
static char *escape_unicode(const char *text, char mark, bool surrogate_pairs)
{
    GString *out = g_string_append_c(g_string_new(NULL), mark);
    while (*text) {
        gunichar c = g_utf8_get_char_validated(text, -1);
        if (c >= (gunichar)-2)
            c = 0xdc00 + (guchar)*text++;
        else
            text = g_utf8_next_char(text);

        if (c == (gunichar)mark || c == '\\')
            g_string_append_printf(out, "\\%c", (char)c);
        else if (c >= ' ' && c <= '~')
            g_string_append_c(out, (char)c);
        else if (c <= 0xffff)
            g_string_append_printf(out, "\\u%04x", c);
        else if (surrogate_pairs)
            g_string_append_printf(out, "\\u%04x\\u%04x", 0xd7c0 + (c >> 10), 0xdc00 + (c & 0x3ff));
        else
            g_string_append_printf(out, "\\U%08x", c);
    }
    return g_string_free(g_string_append_c(out, mark), FALSE);
}

static char *quote_python(const char *text)
{
    return escape_unicode(text, '\'', false);
}

static char *quote_json(const char *text)
{
    return escape_unicode(text, '"', true);
}

static char *quote_yaml(const char *text)
{
    g_autoptr(json_t) unicode = text_to_json(text);
    return escape_unicode(json_string_value(unicode), '"', false);
}

typedef struct {
    const char *name;
    char *(*quote)(const char *text);
    const char *reader;  /* the program that cannot read some text, */
    const char *refused; /* a pattern for that text, */
    const char *what;    /* and the same in words */
    bool needs_utf8;
} Filter;

static const Filter filters[] = {
    {.name = "sh", quote_sh},
    {.name = "verbatim", g_strdup},
    {.name = "fish", quote_fish},
    {.name = "csh", quote_csh},
    {.name = "python", quote_python},
    {.name = "json", quote_json},
    {.name = "yaml", quote_yaml},
    {"aksetup", quote_python, "PyCUDA's site config", "\\$\\{\\w+\\}", "${...}", false},
    {"cmake", quote_cmake, "CMake", "[;\\\\]", "a semicolon or a backslash", false},
    {"make", quote_make, "make", "[\\n\\r]", "a line break", false},
    {"tcl", quote_tcl, "A modulefile", NULL, NULL, true},
    {"cabal", quote_cabal, "cabal", "[\\x01-\\x08\\x0a-\\x1f\\x7f]", "a control character", true},
};

/* What the filter cannot take in `text`, or NULL. */
static const char *objection(const Filter *filter, const char *text)
{
    if (filter->needs_utf8 && !g_utf8_validate(text, -1, NULL))
        return "bytes that are not UTF-8";
    return filter->refused && text_matches(text, filter->refused) ? filter->what : NULL;
}

char *quote(const char *filter, const char *text, GError **error)
{
    for (const Filter *known = filters; known < filters + G_N_ELEMENTS(filters); known++) {
        if (!text_equal(known->name, filter))
            continue;
        const char *what = objection(known, text);
        if (!what)
            return known->quote(text);
        fail(error, ERROR_INPUT, "%s cannot take \"%s\", because it contains %s.", known->reader,
             text, what);
        return NULL;
    }
    g_error("There is no filter \"%s\".", filter);
}
