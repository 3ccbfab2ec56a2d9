/* An NVIDIA GPU, as described by the driver or else by the PCI bus. */
#pragma once

#include "detect/sys/record.h"

typedef struct {
    char *name;
    char *capability;   /* "9.0"; from the PCI id without a driver; NULL if that is unknown too */
    char *generation;   /* "Hopper" */
    char *pci_address;  /* "0000:01:00.0" */
    char *pci_id;       /* the device id in hexadecimal: "2330" */
    char *bound_module; /* the kernel driver that holds the card: "nvidia", "nouveau"; or NULL */
    gint64 memory_mib;  /* 0 if unknown */
    bool partitioned;   /* in MIG mode, where only its instances can be used */
    bool prohibited;    /* its compute mode allows no program */
    bool usable;        /* libcuda offers it to this process */
} Gpu;
RECORD_DECLARE(Gpu, gpu)

/* The drivers that can run a GPU. A branch is a driver's major version; 0 is no limit. */
typedef struct {
    int first_branch;
    int last_branch;
    bool open_module;
    bool proprietary_module;
} GpuSupport;

/* An unknown GPU is assumed to be newer than all known ones. */
GpuSupport gpu_support(const Gpu *gpu);
/* Fills in a missing capability from the PCI id, the generation, and a missing name. */
void gpu_complete(Gpu *gpu);
/* The GPU at that PCI address, or NULL. */
Gpu *gpus_at(const GPtrArray *gpus, const char *pci_address);
