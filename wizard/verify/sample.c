#include "wizard/verify/sample.h"

#include "detect/sys/error.h"
#include "wizard/verify/sample_readout.h"
#include "wizard/verify/workspace.h"

/* Seconds. A sleeping GPU must wake, and the driver may have to compile PTX. */
enum { DEADLINE_START = 30, DEADLINE_PER_GPU = 10 };

Sample *sample_of_build(const char *failure)
{
    Sample *sample = record_new(&sample_type);
    text_set(&sample->status, failure ? "failed" : "built");
    text_set(&sample->log, failure);
    return sample;
}

Sample *sample_build(const Host *host, const Machine *machine, const Choice *choice,
                     const char *exports_dir, const char *dir, Task *task)
{
    task_progress(task, -1, "Building the sample");
    g_autoptr(Workspace) workspace = workspace_new(host, exports_dir, dir, task);
    g_autoptr(GError) error = NULL;
    if (!workspace_reset(workspace, &error))
        return sample_of_build(error->message);
    g_autofree char *failure =
        workspace_build(workspace, machine_toolkit(machine, choice->cuda), NULL, NULL);
    return sample_of_build(failure);
}

/* One run of the program. */
typedef struct {
    GKeyFile *readout;
    bool ok;
    char *ending; /* for a failure that it did not explain itself */
} Run;

static void run_clear(Run *run)
{
    g_key_file_unref(run->readout);
    g_free(run->ending);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Run, run_clear)

/* `gpu` is the number of the only one to test, or NULL for all. */
static Run run_program(const Workspace *workspace, const char *gpu, guint gpu_count)
{
    g_autoptr(Process) process =
        workspace_run(workspace, ARGV(SAMPLE_PROGRAM, "--ini", gpu),
                      DEADLINE_START + DEADLINE_PER_GPU * (double)gpu_count, false);
    g_autofree char *end = process_describe_end(process);
    return (Run){readout_parse(process->out), process->ok,
                 g_strchomp(g_strdup_printf("The sample %s.\n%s", end, process->err))};
}

static Device *device_of_run(const Run *run, int index)
{
    Device *device = readout_device(run->readout, index);
    if (!device)
        device = record_new(&device_type);
    if (!device->passed && !device->error)
        device->error = readout_error(run->readout);
    if (!device->passed && !device->error)
        text_set(&device->error, run->ending);
    return device;
}

/* A fault on one GPU can break the process for later GPUs, so each of those is run separately. */
static Device *device_alone(const Workspace *workspace, int index)
{
    g_autofree char *number = g_strdup_printf("%d", index);
    g_auto(Run) run = run_program(workspace, number, 1);
    return device_of_run(&run, index);
}

/* Adds every GPU to `devices`. Returns what went wrong, or NULL. */
static char *test_devices(const Workspace *workspace, guint expected, GPtrArray *devices)
{
    g_auto(Run) run = run_program(workspace, NULL, expected);
    int count = readout_gpu_count(run.readout);
    if (count == 0) {
        char *error = readout_error(run.readout);
        return error ? error : g_strdup(run.ending);
    }

    g_autoptr(Texts) errors = texts_new();
    for (int index = 0; index < count; index++) {
        Device *device = device_of_run(&run, index);
        if (!device->passed && errors->len > 0) {
            record_free(device);
            device = device_alone(workspace, index);
        }
        if (!device->passed)
            texts_addf(errors, "GPU %d: %s", index, device->error);
        g_ptr_array_add(devices, device);
    }
    if (errors->len == 0)
        return run.ok ? NULL : g_strdup(run.ending);
    return texts_join(errors, "\n");
}

Sample *sample_run(const Host *host, const Machine *machine, const char *exports_dir,
                   const char *dir, Task *task)
{
    if (machine->gpus->len == 0)
        return sample_of_build(NULL);

    task_progress(task, -1, "Running the sample");
    g_autoptr(Workspace) workspace = workspace_new(host, exports_dir, dir, task);
    /* The sample uses one queue. Setting up the default eight takes a quarter of its time. */
    workspace->env = g_environ_setenv(workspace->env, "CUDA_DEVICE_MAX_CONNECTIONS", "1", true);
    /* Keeps the driver from writing to the home folder. */
    workspace->env = g_environ_setenv(workspace->env, "CUDA_CACHE_DISABLE", "1", true);

    Sample *sample = record_new(&sample_type);
    sample->log = test_devices(workspace, machine->gpus->len, sample->devices);
    text_set(&sample->status, sample->log ? "failed" : "passed");
    FOR_EACH (Device, device, sample->devices)
        if (device->passed && machine->system->on_battery)
            texts_add(device->notes, "Measured on battery. The GPU may be faster when plugged in.");
    return sample;
}

bool sample_keep(const char *dir, GPtrArray *changes, GError **error)
{
    if (path_exists(dir) && !path_is_dir(dir))
        return fail(error, ERROR_INPUT, "%s is not a folder. Name a new or empty folder.", dir);
    g_autoptr(Texts) names = sample_sources("");
    FOR_EACH (char, name, names) {
        const char *text = sample_source_text(name);
        g_autofree char *path = path_join(dir, name);
        g_autofree char *present = file_read(path);
        bool taken = path_exists(path) || g_file_test(path, G_FILE_TEST_IS_SYMLINK);
        if (taken && !text_equal(present, text))
            return fail(error, ERROR_INPUT,
                        "%s exists and is not the sample's file. Name a new or empty folder.",
                        path);
        bool is_makefile = text_equal(name, "Makefile");
        if (!changes_add_file(changes, path, is_makefile ? "builds the sample" : "sample source",
                              is_makefile ? "sh" : "c", text, 0644, error))
            return false;
    }
    return true;
}
