#include "wizard/model/goals.h"

#include "detect/python/python.h"
#include "wizard/model/libraries.h"

RECORD_DEFINE(Goals, goals, FIELD(Goals, toolkit), FIELD(Goals, compiler), FIELD(Goals, extras),
              FIELD(Goals, libraries), FIELD(Goals, packages), FIELD(Goals, named),
              FIELD(Goals, requirements), FIELD(Goals, wheelhouse), FIELD(Goals, channel),
              FIELD(Goals, toolkit_source), FIELD(Goals, build_source), FIELD(Goals, dead_venv),
              FIELD(Goals, venv_base), FIELD_RECORDS(Goals, earlier_packages, package),
              FIELD(Goals, rebuild));

static bool read_names(Goals *goals, const char *typed, GError **error)
{
    g_autofree char *lower = g_ascii_strdown(typed, -1);
    g_autoptr(Texts) names = texts_split(lower, ", ");
    g_autoptr(Texts) known = texts_of("toolkit", "compiler", "packages", NULL);
    FOR_EACH (const Library, library, libraries()) {
        texts_add(known, library->name);
        if (texts_contain(names, library->name))
            texts_add(goals->libraries, library->name);
    }
    FOR_EACH (const YamlNode, extra, toolkit_extras()) {
        texts_add(known, extra->key);
        if (texts_contain(names, extra->key))
            texts_add(goals->extras, extra->key);
    }
    goals->toolkit = texts_contain(names, "toolkit") || goals->extras->len > 0;
    goals->compiler = texts_contain(names, "compiler");
    goals->packages = texts_contain(names, "packages");
    goals->named = true;
    if (names->len == 0)
        texts_add(names, typed);
    g_autofree char *listed = texts_join(known, ", ");
    FOR_EACH (const char, name, names)
        if (!texts_contain(known, name))
            return fail(error, ERROR_INPUT,
                        "--install does not know \"%s\". It takes these names, separated by "
                        "commas: %s.",
                        name, listed);
    return true;
}

static bool check_options(const Goals *goals, const Options *options, GError **error)
{
    if (goals->libraries->len > 0 && options->no_python)
        return fail(error, ERROR_INPUT, "--install %s needs a Python, so leave out --no-python.",
                    (const char *)goals->libraries->pdata[0]);
    if (goals->packages && !options->profile)
        return fail(error, ERROR_INPUT, "--install packages needs the --profile that lists them.");
    const char *source = options->install_from;
    return !source || text_equal(source, "conda") || text_equal(source, "wheels") ||
           fail(error, ERROR_INPUT, "--install-from takes conda or wheels, not \"%s\".", source);
}

Goals *goals_read(const Invocation *invocation, GError **error)
{
    const Options *options = invocation->options;
    g_autoptr(Goals) goals = record_new(&goals_type);
    if ((options->install && !read_names(goals, options->install, error)) ||
        !check_options(goals, options, error))
        return NULL;
    goals->toolkit_source = g_strdup(options->install_from);
    if (options->pycuda_source)
        goals->build_source = host_expand(invocation->host, options->pycuda_source);
    return g_steal_pointer(&goals);
}

bool goals_any(const Goals *goals)
{
    return goals->toolkit || goals->compiler || goals->libraries->len > 0 || goals->packages ||
           goals->dead_venv;
}
