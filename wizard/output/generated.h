/* For this folder only: the values for the templates, and the files that are made from them. */
#pragma once

#include "wizard/output/render.h"

#define SITECONF_TEMPLATE "templates/pycuda/siteconf.py.in"

/* The values of a set-up whose files are in `dir`. `name` is NULL for the default set-up. A path
 * that PATH or nvcc cannot handle is an ERROR_INPUT that names it. */
json_t *setup_values(const Toolkit *toolkit, const Choice *choice, const char *dir,
                     const char *name, GError **error);
/* Adds the values of the exports and the root. `python` is the one whose PyTorch counts, or NULL.
 * `dir` is `shared` if it may also hold the user's project. */
void exports_values(json_t *values, const Host *host, const Toolkit *toolkit, const Python *python,
                    const Choice *choice, const char *dir, bool shared);
/* Adds PyCUDA's site config to those values. The extra flags may be NULL. */
bool siteconf_values(json_t *values, const Machine *machine, const Choice *choice,
                     const Texts *more_cxxflags, const Texts *more_ldflags, GError **error);

/* The set-up that is being turned into files. */
typedef struct {
    const Host *host;
    const Places *places;
    const json_t *values;
    const char *tag;      /* its name in shared files and folders: "cudawiz", or "cudawiz-NAME" */
    const Setup *earlier; /* the saved set-up that it replaces, or NULL */
    GPtrArray *changes;
} Rendering;

typedef struct {
    const char *name; /* relative to the folder that it is put in */
    const char *template;
    const char *purpose;
    const char *language;
    const char *only_if; /* a flag among the values, or a name for --emit; NULL if always wanted */
    bool staged;         /* a test compile needs it */
    bool executable;
    bool lists_links;
    bool is_block; /* marked lines in a file of the user's */
} Generated;

/* Proposes the file in `dir`, or the marked block in that file. If it is not `wanted`, proposes to
 * remove what cudawiz wrote there. A wanted file whose name the user has taken is an error. */
bool generate(const Rendering *rendering, const Generated *file, const char *dir, bool wanted,
              GError **error);

/* The names in `setup->emit` that can be used with its Python. A new name that cannot is an error.
 * A saved one is skipped, because a repair may have to go without its venv for a while. */
Texts *emit_usable(const Rendering *rendering, const Machine *machine, const Setup *setup,
                   GError **error);
/* Proposes the files for those `names` that belong outside the set-up's folder. */
bool generate_extras(const Rendering *rendering, const Machine *machine, const Python *python,
                     const Texts *names, GError **error);
