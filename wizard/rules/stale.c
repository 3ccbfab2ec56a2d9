#include "wizard/rules/stale.h"

#include "wizard/rules/environment.h"

RECORD_DEFINE(StaleLine, stale_line, FIELD(StaleLine, path), FIELD(StaleLine, line),
              FIELD(StaleLine, text), FIELD(StaleLine, reason));

static bool does_nothing_useful(const Setting *line)
{
    int useless = 0;
    FOR_EACH (const Target, target, line->targets)
        useless += target_is_gone(line, target) || (!line->flaw && target_is_stubs(line, target));
    /* The shell rejects these, and no program reads a misspelled name. */
    bool has_no_effect = line->flaw == FLAW_SYNTAX ||
                         (line->flaw == FLAW_MISSPELLED && text_equal(line->typo, line->name));
    return has_no_effect || (useless > 0 && useless == line->parts);
}

/* A line inside a block is never commented out, because an empty block is a syntax error. */
static bool is_candidate(const Setting *line)
{
    return line->file && line->text && line->editable && !line->guarded && !line->dormant &&
           does_nothing_useful(line);
}

static int count_uses(const Setting *user, const char *name)
{
    int uses = 0;
    for (const char *at = user->text; (at = strchr(at, '$'));) {
        at += 1 + (at[1] == '{');
        const char *end = g_str_has_prefix(at, name) ? at + strlen(name) : NULL;
        uses += end && !g_ascii_isalnum(*end) && *end != '_';
    }
    return text_equal(user->name, name) ? 0 : uses;
}

/* Without CUDA_HOME, a line that adds $CUDA_HOME/bin would add /bin. */
static bool is_needed(const Setting *line, const GPtrArray *unwanted)
{
    int uses = 0;
    FOR_EACH (const Setting, user, unwanted)
        uses += count_uses(user, line->name);
    return (line->role != ROLE_SEARCH || line->typo) && uses < line->uses;
}

GPtrArray *stale_lines(const Subject *subject)
{
    g_autoptr(GPtrArray) unwanted = g_ptr_array_new();
    FOR_EACH (Setting, line, subject->machine->shell->lines)
        if (is_candidate(line))
            g_ptr_array_add(unwanted, line);
    for (guint i = unwanted->len; i-- > 0;)
        if (is_needed(unwanted->pdata[i], unwanted))
            g_ptr_array_remove_index(unwanted, i);

    GPtrArray *stale = records_new();
    FOR_EACH (const Setting, line, unwanted) {
        g_autoptr(GPtrArray) findings = records_new();
        check_setting(subject, line, findings);
        if (findings->len == 0)
            continue;
        StaleLine *record = record_new(&stale_line_type);
        record->path = g_strdup(line->file);
        record->line = line->line;
        record->text = g_strdup(line->text);
        record->reason = g_strdup(findings_worst(findings)->brief);
        g_ptr_array_add(stale, record);
    }
    return stale;
}

static bool cites(const char *evidence, const GPtrArray *stale_lines)
{
    FOR_EACH (const StaleLine, stale, stale_lines) {
        g_autofree char *place = g_strdup_printf("%s:%d: ", stale->path, stale->line);
        if (g_str_has_prefix(evidence, place))
            return true;
    }
    return false;
}

void findings_drop_stale(GPtrArray *findings, const GPtrArray *stale_lines)
{
    for (guint i = findings->len; i-- > 0;) {
        const Finding *finding = findings->pdata[i];
        bool only_stale = finding->evidence->len > 0 && finding_severity(finding) < SEVERITY_ERROR;
        FOR_EACH (const char, evidence, finding->evidence)
            only_stale = only_stale && cites(evidence, stale_lines);
        if (only_stale)
            g_ptr_array_remove_index(findings, i);
    }
}
