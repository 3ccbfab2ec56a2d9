/* What the files of check_driver share. */
#pragma once

#include "wizard/rules/check.h"
#include "wizard/text/template.h"

typedef struct {
    const Machine *machine;
    const System *system;
    const Driver *driver;
    const CudaTrial *trial;
    const KernelModule *module;
    const Gpu *gpu; /* the one that advice is given for; NULL if none is known */
    GPtrArray *findings;
} DriverFacts;

/* Looks for one cause of a driver that does not work. Adds its finding and returns it, or NULL. */
typedef Finding *Cause(const DriverFacts *facts);

/* driver_library.c */
Cause cause_wrong_library, cause_unanswered, cause_mismatch, cause_no_library;
/* driver_module.c */
Cause cause_switched_off, cause_unfit_driver, cause_not_installed, cause_not_built, cause_held,
    cause_not_loaded;
/* driver_access.c */
Cause cause_hidden, cause_denied, cause_device_state;

/* finding_add(), with the values that all of assets/findings/driver.yaml may use. */
Finding *driver_finding(const DriverFacts *facts, const char *code, json_t *values);
/* Evidence: the GPU and the module that holds it; the start-up line that gave `variable` its value
 * or its entry `path`, if there is one. */
void cite_gpu(const Gpu *gpu, Finding *finding);
void cite_startup_line(const DriverFacts *facts, const char *variable, const char *path,
                       Finding *finding);
/* Whether the kernel module is this system's to load: not in WSL, a container or on a Jetson. */
bool system_owns_kernel(const DriverFacts *facts);
bool trial_loads_stub(const CudaTrial *trial);
/* Whether another module than NVIDIA's holds the card. */
bool gpu_is_held(const Gpu *gpu);
