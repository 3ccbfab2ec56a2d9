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

/* finding_add(), with the values that all of assets/findings/driver.yaml may use. */
Finding *driver_finding(const DriverFacts *facts, const char *code, json_t *values);
/* These add evidence. The first names the GPU and its kernel module. The second quotes the start-up
 * line, if any, that set `variable` or added `path` to it. */
void cite_gpu(const Gpu *gpu, Finding *finding);
void cite_startup_line(const DriverFacts *facts, const char *variable, const char *path,
                       Finding *finding);
/* Whether this system loads the kernel module itself. False in WSL, a container or on a Jetson. */
bool system_owns_kernel(const DriverFacts *facts);
bool trial_loads_stub(const CudaTrial *trial);
/* Whether a kernel module other than NVIDIA's controls the GPU. */
bool gpu_is_held(const Gpu *gpu);
