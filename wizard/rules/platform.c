/* Checks for machines that CUDA does not support, or no longer supports. */
#include "detect/sys/version.h"
#include "wizard/rules/check.h"
#include "wizard/text/template.h"

static bool has_nvcc(const Machine *machine)
{
    FOR_EACH (const Toolkit, toolkit, machine->toolkits)
        if (toolkit->nvcc && !toolkit->broken)
            return true;
    return false;
}

static void check_mac(const Machine *machine, GPtrArray *findings)
{
    const System *system = machine->system;
    bool intel = text_equal(system->cpu, "x86_64");
    json_t *values = values_of("system", system->name ?: "macOS", NULL);
    values_set_flag(values, "intel", intel);
    values_set_flag(values, "too_new", version_at_least(system->release, "10.14"));
    const char *code = intel && has_nvcc(machine) ? "macos-last-cuda" : "macos-no-cuda";
    finding_add(findings, system, code, values);
}

void check_platform(const Subject *subject, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    const System *system = machine->system;
    if (text_equal(system->os, "macos")) {
        check_mac(machine, findings);
        return;
    }
    /* An nvcc that runs shows that some release was made for this machine. */
    if (!system->cpu || has_nvcc(machine))
        return;
    if (!text_equal(system->cpu, "x86_64") && !text_equal(system->cpu, "aarch64")) {
        json_t *values = values_of("cpu", system->cpu, NULL);
        values_set_flag(values, "power", text_equal(system->cpu, "ppc64le"));
        finding_add(findings, system, "unsupported-cpu", values);
    } else if (!system->glibc) {
        finding_add(findings, system, "no-glibc", NULL);
    }
}
