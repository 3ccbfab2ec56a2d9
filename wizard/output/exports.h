/* Using the exports that lie in a folder, staged or real. */
#pragma once

#include "detect/machine.h"
#include "wizard/model/places.h"
#include "wizard/output/change.h"

/* The language of the shell of that name: "sh", "fish" or "csh"; NULL for an unknown shell. */
const char *exports_syntax(const char *shell);
/* The file in `dir` that holds the exports in that language. */
char *exports_path(const char *dir, const char *syntax);
/* The text of a saved set-up's exports. Without one, the error says how to make it. */
char *exports_read(const Places *places, const char *syntax, GError **error);
/* Each variable that they govern, with its value once they are loaded into the host's
 * environment, or null if it is then unset. */
json_t *exports_load(const Host *host, const Places *places, GError **error);

/* The command that runs `argv` in a shell that has sourced `dir`/env.sh. */
GStrv exports_wrap(const char *dir, const char *const *argv);
/* The host's environment without all that could steer a build away from the exports, or hide a
 * fault in them: CUDA_HOME, LIBRARY_PATH, CPATH, NVCC_*, PYTHON*, the active environment, and the
 * like. What finds the driver and selects GPUs stays. Messages are in English. */
GStrv exports_clean_env(const Host *host);
/* What to type into an open `shell` to make it ready: the exports, and `python`'s venv if it is
 * one and not active. `python` may be NULL. */
char *exports_activation(const Places *places, const Shell *shell, const Python *python);

/* Adds the line that loads the exports to the shell's start-up file. */
bool startup_add_line(const Host *host, const Shell *shell, const Places *places,
                      GPtrArray *changes, GError **error);
/* Starts that shell as a terminal would, and checks that it finds the launcher as nvcc. */
bool startup_verify(const Host *host, const Shell *shell, const Places *places, Task *task,
                    GError **error);
