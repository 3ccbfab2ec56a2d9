/* Builds and runs the program that shows each GPU's properties and bandwidth. */
#pragma once

#include "wizard/findings/finding.h"
#include "wizard/output/change.h"
#include "wizard/verify/workspace.h"

typedef struct {
    double theoretical;
    double read;
    double copy;
    double triad;
    double memcpy; /* cudaMemcpy within the device, for comparison */
    double host_to_device;
    double device_to_host;
} Bandwidth;
RECORD_DECLARE(Bandwidth, bandwidth)

typedef struct {
    char *name;
    char *capability;
    char *pci_address;
    bool passed;
    char *error; /* why it did not pass */

    /* Properties are 0 if the GPU did not report them. */
    int multiprocessors;
    int cores;
    int clock_mhz;
    int warp_size;
    int threads_per_block;
    int threads_per_multiprocessor;
    int registers_per_block;
    int shared_kib_per_block;
    int shared_kib_per_multiprocessor;
    int memory_mib;
    int free_memory_mib;
    int memory_clock_mhz;
    int memory_bus_bits;
    int l2_cache_kib;
    bool ecc;
    bool integrated;
    bool time_limited; /* a display's watchdog stops long kernels */

    /* The link while busy, and the maximum that card and slot both allow. NAN if unknown. */
    double pcie_generation;
    double pcie_width;
    double pcie_max_generation;
    double pcie_max_width;

    int array_mib; /* the size of each of the three test arrays */
    Bandwidth *bandwidth_gbs;
    Texts *notes;
} Device;
RECORD_DECLARE(Device, device)

typedef enum { SAMPLE_FAILED, SAMPLE_BUILT /* but not run */, SAMPLE_PASSED } SampleStatus;

typedef struct {
    SampleStatus status;
    GPtrArray *devices;
    char *log; /* the output that shows why it failed */
} Sample;
RECORD_DECLARE(Sample, sample)

/* Both are false for a sample that was built but not run. */
bool sample_passed(const Sample *sample);
bool sample_failed(const Sample *sample);

/* Whether the link is known to be slower or narrower than card and slot allow. */
bool device_link_is_slow(const Device *device);

/* SAMPLE_FAILED with that log, or SAMPLE_BUILT for NULL. */
Sample *sample_of_build(const char *failure);
Sample *sample_build(const Workspace *workspace);
/* Runs the program built in `dir`, under the exports in `exports_dir`. It passes only if every GPU
 * gave correct results. On a machine without a GPU, the result is SAMPLE_BUILT. */
Sample *sample_run(const Host *host, const Machine *machine, const char *exports_dir,
                   const char *dir, Task *task);
/* If the sample failed, adds the cause to `findings`. `known` are the machine's findings, which may
 * already include that cause. */
void sample_diagnose(const Sample *sample, const Machine *machine, const GPtrArray *known,
                     GPtrArray *findings);

/* Each GPU's properties and bars, or that nothing ran. */
void sample_describe(const Sample *sample, Document *document);

/* The subfolder that sample_keep() puts the first kernel in. */
#define FIRST_KERNEL_DIR "first-kernel"
/* Adds the sample and the first kernel in `dir` to `changes`. Refuses to replace other files. */
bool sample_keep(const char *dir, GPtrArray *changes, GError **error);
