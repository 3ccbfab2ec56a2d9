/* The CUDA releases of assets/cuda.yaml, for advice on which one to install. Results live as long
 * as the program. */
#pragma once

#include "detect/machine.h"

typedef struct {
    const char *version; /* "12.4" */
    const char *driver;  /* the oldest driver that supports all its features */
    const char *oldest;  /* the range of GPU capabilities that it builds for */
    const char *newest;
    int max_gcc;
} Release;

/* Every Release, oldest first. */
const GPtrArray *releases(void);
/* NULL for a release that is not in the table. */
const Release *release_find(const char *version);
bool release_builds_for(const Release *release, const char *capability);
/* The oldest and the newest release that build for a capability; NULL if none does. */
const Release *release_first_for(const char *capability);
const Release *release_last_for(const char *capability);
/* The newest CUDA that the driver supports, or NULL if that is unknown. */
const char *release_ceiling(const Driver *driver);
/* The newest release that is no newer than the driver and builds for the most GPUs. NULL if no
 * release that the driver supports builds for any of them. */
const Release *release_recommended(const Machine *machine);
