/* Where to look for Pythons. Runs nothing. */
#pragma once

#include "detect/sys/host.h"

/* A path that may start a Python; several may start the same one. */
typedef struct {
    char *path;
    bool is_default;
    bool is_active;
    bool is_project;
} PythonPath;

/* Every PythonPath, the paths that the user knows best first. */
GPtrArray *python_places(const Host *host);
/* The interpreter in an environment's or installation's folder, working or not; or NULL. */
char *python_in_prefix(const char *prefix);

/* shims.c */

/* The programs that install Pythons for a user; ends at NULL. */
extern const char *const python_managers[];
/* The folder in which `manager` keeps its Pythons, one in each subfolder. */
char *manager_versions_dir(const Host *host, const char *manager);
/* The manager that keeps its Pythons in `dir`, or NULL. */
const char *manager_of_versions(const Host *host, const char *dir);
/* If `dir` holds a manager's shims, the folder of the Pythons behind them; else NULL. */
char *shims_versions_dir(const Host *host, const char *dir);
/* What running `path` would start here, which is itself unless it is a shim; or NULL. */
char *python_behind_shim(const Host *host, const char *path);
/* What the command `name` starts in the user's shell, seeing through shims; or NULL. */
char *python_which(const Host *host, const char *name);
