#include "wizard/text/size.h"

#include <math.h>
#include <string.h>

enum { MIB_PER_GB = 1024 };
/* A number this large without a unit could also mean MB. */
enum { AMBIGUOUS_GB = 256 };
/* Error correction and firmware reserve some memory: a 16 GB T4 reports 92.2% of its size. An 11 GB
 * card has 91.7% of 12 GB, and must not count as 12 GB. */
#define REPORTED_SHARE 0.92

bool size_parse(const char *typed, gint64 *mib)
{
    g_autoptr(GRegex) spelling =
        g_regex_new("^(?:>=?|≥|at least)? *([0-9]{1,7}(?:[.,][0-9]{1,2})?)\\+? *(?:([mgt])i?b?)? *"
                    "(?:\\+|or more)?\\z",
                    G_REGEX_RAW, 0, NULL);
    g_autofree char *lower = g_strstrip(g_ascii_strdown(typed, -1));
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match(spelling, lower, 0, &match))
        return false;
    g_autofree char *digits = g_match_info_fetch(match, 1);
    g_autofree char *unit = g_match_info_expand_references(match, "\\2", NULL);
    double number = g_ascii_strtod(g_strdelimit(digits, ",", '.'), NULL);
    *mib = (gint64)ceil(ldexp(number, *unit == 'm' ? 0 : *unit == 't' ? 20 : 10));
    return *unit || number < AMBIGUOUS_GB;
}

char *size_describe(gint64 mib)
{
    if (mib < MIB_PER_GB)
        return g_strdup_printf("%" G_GINT64_FORMAT " MB", mib);
    gint64 whole = mib / MIB_PER_GB;
    int tenths = (int)(mib % MIB_PER_GB * 10 / MIB_PER_GB);
    return tenths && whole < 100 ? g_strdup_printf("%" G_GINT64_FORMAT ".%d GB", whole, tenths)
                                 : g_strdup_printf("%" G_GINT64_FORMAT " GB", whole);
}

bool size_as_sold_reaches(gint64 mib, gint64 wanted_mib)
{
    return (double)mib >= (double)wanted_mib * REPORTED_SHARE;
}
