/* Where copies of the driver's libraries lie. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"

typedef struct {
    char *path;
    char *version; /* from the name of the file behind the link, or NULL */
    char *kind;    /* "stub", "compat", "conda" or "wsl"; NULL for an ordinary one */
    /* What leads the loader to it: "LD_LIBRARY_PATH", "LD_PRELOAD", a file of ld.so.conf with the
     * line, or "system" for its own folders. NULL if nothing does. */
    char *source;
} LibraryCopy;
RECORD_DECLARE(LibraryCopy, library_copy)

/* Every copy of `soname`, each once, in the loader's order; then those in the folders of drivers
 * that it does not search. */
GPtrArray *library_copies(const Host *host, const char *soname);
/* Describes the copy at `path`, taking its source from `copies` if it is among them. */
LibraryCopy *library_describe(const Host *host, const char *path, const GPtrArray *copies);
