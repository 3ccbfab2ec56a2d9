/* The NVIDIA driver. Its libraries are loaded only in a child process with a deadline, so that one
 * that hangs or crashes is a fact like any other.
 *
 * Starting CUDA takes several times as long as all else, so it is a call of its own. driver_find()
 * and driver_try() may run side by side, and driver_merge() joins their results. */
#pragma once

#include "detect/driver/device_nodes.h"
#include "detect/driver/kernel_module.h"
#include "detect/driver/library.h"
#include "detect/driver/probe.h"

/* What starting CUDA showed. */
typedef struct {
    Probe *probe;        /* with the user's environment as it is */
    LibraryCopy *loaded; /* the libcuda that this loaded or tried to; its path is NULL for none */
    /* If that failed: whether it works without CUDA_VISIBLE_DEVICES, or else with another copy. */
    bool works_unhidden;
    LibraryCopy *working; /* its path is NULL for none */
    Probe *retry;         /* the attempt that worked */
    KernelModule *module;
    DeviceNodes *nodes;
} CudaTrial;
RECORD_DECLARE(CudaTrial, cuda_trial)

typedef struct {
    char *version;      /* "580.65.06"; NULL without a driver */
    char *cuda_version; /* the newest CUDA that it serves: "13.0"; NULL if unknown */
    char *library;      /* the libcuda that programs load; known after driver_merge() */
    bool works;         /* cuInit succeeded; known after driver_merge() */
    Probe *nvml;
    CudaTrial *cuda;
    bool pci_visible;
    GPtrArray *cards;           /* every Gpu on the PCI bus, served by the driver or not */
    char *visible_devices;      /* CUDA_VISIBLE_DEVICES, with each UUID masked; NULL if unset */
    char *container_devices;    /* NVIDIA_VISIBLE_DEVICES, likewise */
    char *pycuda_device;        /* the GPU that PyCUDA is told to use, or NULL */
    char *pycuda_device_source; /* "CUDA_DEVICE", or the path of ~/.cuda_device */
} Driver;
RECORD_DECLARE(Driver, driver)

/* Describes the driver from files and NVML. Adds to `gpus` those that it serves, or if there are
 * none, those on the PCI bus, unless they belong to the host of a container that was given none. */
Driver *driver_find(const Host *host, GPtrArray *gpus, Task *task);
/* Starts CUDA. If that fails, gathers the facts that tell why. */
CudaTrial *driver_try(const Host *host, Task *task);
/* Copies the trial into `driver`, and marks the usable GPUs. Where NVML listed none, the GPUs
 * that CUDA lists replace those in `gpus`. */
void driver_merge(Driver *driver, GPtrArray *gpus, const CudaTrial *trial);
