/* Reads each kind of value in a profile, as people type it. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/yaml.h"

typedef struct {
    const Host *host;
    const char *path;
    GError **error;
} ProfileSource;

/* Fails with the profile's path and the node's line. */
bool value_refuse(const ProfileSource *source, const YamlNode *node, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* `slot` is the address of a record's member. */
typedef bool ValueReader(const ProfileSource *source, const YamlNode *node, void *slot);

ValueReader value_line, value_text, value_folder;       /* into a char * */
ValueReader value_python, value_cuda, value_capability; /* likewise, as a range */
ValueReader value_size;                                 /* into a gint64 of MiB */
ValueReader value_archs, value_packages;                /* into a Texts * */
