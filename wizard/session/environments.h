/* The environments that cudawiz installed, and who needs each of them. */
#pragma once

#include "wizard/model/places.h"

typedef struct {
    char *prefix;
    Texts *users_files; /* what the user has added or changed, relative to `prefix` */
    bool is_chosen;     /* by a set-up, on any machine that shares the home folder */
    /* The prefixes of other environments, cudawiz's or the user's. */
    Texts *base_of;       /* venvs that start its Python */
    Texts *libraries_for; /* those whose PyCUDA loads its libraries */
} Environment;
RECORD_DECLARE(Environment, environment)

/* An Environment for each entry of the folder "envs". Scans for the user's Pythons. */
GPtrArray *environments_find(const Host *host, const Places *places);
/* Sets `is_chosen`. Fails if a saved set-up or a last good state cannot be read. */
bool environments_mark_chosen(const GPtrArray *environments, const Host *host, const Places *places,
                              GError **error);
