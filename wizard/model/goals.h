/* What the user wants to have installed. A plan installs only the goals that are not met yet. */
#pragma once

#include "detect/sys/record.h"
#include "wizard/model/extras.h"
#include "wizard/model/invocation.h"

typedef struct {
    bool toolkit;
    bool compiler;
    Texts *extras;    /* optional parts of the toolkit, as the user named them */
    Texts *libraries; /* by their names in assets/libraries.yaml */
    bool packages;    /* whether `requirements` may be installed */
    bool named;       /* --install names these goals, so the default answer is to install them */

    /* From a workshop's profile. */
    Texts *requirements;
    char *wheelhouse; /* a folder that replaces the package index, or NULL */
    char *channel;    /* a folder that replaces conda-forge, or NULL */

    char *toolkit_source; /* "conda", "wheels", or NULL for either */
    char *build_source;   /* --pycuda-source as an absolute path, or NULL */

    /* From a repair. */
    char *dead_venv;             /* the Python of a venv that must be made again, or NULL */
    char *venv_base;             /* the Python to make it from */
    GPtrArray *earlier_packages; /* Package: what the set-up's Python had before it broke */
    bool rebuild;                /* `libraries` are out of date, even where they are installed */
} Goals;
RECORD_DECLARE(Goals, goals)

/* Reads --install, --install-from and --pycuda-source. Bad input is an ERROR_INPUT. */
Goals *goals_read(const Invocation *invocation, GError **error);
/* Whether anything may be installed. */
bool goals_any(const Goals *goals);
