/* Follows a program named nvcc through links, wrappers and our own launcher to the real one. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"
#include "detect/sys/task.h"

typedef struct {
    char *path;       /* NULL if the shell finds no nvcc */
    char *real;       /* the toolkit's own nvcc; NULL if `path` leads to none */
    char *launcher;   /* the cudawiz launcher that `path` leads through, or NULL */
    bool has_overlay; /* that launcher adds an include overlay */
    bool is_link;     /* the real one is started through a link, and so cannot find its parts */
    char *compiler;   /* the host compiler that it starts without -ccbin; NULL for none */
    char *vanished;   /* the nvcc or compiler that it is set to start, but which does not exist */
    char *broken;     /* why following it failed, or NULL */
    char *override;   /* the variable or script that switches off nvcc's compiler check */
    /* The rest is set only by nvcc_find(). */
    Texts *dead_links; /* "/usr/local/cuda -> /usr/local/cuda-11.8" */
    char *exports;     /* the env.sh of a set-up that this shell has not read, or NULL */
    char *refused_in;  /* the variable with a flag that nvcc refuses, or NULL */
    char *refused;     /* that flag, without its value */
} Nvcc;
RECORD_DECLARE(Nvcc, nvcc)

/* What a plain `nvcc` does in the user's shell. */
Nvcc *nvcc_find(const Host *host, Task *task);
/* Only its host compiler, read from files. Runs nothing. NULL for none. */
char *nvcc_default_compiler(const Host *host);
/* If `dir` is a set-up's root of links, the root of the toolkit that it shows. Else NULL. */
char *toolkit_behind_root(const char *dir);
/* Follows the nvcc at `path`, without looking for its host compiler. A wrapper is run only if its
 * text does not show what it starts, and only if the user `picked` it or host_distrust() allows. */
Nvcc *nvcc_follow(const Host *host, const char *path, bool picked, Task *task);
