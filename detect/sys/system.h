/* The operating system, and where this process runs. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"

typedef struct {
    char *os;     /* "linux" or "macos" */
    char *cpu;    /* "x86_64", "aarch64", "arm64" */
    char *name;   /* "Ubuntu 24.04.1 LTS" */
    char *distro; /* whose commands apply: "debian", "ubuntu", "fedora", "rhel", "arch",
                   * "opensuse", or NULL */
    char *release;
    char *kernel;
    char *glibc;
    char *id; /* a hash that identifies this machine among those that share a home folder */
    char *user;
    char *hostname;
    char *home;
    char *container; /* "docker", "apptainer", ..., or NULL */
    char *scheduler; /* a cluster's batch system: "slurm", "pbs", "lsf", "sge", or NULL */
    bool in_job;     /* inside one of its jobs */
    bool wsl;
    bool wsl1; /* the first WSL, which has no Linux kernel and no GPU; `wsl` is set too */
    bool jetson;
    bool under_sudo;
    bool on_battery;
    gint64 free_disk_mib; /* where the user's data folder is */
} System;
RECORD_DECLARE(System, system)

System *system_find(const Host *host);

/* What `container` of a System would hold. */
char *system_container(const Host *host);
