/* Where PyCUDA's source comes from. All members are empty for the newest release on the package
 * index. */
#pragma once

#include "detect/python/python.h"

typedef struct {
    char *tree;       /* a source folder, which is copied and never changed */
    char *archive;    /* an sdist, or the address of one or of a repository */
    char *wheelhouse; /* a folder of packages; `archive` is then its newest sdist, if it has one */
    char *version;    /* NULL if unknown */
    bool lacks_submodules;
} PycudaOrigin;
RECORD_DECLARE(PycudaOrigin, pycuda_origin)

/* A source tree, an sdist or a wheelhouse, by its absolute path. Anything else is an ERROR_INPUT
 * that says what would be accepted. */
PycudaOrigin *pycuda_origin_read(const char *path, GError **error);
/* The origin of an installed PyCUDA, from the `source` of its Package, which may be NULL. Returns
 * NULL if there is no source code at that place. */
PycudaOrigin *pycuda_origin_of(const char *source);
