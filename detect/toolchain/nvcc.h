/* Follows a program named nvcc through links, wrappers and our own launcher to the real one. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"
#include "detect/sys/task.h"

typedef struct {
    char *path;       /* NULL if the shell finds no nvcc */
    char *real;       /* the toolkit's own nvcc; NULL if `path` leads to none */
    char *launcher;   /* the launcher of ours that is on the way, or NULL */
    bool has_overlay; /* that launcher adds an include overlay */
    bool is_link;     /* the real one is started through a link, and so cannot find its parts */
    char *compiler;   /* the host compiler that it starts unless told another; NULL for none */
    char *vanished;   /* the nvcc or compiler that it is set to start, but which is gone */
    char *broken;     /* why following it failed, or NULL */
    char *override;   /* the variable or script that switches off nvcc's compiler check */
    /* The rest is set by nvcc_find() alone. */
    Texts *dead_links; /* "/usr/local/cuda -> /usr/local/cuda-11.8" */
    char *exports;     /* the env.sh of a set-up that this shell has not read, or NULL */
    char *refused_in;  /* the variable of flags that makes it stop, or NULL; */
    char *refused;     /* the option there that it stops at, without its value */
} Nvcc;
RECORD_DECLARE(Nvcc, nvcc)

/* What a plain `nvcc` does in the user's shell. */
Nvcc *nvcc_find(const Host *host, Task *task);
/* Its host compiler alone, as far as files tell. Runs nothing. NULL for none. */
char *nvcc_default_compiler(const Host *host);
/* Where the nvcc at `path` leads, leaving the host compiler out. A wrapper is run only if no file
 * tells, and only if the user `picked` it or host_distrust() allows it. */
Nvcc *nvcc_follow(const Host *host, const char *path, bool picked, Task *task);
