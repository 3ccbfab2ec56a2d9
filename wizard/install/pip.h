/* Venvs and Python packages. pip does the work where there is one, and else uv. */
#pragma once

#include "detect/python/python.h"
#include "wizard/install/installer.h"
#include "wizard/model/packages.h"

/* A Python to install into. It need not exist yet. */
typedef struct {
    char *python;
    char *uv; /* NULL if it has pip */
} Pip;
RECORD_DECLARE(Pip, pip)

/* NULL if it has no pip and uv is not installed. */
Pip *pip_of(const Host *host, const Python *python);
/* That of a venv of `base` at `prefix`, once made. NULL if neither `base` nor uv can make one. */
Pip *pip_of_new_venv(const Host *host, const Python *base, const char *prefix);

Texts *venv_command(const Pip *pip, const char *base, const char *prefix);
/* Makes that venv from the interpreter `base`. Hold a claim on `prefix` (wizard/install/claim.h)
 * until all that belongs in it is installed. */
bool venv_make(const Installer *installer, const Pip *pip, const char *base, const char *prefix,
               Task *task, GError **error);

/* The install command, with the installer's wheelhouse. As with uv, bytecode is left to the first
 * import. `options` may be NULL. Nothing in
 * `packages` is read as an option. */
Texts *pip_command(const Installer *installer, const Pip *pip, const char *const *options,
                   const Texts *packages);
/* Checks the requirements, and installs those that are not met yet. */
bool pip_install(const Installer *installer, const Pip *pip, const Texts *requirements, Task *task,
                 GError **error);
