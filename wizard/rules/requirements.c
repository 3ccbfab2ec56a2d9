#include "wizard/rules/requirements.h"

#include "detect/sys/version.h"
#include "wizard/model/archs.h"
#include "wizard/text/range.h"
#include "wizard/text/size.h"
#include "wizard/text/template.h"

/* The minor versions of Python 3 that a fix can recommend. */
enum { OLDEST_MINOR = 8, USUAL_MINOR = 12, NEWEST_MINOR = 30 };

bool release_supports_same_gpus(const Release *release, const Release *best, const Machine *machine)
{
    FOR_EACH (const Gpu, gpu, machine->gpus)
        if (gpu->capability && release_builds_for(best, gpu->capability) &&
            !release_builds_for(release, gpu->capability))
            return false;
    return true;
}

static guint count_built(const Release *release, const Texts *archs)
{
    guint built = 0;
    FOR_EACH (const char, arch, archs) {
        g_autofree char *capability =
            g_strdup_printf("%d.%d", arch_number(arch) / 10, arch_number(arch) % 10);
        built += release_builds_for(release, capability);
    }
    return built;
}

const Release *release_required(const Machine *machine, const Requirements *requirements)
{
    const Release *newest = release_recommended(machine);
    if (!newest || !requirements)
        return newest;
    const Release *best = NULL;
    FOR_EACH (const Release, release, releases()) {
        if (!range_allows(requirements->cuda, release->version) ||
            !release_supports_same_gpus(release, newest, machine))
            continue;
        /* From CUDA 11 on, a driver also runs later releases with the same major version. */
        int major = version_part(release->version, 0);
        bool tolerated = major >= 11 && major == version_part(newest->version, 0);
        if (!version_at_least(newest->version, release->version))
            return !best && tolerated ? release : best;
        if (!best ||
            count_built(release, requirements->archs) >= count_built(best, requirements->archs))
            best = release;
    }
    return best;
}

/* `cuda` is the release of the chosen toolkit, or NULL. */
static void report_release(const Subject *subject, const char *cuda, GPtrArray *findings)
{
    const Machine *machine = subject->machine;
    const Release *release = release_required(machine, subject->requirements);
    json_t *values = values_of("cuda", cuda, "range", subject->requirements->cuda, NULL);
    values_set(values, "wanted", release ? release->version : NULL);
    values_set(values, "ceiling", release_ceiling(machine->driver));
    finding_add(findings, machine->system, release ? "workshop-cuda" : "workshop-cuda-out-of-reach",
                values);
}

void check_required_toolkit(const Subject *subject, GPtrArray *findings)
{
    const Requirements *required = subject->requirements;
    const Machine *machine = subject->machine;
    const Toolkit *toolkit = subject_toolkit(subject);
    if (!required)
        return;
    if (!toolkit || !toolkit->nvcc || !toolkit->version) {
        if (required->cuda && release_recommended(machine) && !release_required(machine, required))
            report_release(subject, NULL, findings);
        return;
    }
    if (!range_allows(required->cuda, toolkit->version))
        report_release(subject, toolkit->version, findings);
    g_autoptr(Texts) unbuilt = texts_new();
    FOR_EACH (const char, arch, required->archs)
        if (!arch_supported(toolkit, arch))
            texts_add(unbuilt, arch);
    if (unbuilt->len > 0) {
        json_t *values = values_of("cuda", toolkit->version, NULL);
        values_set_list(values, "archs", unbuilt);
        finding_add(findings, machine->system, "workshop-archs", values);
    }
}

/* The Python release in the range that is closest to USUAL_MINOR, or NULL. */
static char *advisable_python(const char *range)
{
    char *best = NULL;
    for (int minor = OLDEST_MINOR; minor <= NEWEST_MINOR && !(best && minor > USUAL_MINOR);
         minor++) {
        g_autofree char *release = g_strdup_printf("3.%d", minor);
        g_autofree char *next = g_strdup_printf("3.%d", minor + 1);
        if (range_reaches(range, release, next))
            text_set(&best, release);
    }
    return best;
}

static void report_python(const Subject *subject, const Python *python, GPtrArray *findings)
{
    const char *range = subject->requirements->python;
    g_autofree char *wanted = advisable_python(range);
    json_t *values = values_of("range", range, "wanted", wanted, "version",
                               python ? python->version : NULL, NULL);
    FOR_EACH (const Python, other, subject->machine->pythons)
        if (!other->broken && range_allows(range, other->version))
            values_set(values, "other", other->path);
    finding_add(findings, subject->machine->system, "workshop-python", values);
}

void check_required_python(const Subject *subject, GPtrArray *findings)
{
    const Python *python = subject_python(subject);
    if (subject->requirements && python && python->version &&
        !range_allows(subject->requirements->python, python->version))
        report_python(subject, python, findings);
}

static bool is_capable(const Gpu *gpu, const Requirements *required)
{
    return !gpu->capability || range_allows(required->capability, gpu->capability);
}

static bool is_large(const Gpu *gpu, const Requirements *required)
{
    return !gpu->memory_mib || size_as_sold_reaches(gpu->memory_mib, required->gpu_memory_mib);
}

const Gpu *gpu_closest(const Machine *machine, const Requirements *requirements)
{
    const Gpu *best = NULL;
    int best_merit = -1;
    FOR_EACH (const Gpu, gpu, machine->gpus) {
        int merit =
            4 * gpu->usable + 2 * is_capable(gpu, requirements) + is_large(gpu, requirements);
        if (merit > best_merit) {
            best = gpu;
            best_merit = merit;
        }
    }
    return best;
}

static json_t *size_values(gint64 found_mib, gint64 needed_mib)
{
    g_autofree char *found = size_describe(found_mib);
    g_autofree char *needed = size_describe(needed_mib);
    return values_of("found", found, "needed", needed, NULL);
}

void check_requirements(const Subject *subject, GPtrArray *findings)
{
    const Requirements *required = subject->requirements;
    const System *system = subject->machine->system;
    if (!required)
        return;
    const Gpu *gpu = gpu_closest(subject->machine, required);
    if (gpu && !is_capable(gpu, required))
        finding_add(findings, system, "workshop-capability",
                    values_of("gpu", gpu->name ?: "GPU", "capability", gpu->capability, "range",
                              required->capability, NULL));
    if (gpu && !is_large(gpu, required)) {
        json_t *values = size_values(gpu->memory_mib, required->gpu_memory_mib);
        values_set(values, "gpu", gpu->name ?: "GPU");
        finding_add(findings, system, "workshop-gpu-memory", values);
    }
    if (system->free_disk_mib < required->free_disk_mib)
        finding_add(findings, system, "workshop-disk",
                    size_values(system->free_disk_mib, required->free_disk_mib));
    if (required->python && !subject->choice->python)
        report_python(subject, NULL, findings);
}
