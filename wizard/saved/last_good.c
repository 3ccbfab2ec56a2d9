#include "wizard/saved/last_good.h"

#include "detect/sys/error.h"
#include "wizard/output/disk.h"
#include "wizard/text/range.h"

#include <math.h>

enum { FORMAT = 1, MAX_BYTES = 4 << 20 };

RECORD_DEFINE(Versions, versions, FIELD(Versions, os), FIELD(Versions, kernel),
              FIELD(Versions, driver), FIELD(Versions, gpu), FIELD(Versions, glibc),
              FIELD(Versions, compiler), FIELD(Versions, toolkit), FIELD(Versions, python),
              FIELD(Versions, numpy), FIELD(Versions, pycuda));
RECORD_DEFINE(Speed, speed, FIELD(Speed, gpu), FIELD(Speed, read_gbs));
RECORD_DEFINE(LastGood, last_good, FIELD(LastGood, date), FIELD_RECORD(LastGood, choice, choice),
              FIELD_RECORD_AS("basis", LastGood, versions, versions),
              FIELD_RECORDS(LastGood, packages, package), FIELD_RECORDS(LastGood, speeds, speed),
              FIELD(LastGood, python_range), FIELD(LastGood, cuda_range), FIELD(LastGood, waiting));

static char *gpu_names(const Machine *machine)
{
    g_autoptr(Texts) names = texts_new();
    FOR_EACH (const Gpu, gpu, machine->gpus)
        if (gpu->name)
            texts_add_unique(names, gpu->name);
    return names->len > 0 ? texts_join(names, ", ") : NULL;
}

/* Between an update and the reboot, only the library shows the new version. */
static const char *installed_driver(const Driver *driver)
{
    const LibraryCopy *library = driver->cuda->loaded;
    return !driver->works && driver->version && library->version && !library->kind
               ? library->version
               : driver->version;
}

Versions *versions_of(const Machine *machine, const Choice *choice)
{
    Versions *versions = record_new(&versions_type);
    versions->os = g_strdup(machine->system->name);
    versions->kernel = g_strdup(machine->system->kernel);
    versions->driver = g_strdup(installed_driver(machine->driver));
    versions->gpu = gpu_names(machine);
    versions->glibc = g_strdup(machine->system->glibc);
    const Compiler *compiler = machine_compiler(machine, choice->cxx);
    if (compiler && compiler->family && !compiler->broken)
        versions->compiler = g_strjoin(" ", compiler->family, compiler->version, NULL);
    const Toolkit *toolkit = machine_toolkit(machine, choice->cuda);
    if (toolkit && toolkit->nvcc)
        versions->toolkit = g_strjoin(" ", "CUDA", toolkit->version, NULL);
    const Python *python = machine_python(machine, choice->python);
    if (python && !python->broken) {
        versions->python = g_strdup(python->version);
        versions->numpy = g_strdup(python->numpy);
        versions->pycuda = g_strdup(python->pycuda);
    }
    return versions;
}

bool speed_clearly_below(double figure, double other)
{
    return figure < 0.85 * other;
}

static char *speed_key(const Device *device)
{
    return g_strjoin(" ", device->name, device->pci_address, NULL);
}

double last_good_speed(const LastGood *last_good, const Device *device)
{
    g_autofree char *key = speed_key(device);
    if (last_good)
        FOR_EACH (const Speed, speed, last_good->speeds)
            if (text_equal(speed->gpu, key))
                return speed->read_gbs;
    return NAN;
}

/* Keeps the earlier figure, unless the new one is clearly different. */
static Speed *speed_new(const Device *device, double before, bool on_battery)
{
    double now = round(device->bandwidth_gbs->read);
    bool moved = isnan(before) || speed_clearly_below(before, now) ||
                 (speed_clearly_below(now, before) && !on_battery);
    Speed *speed = record_new(&speed_type);
    speed->gpu = speed_key(device);
    speed->read_gbs = moved ? now : before;
    return speed;
}

static bool same_record(const void *a, const void *b)
{
    g_autoptr(json_t) first = record_to_json(a);
    g_autoptr(json_t) second = record_to_json(b);
    return json_equal(first, second);
}

/* A profile's range replaces the earlier one. A range is dropped once `version` is outside it. */
static char *range_to_keep(const char *required, const char *earlier, const char *version)
{
    const char *range = required ?: earlier;
    return range_allows(range, version) ? g_strdup(range) : NULL;
}

LastGood *last_good_new(const Subject *subject, const Sample *sample, const LastGood *earlier)
{
    const Machine *machine = subject->machine;
    const Choice *choice = subject->choice;
    LastGood *last_good = record_new(&last_good_type);
    record_replace(&last_good->choice, record_copy(choice));
    record_replace(&last_good->versions, versions_of(machine, choice));
    last_good->python_range =
        range_to_keep(subject->requirements->python, earlier ? earlier->python_range : NULL,
                      last_good->versions->python);
    last_good->cuda_range =
        range_to_keep(subject->requirements->cuda, earlier ? earlier->cuda_range : NULL,
                      machine_toolkit(machine, choice->cuda)->version);
    const Python *python = subject_python(subject);
    if (python)
        g_ptr_array_extend_and_steal(last_good->packages, python_packages(python));
    FOR_EACH (Package, package, last_good->packages) /* an upgrade can remove this path */
        text_set(&package->metadata, NULL);
    FOR_EACH (const Device, device, sample->devices)
        g_ptr_array_add(last_good->speeds, speed_new(device, last_good_speed(earlier, device),
                                                     machine->system->on_battery));

    last_good->date = g_strdup(earlier ? earlier->date : NULL);
    if (!earlier || !same_record(last_good, earlier)) {
        g_autoptr(GDateTime) now = g_date_time_new_now_local();
        g_free(last_good->date);
        last_good->date = g_date_time_format(now, "%F");
    }
    return last_good;
}

static char *record_name(const char *machine, const char *setup)
{
    return g_strdup_printf("proofs/%s/%s.json", machine, setup ? setup : "default");
}

static char *last_good_path(const Places *places, const System *system)
{
    g_autofree char *name = record_name(system->id, places->name);
    return path_join(places->state, name);
}

LastGood *last_good_load(const Places *places, const System *system, GError **error)
{
    g_autofree char *path = last_good_path(places, system);
    if (places->self_contained || !path_exists(path))
        return NULL;
    g_autoptr(GBytes) bytes = file_read_saved(path, MAX_BYTES, error);
    if (!bytes)
        return NULL;
    g_autoptr(json_t) json = json_loads(g_bytes_get_data(bytes, NULL), 0, NULL);
    json_int_t format = json_integer_value(json_object_get(json, "format"));
    LastGood *last_good = format == FORMAT ? record_from_json(&last_good_type, json, NULL) : NULL;
    if (format > FORMAT)
        fail(
            error, ERROR_INPUT,
            "%s has format %lld, from a newer cudawiz, so it was not changed. Use that cudawiz, or "
            "make a second set-up with --use NAME.",
            path, format);
    else if (!last_good)
        fail(
            error, ERROR_INPUT,
            "The last good state in %s is damaged. Delete that file. Your set-up does not need it.",
            path);
    return last_good;
}

bool last_good_save(const LastGood *last_good, const Places *places, const System *system,
                    GError **error)
{
    g_autoptr(json_t) json = json_pack("{si}", "format", FORMAT);
    json_object_update_new(json, record_to_json(last_good));
    g_autofree char *text = json_dumps(json, JSON_INDENT(1));
    g_autofree char *path = last_good_path(places, system);
    return disk_write(path, text, error);
}

Texts *last_good_files(const Places *places, const char *name)
{
    g_autofree char *pattern = record_name("*", name);
    return dir_glob(places->state, pattern);
}
