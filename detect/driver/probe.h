/* Queries one of the driver's libraries, in a child process with a deadline. */
#pragma once

#include "detect/driver/gpu.h"
#include "detect/sys/host.h"
#include "detect/sys/task.h"

/* Never the unversioned names, which may be link stubs. */
#define LIBCUDA "libcuda.so.1"
#define LIBNVML "libnvidia-ml.so.1"

/* The results of cuInit and nvmlInit that have a meaning here. */
enum {
    PROBE_MISSING_SYMBOL = -2, /* ours: the library lacks the function */
    CUDA_STUB_LIBRARY = 34,
    CUDA_NO_DEVICE = 100,
    CUDA_INVALID_DEVICE = 101,
    CUDA_SYSTEM_NOT_READY = 802,
    CUDA_DRIVER_MISMATCH = 803,
    CUDA_COMPAT_NOT_SUPPORTED = 804,
    CUDA_UNKNOWN = 999,
    NVML_GPU_IS_LOST = 15,
    NVML_VERSION_MISMATCH = 18,
};

/* Everything that the library reported, until it finished, hung or crashed. */
typedef struct {
    char *library;    /* the file that was loaded, as the loader spells it; NULL if none was */
    char *load_error; /* why not */
    char *failure;    /* how the child ended, if it hung or crashed: "did not answer in time" */
    bool hung;
    char *step;        /* what it was doing then: "cuInit" */
    bool started;      /* its initialisation succeeded */
    int status;        /* else that call's error; a libcuda without devices counts as NO_DEVICE */
    char *status_name; /* the library's name for that error, or NULL */
    char *version;     /* the driver's, from NVML */
    char *cuda_version;
    GPtrArray *gpus;
} Probe;
RECORD_DECLARE(Probe, probe)

/* `soname` is LIBCUDA or LIBNVML. `file` is what to load: the same name, or a path. */
Probe *probe_run(const char *soname, const char *file, char **env, Task *task);

/* The child process. main() calls this when its first argument is DRIVER_PROBE_ARGUMENT. */
#define DRIVER_PROBE_ARGUMENT "--probe-driver"
int driver_probe_main(int argc, char **argv);
