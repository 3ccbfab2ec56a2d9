/* Reads each kind of value in a profile, as people type it. */
#pragma once

#include "detect/sys/host.h"

typedef struct {
    const Host *host;
    const char *path;
    int line; /* the line that is being read; the caller adds it to an error */
    GError **error;
} ProfileSource;

/* `typed` is not empty. `slot` is the address of a record's member. */
typedef bool ValueReader(const ProfileSource *source, const char *typed, void *slot);

ValueReader value_text, value_folder;                   /* into a char * */
ValueReader value_python, value_cuda, value_capability; /* likewise, as a range */
ValueReader value_size;                                 /* into a gint64 of MiB */
ValueReader value_archs, value_packages;                /* adds to a Texts * */
