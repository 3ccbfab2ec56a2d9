#include "wizard/saved/redact.h"

#include "wizard/saved/report.h"

typedef struct {
    Names *names;
    Texts *changes;
} Redactor;

/* The longest quotation, since one line may be the start of another. */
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

static json_t *redact(json_t *json, const Redactor *redactor)
{
    size_t index;
    const char *key;
    json_t *child;
    if (json_is_string(json)) {
        g_autofree char *text = text_from_json(json);
        g_autofree char *requoted = requote(text, redactor->changes);
        g_autofree char *hidden = names_hide(redactor->names, requoted);
        return text_to_json(hidden);
    }
    json_t *copy = json_copy(json);
    json_array_foreach (json, index, child)
        json_array_set_new(copy, index, redact(child, redactor));
    json_object_foreach (json, key, child)
        json_object_set_new(copy, key, redact(child, redactor));
    return copy;
}

/* Where a name stands alone, it is a name however ordinary. */
static void rename_fields(Machine *machine)
{
    System *system = machine->system;
    char **group = &machine->driver->cuda->nodes->denied_group;
    bool is_root = text_equal(system->user, "root");
    if (*group && !is_root && text_equal(*group, system->user))
        text_set(group, "user");
    text_set(&system->user, is_root ? "root" : "user");
    text_set(&system->hostname, "host");
}

json_t *report_redact(const json_t *report)
{
    g_autoptr(Machine) machine =
        record_from_json(&machine_type, json_object_get(report, "machine"), NULL);
    g_autoptr(Names) names = names_new(machine);
    g_autoptr(Texts) changes = settings_trim(machine);
    rename_fields(machine);

    g_autoptr(json_t) trimmed = json_copy((json_t *)report);
    json_object_set_new(trimmed, "machine", record_to_json(machine));
    json_t *redacted = redact(trimmed, &(Redactor){names, changes});
    if (json_object_get(report, "name"))
        json_object_set(redacted, "name", json_object_get(report, "name"));
    return redacted;
}
