#include "wizard/rules/saved_setup.h"

#include "wizard/rules/toolchain.h"

RECORD_DEFINE(SavedSetup, saved_setup, FIELD(SavedSetup, name), FIELD(SavedSetup, file_faults));

void check_saved_files(const Subject *subject, const SavedSetup *saved, GPtrArray *findings)
{
    const Choice *choice = subject->choice;
    g_autoptr(Texts) faults = texts_new();
    texts_add_all(faults, saved->file_faults);
    const TestCompile *compile = compiles_find(subject->compiles, choice->cuda, choice->cxx);
    if (compile && compile->passed)
        FOR_EACH (const char, function, compile->overlay)
            if (!texts_contain(choice->overlay, function))
                texts_addf(faults, "glibc and CUDA now both declare %s, so nvcc fails", function);
    if (faults->len > 0)
        texts_add_all(
            finding_add(findings, subject->machine->system, "setup-outdated", NULL)->evidence,
            faults);
}

static bool has_repair_step(const Finding *finding)
{
    FOR_EACH (const FixStep, step, finding->fix)
        if (step->kind == FIX_COMMAND && texts_contain(step->arguments, "repair"))
            return true;
    return false;
}

void check_part(const Subject *subject, const SavedSetup *saved, Part part, GPtrArray *findings)
{
    static RuleSet *const rules[PART_COUNT] = {[PART_PYTHON] = check_python,
                                               [PART_COMPILER] = check_compiler,
                                               [PART_TOOLKIT] = check_toolkit};
    const Machine *machine = subject->machine;
    const char *key = *part_slot((Choice *)subject->choice, part);
    g_autofree char *present = part_label(machine, part, key);
    if (saved && key && !present) {
        /* check_defaults() reports this where the shell's nvcc is the launcher. */
        if (!machine->nvcc->launcher || !path_is_within(machine->nvcc->vanished, key))
            finding_add(findings, machine->system, "launcher-stale", values_of("gone", key, NULL));
        return;
    }
    guint first = findings->len;
    rules[part](subject, findings);
    for (guint i = first; saved && i < findings->len; i++) {
        Finding *finding = findings->pdata[i];
        /* No kernel that this set-up builds can run on that GPU. */
        if (text_equal(finding->code, "archs-miss-gpu"))
            finding->severity = SEVERITY_ERROR;
        /* A repair does not read the profile. */
        if (finding->severity == SEVERITY_ERROR && !g_str_has_prefix(finding->code, "workshop-") &&
            !has_repair_step(finding))
            borrow_fix(finding, 0, machine->system, "setup-outdated",
                       values_of("more", finding->fix->len > 0 ? "yes" : NULL, NULL));
    }
}
