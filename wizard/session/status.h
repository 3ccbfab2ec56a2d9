/* The exit statuses of the program. */
#pragma once

#include "wizard/verify/sample.h"

enum { STATUS_OK = 0, STATUS_PROBLEM = 1, STATUS_USAGE = 2, STATUS_NO_GPU = 3 };

/* STATUS_PROBLEM if any finding is an error, else STATUS_NO_GPU or STATUS_OK. */
int exit_status(const Machine *machine, const GPtrArray *findings);
/* The same for a command that must build the sample. A NULL or failed one is STATUS_PROBLEM. */
int sample_status(const Sample *sample, const Machine *machine, const GPtrArray *findings);
