#include "wizard/verify/sample.h"

#include "wizard/findings/failure.h"
#include "wizard/verify/sample_readout.h"

/* Seconds. A sleeping GPU must wake, and the driver may have to compile PTX. */
enum { DEADLINE_START = 30, DEADLINE_PER_GPU = 10 };

Sample *sample_of_build(const char *failure)
{
    Sample *sample = record_new(&sample_type);
    sample->status = failure ? SAMPLE_FAILED : SAMPLE_BUILT;
    text_set(&sample->log, failure);
    return sample;
}

Sample *sample_build(const Workspace *workspace)
{
    g_autoptr(GError) error = NULL;
    if (!workspace_prepare(workspace, &error))
        return sample_of_build(error->message);
    bool kernels_compiled;
    g_autofree char *failure = workspace_build(workspace, NULL, &kernels_compiled);
    return sample_of_build(failure);
}

/* `gpu` is the number of the only GPU to test, or NULL for all. If the program reports no error
 * itself, the readout's error says how the program ended. */
static GKeyFile *run_program(const Workspace *workspace, const char *gpu, guint gpu_count, bool *ok)
{
    g_autoptr(Process) process =
        workspace_run(workspace, ARGV(SAMPLE_PROGRAM, "--ini", gpu),
                      DEADLINE_START + DEADLINE_PER_GPU * (double)gpu_count, false);
    *ok = process->ok;
    GKeyFile *readout = readout_parse(process->out);
    g_autofree char *end = process_describe_end(process);
    g_autofree char *ending = g_strdup_printf("The sample %s.\n%s", end, process->err);
    if (!g_key_file_has_key(readout, "CUDA", "error", NULL))
        g_key_file_set_value(readout, "CUDA", "error", g_strchomp(ending));
    return readout;
}

static Device *device_of_run(GKeyFile *readout, int index)
{
    Device *device = readout_device(readout, index) ?: record_new(&device_type);
    if (!device->passed && !device->error)
        device->error = readout_error(readout);
    return device;
}

/* A fault on one GPU can break the process for later GPUs, so each of those is run separately. */
static Device *device_alone(const Workspace *workspace, int index)
{
    bool ok;
    g_autofree char *number = g_strdup_printf("%d", index);
    g_autoptr(GKeyFile) readout = run_program(workspace, number, 1, &ok);
    return device_of_run(readout, index);
}

/* Adds every GPU to `devices`. Returns what went wrong, or NULL. */
static char *test_devices(const Workspace *workspace, guint expected, GPtrArray *devices)
{
    bool ok;
    g_autoptr(GKeyFile) readout = run_program(workspace, NULL, expected, &ok);
    g_autoptr(Texts) errors = texts_new();
    for (int index = 0; index < readout_gpu_count(readout); index++) {
        Device *device = device_of_run(readout, index);
        if (!device->passed && errors->len > 0)
            record_replace(&device, device_alone(workspace, index));
        if (!device->passed)
            texts_addf(errors, "GPU %d: %s", index, device->error);
        g_ptr_array_add(devices, device);
    }
    if (errors->len > 0)
        return texts_join(errors, "\n");
    return ok && devices->len > 0 ? NULL : readout_error(readout);
}

Sample *sample_run(const Host *host, const Machine *machine, const char *exports_dir,
                   const char *dir, Task *task)
{
    if (machine->gpus->len == 0)
        return sample_of_build(NULL);

    task_progress(task, -1, "Running the sample");
    Workspace workspace = {host, NULL, exports_dir, dir, task};
    Sample *sample = record_new(&sample_type);
    sample->log = test_devices(&workspace, machine->gpus->len, sample->devices);
    sample->status = sample->log ? SAMPLE_FAILED : SAMPLE_PASSED;
    FOR_EACH (Device, device, sample->devices)
        if (device->passed && machine->system->on_battery)
            texts_add(device->notes, "Measured on battery. The GPU may be faster when plugged in.");
    return sample;
}

void sample_diagnose(const Sample *sample, const Machine *machine, const GPtrArray *known,
                     GPtrArray *findings)
{
    bool driver_is_the_cause =
        machine->gpus->len > 0 && !machine->driver->works && findings_primary(known);
    if (sample_failed(sample) && !driver_is_the_cause)
        failure_explain(sample->log ?: "", "sample-failed", NULL, machine->system, known, findings);
}
