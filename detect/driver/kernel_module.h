/* NVIDIA's kernel module: the running one, the one on disk, and the settings that block it. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"
#include "detect/sys/task.h"

/* A setting that switches the module or the GPU off. */
typedef struct {
    char *file;
    int line;
    char *text;
    char *tool; /* the laptop tool that made it: "prime-select", "envycontrol", ...; or NULL */
} Blocker;
RECORD_DECLARE(Blocker, blocker)

typedef struct {
    bool loaded;
    char *version;
    bool is_open; /* the open kernel module, not the proprietary one */
    bool uvm_loaded;
    int uvm_users;
    int suspends; /* since the machine started */

    /* The rest is known only after kernel_module_investigate(). */
    char *file;         /* the module for the running kernel, or NULL */
    char *file_version; /* NULL if unknown */
    char *file_license; /* "NVIDIA" for the proprietary one; NULL if unknown */
    char *file_signer;
    Texts *other_kernels; /* installed kernels that have a module */
    bool kernel_removed;  /* other kernels are installed, but no longer the running one */
    bool kernel_indexed;  /* the list of the running kernel's modules could be read */
    bool has_headers;     /* for the running kernel */
    char *source_version; /* of the source that DKMS or akmods builds from; NULL without any */
    bool uses_dkms;
    char *build_log;    /* of a failed build for the running kernel */
    char *build_error;  /* its first error */
    char *signing_rule; /* the file that shows that only signed modules load, or NULL */
    GPtrArray *blockers;
} KernelModule;
RECORD_DECLARE(KernelModule, kernel_module)

/* Describes the running module. */
KernelModule *kernel_module_find(const Host *host);
/* Adds facts about the module on disk. This is slower, so call it only if CUDA does not work. */
void kernel_module_investigate(KernelModule *module, const Host *host, Task *task);

/* Appends every setting that blocks the module or removes the GPU from the PCI bus. */
void blockers_find(const Host *host, GPtrArray *blockers);
