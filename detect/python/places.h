/* Where to look for Pythons. Runs nothing. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"

typedef struct {
    /* Each may start a Python, and several may start the same one. The paths that the user is most
     * likely to recognise come first. */
    Texts *paths;
    /* The three paths for Python's is_default, is_active and is_project. Each may be NULL. */
    char *shell_default;
    char *active;
    char *project;
} PythonPlaces;
RECORD_DECLARE(PythonPlaces, python_places)

PythonPlaces *python_places(const Host *host);
/* The interpreter of an environment or installation, even a broken one. NULL if there is none. */
char *python_in_prefix(const char *prefix);

/* shims.c */

/* The folders in which pyenv, asdf, mise and uv keep their Pythons, one in each subfolder. */
Texts *managers_version_dirs(const Host *host);
/* The manager that keeps its Pythons in `dir`, or NULL. */
const char *manager_of_versions(const Host *host, const char *dir);
/* If `dir` holds a manager's shims, the folder of the Pythons that they start. Otherwise NULL. */
char *shims_versions_dir(const Host *host, const char *dir);
/* The program that the shim at `path` would start, or NULL. Any other path is just copied. */
char *python_behind_shim(const Host *host, const char *path);
/* The program that the command `name` starts in the user's shell, or NULL. Follows shims. */
char *python_which(const Host *host, const char *name);
