/* A token can be in any part of an address and can look like anything. So only the host and
 * well-known words are kept. */
#include "wizard/saved/redact.h"

#define SCHEME "(?<![[:alnum:]+.-])[[:alpha:]][[:alnum:]+.-]*+(?<!file)://"
/* A password may have a slash or an @ in it. A port number after the colon is not a password. */
#define USER "(?<user>[^/\\s@:\\[]*:(?!\\d+\\b)\\S*|[^/?\\s]*)@"
#define HOST "(?:\\[[[:xdigit:]:]+\\]|[\\w.-]*+)(?::\\d++)?"
#define PATH "(?<path>[^\\s\"'<>?#]*+)(?:[?#](?<query>[^\\s\"'<>]++))?"
#define WORD_START "(?<![\\w/.~:@%-])"
/* What urllib3 and curl print before a path without its host. */
#define BEFORE_PATH "(?:with url: |\\)': |\\b(?:GET|HEAD|POST) |Redirecting )(?=/)"

static bool is_public(const char *segment)
{
    static const char *const known =
        "\\A(|\\+?simple|pypi|api|packages|conda-forge|noarch|(linux|osx)-\\w{2,7}|cu\\d{2,3}|"
        "repodata\\.json(\\.zst)?|[\\w.]+-\\d[\\w.+]*-(py|cp)[\\w.]+-\\w+-[\\w.]+\\.whl)\\z";
    return text_matches(segment, known) || is_own_word(segment);
}

static void append_path(GString *result, const char *path)
{
    g_auto(GStrv) segments = g_strsplit(path, "/", 0);
    for (char **segment = segments; *segment; segment++)
        g_string_append_printf(result, "%s%s", segment == segments ? "" : "/",
                               is_public(*segment) ? *segment : "hidden");
}

/* The first two segments of each path that has something to hide, as choices of a pattern.
 * conda prints a channel's path without the first slash. */
static char *private_path_starts(const char *all_text)
{
    g_autoptr(Texts) starts = texts_new();
    texts_add_captures(starts, all_text,
                       "(?<!file)://[^/\\s]++((?:/[\\w.~%+=:@-]{0,255}[\\w=]){1,2})");
    g_autoptr(Texts) choices = texts_of("/t/", NULL); /* conda puts a token after this */
    enum { MAX_PATTERN_BYTES = 8000 };
    gsize bytes = 0;
    FOR_EACH (const char, start, starts) {
        g_autoptr(GString) hidden = g_string_new(NULL);
        append_path(hidden, start);
        if (!text_equal(hidden->str, start) && (bytes += strlen(start)) < MAX_PATTERN_BYTES)
            texts_addf(choices, "/%s\\Q%s\\E(?!\\w)", strchr(start + 1, '/') ? "?" : "", start + 1);
    }
    return texts_join(choices, "|");
}

GRegex *addresses_pattern(const char *all_text)
{
    g_autofree char *starts = private_path_starts(all_text);
    g_autofree char *pattern =
        g_strconcat("(?:" SCHEME "(?:" USER ")?" HOST "|" BEFORE_PATH
                    /* A proxy, "name:password@host", and git's "git@host:path". */
                    "|" WORD_START "(?<user>[\\w.%-]++:(?!:)[^\\s/\"']+)@" HOST "|\\bgit@[\\w.-]++:"
                    /* A link that has only a file name and a query. */
                    "|(?<=\\w)(?=\\?[\\w.-]++=)"
                    "|" WORD_START "(?:\\w" HOST ")?(?=",
                    starts, "))" PATH, NULL);
    return g_regex_new(pattern, G_REGEX_RAW | G_REGEX_DUPNAMES, 0, NULL);
}

static gboolean hide_address(const GMatchInfo *match, GString *result, void *unused G_GNUC_UNUSED)
{
    static const char *const groups[] = {"user", "path", "query"};
    const char *text = g_match_info_get_string(match);
    int done, to, start, end;
    g_match_info_fetch_pos(match, 0, &done, &to);
    /* The punctuation of the sentence around the address. */
    int last = to;
    while (last > done && strchr(").,:;]", text[last - 1]))
        last--;
    for (gsize i = 0; i < G_N_ELEMENTS(groups); i++) {
        if (!g_match_info_fetch_named_pos(match, groups[i], &start, &end) || start < 0 ||
            start >= last)
            continue;
        g_string_append_len(result, text + done, start - done);
        done = MIN(end, last);
        g_autofree char *part = g_strndup(text + start, done - start);
        append_path(result, text_equal(groups[i], "path") ? part : "hidden");
    }
    g_string_append_len(result, text + done, to - done);
    return FALSE;
}

char *addresses_hide(const GRegex *pattern, const char *text)
{
    return g_regex_replace_eval(pattern, text, -1, 0, 0, hide_address, NULL, NULL)
               ?: g_strdup("hidden");
}
