/* Why a sample failed. */
#pragma once

#include "wizard/findings/finding.h"
#include "wizard/verify/sample.h"

/* If the sample failed, adds the cause to `findings`. `known` are the machine's findings, which may
 * already include that cause. */
void sample_diagnose(const Sample *sample, const Machine *machine, const GPtrArray *known,
                     GPtrArray *findings);
