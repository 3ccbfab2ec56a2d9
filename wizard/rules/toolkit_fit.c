#include "detect/sys/version.h"
#include "wizard/model/archs.h"
#include "wizard/rules/toolchain.h"

static bool builds_for(const Toolkit *toolkit, const char *capability)
{
    const Release *release = toolkit->archs->len ? NULL : release_find(toolkit->version);
    g_autofree char *arch = arch_from_capability(capability);
    return release ? release_builds_for(release, capability) : arch_supported(toolkit, arch);
}

static bool has_dropped(const Toolkit *toolkit, const char *capability)
{
    if (toolkit->archs->len == 0)
        return !version_at_least(capability, release_find(toolkit->version)->oldest);
    g_autofree char *arch = arch_from_capability(capability);
    const Release *last = release_last_for(capability);
    return arch_number(arch) < arch_number(toolkit->archs->pdata[0]) ||
           (last && version_compare(last->version, toolkit->version) < 0);
}

static json_t *gpu_values(const Gpu *gpu)
{
    g_autofree char *arch = arch_from_capability(gpu->capability);
    return values_of("gpu", gpu->name ?: "GPU", "capability", gpu->capability, "arch", arch, NULL);
}

static void report_unsupported(const Subject *subject, const Toolkit *toolkit, const Gpu *gpu,
                               bool supports_another, GPtrArray *findings)
{
    bool dropped = has_dropped(toolkit, gpu->capability);
    const Release *bound = (dropped ? release_last_for : release_first_for)(gpu->capability);
    json_t *values = gpu_values(gpu);
    if (bound && (dropped || version_compare(bound->version, toolkit->version) > 0))
        values_set(values, "bound", bound->version);
    Finding *finding = toolchain_finding(
        subject, findings, dropped ? "toolkit-dropped-gpu" : "toolkit-too-old", values);
    const Release *better = release_recommended(subject->machine);
    bool fixable = better && release_builds_for(better, gpu->capability);
    if (fixable || !supports_another)
        advise_toolkit(finding, subject);
    if (supports_another)
        finding->severity = fixable ? SEVERITY_WARNING : SEVERITY_NOTE;
}

/* Returns whether the toolkit builds for any GPU, as far as is known. */
static bool check_gpus(const Subject *subject, const Toolkit *toolkit, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    bool supports_any = false, supports_all = true;
    FOR_EACH (const Gpu, gpu, machine->gpus)
        supports_any = supports_any || (gpu->capability && builds_for(toolkit, gpu->capability));
    FOR_EACH (const Gpu, gpu, machine->gpus)
        if (gpu->capability && !builds_for(toolkit, gpu->capability)) {
            report_unsupported(subject, toolkit, gpu, supports_any, findings);
            supports_all = false;
        }
    return supports_any || supports_all;
}

static bool runs_natively(const Texts *archs, const char *capability)
{
    g_autoptr(Texts) native = texts_new();
    FOR_EACH (const char, arch, archs)
        if (!arch_is_ptx(arch))
            texts_add(native, arch);
    return archs_run_on(native, capability);
}

static void check_archs(const Subject *subject, const Toolkit *toolkit, bool newer_than_driver,
                        GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    const Texts *archs = subject->choice->archs;
    FOR_EACH (const char, arch, archs)
        if (!arch_supported(toolkit, arch))
            toolchain_finding(subject, findings, "arch-unsupported", values_of("arch", arch, NULL));
    FOR_EACH (const Gpu, gpu, machine->gpus) {
        if (archs->len == 0 || !gpu->capability || !builds_for(toolkit, gpu->capability) ||
            runs_natively(archs, gpu->capability))
            continue;
        bool through_ptx = archs_run_on(archs, gpu->capability);
        if (through_ptx && !newer_than_driver)
            continue;
        json_t *values = gpu_values(gpu);
        values_set(values, "ceiling", release_ceiling(machine->driver));
        values_set_list(values, "archs", archs);
        toolchain_finding(subject, findings,
                          through_ptx ? "ptx-newer-than-driver" : "archs-miss-gpu", values);
    }
}

/* From CUDA 11 on, a driver runs the machine code of every release with the same major version. */
static void report_old_driver(const Subject *subject, const Toolkit *toolkit, const char *ceiling,
                              GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    int major = version_part(toolkit->version, 0);
    bool tolerated = major >= 11 && major == version_part(ceiling, 0);
    const Release *release = release_find(toolkit->version);
    json_t *values = values_of("ceiling", ceiling, "needed", release ? release->driver : NULL,
                               "driver", machine->driver->version ?: "in use", NULL);
    const char *code = tolerated ? "toolkit-ahead-of-driver" : "toolkit-too-new-for-driver";
    Finding *finding = toolchain_finding(subject, findings, code, values);
    if (release_recommended(machine))
        advise_toolkit(finding, subject);
}

void check_toolkit_fit(const Subject *subject, GPtrArray *findings)
{
    const Toolkit *toolkit = subject_toolkit(subject);
    const Machine *machine = subject->machine;
    const char *ceiling = machine->gpus->len ? release_ceiling(machine->driver) : NULL;
    bool newer_than_driver = ceiling && version_compare(toolkit->version, ceiling) > 0;
    if (check_gpus(subject, toolkit, findings) && newer_than_driver)
        report_old_driver(subject, toolkit, ceiling, findings);
    check_archs(subject, toolkit, newer_than_driver, findings);
}
