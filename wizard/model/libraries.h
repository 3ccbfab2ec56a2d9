/* The Python libraries of assets/libraries.yaml. Results live as long as the program. */
#pragma once

#include "detect/sys/list.h"

typedef struct {
    const char *name; /* for --install, and on the package index */
    const char *title;
    const char *check;   /* the script that tries it; see wizard/verify/library.h */
    const char *checked; /* what a passed check has shown, as a phrase */
    Texts *needs;        /* requirements that are installed before it */
    int download_mb;
    int unpacked_mb;
    int needs_download_mb;
    int needs_unpacked_mb;
    bool built; /* compiled on this machine, against the chosen toolkit */
} Library;

/* Every Library, in the order of the file. */
const GPtrArray *libraries(void);
/* The one that a name or a requirement such as "PyCUDA>=2025" asks for, or NULL. */
const Library *library_find(const char *requirement);
