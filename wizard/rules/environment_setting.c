/* Judges one start-up line, or one variable, by itself. */
#include "wizard/rules/environment.h"

Finding *setting_report(GPtrArray *findings, const Subject *subject, const Setting *setting,
                        const char *code, json_t *values)
{
    const Machine *machine = subject->machine;
    g_autofree char *file = path_abbreviate(setting->file, machine->system->home);
    values_set(values, "name", setting->name);
    values_set(values, "file", file);
    values_set_number(values, "line", setting->line);
    values_set_flag(values, "system_file",
                    setting->file && !path_is_within(setting->file, machine->system->home));
    Syntax syntax = setting->syntax ?: shell_syntax(machine->shell);
    values_set_flag(values, "csh", syntax == SYNTAX_CSH);
    values_set_flag(values, "fish", syntax == SYNTAX_FISH);
    values_set_flag(values, "sh", syntax != SYNTAX_CSH && syntax != SYNTAX_FISH);

    Finding *finding = finding_add(findings, machine->system, code, values);
    g_ptr_array_add(finding->evidence, setting_describe(setting));
    if (setting->dormant)
        finding->severity = SEVERITY_NOTE;
    return finding;
}

const Setting *setting_origin(const Shell *shell, const Setting *variable, const char *path)
{
    const Setting *line = shell_line_setting(shell, variable->name, path);
    return line && !line->dormant ? line : variable;
}

Finding *cite_startup_line(Finding *finding, const Shell *shell, const char *variable,
                           const char *path)
{
    const Setting *line = shell_line_setting(shell, variable, path);
    if (line)
        g_ptr_array_add(finding->evidence, setting_describe(line));
    return finding;
}

bool target_is_gone(const Setting *setting, const Target *target)
{
    /* A search path may list a folder that an installed toolkit does not have, such as lib64 in
     * conda. But a brace in the name shows that the $ of ${PATH} was forgotten. */
    bool harmless = target->toolkit && setting->role == ROLE_SEARCH && !strchr(target->path, '{');
    return target->is_cuda && !target->real && !harmless;
}

bool target_is_stubs(const Setting *setting, const Target *target)
{
    return text_equal(setting->name, "LD_LIBRARY_PATH") && target->real && target->is_cuda &&
           g_str_has_suffix(target->real, "/stubs");
}

/* A conditional line, or one that a later line overrides, only counts if the environment has its
 * value. */
static bool takes_effect(const Setting *setting, const Target *target)
{
    return target->in_force || !(setting->guarded || (setting->overridden && !setting->uses));
}

static bool is_explained_by_line(const Shell *shell, const Setting *variable)
{
    FOR_EACH (const Setting, line, shell->lines)
        if (line->flaw && !line->dormant && text_equal(line->name, variable->name))
            return true;
    return false;
}

static void check_flaw(const Subject *subject, const Setting *setting, GPtrArray *findings)
{
    if (setting->flaw == FLAW_NO_BIN && machine_default_toolkit(subject->machine))
        return;
    json_t *values = values_of("typo", setting->typo, "meant", setting->meant, NULL);
    g_autofree char *flaw = g_strdelimit(g_strdup(flaw_names[setting->flaw]), "-", '_');
    values_set_flag(values, flaw, true);
    setting_report(findings, subject, setting,
                   setting->flaw == FLAW_MISSPELLED   ? "variable-misspelled"
                   : setting->flaw == FLAW_OVERWRITES ? "path-overwritten"
                                                      : "setting-malformed",
                   values);
}

static bool is_behind_dead_link(const Machine *machine, const Target *target)
{
    FOR_EACH (const char, link, machine->nvcc->dead_links) {
        g_auto(GStrv) ends = g_strsplit(link, " -> ", 2);
        if (path_is_within(target->path, ends[0]))
            return true;
    }
    return false;
}

/* The finding code for what is wrong with the target, or NULL. */
static const char *target_trouble(const Machine *machine, const Setting *setting,
                                  const Target *target)
{
    if (target_is_gone(setting, target))
        return is_behind_dead_link(machine, target) ? NULL : "setting-stale";
    if (target_is_stubs(setting, target))
        return "stubs-on-library-path";
    if (setting->role == ROLE_ROOT && !target->is_root)
        return "cuda-home-not-a-toolkit";
    /* It is fine for a conda environment to set this while it is active, but not for a start-up
     * file. */
    if (target->is_conda && setting->file && text_equal(setting->name, "LD_LIBRARY_PATH") &&
        !strstr(setting->file, "/activate.d/"))
        return "library-path-hides-system";
    return NULL;
}

static void check_target(const Subject *subject, const Setting *setting, const Target *target,
                         GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    const char *code = target_trouble(machine, setting, target);
    if (!code || !takes_effect(setting, target) ||
        (!setting->file && setting_origin(machine->shell, setting, target->path) != setting))
        return;
    json_t *values = values_of("path", target->path, "around", target->toolkit, NULL);
    values_set(values, "toolkit", target->toolkit ?: subject->choice->cuda);
    values_set_flag(values, "search", setting->role == ROLE_SEARCH);
    Finding *finding = setting_report(findings, subject, setting, code, values);
    /* Images and clusters list folders that only some of their machines have. */
    if (!setting->file && !target->real && setting->role == ROLE_SEARCH)
        finding->severity = SEVERITY_NOTE;
}

void check_setting(const Subject *subject, const Setting *setting, GPtrArray *findings)
{
    if (!setting->file && is_explained_by_line(subject->machine->shell, setting))
        return;
    if (setting->flaw) {
        check_flaw(subject, setting, findings);
        return;
    }
    FOR_EACH (const Target, target, setting->targets)
        check_target(subject, setting, target, findings);
}
