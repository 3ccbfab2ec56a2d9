#include "wizard/text/range.h"

#include "detect/sys/list.h"
#include "detect/sys/version.h"

#include <string.h>

enum { MAX_PARTS = 4 };

#define NUMBERS "[0-9]{1,6}(?:\\.[0-9]{1,6}){0,3}"
#define VERSION "v?(" NUMBERS ")(?:\\.[x*])?"

/* Applied in order, these turn what people type into clauses such as ">=3.10", joined by "," (and)
 * and "|" (or). A span such as "3.10 to 3.12" stays one clause until the alternatives are split. */
static const char *const rewrites[][2] = {
    {"≥|=>|at least|from(?=.*(?:up|on|onwards?)$)", ">="},
    {"≤|=<|at most|up to", "<="},
    {VERSION " *(?:\\+|(?:or|and) (?:newer|later|higher|above|up))", ">=\\1"},
    {VERSION " *(?:or|and) (?:older|earlier|lower|below)", "<=\\1"},
    {"(?:from )?" VERSION " *(?:to|through|-|–|—|\\.\\.+) *" VERSION, "\\1:\\2"},
    {" *(?:,? or |\\|+) *", "|"},
    {"(?<![<>!~=])==? *|(?<=[<>=]) +", ""},
    {VERSION, "\\1"},
    {" *(?:,? and |[,; ]) *", ","},
    {",$", ""},
};

char *range_parse(const char *typed)
{
    if (strlen(typed) > RANGE_MAX_BYTES || strchr(typed, ':'))
        return NULL;
    g_autofree char *text = g_strstrip(g_strdelimit(g_ascii_strdown(typed, -1), "\t\n", ' '));
    for (size_t i = 0; i < G_N_ELEMENTS(rewrites); i++) {
        g_autoptr(GRegex) regex = g_regex_new(rewrites[i][0], G_REGEX_RAW, 0, NULL);
        g_autofree char *before = text;
        text = g_regex_replace(regex, before, -1, 0, rewrites[i][1], 0, NULL);
    }
#define CLAUSE "(?:" NUMBERS ":|[<>]=?|[!~]=)?" NUMBERS
    if (!text_matches(text, "^" CLAUSE "(?:[,|]" CLAUSE ")*\\z"))
        return NULL;
    g_autoptr(Texts) groups = texts_split(text, "|");
    FOR_EACH (char, group, groups)
        if (!strpbrk(group, "<>="))
            g_strdelimit(group, ",", '|');
    g_autofree char *joined = texts_join(groups, "|");
    GString *range = g_string_new(joined);
    g_string_replace(range, ",", ", ", 0);
    g_string_replace(range, "|", " or ", 0);
    g_string_replace(range, ":", " to ", 0);
    return g_string_free(range, FALSE);
}

static int count_parts(const char *version)
{
    int parts = 1;
    for (const char *at = version; g_ascii_isdigit(*at) || *at == '.'; at++)
        parts += *at == '.' && g_ascii_isdigit(at[1]);
    return MIN(parts, MAX_PARTS);
}

static int compare_parts(const char *version, const char *bound, int parts)
{
    int order = 0;
    for (int i = 0; i < parts && !order; i++)
        order = version_part(version, i) - version_part(bound, i);
    return order;
}

static int compare_to_bound(const char *version, const char *bound, bool as_pip)
{
    int written = count_parts(bound);
    if (as_pip)
        return compare_parts(version, bound, strchr(bound, '*') ? written : MAX_PARTS);
    return compare_parts(version, bound, MIN(written, count_parts(version)));
}

static bool clause_allows(const char *clause, const char *version, bool as_pip)
{
    clause += strspn(clause, " ");
    const char *bound = clause + strspn(clause, "<>=!~ ");
    if (!g_ascii_isdigit(*bound))
        return false;
    int order = compare_to_bound(version, bound, as_pip);
    bool inclusive = clause[1] == '=';
    const char *upper = strstr(bound, " to ");
    switch (*clause) {
    case '<':
        return order < 0 || (inclusive && order == 0);
    case '>':
        return order > 0 || (inclusive && order == 0);
    case '!':
        return order != 0;
    case '~':
        return order >= 0 && compare_parts(version, bound, MAX(count_parts(bound) - 1, 1)) == 0;
    default:
        return upper ? order >= 0 && compare_to_bound(version, upper + strlen(" to "), as_pip) <= 0
                     : order == 0;
    }
}

static bool allows(const char *range, const char *version, bool as_pip)
{
    if (!range || !version)
        return !range;
    g_auto(GStrv) groups = g_strsplit(range, " or ", -1);
    for (char **group = groups; *group; group++) {
        g_autoptr(Texts) clauses = texts_split(*group, ",");
        bool met = true;
        FOR_EACH (const char, clause, clauses)
            met = met && clause_allows(clause, version, as_pip);
        if (met)
            return true;
    }
    return false;
}

bool range_allows(const char *range, const char *version)
{
    return allows(range, version, false);
}

bool range_allows_package(const char *range, const char *version)
{
    return allows(range, version, true);
}

/* The version with all its parts, and with 1 added to the part at index `raised`. */
static void add_whole(Texts *versions, const char *version, int raised)
{
    int part[MAX_PARTS];
    for (int i = 0; i < MAX_PARTS; i++)
        part[i] = version_part(version, i) + (i == raised);
    texts_addf(versions, "%d.%d.%d.%d", part[0], part[1], part[2], part[3]);
}

/* The lowest allowed version can only be `low`, a bound, or the first version after a bound. */
bool range_reaches(const char *range, const char *low, const char *high)
{
    g_autoptr(Texts) bounds = texts_split(range, "<>=!~, ort");
    texts_add(bounds, low);
    g_autoptr(Texts) candidates = texts_new();
    FOR_EACH (const char, bound, bounds) {
        add_whole(candidates, bound, -1);
        add_whole(candidates, bound, count_parts(bound) - 1);
    }
    FOR_EACH (const char, version, candidates)
        if (version_at_least(version, low) && !version_at_least(version, high) &&
            range_allows(range, version))
            return true;
    return false;
}
