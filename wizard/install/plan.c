#include "wizard/install/plan.h"

#include "wizard/text/template.h"

static void job_free(void *data)
{
    Job *job = data;
    g_free(job->doing);
    g_ptr_array_unref(job->argv);
    g_free(job);
}

Action *action_new(const char *what, const char *source, Part part, char *label)
{
    Action *action = g_new(Action, 1);
    *action = (Action){.what = what, .source = source, .part = part, .label = label};
    action->jobs = g_ptr_array_new_with_free_func(job_free);
    return action;
}

void action_free(Action *action)
{
    if (!action)
        return;
    g_free(action->label);
    g_free(action->prefix);
    g_free(action->stage);
    g_ptr_array_unref(action->jobs);
    record_free(action->pip);
    list_replace(&action->changes, NULL);
    record_free(action->origin);
    g_free(action->replaces);
    g_free(action->result);
    g_free(action);
}

Job *action_add_job(Action *action, JobFunc *run, Texts *argv, const char *format, ...)
{
    Job *job = g_new(Job, 1);
    va_list values;
    va_start(values, format);
    *job =
        (Job){.doing = g_strdup_vprintf(format, values), .argv = argv ?: texts_new(), .run = run};
    va_end(values);
    g_ptr_array_add(action->jobs, job);
    return job;
}

GPtrArray *actions_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)action_free);
}

bool action_changed_anything(const Action *action)
{
    return action->status == ACTION_INSTALLED &&
           (action->origin || !action->changes || action->changes->len > 0);
}

bool action_is_ready(const Action *action, const GPtrArray *earlier, bool has_toolchain)
{
    /* A toolkit from wheels needs the compiler to build its stubs. */
    bool uses_compiler = action->origin || (action->part == PART_TOOLKIT && action->pip);
    FOR_EACH (const Action, other, earlier)
        if (other->part == action->part || (uses_compiler && other->part != PART_PYTHON))
            return false;
    return !action->origin || has_toolchain;
}

static Texts *command_lines(const Action *action)
{
    Texts *lines = texts_new();
    FOR_EACH (const Job, job, action->jobs)
        if (job->argv->len > 0)
            g_ptr_array_add(lines, texts_command_line(job->argv));
    return lines;
}

void action_describe(const Action *action, const Host *host, Document *document)
{
    g_autofree char *prefix = host_abbreviate(host, action->prefix);
    bool is_new_venv = action->is_new && action->pip;
    document_heading(document, "%s, into %s%s", action->label, is_new_venv ? "a new venv, " : "",
                     prefix);
    if (action->download_mb > 0)
        document_text(document, MARK_NONE, "About %d MB to download, and %d MB on disk.",
                      action->download_mb, action->download_mb + action->unpacked_mb);
    else if (action->download_mb == 0 && action->unpacked_mb > 0)
        document_text(document, MARK_NONE, "Nothing to download, and about %d MB on disk.",
                      action->unpacked_mb);
    if (action->replaces)
        document_text(document, MARK_NONE, "It replaces your version %s with %s.", action->replaces,
                      action->origin->version ?: "the newest one");
    if (action->changes)
        package_changes_describe(action->changes, document);
    else if (!action->is_new && action->part == PART_TOOLKIT)
        document_text(document, MARK_NONE,
                      "This is added to that toolkit. Nothing in it is changed.");
    else if (!action->is_new)
        document_text(document, MARK_NONE,
                      "If this would change a package that is installed there, cudawiz stops "
                      "first and plans a new venv instead.");
    g_autoptr(Texts) lines = command_lines(action);
    FOR_EACH (const char, line, lines)
        document_command(document, line);
}

json_t *action_to_json(const Action *action)
{
    static const char *const statuses[] = {"planned", "installed", "failed"};
    json_t *json = values_of("what", action->what, "label", action->label, "route", action->source,
                             "prefix", action->prefix, "status", statuses[action->status], NULL);
    g_autoptr(Texts) lines = command_lines(action);
    values_set_list(json, "commands", lines);
    json_object_set_new(json, "download_mb", json_integer(action->download_mb));
    json_object_set_new(json, "unpacked_mb", json_integer(action->unpacked_mb));
    json_object_set_new(json, "changes",
                        action->changes ? records_to_json(action->changes) : json_null());
    return json;
}

int plan_download_mb(const Plan *plan)
{
    int total = 0;
    FOR_EACH (const Action, action, plan->actions)
        total += MAX(action->download_mb, 0);
    return total;
}

const Action *plan_action_for(const Plan *plan, Part part)
{
    FOR_EACH (const Action, action, plan->actions)
        if (action->part == part)
            return action;
    return NULL;
}

Plan *plan_new(void)
{
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){.actions = actions_new(),
                   .refusals = records_new(),
                   .left_out = records_new(),
                   .reuse = record_new(&choice_type),
                   .alternative = records_new()};
    return plan;
}

void plan_free(Plan *plan)
{
    if (!plan)
        return;
    g_ptr_array_unref(plan->actions);
    g_ptr_array_unref(plan->refusals);
    g_ptr_array_unref(plan->left_out);
    record_free(plan->reuse);
    g_free(plan->system.venv_module);
    g_free(plan->system.headers);
    g_ptr_array_unref(plan->alternative);
    g_free(plan);
}
