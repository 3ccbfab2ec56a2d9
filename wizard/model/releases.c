#include "wizard/model/releases.h"

#include "detect/sys/embedded.h"
#include "detect/sys/version.h"

static void *read_releases(void *unused G_GNUC_UNUSED)
{
    GPtrArray *all = g_ptr_array_new();
    FOR_EACH (const YamlNode, row, embedded_yaml("assets/cuda.yaml")->children) {
        Release *release = g_new(Release, 1);
        *release = (Release){
            .version = yaml_text(row, "version"),
            .driver = yaml_text(row, "driver"),
            .oldest = yaml_text(row, "oldest"),
            .newest = yaml_text(row, "newest"),
            .max_gcc = version_part(yaml_text(row, "gcc"), 0),
        };
        g_ptr_array_add(all, release);
    }
    return all;
}

const GPtrArray *releases(void)
{
    static GOnce once = G_ONCE_INIT;
    return g_once(&once, read_releases, NULL);
}

const Release *release_find(const char *version)
{
    FOR_EACH (const Release, release, releases())
        if (version_compare(release->version, version) == 0)
            return release;
    return NULL;
}

bool release_builds_for(const Release *release, const char *capability)
{
    return version_at_least(capability, release->oldest) &&
           version_at_least(release->newest, capability);
}

const Release *release_first_for(const char *capability)
{
    FOR_EACH (const Release, release, releases())
        if (release_builds_for(release, capability))
            return release;
    return NULL;
}

const Release *release_last_for(const char *capability)
{
    const Release *last = NULL;
    FOR_EACH (const Release, release, releases())
        if (release_builds_for(release, capability))
            last = release;
    return last;
}

const char *release_ceiling(const Driver *driver)
{
    if (driver->cuda_version)
        return driver->cuda_version;
    const char *ceiling = NULL;
    FOR_EACH (const Release, release, releases())
        if (version_at_least(driver->version, release->driver))
            ceiling = release->version;
    return ceiling;
}

static guint count_supported(const Release *release, const GPtrArray *gpus)
{
    guint supported = 0;
    FOR_EACH (const Gpu, gpu, gpus)
        supported += !gpu->capability || release_builds_for(release, gpu->capability);
    return supported;
}

const Release *release_recommended(const Machine *machine)
{
    const char *ceiling = release_ceiling(machine->driver);
    const Release *best = NULL;
    guint most = MIN(machine->gpus->len, 1);
    FOR_EACH (const Release, release, releases()) {
        guint supported = count_supported(release, machine->gpus);
        if (supported >= most && (!ceiling || version_at_least(ceiling, release->version))) {
            best = release;
            most = supported;
        }
    }
    return best;
}
