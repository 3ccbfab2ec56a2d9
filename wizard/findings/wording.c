/* Makes findings from the catalogue's templates. */
#include "wizard/findings/catalogue.h"
#include "wizard/findings/finding.h"
#include "wizard/text/advice.h"
#include "wizard/text/template.h"

static char *fill(const char *template, const json_t *values)
{
    char *text = template ? template_fill(template, values, NULL) : NULL;
    if (text && !*g_strstrip(text))
        g_clear_pointer(&text, g_free);
    return text;
}

static bool is_conda(const json_t *values)
{
    const json_t *conda = json_object_get(values, "conda");
    return json_is_true(conda) || json_string_length(conda) > 0;
}

static const CatalogueEntry *entry_of(const char *code)
{
    const CatalogueEntry *entry = catalogue_find(code);
    if (!entry)
        g_error("the catalogue has no finding '%s'", code);
    return entry;
}

static int index_of(const char *name, const char *const *names, int last)
{
    while (last > 0 && !text_equal(names[last], name))
        last--;
    return last;
}

static Finding *append(GPtrArray *findings, const CatalogueEntry *entry, const char *message,
                       const GPtrArray *steps, json_t *values)
{
    Finding *finding = record_new(&finding_type);
    finding->code = g_strdup(entry->code);
    finding->severity = index_of(entry->severity, severity_names, SEVERITY_ERROR);
    finding->needs = index_of(entry->needs, need_names, NEED_REBOOT);
    finding->message = fill(message, values) ?: g_strconcat(entry->title, ".", NULL);
    finding->brief = fill(entry->brief, values) ?: g_strdup(entry->title);
    FOR_EACH (const char, template, steps)
        fix_add_template(finding->fix, template, values);
    g_ptr_array_add(findings, finding);
    return finding;
}

Finding *finding_add(GPtrArray *findings, const System *system, const char *code, json_t *values)
{
    g_autoptr(json_t) owned = values ?: json_object();
    values_set(owned, "use", advice_context.setup);
    const CatalogueEntry *entry = entry_of(code);
    g_autoptr(GPtrArray) steps = catalogue_steps(entry->fix, system, is_conda(owned));
    return append(findings, entry, entry->message, steps, owned);
}

static bool is_command(const char *template)
{
    return text_matches(template, "^({{[#^]\\w+}})*\\$ ");
}

/* Drops the steps that need an absent value. A sentence that ends in a colon and the commands after
 * it are kept or dropped together. */
static GPtrArray *complete_steps(const GPtrArray *steps, json_t *values)
{
    GPtrArray *kept = g_ptr_array_new();
    for (guint start = 0, end; start < steps->len; start = end) {
        bool leads =
            is_command(steps->pdata[start]) || text_matches(steps->pdata[start], ":({{/\\w+}})*$");
        bool whole = !template_lacks_value(steps->pdata[start], values);
        for (end = start + 1; leads && end < steps->len && is_command(steps->pdata[end]); end++)
            whole = whole && !template_lacks_value(steps->pdata[end], values);
        for (guint i = start; whole && i < end; i++)
            g_ptr_array_add(kept, steps->pdata[i]);
    }
    return kept;
}

Finding *finding_add_from_log(GPtrArray *findings, const System *system, const char *code,
                              json_t *values)
{
    g_autoptr(json_t) owned = values ?: json_object();
    values_set(owned, "use", advice_context.setup);
    const CatalogueEntry *entry = entry_of(code);
    g_autoptr(GPtrArray) all =
        catalogue_steps(entry->log_fix ?: entry->fix, system, is_conda(owned));
    g_autoptr(GPtrArray) steps = complete_steps(all, owned);
    const char *message = entry->log_message ?: entry->message;
    if (message && template_lacks_value(message, owned))
        message = NULL;
    Finding *finding = append(findings, entry, message, steps, owned);
    if (entry->brief && template_lacks_value(entry->brief, owned))
        text_set(&finding->brief, entry->title);
    finding->severity = SEVERITY_ERROR;
    fix_forbid_running(finding->fix);
    return finding;
}
