/* What the files of check_driver share. */
#pragma once

#include "wizard/rules/environment.h"

typedef struct {
    const Machine *machine;
    const System *system;
    const Driver *driver;
    const CudaTrial *trial;
    const KernelModule *module;
    const Gpu *gpu; /* the GPU that the fix is for; NULL if none is known */
    GPtrArray *findings;
} DriverFacts;

/* Looks for one reason why the driver does not work. Adds its finding and returns it, or NULL. */
typedef Finding *CauseFinder(const DriverFacts *facts);

/* driver_library.c */
CauseFinder cause_wrong_library, cause_unanswered, cause_mismatch, cause_no_library;
/* driver_module.c */
CauseFinder cause_switched_off, cause_unfit_driver, cause_not_installed, cause_not_built,
    cause_held, cause_not_loaded;
/* driver_access.c */
CauseFinder cause_hidden, cause_denied, cause_device_state;

/* The values that every entry of driver.yaml can use, plus those in `more`. Takes `more`, which may
 * be NULL. */
json_t *driver_values(const DriverFacts *facts, json_t *more);
/* finding_add() with those values. */
Finding *driver_finding(const DriverFacts *facts, const char *code, json_t *more);
/* The same, with evidence that names the GPU and its kernel module. */
Finding *gpu_finding(const DriverFacts *facts, const char *code, json_t *more);
/* Whether this system loads the kernel module itself. False in WSL, a container or on a Jetson. */
bool system_owns_kernel(const DriverFacts *facts);
bool trial_loads_stub(const CudaTrial *trial);
/* Whether a kernel module other than NVIDIA's controls the GPU. */
bool gpu_is_held(const Gpu *gpu);
