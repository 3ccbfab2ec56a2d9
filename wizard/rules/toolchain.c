#include "wizard/rules/toolchain.h"

#include "detect/sys/version.h"
#include "wizard/model/parts.h"
#include "wizard/rules/requirements.h"
#include "wizard/text/template.h"

static void set_release(json_t *values, const char *name, const char *version)
{
    g_autofree char *dashed = g_strdup(version);
    g_autofree char *dashed_name = g_strconcat(name, "_dash", NULL);
    values_set(values, name, version);
    values_set(values, dashed_name, dashed ? g_strdelimit(dashed, ".", '-') : NULL);
}

json_t *toolkit_values(const Toolkit *toolkit)
{
    json_t *values = json_object();
    if (!toolkit)
        return values;
    set_release(values, "cuda", toolkit->version);
    values_set(values, "root", toolkit->root);
    if (toolkit->layout)
        values_set_flag(values, toolkit->layout, true);
    return values;
}

json_t *pair_values(const Subject *subject)
{
    const Choice *choice = subject->choice;
    json_t *values = toolkit_values(machine_toolkit(subject->machine, choice->cuda));
    g_autofree char *label = part_label(subject->machine, PART_COMPILER, choice->cxx);
    values_set(values, "compiler", label);
    values_set(values, "cxx", choice->cxx);
    return values;
}

void borrow_fix(Finding *finding, int position, const System *system, const char *code,
                json_t *values)
{
    g_autoptr(GPtrArray) lenders = records_new();
    const GPtrArray *steps = finding_add(lenders, system, code, values)->fix;
    FOR_EACH (const FixStep, step, steps)
        g_ptr_array_insert(finding->fix, position < 0 ? -1 : position++, record_copy(step));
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
    bool any_release = !subject->requirements || !subject->requirements->cuda;
    json_t *values = json_object();
    set_release(values, "wanted", release ? release->version : NULL);
    values_set_flag(values, "distro_fits",
                    release && any_release && any_distro_package_fits(machine));
    borrow_fix(finding, -1, machine->system, "no-toolkit", values);
}
