#include "wizard/rules/toolchain.h"

#include "detect/sys/version.h"
#include "wizard/model/parts.h"
#include "wizard/rules/pytorch.h"
#include "wizard/rules/requirements.h"

static void set_release(json_t *values, const char *name, const char *version)
{
    g_autofree char *dashed = g_strdup(version);
    g_autofree char *dashed_name = g_strconcat(name, "_dash", NULL);
    values_set(values, name, version);
    values_set(values, dashed_name, dashed ? g_strdelimit(dashed, ".", '-') : NULL);
}

json_t *toolchain_values(const Subject *subject, json_t *more)
{
    const Choice *choice = subject->choice;
    const Toolkit *toolkit = subject_toolkit(subject);
    g_autofree char *label = part_label(subject->machine, PART_COMPILER, choice->cxx);
    json_t *values = values_of("root", choice->cuda, "compiler", label, "cxx", choice->cxx, NULL);
    values_set_record(values, "Toolkit", toolkit);
    values_set_record(values, "Compiler", machine_compiler(subject->machine, choice->cxx));
    values_set_record(values, "Nvcc", subject->machine->nvcc);
    set_release(values, "cuda", toolkit ? toolkit->version : NULL);
    if (toolkit && toolkit->layout)
        values_set_flag(values, toolkit->layout, true);
    json_object_update_new(values, more);
    return values;
}

Finding *toolchain_finding(const Subject *subject, GPtrArray *findings, const char *code,
                           json_t *more)
{
    return finding_add(findings, subject->machine->system, code, toolchain_values(subject, more));
}

/* Debian and Ubuntu package some release from 11.5 to 12.x. Arch packages the newest. */
static bool any_distro_package_fits(const Machine *machine)
{
    bool arch = text_equal(machine->system->distro, "arch");
    const char *ceiling = release_ceiling(machine->driver);
    bool fits = !ceiling || version_at_least(ceiling, arch ? "13" : "12");
    FOR_EACH (const Gpu, gpu, machine->gpus)
        fits = fits && version_at_least(gpu->capability, arch ? "7.5" : "5.0") &&
               (arch || version_at_least("8.6", gpu->capability));
    return fits;
}

void advise_toolkit(Finding *finding, const Subject *subject)
{
    const Machine *machine = subject->machine;
    const Release *release = release_required(machine, subject->requirements);
    g_autoptr(GPtrArray) for_pytorch = pytorch_releases(subject, release);
    if (for_pytorch->len > 0)
        release = for_pytorch->pdata[0];
    bool any_release =
        for_pytorch->len == 0 && (!subject->requirements || !subject->requirements->cuda);
    json_t *values = json_object();
    set_release(values, "wanted", release ? release->version : NULL);
    values_set_flag(values, "distro_fits",
                    release && any_release && any_distro_package_fits(machine));
    borrow_fix(finding, -1, machine->system, "no-toolkit", values);
}
