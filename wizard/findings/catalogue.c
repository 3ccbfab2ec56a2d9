#include "wizard/findings/catalogue.h"

#include "detect/sys/embedded.h"

static GPtrArray *entries;
static GHashTable *entries_by_code;

static void add_entry(const YamlNode *node)
{
    CatalogueEntry *entry = g_new(CatalogueEntry, 1);
    *entry = (CatalogueEntry){
        .code = yaml_text(node, "code"),
        .severity = yaml_text(node, "severity"),
        .needs = yaml_text(node, "needs"),
        .title = yaml_text(node, "title"),
        .brief = yaml_text(node, "brief"),
        .message = yaml_text(node, "message"),
        .log_message = yaml_text(node, "log_message"),
        .evidence = yaml_get(node, "evidence"),
        .fix = yaml_get(node, "fix"),
        .log_fix = yaml_get(node, "log_fix"),
        .explains = yaml_texts(yaml_get(node, "explains")),
        .symptoms = yaml_texts(yaml_get(node, "symptoms")),
    };
    g_ptr_array_add(entries, entry);
    g_hash_table_insert(entries_by_code, (char *)entry->code, entry);
}

static void *read_catalogue(G_GNUC_UNUSED void *unused)
{
    entries = g_ptr_array_new();
    entries_by_code = g_hash_table_new(g_str_hash, g_str_equal);
    for (const EmbeddedFile *file = embedded_files; file->name; file++) {
        if (!g_str_has_prefix(file->name, "assets/findings/"))
            continue;
        const YamlNode *list = embedded_yaml(file->name);
        FOR_EACH (const YamlNode, node, list->children)
            add_entry(node);
    }
    return entries;
}

const GPtrArray *catalogue(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, read_catalogue, NULL);
}

const CatalogueEntry *catalogue_find(const char *code)
{
    catalogue();
    return g_hash_table_lookup(entries_by_code, code);
}

bool catalogue_explains(const char *cause, const char *consequence)
{
    const CatalogueEntry *entry = catalogue_find(cause);
    return entry && texts_contain(entry->explains, consequence);
}

GRegex *symptom_compile(const char *pattern, GError **error)
{
    GRegexCompileFlags flags =
        G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_DUPNAMES | G_REGEX_NEWLINE_LF | G_REGEX_OPTIMIZE;
    return g_regex_new(pattern, flags, 0, error);
}

Texts *catalogue_steps(const YamlNode *fix, const System *system, bool conda)
{
    if (!fix || fix->kind != YAML_MAP)
        return yaml_texts(fix);
    const char *names[] = {
        conda ? "conda" : NULL,
        system->wsl ? "wsl" : NULL,
        system->jetson ? "jetson" : NULL,
        text_equal(system->os, "macos") ? "macos" : NULL,
        system->distro,
        text_equal(system->distro, "ubuntu") ? "debian" : NULL,
        text_equal(system->distro, "rhel") ? "fedora" : NULL,
        "other",
    };
    const YamlNode *own = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(names) && !own; i++)
        own = names[i] ? yaml_get(fix, names[i]) : NULL;
    Texts *steps = yaml_texts(own);
    g_ptr_array_extend_and_steal(steps, yaml_texts(yaml_get(fix, "always")));
    return steps;
}
