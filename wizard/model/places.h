/* Where one set-up keeps its files. */
#pragma once

#include "detect/sys/error.h"
#include "detect/sys/host.h"
#include "detect/sys/record.h"

typedef struct {
    char *name; /* of a named set-up; NULL for the default one */
    char *home;
    char *config;        /* the exports, site config and setup.yaml of this set-up */
    char *state;         /* the undo journal, logs and per-machine records of all set-ups */
    char *data;          /* installed toolkits, compilers and venvs, each in envs/NAME */
    char *cache;         /* downloads */
    bool self_contained; /* --output: nothing is written outside `config` */
} Places;
RECORD_DECLARE(Places, places)

/* `name` and `output_dir` may be NULL, and the name "default" is the same as none. A bad name is
 * an ERROR_INPUT. Creates nothing. */
Places *places_new(const Host *host, const char *name, const char *output_dir, GError **error);

/* The names of all saved set-ups, as --use takes them. */
Texts *places_list(const Places *places);
/* Sets the error for a missing set-up, which lists those that exist. Returns false. */
bool places_fail_missing(const Places *places, ErrorCode code, GError **error);
