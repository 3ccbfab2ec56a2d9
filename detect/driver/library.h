/* Finds the copies of the driver's libraries. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"

typedef enum {
    LIBRARY_ORDINARY,
    LIBRARY_STUB,
    LIBRARY_COMPAT, /* from NVIDIA's forward-compatibility package */
    LIBRARY_CONDA,
    LIBRARY_WSL,
} LibraryKind;

typedef struct {
    char *path;
    char *version; /* from the name of the file behind the link, or NULL */
    LibraryKind kind;
    /* Why the loader finds it: "LD_LIBRARY_PATH", "LD_PRELOAD", an ld.so.conf file with a line
     * number, or "system" for the default folders. NULL if the loader does not find it. */
    char *source;
} LibraryCopy;
RECORD_DECLARE(LibraryCopy, library_copy)

/* Every copy of `soname` once, in the loader's order. Copies in driver folders that the loader does
 * not search come last. */
GPtrArray *library_copies(const Host *host, const char *soname);
/* Describes the copy at `path`, taking its source from `copies` if it is among them. */
LibraryCopy *library_describe(const Host *host, const char *path, const GPtrArray *copies);
