#include "wizard/session/status.h"

#include "wizard/rules/solve.h"

int exit_status(const Machine *machine, const GPtrArray *findings)
{
    return findings_forbid(findings) ? STATUS_PROBLEM
           : machine->gpus->len == 0 ? STATUS_NO_GPU
                                     : STATUS_OK;
}

int sample_status(const Sample *sample, const Machine *machine, const GPtrArray *findings)
{
    return sample && !sample_failed(sample) ? exit_status(machine, findings) : STATUS_PROBLEM;
}
