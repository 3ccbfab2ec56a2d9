#include "wizard/findings/catalogue.h"

#include "detect/sys/embedded.h"

static GPtrArray *entries;
static GHashTable *entries_by_code;

static GHashTable *read_fix(const YamlNode *fix)
{
    GHashTable *by_system = g_hash_table_new(g_str_hash, g_str_equal);
    if (!fix)
        return by_system;
    if (fix->kind != YAML_MAP) {
        g_hash_table_insert(by_system, "always", yaml_texts(fix));
        return by_system;
    }
    FOR_EACH (const YamlNode, branch, fix->children) {
        g_autoptr(Texts) systems = texts_split(branch->key, ", ");
        FOR_EACH (const char, system, systems)
            g_hash_table_insert(by_system, g_strdup(system), yaml_texts(branch));
    }
    return by_system;
}

static void add_entry(const YamlNode *node)
{
    const YamlNode *log_fix = yaml_get(node, "log_fix");
    CatalogueEntry *entry = g_new(CatalogueEntry, 1);
    *entry = (CatalogueEntry){
        .code = yaml_text(node, "code"),
        .severity = yaml_text(node, "severity"),
        .needs = yaml_text(node, "needs"),
        .title = yaml_text(node, "title"),
        .brief = yaml_text(node, "brief"),
        .message = yaml_text(node, "message"),
        .log_message = yaml_text(node, "log_message"),
        .fix = read_fix(yaml_get(node, "fix")),
        .log_fix = log_fix ? read_fix(log_fix) : NULL,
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

static const Texts *steps_for_system(GHashTable *fix, const System *system, bool conda)
{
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
    const Texts *steps = NULL;
    for (gsize i = 0; i < G_N_ELEMENTS(names) && !steps; i++)
        steps = names[i] ? g_hash_table_lookup(fix, names[i]) : NULL;
    return steps;
}

GPtrArray *catalogue_steps(GHashTable *fix, const System *system, bool conda)
{
    const Texts *parts[] = {steps_for_system(fix, system, conda),
                            g_hash_table_lookup(fix, "always")};
    GPtrArray *steps = g_ptr_array_new();
    for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i])
            g_ptr_array_extend(steps, (Texts *)parts[i], NULL, NULL);
    return steps;
}
