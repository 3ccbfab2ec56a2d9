/* The CUDA releases of assets/cuda.yaml, for advice on which one to install. Results live as long
 * as the program. */
#pragma once

#include "detect/machine.h"

typedef struct {
    const char *version; /* "12.4" */
    const char *driver;  /* the oldest driver that serves all of it */
    const char *oldest;  /* the capabilities that it builds for */
    const char *newest;
    int max_gcc;
} Release;

/* Every Release, oldest first. */
const GPtrArray *releases(void);
/* NULL for a release that the table lacks. */
const Release *release_find(const char *version);
bool release_builds_for(const Release *release, const char *capability);
/* The oldest and the newest release that build for a capability; NULL if none does. */
const Release *release_first_for(const char *capability);
const Release *release_last_for(const char *capability);
/* The newest CUDA that the driver serves, by its own word or else by its version; NULL if unknown.
 */
const char *release_ceiling(const Driver *driver);
/* The newest release that is no newer than the driver and builds for the most GPUs. NULL if no
 * release under that driver builds for any of them. */
const Release *release_recommended(const Machine *machine);
