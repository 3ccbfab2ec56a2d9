#include "wizard/saved/redact.h"

typedef struct {
    Names *names;
    GRegex *addresses;
    Texts *changes;
} Redactor;

/* Replaces a quoted setting by its trimmed form. The longest match counts, because one line may be
 * the start of another. */
static char *requote(const char *text, const Texts *changes)
{
    const char *old = "", *new = NULL;
    for (guint i = 0; i < changes->len; i += 2) {
        if (strlen(changes->pdata[i]) > strlen(old) && strstr(text, changes->pdata[i])) {
            old = changes->pdata[i];
            new = changes->pdata[i + 1];
        }
    }
    GString *result = g_string_new(text);
    if (new)
        g_string_replace(result, old, new, 0);
    return g_string_free(result, FALSE);
}

/* These keys hold words that the rules depend on, and never text from the user. */
static bool is_keyword(const char *key)
{
    static const char *const keys[] = {"code", "severity", "primary", "status", "role",
                                       "flaw", "syntax",   "kind",    "layout", "family",
                                       "os",   "distro",   NULL};
    return g_strv_contains(keys, key);
}

static json_t *redact(json_t *json, const Redactor *redactor)
{
    size_t index;
    const char *key;
    json_t *child;
    if (json_is_string(json)) {
        g_autofree char *text = text_from_json(json);
        g_autofree char *requoted = requote(text, redactor->changes);
        g_autofree char *public = addresses_hide(redactor->addresses, requoted);
        g_autofree char *hidden = names_hide(redactor->names, public);
        return text_to_json(hidden);
    }
    json_t *copy = json_copy(json);
    json_array_foreach (json, index, child)
        json_array_set_new(copy, index, redact(child, redactor));
    json_object_foreach (json, key, child)
        if (!json_is_string(child) || !is_keyword(key))
            json_object_set_new(copy, key, redact(child, redactor));
    return copy;
}

/* These fields hold only a name, so even an ordinary word is replaced. */
static void rename_fields(Machine *machine)
{
    System *system = machine->system;
    char **group = &machine->driver->cuda->nodes->denied_group;
    bool is_root = text_equal(system->user, "root");
    if (*group && !is_root && text_equal(*group, system->user))
        text_set(group, "user");
    text_set(&system->user, is_root ? "root" : "user");
    text_set(&system->hostname, "host");
    g_ptr_array_set_size(machine->account_names, 0);
}

json_t *report_redact(const json_t *report)
{
    g_autoptr(Machine) machine =
        record_from_json(&machine_type, json_object_get(report, "machine"), NULL)
            ?: record_new(&machine_type);
    g_autoptr(Names) names = names_new(machine);
    g_autoptr(Texts) changes = settings_trim(machine);
    rename_fields(machine);

    g_autoptr(json_t) trimmed = json_copy((json_t *)report);
    json_object_set_new(trimmed, "machine", record_to_json(machine));
    g_autofree char *all_text = json_dumps(trimmed, JSON_COMPACT);
    g_autoptr(GRegex) addresses = addresses_pattern(all_text);
    json_t *redacted = redact(trimmed, &(Redactor){names, addresses, changes});
    if (json_object_get(report, "name"))
        json_object_set(redacted, "name", json_object_get(report, "name"));
    return redacted;
}
