#include "wizard/saved/redact.h"

/* Whether the folder has a driver library, so that findings about the driver may name it. */
static bool holds_driver(const Target *target, const Driver *driver)
{
    const char *libraries[] = {driver->library, driver->cuda->loaded->path,
                               driver->cuda->working->path};
    for (gsize i = 0; i < G_N_ELEMENTS(libraries); i++)
        if (path_is_within(libraries[i], target->path) ||
            path_is_within(libraries[i], target->real))
            return true;
    return false;
}

/* Returns the entries that are kept, joined; NULL if all are kept. */
static char *trim_search_path(Setting *setting, const Driver *driver)
{
    g_autoptr(Texts) kept = texts_new();
    for (guint i = 0; i < setting->targets->len; i++) {
        const Target *target = setting->targets->pdata[i];
        if (target->is_cuda || target->is_conda || holds_driver(target, driver))
            texts_add(kept, target->path);
        else
            g_ptr_array_remove_index(setting->targets, i--);
    }
    return kept->len == (guint)setting->parts ? NULL : texts_join(kept, ":");
}

/* Returns the options that choose a compiler or an architecture, if there are others. */
static char *trim_flags(const Setting *setting)
{
    const char *text = setting->value ?: strstr(setting->text, setting->name) ?: "";
    if (!setting->value && *text)
        text += strlen(setting->name);
    g_autoptr(Texts) words = texts_split(text, " \t\"'");
    g_autoptr(Texts) kept = texts_new();
    bool is_argument = false, whole = true;
    FOR_EACH (const char, written, words) {
        const char *word = written + (*written == '=');
        bool takes_argument = text_matches(word, "^--?(ccbin|compiler-bindir|arch|gpu-architecture|"
                                                 "gencode|generate-code|code|std)(=|$)");
        if (takes_argument || is_argument || strstr(word, "allow-unsupported-compiler"))
            texts_add(kept, word);
        else if (*word)
            whole = false;
        is_argument = takes_argument && !strchr(word, '=');
    }
    return whole ? NULL : texts_join(kept, " ");
}

static bool is_one_path(const Setting *setting, const char *value)
{
    const Target *target = setting->targets->len ? setting->targets->pdata[0] : NULL;
    return target && !setting->flaw && strchr(target->path, ' ') && !strstr(value, " -");
}

/* A single value may be followed by options or by the rest of its line, or may contain a
 * $(command). In those cases, returns its first word. */
static char *trim_run_on(Setting *setting)
{
    const char *assignment = strstr(setting->text, setting->name) ?: "";
    g_autofree char *value = text_capture(assignment, "(?s)^[\\w-]+[\\s=\"']*(.*)") ?: g_strdup("");
    bool runs_on = text_matches(value, "[\\s;&|`(]|\\${\\w+[^\\w}]");
    if (!runs_on || is_one_path(setting, value))
        return NULL;
    if (setting->flaw)
        g_ptr_array_set_size(setting->targets, 0);
    return text_capture(value, "^((?:(?!\\$\\(|\\${\\w+[^\\w}])[^\\s;&|\"'`(])*)") ?: g_strdup("");
}

static void trim(Setting *setting, const Driver *driver, Texts *changes)
{
    g_autofree char *kept = setting->role == ROLE_SEARCH  ? trim_search_path(setting, driver)
                            : setting->role == ROLE_FLAGS ? trim_flags(setting)
                                                          : trim_run_on(setting);
    if (!kept)
        return;
    texts_add(changes, setting->text);
    g_free(setting->text);
    setting->text = g_strdup_printf("%s holds %s", setting->name, *kept ? kept : "...");
    texts_add(changes, setting->text);
    if (!setting->value)
        return;
    g_ptr_array_add(changes, g_strconcat(setting->name, "=", setting->value, NULL));
    texts_add(changes, setting->text);
    text_set(&setting->value, kept);
}

Texts *settings_trim(Machine *machine)
{
    Texts *changes = texts_new();
    FOR_EACH (Setting, line, machine->shell->lines)
        trim(line, machine->driver, changes);
    FOR_EACH (Setting, variable, machine->shell->variables)
        trim(variable, machine->driver, changes);
    return changes;
}
