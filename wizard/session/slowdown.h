/* Finds a GPU that is slower than last time, or has a slow PCIe link. Pure. */
#pragma once

#include "wizard/findings/finding.h"
#include "wizard/saved/last_good.h"

/* `last_good` may be NULL. */
void check_slowdown(const Sample *sample, const LastGood *last_good, const System *system,
                    GPtrArray *findings);
