#include "wizard/findings/explain.h"

#include "wizard/findings/catalogue.h"
#include "wizard/findings/log.h"
#include "wizard/findings/sieve.h"
#include "wizard/text/template.h"

enum { MAX_PASTED_BYTES = 1 << 20, EVIDENCE_MARGIN = 120 };

/* Where a log shows the symptom of an entry. */
typedef struct {
    const char *code;
    int line;
    int start; /* columns */
    int end;
    char *evidence;
    json_t *values;
} Sighting;

static void sighting_free(void *data)
{
    Sighting *sighting = data;
    g_free(sighting->evidence);
    json_decref(sighting->values);
    g_free(sighting);
}

static json_t *named_groups(const GMatchInfo *match)
{
    json_t *values = json_object();
    const char *pattern = g_regex_get_pattern(g_match_info_get_regex(match));
    g_autoptr(Texts) names = texts_new();
    texts_add_captures(names, pattern, "\\(\\?P?<(\\w+)>");
    FOR_EACH (const char, name, names) {
        g_autofree char *value = g_match_info_fetch_named(match, name);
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

static Sighting *look_for(const GRegex *symptom, const GString *log)
{
    g_autoptr(GMatchInfo) match = NULL;
    if (!g_regex_match_full(symptom, log->str, (gssize)log->len, 0, 0, &match, NULL))
        return NULL;
    int start, end;
    g_match_info_fetch_pos(match, 0, &start, &end);
    Sighting *sighting = g_new0(Sighting, 1);
    const char *line = log->str;
    for (const char *eol; (eol = memchr(line, '\n', log->str + start - line)); line = eol + 1)
        sighting->line++;
    sighting->start = (int)(log->str + start - line);
    sighting->end = (int)(log->str + end - line);
    sighting->evidence = excerpt(line, sighting->start, sighting->end);
    sighting->values = named_groups(match);
    return sighting;
}

/* Of the causes of one message, the one that matches most of it comes first. */
static int in_log_order(const void *a, const void *b)
{
    const Sighting *first = *(const Sighting *const *)a, *second = *(const Sighting *const *)b;
    return first->line - second->line
               ?: (second->end - second->start) - (first->end - first->start);
}

static GPtrArray *find_sightings(const GString *log)
{
    GPtrArray *sightings = g_ptr_array_new_with_free_func(sighting_free);
    g_autoptr(GString) rejoined = log->len <= MAX_PASTED_BYTES ? log_rejoin(log) : NULL;
    g_autoptr(Sieve) sieve = sieve_new();
    sieve_add(sieve, log);
    if (rejoined)
        sieve_add(sieve, rejoined);
    const GPtrArray *entries = catalogue();
    FOR_EACH (const CatalogueEntry, entry, entries) {
        FOR_EACH (const char, pattern, entry->symptoms) {
            if (!sieve_passes(sieve, pattern))
                continue;
            g_autoptr(GRegex) symptom = symptom_compile(pattern, NULL);
            Sighting *sighting = look_for(symptom, log);
            if (!sighting && rejoined && (sighting = look_for(symptom, rejoined)))
                sighting->line /= 2;
            if (!sighting)
                continue;
            sighting->code = entry->code;
            g_ptr_array_add(sightings, sighting);
        }
    }
    g_ptr_array_sort(sightings, in_log_order);
    return sightings;
}

static bool are_rivals(const Sighting *a, const Sighting *b)
{
    return a->code != b->code && a->line == b->line && a->start < b->end && b->start < a->end;
}

/* A longer match tells more than one of its parts does. */
static bool is_outdone(const Sighting *sighting, const GPtrArray *sightings)
{
    FOR_EACH (const Sighting, other, sightings)
        if (are_rivals(sighting, other) &&
            other->end - other->start > sighting->end - sighting->start &&
            catalogue_explains(other->code, sighting->code))
            return true;
    return false;
}

static bool has_rival(const Sighting *sighting, const GPtrArray *sightings)
{
    FOR_EACH (const Sighting, other, sightings)
        if (are_rivals(sighting, other))
            return true;
    return false;
}

static bool stands_for(const Finding *finding, const char *code)
{
    return text_equal(finding->code, code) || texts_contain(finding->replaces, code) ||
           (finding_severity(finding) == SEVERITY_ERROR && catalogue_explains(finding->code, code));
}

/* The first of `findings` that is one of the causes of the sighting's message. */
static const Finding *settled_by(const Sighting *sighting, const GPtrArray *sightings,
                                 const GPtrArray *findings)
{
    FOR_EACH (const Finding, finding, findings)
        FOR_EACH (const Sighting, other, sightings)
            if ((other == sighting || are_rivals(sighting, other)) && !finding->possible &&
                stands_for(finding, other->code))
                return finding;
    return NULL;
}

static bool is_certain(const char *code, const GPtrArray *sightings)
{
    FOR_EACH (const Sighting, sighting, sightings)
        if (sighting->code == code && !has_rival(sighting, sightings))
            return true;
    return false;
}

/* Whether another message of the log tells which cause this one has. */
static bool log_favours_rival(const Sighting *sighting, const GPtrArray *sightings)
{
    FOR_EACH (const Sighting, other, sightings)
        if (are_rivals(sighting, other) && is_certain(other->code, sightings))
            return true;
    return false;
}

static void name_cause(const Sighting *sighting, const GPtrArray *sightings, const System *system,
                       const GPtrArray *known, GPtrArray *causes)
{
    bool certain = is_certain(sighting->code, sightings);
    if (!certain && log_favours_rival(sighting, sightings))
        return;
    const Finding *here = known && !certain ? settled_by(sighting, sightings, known) : NULL;
    /* A mere note, such as having no GPU, does not show that the log is from this machine. */
    if (here && finding_severity(here) == SEVERITY_NOTE && !text_equal(here->code, sighting->code))
        here = NULL;
    Finding *cause = (Finding *)findings_get(causes, here ? here->code : sighting->code);
    if (!cause && here) {
        cause = record_copy(here);
        cause->severity = SEVERITY_ERROR;
        fix_forbid_running(cause->fix);
        texts_add(cause->evidence, "a scan of this machine shows this cause");
        g_ptr_array_add(causes, cause);
    } else if (!cause) {
        /* Each of an entry's symptoms may give some of its values. */
        json_t *values = json_object();
        FOR_EACH (const Sighting, other, sightings)
            if (other->code == sighting->code)
                json_object_update_missing(values, other->values);
        cause = finding_add_from_log(causes, system, sighting->code, values);
        cause->possible = !certain;
    }
    texts_add_unique(cause->evidence, sighting->evidence);
}

GPtrArray *explain_read(const char *bytes, gsize length)
{
    g_autoptr(GString) log = log_clean(bytes, length);
    g_autoptr(GString) mended = log->len <= MAX_PASTED_BYTES ? log_mend(log) : NULL;
    GPtrArray *sightings = find_sightings(mended ?: log);
    g_autoptr(GPtrArray) outdone = g_ptr_array_new();
    FOR_EACH (Sighting, sighting, sightings)
        if (is_outdone(sighting, sightings))
            g_ptr_array_add(outdone, sighting);
    FOR_EACH (Sighting, sighting, outdone)
        g_ptr_array_remove(sightings, sighting);
    return sightings;
}

GPtrArray *explain_causes(const GPtrArray *sightings, const System *system, const GPtrArray *known)
{
    GPtrArray *causes = records_new();
    FOR_EACH (const Sighting, sighting, sightings)
        name_cause(sighting, sightings, system, known, causes);
    findings_settle(causes);
    /* CMake says this beside every cause. */
    if (causes->len > 1)
        g_ptr_array_remove(causes, (Finding *)findings_get(causes, "cmake-cannot-use-nvcc"));
    return causes;
}

bool explain_log(const char *log, const System *system, const GPtrArray *known, GPtrArray *findings)
{
    if (!log)
        return false;
    g_autoptr(GPtrArray) sightings = explain_read(log, strlen(log));
    g_ptr_array_extend_and_steal(findings, explain_causes(sightings, system, known));
    return sightings->len > 0;
}
