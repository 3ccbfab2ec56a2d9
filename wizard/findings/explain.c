#include "wizard/findings/explain.h"

#include "wizard/findings/catalogue.h"
#include "wizard/findings/explain_extras.h"
#include "wizard/findings/log.h"
#include "wizard/findings/sieve.h"
#include "wizard/text/template.h"

enum { MAX_PASTED_BYTES = 1 << 20, EVIDENCE_MARGIN = 120 };

/* A place where a log matches the symptom of an entry. */
typedef struct {
    const char *code;
    int line;
    int start; /* columns */
    int end;
    char *evidence;
    json_t *values;
    char *extra; /* the toolkit's extra that has the missing file, or "" */
} Match;

static void match_free(void *data)
{
    Match *match = data;
    g_free(match->evidence);
    json_decref(match->values);
    g_free(match->extra);
    g_free(match);
}

static json_t *named_groups(const GMatchInfo *info)
{
    json_t *values = json_object();
    const char *pattern = g_regex_get_pattern(g_match_info_get_regex(info));
    g_autoptr(Texts) names = texts_new();
    texts_add_captures(names, pattern, "\\(\\?P?<(\\w+)>");
    FOR_EACH (const char, name, names) {
        g_autofree char *value = g_match_info_fetch_named(info, name);
        if (value && *value)
            values_set(values, name, value);
    }
    return values;
}

static char *excerpt(const char *line, int start, int end)
{
    const char *from = line + MAX(0, start - EVIDENCE_MARGIN);
    const char *line_end = line + end + strcspn(line + end, "\n");
    const char *to = MIN(line_end, line + MIN(end, start + 4 * EVIDENCE_MARGIN) + EVIDENCE_MARGIN);
    g_autofree char *text = g_utf8_make_valid(from, to - from);
    return g_strconcat(from > line ? "..." : "", g_strdelimit(text, "\n", ' '),
                       to < line_end ? "..." : "", NULL);
}

static Match *look_for(const GRegex *symptom, const GString *log)
{
    g_autoptr(GMatchInfo) info = NULL;
    if (!g_regex_match_full(symptom, log->str, (gssize)log->len, 0, 0, &info, NULL))
        return NULL;
    int start, end;
    g_match_info_fetch_pos(info, 0, &start, &end);
    Match *match = g_new0(Match, 1);
    const char *line = log->str;
    for (const char *eol; (eol = memchr(line, '\n', log->str + start - line)); line = eol + 1)
        match->line++;
    match->start = (int)(log->str + start - line);
    match->end = (int)(log->str + end - line);
    match->evidence = excerpt(line, match->start, match->end);
    match->values = named_groups(info);
    return match;
}

/* Within one line, the longest match comes first. */
static int in_log_order(const void *a, const void *b)
{
    const Match *first = *(const Match *const *)a, *second = *(const Match *const *)b;
    return first->line - second->line
               ?: (second->end - second->start) - (first->end - first->start);
}

static GPtrArray *find_matches(const GString *log)
{
    GPtrArray *matches = g_ptr_array_new_with_free_func(match_free);
    g_autoptr(GString) rejoined = log->len <= MAX_PASTED_BYTES ? log_rejoin(log) : NULL;
    g_autoptr(Sieve) sieve = sieve_new();
    sieve_add(sieve, log);
    if (rejoined)
        sieve_add(sieve, rejoined);
    const GPtrArray *entries = catalogue();
    FOR_EACH (const CatalogueEntry, entry, entries) {
        g_autoptr(Texts) patterns = texts_new();
        g_autoptr(Texts) extras = texts_new();
        FOR_EACH (const char, symptom, entry->symptoms)
            symptom_expand(symptom, patterns, extras);
        for (guint i = 0; i < patterns->len; i++) {
            const char *pattern = patterns->pdata[i];
            if (!sieve_passes(sieve, pattern))
                continue;
            g_autoptr(GRegex) symptom = symptom_compile(pattern, NULL);
            Match *match = look_for(symptom, log);
            if (!match && rejoined && (match = look_for(symptom, rejoined)))
                match->line /= 2;
            if (!match)
                continue;
            match->code = entry->code;
            match->extra = g_strdup(extras->pdata[i]);
            g_ptr_array_add(matches, match);
        }
    }
    g_ptr_array_sort(matches, in_log_order);
    return matches;
}

static bool overlap(const Match *a, const Match *b)
{
    return a->code != b->code && a->line == b->line && a->start < b->end && b->start < a->end;
}

/* Whether a longer, overlapping match belongs to a cause that explains this one. */
static bool is_superseded(const Match *match, const GPtrArray *matches)
{
    FOR_EACH (const Match, other, matches)
        if (overlap(match, other) && other->end - other->start > match->end - match->start &&
            catalogue_explains(other->code, match->code))
            return true;
    return false;
}

static bool accounts_for(const Finding *finding, const char *code)
{
    return text_equal(finding->code, code) || texts_contain(finding->replaces, code) ||
           (finding_severity(finding) == SEVERITY_ERROR && catalogue_explains(finding->code, code));
}

/* The first of `findings` that is a possible cause of the matched message. */
static const Finding *known_cause(const Match *match, const GPtrArray *matches,
                                  const GPtrArray *findings)
{
    FOR_EACH (const Finding, finding, findings)
        FOR_EACH (const Match, other, matches)
            if ((other == match || overlap(match, other)) && !finding->possible &&
                accounts_for(finding, other->code))
                return finding;
    return NULL;
}

/* Whether the log has a message that only this code explains. */
static bool is_certain(const char *code, const GPtrArray *matches)
{
    FOR_EACH (const Match, match, matches) {
        bool alone = match->code == code;
        FOR_EACH (const Match, other, matches)
            alone = alone && !overlap(match, other);
        if (alone)
            return true;
    }
    return false;
}

/* Whether another message in the log shows that a different cause of this one is the right one. */
static bool log_shows_other_cause(const Match *match, const GPtrArray *matches)
{
    FOR_EACH (const Match, other, matches)
        if (overlap(match, other) && is_certain(other->code, matches))
            return true;
    return false;
}

/* Each of an entry's symptoms may give some of its values. */
static json_t *values_for(const char *code, const GPtrArray *matches)
{
    json_t *values = json_object();
    g_autoptr(Texts) extras = texts_new();
    FOR_EACH (const Match, match, matches) {
        if (match->code != code)
            continue;
        json_object_update_missing(values, match->values);
        if (*match->extra)
            texts_add_unique(extras, match->extra);
    }
    values_set_extras(values, extras);
    return values;
}

static void name_cause(const Match *match, const GPtrArray *matches, const System *system,
                       const GPtrArray *known, GPtrArray *causes)
{
    bool certain = is_certain(match->code, matches);
    if (!certain && log_shows_other_cause(match, matches))
        return;
    const Finding *here = known && !certain ? known_cause(match, matches, known) : NULL;
    /* A note, such as having no GPU, does not show that the log is from this machine. */
    if (here && finding_severity(here) == SEVERITY_NOTE && !text_equal(here->code, match->code))
        here = NULL;
    Finding *cause = (Finding *)findings_get(causes, here ? here->code : match->code);
    if (!cause && here) {
        cause = record_copy(here);
        cause->severity = SEVERITY_ERROR;
        fix_forbid_running(cause->fix);
        texts_add(cause->evidence, "a scan of this machine shows this cause");
        g_ptr_array_add(causes, cause);
    } else if (!cause) {
        cause = finding_add_from_log(causes, system, match->code, values_for(match->code, matches));
        cause->possible = !certain;
    }
    texts_add_unique(cause->evidence, match->evidence);
}

GPtrArray *explain_read(const char *bytes, gsize length)
{
    g_autoptr(GString) log = log_clean(bytes, length);
    g_autoptr(GString) restored = log->len <= MAX_PASTED_BYTES ? log_restore(log) : NULL;
    GPtrArray *matches = find_matches(restored ?: log);
    g_autoptr(GPtrArray) superseded = g_ptr_array_new();
    FOR_EACH (Match, match, matches)
        if (is_superseded(match, matches))
            g_ptr_array_add(superseded, match);
    FOR_EACH (Match, match, superseded)
        g_ptr_array_remove(matches, match);
    return matches;
}

GPtrArray *explain_causes(const GPtrArray *matches, const System *system, const GPtrArray *known)
{
    GPtrArray *causes = records_new();
    FOR_EACH (const Match, match, matches)
        name_cause(match, matches, system, known, causes);
    findings_settle(causes);
    /* CMake prints this whatever the cause is. */
    if (causes->len > 1)
        g_ptr_array_remove(causes, (Finding *)findings_get(causes, "cmake-cannot-use-nvcc"));
    return causes;
}

bool explain_log(const char *log, const System *system, const GPtrArray *known, GPtrArray *findings)
{
    if (!log)
        return false;
    g_autoptr(GPtrArray) matches = explain_read(log, strlen(log));
    g_ptr_array_extend_and_steal(findings, explain_causes(matches, system, known));
    return matches->len > 0;
}
