/* What a plain `nvcc` does in the user's shell today. A set-up fixes nearly all of these faults,
 * but they are the reason why the user ran cudawiz. */
#include "detect/sys/version.h"
#include "wizard/rules/environment.h"
#include "wizard/rules/solve.h"
#include "wizard/rules/toolchain.h"

static const Compiler *default_compiler(const Machine *machine)
{
    FOR_EACH (const Compiler, compiler, machine->compilers)
        if (compiler->is_default)
            return compiler;
    return NULL;
}

/* The settled findings of `rules`, as if that toolkit and compiler were chosen. */
static GPtrArray *suppose(const Subject *subject, const Toolkit *toolkit, const char *cxx,
                          RuleSet *rules)
{
    g_autoptr(Choice) choice = record_new(&choice_type);
    text_set(&choice->cuda, toolkit->root);
    text_set(&choice->cxx, cxx);
    Subject supposed = {subject->machine, choice, subject->compiles, subject->requirements};
    return check_only(&supposed, rules);
}

static bool choice_works(const Subject *subject)
{
    g_autoptr(GPtrArray) findings = judge_toolchain(subject);
    return !findings_forbid(findings);
}

static void check_dead_links(const Subject *subject, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    FOR_EACH (const char, link, machine->nvcc->dead_links) {
        g_auto(GStrv) ends = g_strsplit(link, " -> ", 2);
        json_t *values = values_of("link", ends[0], "target", ends[0] ? ends[1] : NULL, NULL);
        Finding *finding = toolchain_finding(subject, findings, "cuda-link-dead", values);
        if (machine->nvcc->real)
            finding->severity = SEVERITY_WARNING;
        if (!subject->choice->cuda)
            advise_toolkit(finding, subject);
    }
}

/* The code for what is wrong with the nvcc on PATH, or NULL. */
static const char *nvcc_trouble(const Nvcc *nvcc, const Toolkit *chosen)
{
    if (!nvcc->path && !chosen)
        return NULL;
    if (nvcc->vanished)
        return nvcc->launcher ? "launcher-stale" : "nvcc-target-gone";
    if (nvcc->broken)
        return "nvcc-wrapper-broken";
    if (nvcc->is_link)
        return "nvcc-is-link";
    return !nvcc->path && chosen->nvcc && !chosen->not_run ? "nvcc-not-on-path" : NULL;
}

/* Returns whether the shell finds an nvcc that can work. */
static bool check_nvcc_found(const Subject *subject, GPtrArray *findings)
{
    const Nvcc *nvcc = subject->machine->nvcc;
    const Toolkit *chosen = subject_toolkit(subject);
    const char *code = nvcc_trouble(nvcc, chosen);
    if (!code)
        return nvcc->real;
    g_autofree char *folder = chosen && chosen->nvcc ? g_path_get_dirname(chosen->nvcc) : NULL;
    json_t *values = values_of("gone", nvcc->vanished, "folder", folder, NULL);
    Finding *finding = toolchain_finding(subject, findings, code, values);
    if (!subject->choice->cuda)
        advise_toolkit(finding, subject);
    return false;
}

static bool is_newer(const Toolkit *toolkit, const Toolkit *than)
{
    return toolkit && version_compare(toolkit->version, than->version) > 0;
}

static Finding *report_shadow(const Subject *subject, const Toolkit *old, const Toolkit *hidden,
                              GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    json_t *values = values_of("old", old->version, "cuda", hidden->version, "root", hidden->root,
                               "hidden", hidden->nvcc ?: hidden->root, NULL);
    Finding *finding = toolchain_finding(subject, findings, "old-nvcc-first", values);
    return cite_startup_line(finding, machine->shell, "PATH", machine->nvcc->path);
}

/* The user may want an older toolkit that works. So it is reported only if they asked for a newer
 * one, or installed one in addition to the distro's, whose nvcc is on every PATH. */
static void check_hidden_toolkits(const Subject *subject, const Toolkit *current,
                                  GPtrArray *findings)
{
    if (current->is_active || current->is_named || subject->machine->nvcc->launcher)
        return;
    const Toolkit *hidden = NULL;
    FOR_EACH (const Toolkit, other, subject->machine->toolkits) {
        bool wanted =
            other->is_named || other->is_on_path ||
            (text_equal(current->layout, "debian") && text_equal(other->layout, "nvidia"));
        if (!wanted || !is_newer(other, hidden ?: current))
            continue;
        g_autoptr(GPtrArray) faults = suppose(subject, other, NULL, check_toolkit);
        if (!findings_primary(faults))
            hidden = other;
    }
    if (hidden)
        report_shadow(subject, current, hidden, findings);
}

/* Returns whether the toolkit that the shell finds can work. */
static bool check_default_toolkit(const Subject *subject, const Toolkit *current,
                                  GPtrArray *findings)
{
    const Toolkit *chosen = subject_toolkit(subject);
    g_autoptr(GPtrArray) faults = suppose(subject, current, NULL, check_toolkit);
    const Finding *fault = findings_primary(faults);
    if (!fault) {
        check_hidden_toolkits(subject, current, findings);
    } else if (is_newer(chosen, current) && !current->not_run && !current->broken &&
               !text_equal(fault->code, "toolkit-incomplete") &&
               !text_equal(fault->code, "toolkit-lacks-pycuda-part")) {
        Finding *finding = report_shadow(subject, current, chosen, findings);
        texts_add(finding->evidence, fault->message);
        finding->severity = fault->severity;
    } else if (current != chosen) {
        g_ptr_array_add(findings, record_copy(fault));
    }
    return !findings_forbid(faults);
}

static const char *override_source(const Machine *machine)
{
    const char *pycuda = shell_variable(machine->shell, "PYCUDA_DEFAULT_NVCC_FLAGS");
    if (pycuda && strstr(pycuda, "allow-unsupported-compiler"))
        return machine->nvcc->override ?: "PYCUDA_DEFAULT_NVCC_FLAGS";
    return machine->nvcc->override;
}

static void report_override(const Subject *subject, const Finding *fault, GPtrArray *findings)
{
    const char *source = override_source(subject->machine);
    json_t *values = values_of("source", source, "fault", fault->message, NULL);
    Finding *finding = toolchain_finding(subject, findings, "compiler-check-overridden", values);
    cite_startup_line(finding, subject->machine->shell, source, NULL);
    texts_add_all(finding->evidence, fault->evidence);
    fix_add_all(finding->fix, fault->fix);
}

/* Before release 6, nvcc took any program named gcc for the real one. */
static bool mistakes_clang_for_gcc(const Machine *machine, const Toolkit *toolkit,
                                   const Compiler *compiler)
{
    const char *started = machine->nvcc->compiler;
    return compiler->family && strstr(compiler->family, "clang") && started &&
           g_str_has_suffix(started, "/gcc") && toolkit->version &&
           !version_at_least(toolkit->version, "6");
}

/* People set these to pick a compiler, and wonder why nothing changes. */
static void cite_ignored_variables(Finding *finding, const Machine *machine, const Compiler *used)
{
    const char *ccbin = shell_variable(machine->shell, "NVCC_CCBIN");
    if (ccbin && *ccbin && !strstr(machine->nvcc->compiler ?: "", ccbin))
        texts_addf(finding->evidence, "this nvcc ignores NVCC_CCBIN=%s", ccbin);
    FOR_EACH (const Compiler, other, machine->compilers)
        if (other->is_cxx_env && other != used)
            texts_addf(finding->evidence, "nvcc ignores CXX and CUDAHOSTCXX, which name %s",
                       other->path);
}

static void check_default_compiler(const Subject *subject, const Toolkit *current,
                                   GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    const Compiler *compiler = default_compiler(machine);
    if (!compiler) {
        if (choice_works(subject))
            toolchain_finding(subject, findings, "gcc-not-on-path", NULL);
        return;
    }
    if (mistakes_clang_for_gcc(machine, current, compiler)) {
        toolchain_finding(subject, findings, "gcc-is-clang",
                          values_of("clang", compiler->version, NULL));
        return;
    }
    g_autoptr(GPtrArray) faults = suppose(subject, current, compiler->path, check_compiler);
    const Finding *fault = findings_primary(faults);
    const Finding *overlay = findings_get(faults, "glibc-overlay");
    bool is_chosen = text_equal(current->root, subject->choice->cuda) &&
                     text_equal(compiler->path, subject->choice->cxx);
    if (fault && text_equal(fault->code, "compiler-too-new") && override_source(machine)) {
        report_override(subject, fault, findings);
    } else if (fault && !is_chosen) {
        Finding *finding = record_copy(fault);
        cite_ignored_variables(finding, machine, compiler);
        g_ptr_array_add(findings, finding);
    } else if (overlay && !machine->nvcc->has_overlay) {
        json_t *values = values_of("glibc", compiler->glibc, "cuda", current->version, NULL);
        values_set_flag(values, "cured", true);
        texts_add_all(toolchain_finding(subject, findings, "glibc-too-new", values)->evidence,
                      overlay->evidence);
    }
}

/* Without a site config, PyCUDA needs include/ and lib64/ next to nvcc's folder, with cuRAND. */
static void check_plain_pip(const Subject *subject, const Toolkit *current, GPtrArray *findings)
{
    static const char *const unusual[] = {"conda", "debian", "wheel", NULL};
    if (subject->machine->nvcc->launcher || !text_equal(current->root, subject->choice->cuda))
        return;
    if (current->layout && g_strv_contains(unusual, current->layout))
        toolchain_finding(subject, findings, "toolkit-layout-differs", NULL);
    check_curand(subject, "pycuda-needs-curand", findings);
}

/* If the choice works, using it is the simplest fix for each fault. */
static void offer_setup(const Subject *subject, GPtrArray *found)
{
    static const char *const have_their_own[] = {"launcher-stale", "old-nvcc-first",
                                                 "glibc-too-new", NULL};
    if (!choice_works(subject))
        return;
    const Machine *machine = subject->machine;
    FOR_EACH (Finding, finding, found) {
        if (finding_severity(finding) < SEVERITY_WARNING ||
            g_strv_contains(have_their_own, finding->code))
            continue;
        json_t *values = toolchain_values(subject, NULL);
        values_set_flag(values, "more", finding->fix->len > 0);
        borrow_fix(finding, 0, machine->system, "setup-not-loaded", values);
        finding->needs = NEED_NOTHING;
    }
    if (machine->nvcc->exports && !findings_primary(found))
        toolchain_finding(subject, found, "setup-not-loaded", NULL);
}

void check_defaults(const Subject *subject, GPtrArray *findings)
{
    GPtrArray *found = records_new();
    const Toolkit *current = machine_default_toolkit(subject->machine);
    check_dead_links(subject, found);
    if (check_nvcc_found(subject, found) && current &&
        check_default_toolkit(subject, current, found)) {
        check_default_compiler(subject, current, found);
        check_plain_pip(subject, current, found);
    }
    offer_setup(subject, found);
    g_ptr_array_extend_and_steal(findings, found);
}
