#include "detect/driver/probe.h"

#include "detect/sys/process.h"

RECORD_DEFINE(Probe, probe, FIELD(Probe, library), FIELD(Probe, load_error), FIELD(Probe, failure),
              FIELD(Probe, hung), FIELD(Probe, step), FIELD(Probe, started), FIELD(Probe, status),
              FIELD(Probe, status_name), FIELD(Probe, version), FIELD(Probe, cuda_version),
              FIELD_RECORDS(Probe, gpus, gpu));

/* Each line has the child's whole record so far, so the last valid line is the result. */
static void keep_report(const char *line, void *latest)
{
    g_autoptr(json_t) json = json_loads(line, 0, NULL);
    Probe *report = json ? record_from_json(&probe_type, json, NULL) : NULL;
    if (report)
        record_replace(latest, report);
}

/* A GPU without a display or a persistence daemon is initialised again on each first use. On a
 * healthy server, that takes seconds for each GPU. */
static double deadline(void)
{
    g_autoptr(Texts) cards = dir_glob("/proc/driver/nvidia/gpus", "*");
    return DEADLINE_QUERY + 3.0 * cards->len;
}

Probe *probe_run(const char *soname, const char *file, char **env, Task *task)
{
    Probe *probe = record_new(&probe_type);
    Command command = {
        .argv = ARGV(process_self(), DRIVER_PROBE_ARGUMENT, soname, file),
        .env = env,
        .deadline = deadline(),
        .on_line = keep_report,
        .data = &probe,
    };
    g_autoptr(Process) child = process_run(&command, task);
    probe->hung = child->end == PROCESS_TIMED_OUT;
    /* A step is set only if the child started its work and did not finish. */
    if (probe->step && child->end != PROCESS_CANCELLED)
        probe->failure = process_describe_end(child);
    else if (!probe->library && !probe->load_error)
        probe->load_error = process_describe_end(child);
    return probe;
}
