/* The saved exports, and what loading them does. */
#include "detect/sys/error.h"
#include "detect/sys/process.h"
#include "wizard/output/exports.h"
#include "wizard/text/advice.h"

char *exports_read(const Places *places, const char *syntax, GError **error)
{
    g_autofree char *path = exports_path(places->config, syntax);
    char *text = file_read(path);
    if (!text)
        places_fail_missing(places, ERROR_FAILED, error);
    return text;
}

static Texts *exported_names(const char *script)
{
    Texts *names = texts_new();
    g_autoptr(Texts) lines = texts_split(script, "\n");
    FOR_EACH (const char, line, lines) {
        g_autofree char *name = text_capture(line, "^\\s*export ([A-Za-z_]\\w*)=");
        if (name)
            texts_add_unique(names, name);
    }
    return names;
}

json_t *exports_load(const Host *host, const Places *places, GError **error)
{
    g_autofree char *script = exports_read(places, "sh", error);
    if (!script)
        return NULL;
    g_autoptr(Texts) names = exported_names(script);
    /* A value may hold any character, so a word that none can guess stands between them. */
    g_autofree char *separator = g_uuid_string_random();
    g_autoptr(GString) question = g_string_new("printf %s");
    FOR_EACH (const char, name, names)
        g_string_append_printf(question, " \"%s${%s+=$%s}\"", separator, name, name);
    g_auto(GStrv) argv = exports_wrap(places->config, ARGV("/bin/sh", "-c", question->str));
    Command command = {.argv = (const char *const *)argv, .env = host->env};
    g_autoptr(Process) process = process_run(&command, NULL);
    g_auto(GStrv) answers = g_strsplit(process->out, separator, -1);
    if (!process->ok || g_strv_length(answers) != names->len + 1) {
        fail(error, ERROR_FAILED, "The exports in %s are damaged. Run: %s", places->config,
             advice_command("repair"));
        return NULL;
    }
    json_t *variables = json_object();
    for (guint i = 0; i < names->len; i++)
        json_object_set_new(variables, names->pdata[i],
                            text_to_json(*answers[i + 1] ? answers[i + 1] + 1 : NULL));
    return variables;
}
