#include "wizard/verify/sample_diagnose.h"

#include "wizard/findings/excerpt.h"
#include "wizard/findings/explain.h"

void sample_diagnose(const Sample *sample, const Machine *machine, const GPtrArray *known,
                     GPtrArray *findings)
{
    if (!sample_failed(sample))
        return;
    const char *log = sample->log ? sample->log : "";
    bool driver_is_the_cause =
        machine->gpus->len > 0 && !machine->driver->works && findings_primary(known);
    if (driver_is_the_cause || explain_log(log, machine->system, known, findings))
        return;
    log_excerpt(log, finding_add(findings, machine->system, "sample-failed", NULL)->evidence);
}
