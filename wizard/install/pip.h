/* The commands that make venvs and install Python packages. They use pip if the Python has it, and
 * else uv. */
#pragma once

#include "detect/python/python.h"

/* A Python to install into. It need not exist yet. */
typedef struct {
    char *python;
    char *uv;         /* NULL if it has pip */
    char *wheelhouse; /* a folder that replaces the package index, or NULL */
    bool is_old;      /* its pip has no --dry-run */
} Pip;
RECORD_DECLARE(Pip, pip)

bool pip_is_old(const Python *python);
/* NULL if it has no pip and uv is not installed. */
Pip *pip_of(const Host *host, const Python *python, const char *wheelhouse);
/* The same for a venv that will be made at `prefix`. NULL if neither `base` nor uv can make one. */
Pip *pip_of_new_venv(const Host *host, const Python *base, const char *prefix,
                     const char *wheelhouse);

/* The interpreter to make a venv from. A venv that was made from another venv could depend on it.
 */
const char *venv_base(const Python *python);
Texts *venv_command(const Pip *pip, const Python *base, const char *prefix);
/* `options` and `packages` may be NULL. No word in `packages` is read as an option. */
Texts *pip_command(const Pip *pip, const char *const *options, const Texts *packages);
/* The same, but it installs only those packages, and into the folder `stage`. The Python's own
 * packages are not touched. */
Texts *pip_stage_command(const Pip *pip, const char *stage, const char *const *options,
                         const Texts *packages);

/* The program of that name on PATH or in ~/.local/bin, if it is safe to run. Else NULL. */
char *program_find(const Host *host, const char *name);
/* The command as one would type it. */
char *texts_command_line(const Texts *argv);
