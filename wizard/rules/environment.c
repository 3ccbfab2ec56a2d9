#include "wizard/rules/environment.h"

#include "detect/sys/version.h"
#include "wizard/model/archs.h"

static const Toolkit *toolkit_of(const Machine *machine, const Target *target)
{
    FOR_EACH (const Toolkit, toolkit, machine->toolkits) {
        g_autofree char *targets = path_join(toolkit->root, "targets");
        if (text_equal(target->toolkit, toolkit->root) || path_is_within(target->toolkit, targets))
            return toolkit;
    }
    return NULL;
}

static void report_other_toolkit(const Subject *subject, const Setting *variable,
                                 const Target *target, const char *code, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    const Toolkit *used = machine_default_toolkit(machine), *named = toolkit_of(machine, target);
    if (!used || !named || !used->version || !named->version ||
        text_equal(used->version, named->version))
        return;
    const Setting *origin = setting_origin(machine->shell, variable, target->path);
    const Finding *shadow = findings_get(findings, "old-nvcc-first");
    if (shadow && version_compare(named->version, used->version) > 0) {
        g_ptr_array_add(shadow->evidence, setting_describe(origin));
        return;
    }
    json_t *values = values_of("path", target->path, "named", named->version, "used", used->version,
                               "nvcc", used->nvcc, "toolkit", used->root, NULL);
    Finding *finding = setting_report(findings, subject, origin, code, values);
    /* An active environment's own toolkit is expected to differ from the shell's settings. */
    if (used->is_active)
        finding->severity = SEVERITY_NOTE;
}

/* The loader takes each library from the first folder that has it. */
static const Target *first_toolkit_libraries(const Setting *variable)
{
    FOR_EACH (const Target, target, variable->targets)
        if (target->real && target->toolkit && !target_is_stubs(variable, target))
            return target;
    return NULL;
}

static void check_agreement(const Subject *subject, const Setting *variable, GPtrArray *findings)
{
    if (variable->flaw || variable->targets->len == 0)
        return;
    const Target *first = variable->targets->pdata[0];
    const Target *libraries =
        text_equal(variable->name, "LD_LIBRARY_PATH") ? first_toolkit_libraries(variable) : NULL;
    if (variable->role == ROLE_ROOT && first->is_root)
        report_other_toolkit(subject, variable, first, "cuda-home-differs", findings);
    else if (libraries)
        report_other_toolkit(subject, variable, libraries, "library-path-differs", findings);
}

static void check_accepted(const Subject *subject, const Setting *variable, GPtrArray *findings)
{
    const Nvcc *nvcc = subject->machine->nvcc;
    if (!variable->flaw && text_equal(variable->name, nvcc->refused_in))
        setting_report(findings, subject, setting_origin(subject->machine->shell, variable, NULL),
                       "setting-option-refused", values_of("option", nvcc->refused, NULL));
}

static void check_architectures(const Subject *subject, const Setting *variable,
                                GPtrArray *findings)
{
    const Toolkit *used = machine_default_toolkit(subject->machine);
    if (!used || variable->flaw)
        return;
    g_autoptr(Texts) archs = archs_of_setting(variable);
    if (variable->role == ROLE_FLAGS && variable->value)
        texts_add_captures(archs, variable->value, "\\b((?:sm|compute)_\\d+)");
    FOR_EACH (const char, arch, archs) {
        if (arch_supported(used, arch))
            continue;
        setting_report(findings, subject, setting_origin(subject->machine->shell, variable, NULL),
                       "setting-arch-unsupported",
                       values_of("arch", arch, "used", used->version, NULL));
        return;
    }
}

static void check_reached(const Subject *subject, const Setting *line, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    if (!text_equal(line->name, "PATH") || line->flaw || line->guarded ||
        machine->system->under_sudo || machine_default_toolkit(machine) ||
        machine->shell->hook_file)
        return;
    FOR_EACH (const Target, target, line->targets) {
        const Toolkit *toolkit = toolkit_of(machine, target);
        if (!toolkit || !path_is_within(toolkit->nvcc, target->real) || target->is_root ||
            target->in_force)
            continue;
        json_t *values = values_of("shell", machine->shell->name, NULL);
        values_set_flag(values, "dormant", line->dormant);
        Finding *finding = setting_report(findings, subject, line, "startup-file-not-read", values);
        finding->severity = SEVERITY_WARNING;
    }
}

/* If an earlier rule found `code`, then `cause` replaces that finding, and gets its severity and
 * fix. */
static void take_over(GPtrArray *findings, Finding *cause, const char *code)
{
    const Finding *consequence = findings_get(findings, code);
    if (!consequence || finding_severity(cause) < SEVERITY_WARNING)
        return;
    cause->severity = consequence->severity;
    texts_add_all(cause->evidence, consequence->evidence);
    fix_add_all(cause->fix, consequence->fix);
    texts_add(cause->replaces, code);
    g_ptr_array_remove(findings, (Finding *)consequence);
}

static void check_line(const Subject *subject, const Setting *line, GPtrArray *findings)
{
    guint before = findings->len;
    check_setting(subject, line, findings);
    check_reached(subject, line, findings);
    if (findings->len == before)
        return;
    Finding *cause = findings->pdata[before];
    if (text_equal(line->name, "PATH") || text_equal(line->meant, "PATH"))
        take_over(findings, cause, "nvcc-not-on-path");
    if (line->flaw == FLAW_OVERWRITES)
        take_over(findings, cause, "gcc-not-on-path");
    const char *vanished = subject->machine->nvcc->vanished;
    if (vanished && line == shell_line_setting(subject->machine->shell, line->name, vanished))
        take_over(findings, cause, "nvcc-target-gone");
}

void check_environment(const Subject *subject, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    if (machine->system->under_sudo)
        take_over(findings, finding_add(findings, machine->system, "under-sudo", NULL),
                  "nvcc-not-on-path");
    FOR_EACH (const Setting, line, machine->shell->lines)
        check_line(subject, line, findings);
    FOR_EACH (const Setting, variable, machine->shell->variables) {
        check_setting(subject, variable, findings);
        check_agreement(subject, variable, findings);
        check_architectures(subject, variable, findings);
        check_accepted(subject, variable, findings);
    }
}
