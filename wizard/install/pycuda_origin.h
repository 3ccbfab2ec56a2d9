/* Where PyCUDA's source comes from. All is empty for the newest release on the package index. */
#pragma once

#include "detect/python/python.h"

typedef struct {
    char *tree;        /* a source folder, which is copied and never changed */
    char *archive;     /* an sdist */
    char *wheelhouse;  /* a folder of packages; `archive` is then its newest sdist, if it has one */
    char *version;     /* NULL if the name does not tell */
    char *requirement; /* "pycuda==2025.1": forces a build of that; NULL for the newest */
    bool lacks_submodules;
} PycudaOrigin;
RECORD_DECLARE(PycudaOrigin, pycuda_origin)

/* A source tree, an sdist or a wheelhouse, by its absolute path. Anything else is an ERROR_INPUT
 * that says what would be accepted. */
PycudaOrigin *pycuda_origin_read(const char *path, GError **error);
