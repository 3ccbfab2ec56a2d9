/* The NVIDIA driver. Its libraries are loaded only in a child process with a deadline, so a hang or
 * a crash is recorded and does not stop cudawiz. Starting CUDA is much slower than the rest, so it
 * is a separate call. driver_find() and driver_try() may run in parallel, and driver_merge() joins
 * their results. */
#pragma once

#include "detect/driver/device_nodes.h"
#include "detect/driver/kernel_module.h"
#include "detect/driver/library.h"
#include "detect/driver/probe.h"

/* What starting CUDA showed. */
typedef struct {
    Probe *probe;        /* with the user's environment as it is */
    LibraryCopy *loaded; /* the libcuda that it loaded or tried to load; path is NULL if none */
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
    char *cuda_version; /* the newest CUDA that it supports: "13.0"; NULL if unknown */
    char *library;      /* the libcuda that programs load; known after driver_merge() */
    bool works;         /* cuInit succeeded; known after driver_merge() */
    Probe *nvml;
    CudaTrial *cuda;
    bool pci_visible;
    GPtrArray *cards;           /* every Gpu on the PCI bus, even if the driver does not run it */
    char *visible_devices;      /* CUDA_VISIBLE_DEVICES, with each UUID masked; NULL if unset */
    char *container_devices;    /* NVIDIA_VISIBLE_DEVICES, likewise */
    char *pycuda_device;        /* the GPU that PyCUDA is told to use, or NULL */
    char *pycuda_device_source; /* "CUDA_DEVICE", or the path of ~/.cuda_device */
} Driver;
RECORD_DECLARE(Driver, driver)

/* Describes the driver from files and NVML, and adds its GPUs to `gpus`. If it has none, adds those
 * on the PCI bus, except in a container that was given no GPU. */
Driver *driver_find(const Host *host, GPtrArray *gpus, Task *task);
/* Starts CUDA. If that fails, collects the facts that show why. */
CudaTrial *driver_try(const Host *host, Task *task);
/* Copies the trial into `driver`, and marks the usable GPUs. Where NVML listed none, the GPUs
 * that CUDA lists replace those in `gpus`. */
void driver_merge(Driver *driver, GPtrArray *gpus, const CudaTrial *trial);
