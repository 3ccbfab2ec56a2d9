/* Loading the exports of a saved set-up, or those in a temporary folder. */
#pragma once

#include "detect/machine.h"
#include "wizard/model/places.h"
#include "wizard/output/render.h"
#include "wizard/output/startup.h"

/* The language of the shell of that name: "sh", "fish" or "csh"; NULL for an unknown shell. */
const char *exports_syntax(const char *shell);
/* The file in `dir` that holds the exports in that language. */
char *exports_path(const char *dir, const char *syntax);
/* The text of a saved set-up's exports. If there is no set-up, the error says how to make one. */
char *exports_read(const Places *places, const char *syntax, GError **error);
/* Each variable that the exports can change, with its value after they are loaded into the host's
 * environment. The value is null if the variable is then unset. */
json_t *exports_load(const Host *host, const Places *places, GError **error);

/* The command that runs `argv` in a shell that has sourced `dir`/env.sh. */
GStrv exports_wrap(const char *dir, const char *const *argv);
/* The host's environment without the variables that could override the exports or hide a fault in
 * them: CUDA_HOME, LIBRARY_PATH, CPATH, NVCC_*, PYTHON*, the active environment and similar ones.
 * Variables that find the driver or select GPUs are kept. Messages are in English. */
GStrv exports_clean_env(const Host *host);
/* The venv of the set-up's Python, if cudawiz made it or --emit venv is saved. Else NULL. */
char *exports_venv(const Setup *setup, const Places *places);
/* The command that loads the exports in an open `shell`. It also activates the venv of `python`
 * (which may be NULL), if that is not active yet. */
char *exports_activation(const Places *places, const Shell *shell, const Python *python);
