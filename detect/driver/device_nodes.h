/* The files in /dev through which programs reach the GPU. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"

typedef struct {
    bool has_control; /* /dev/nvidiactl, or its counterpart on WSL2 or a Jetson */
    bool has_gpu;     /* /dev/nvidia0 or a later one */
    bool has_uvm;
    /* The first node that this user may not open, or NULL; its mode, and its group. */
    char *denied;
    char *denied_mode;
    char *denied_group;
    bool denied_by_policy; /* by a container's or a job's device rules, not by the mode */
} DeviceNodes;
RECORD_DECLARE(DeviceNodes, device_nodes)

/* Opens none of them, so a sleeping GPU stays asleep. */
DeviceNodes *device_nodes_find(const Host *host);
