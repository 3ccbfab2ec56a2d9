/* Makes findings from the catalogue's templates. */
#include "wizard/findings/catalogue.h"
#include "wizard/findings/finding.h"
#include "wizard/text/advice.h"
#include "wizard/text/template.h"

/* Takes `text`, which may be NULL. Returns it without spaces around it, or NULL if it is empty. */
static char *tidy(char *text)
{
    if (text && !*g_strstrip(text))
        g_clear_pointer(&text, g_free);
    return text;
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

/* Takes `message` and `brief`. The title replaces one that is NULL or empty. */
static Finding *append(GPtrArray *findings, const CatalogueEntry *entry, char *message, char *brief,
                       const Texts *steps, const json_t *values)
{
    Finding *finding = record_new(&finding_type);
    finding->code = g_strdup(entry->code);
    finding->severity = index_of(entry->severity, severity_names, SEVERITY_ERROR);
    finding->needs = index_of(entry->needs, need_names, NEED_REBOOT);
    finding->message = tidy(message) ?: g_strconcat(entry->title, ".", NULL);
    finding->brief = tidy(brief) ?: g_strdup(entry->title);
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
    g_autoptr(Texts) steps =
        catalogue_steps(entry->fix, system, json_is_true(json_object_get(owned, "conda")));
    Finding *finding = append(findings, entry, template_fill(entry->message ?: "", owned, NULL),
                              template_fill(entry->brief ?: "", owned, NULL), steps, owned);
    g_autoptr(Texts) evidence = yaml_texts(entry->evidence);
    FOR_EACH (const char, template, evidence) {
        char *line = tidy(template_fill_known(template, owned));
        if (line)
            g_ptr_array_add(finding->evidence, line);
    }
    return finding;
}

static bool is_command(const char *template)
{
    return text_matches(template, "^({{[#^]\\w+}})*\\$ ");
}

/* Drops the steps that need an absent value. A sentence that ends in a colon and the commands after
 * it are kept or dropped together. */
static Texts *complete_steps(const Texts *steps, const json_t *values)
{
    Texts *kept = texts_new();
    for (guint start = 0, end; start < steps->len; start = end) {
        bool leads =
            is_command(steps->pdata[start]) || text_matches(steps->pdata[start], ":({{/\\w+}})*$");
        end = start + 1;
        while (leads && end < steps->len && is_command(steps->pdata[end]))
            end++;
        bool whole = true;
        for (guint i = start; whole && i < end; i++) {
            g_autofree char *text = template_fill_known(steps->pdata[i], values);
            whole = text;
        }
        for (guint i = start; whole && i < end; i++)
            texts_add(kept, steps->pdata[i]);
    }
    return kept;
}

Finding *finding_add_from_log(GPtrArray *findings, const System *system, const char *code,
                              json_t *values)
{
    g_autoptr(json_t) owned = values ?: json_object();
    values_set(owned, "use", advice_context.setup);
    const CatalogueEntry *entry = entry_of(code);
    g_autoptr(Texts) all = catalogue_steps(entry->log_fix ?: entry->fix, system, false);
    g_autoptr(Texts) steps = complete_steps(all, owned);
    const char *message = entry->log_message ?: entry->message;
    Finding *finding = append(findings, entry, template_fill_known(message ?: "", owned),
                              template_fill_known(entry->brief ?: "", owned), steps, owned);
    finding->severity = SEVERITY_ERROR;
    fix_forbid_running(finding->fix);
    return finding;
}

void borrow_fix(Finding *finding, int position, const System *system, const char *code,
                json_t *values)
{
    g_autoptr(GPtrArray) lenders = records_new();
    const GPtrArray *steps = finding_add(lenders, system, code, values)->fix;
    FOR_EACH (const FixStep, step, steps)
        g_ptr_array_insert(finding->fix, position < 0 ? -1 : position++, record_copy(step));
}
