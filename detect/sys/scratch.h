/* Private temporary folders in which programs can be built and run. */
#pragma once

#include "detect/sys/host.h"

typedef struct {
    char *path;
    int lock; /* held while in use, so that a later run can see if this one was killed */
} Scratch;

/* A new folder of mode 0700, in the first temporary place that has room, allows running programs
 * and has a name that nvcc accepts. Leftovers of killed runs in that place are removed. */
Scratch *scratch_new(const Host *host, GError **error);
/* Removes the folder with all that it holds. */
void scratch_free(Scratch *scratch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Scratch, scratch_free)

/* Removes a tree without following links. True if nothing is left. */
bool tree_remove(const char *path);
