/* Finds Python interpreters and environments. It runs one only if its files are not enough. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"
#include "detect/sys/task.h"

typedef struct {
    char *name; /* normalised: lower case, with dashes */
    char *version;
    char *source;   /* the folder, file or URL that it came from; NULL if from a package index */
    bool editable;  /* runs from `source` in place */
    char *metadata; /* its .dist-info or .egg-info */
} Package;
RECORD_DECLARE(Package, package)

/* The Package of that name, and its version. Both are NULL if there is none. */
const Package *packages_get(const GPtrArray *packages, const char *name);
const char *packages_version(const GPtrArray *packages, const char *name);

/* An installed library that uses CUDA by itself. */
typedef struct {
    char *name;    /* "PyTorch", "CuPy", "JAX" or "Numba" */
    char *package; /* the package that ties it to a CUDA release: "cupy-cuda12x" */
    char *version;
    char *cuda;   /* built for: "12.1", or "12" for any 12.x; NULL if it needs no particular one */
    bool bundled; /* its CUDA libraries came with it, so it needs no toolkit to run */
} Framework;
RECORD_DECLARE(Framework, framework)

/* What the extension module of an installed PyCUDA needs. */
typedef struct {
    char *module;             /* its _driver*.so; if this is NULL, the other members are empty */
    char *python;             /* the Python that it was built for: "3.11" */
    bool numpy_1_only;        /* compiled against NumPy 1 */
    char *old_libstdcxx;      /* the C++ library that it would load, if that is too old for it */
    int libstdcxx;            /* in that case, the oldest gcc whose C++ library is enough */
    char *libcuda;            /* the one that it would load, or NULL */
    char *stub_dir;           /* a folder in its own run path that holds a stub libcuda.so.1 */
    Texts *missing_libraries; /* those that the loader would not find, except libcuda */
    Texts *missing_symbols;   /* driver calls that `libcuda` lacks */
} PycudaBuild;
RECORD_DECLARE(PycudaBuild, pycuda_build)

/* A folder with PyCUDA's source. */
typedef struct {
    char *dir; /* NULL if there is none */
    char *version;
    bool lacks_submodules;
} PycudaSource;
RECORD_DECLARE(PycudaSource, pycuda_source)

typedef struct {
    char *path;    /* the interpreter as it should be run: a venv's link is not resolved */
    char *version; /* "3.12.1"; for a broken venv, the one that it was made with */
    char *kind; /* "system", "venv", "conda", "pyenv", "uv", "asdf", "mise", "homebrew", "other" */
    char *identity; /* equal for every path that starts this interpreter in this environment */
    char *prefix;
    char *base;          /* the interpreter that a venv was made from */
    char *conda_prefix;  /* the conda environment that contains it or its base, or NULL */
    char *site_packages; /* where pip installs */
    Texts *site_dirs;    /* every existing folder that packages are imported from, in order */
    char *include_dir;   /* holds Python.h; NULL if the headers are missing */
    char *pip;           /* these three are versions, NULL if not installed */
    char *numpy;
    char *pycuda;
    bool can_make_venv;
    bool externally_managed;
    bool writable;
    bool is_default; /* what `python3` or `python` starts in the user's shell */
    bool is_active;  /* the activated venv or conda environment */
    bool is_project; /* the current folder's .venv */
    char *broken;    /* why it cannot start, or NULL */
    char *not_run;   /* why it must not be started without asking, or NULL */
    bool unsure; /* only running it shows what it is, or whether it works; not copied or saved */

    /* What matters when an extension is built for it. */
    Texts *boost_dirs;       /* -I folders with a Boost that would hide PyCUDA's own */
    Texts *link_flags;       /* its LDSHARED, without the compiler and `compat_ld`'s -B option */
    char *compat_ld;         /* conda's own linker, if its flags make every compiler use that */
    char *compat_ld_version; /* NULL if unknown */
    char *libstdcxx_path;    /* the C++ library that it loads, or NULL */
    int libstdcxx;           /* the gcc release of that, as in Compiler; 0 if unknown */
    Texts *mac_archs;        /* the values of its -arch flags */
    char *mac_target;        /* its MACOSX_DEPLOYMENT_TARGET, or NULL */
    PycudaSource *checkout;  /* the current folder, which `pip install .` would build */

    PycudaBuild *pycuda_build;
    char *stranded_pycuda; /* a PyCUDA that was installed for another release of this Python */
    /* In an environment: "pycuda" or "numpy" if a different copy hides its own, and the folder
     * of that copy. */
    char *hidden_package;
    char *hidden_by;
    char *wrong_home; /* PYTHONHOME, if that folder has no standard library for it */
    GPtrArray *frameworks;
    /* On the default Python, when the shell's `pip` belongs to another: that pip, and the `path`
     * of its Python. */
    char *foreign_pip;
    char *foreign_pip_python;
} Python;
RECORD_DECLARE(Python, python)

/* Every Python, without duplicates. Returns an array of records. */
GPtrArray *pythons_find(const Host *host, Task *task);
/* The Python that the user named, by its program or its environment's folder. Anything else is
 * an ERROR_INPUT that names the path and says what would be accepted. */
Python *python_inspect(const Host *host, const char *typed, Task *task, GError **error);
/* Whether two records are the same interpreter in the same environment. */
bool python_same(const Python *a, const Python *b);
/* Makes `python` the default, active or project Python if `twin` is. */
void python_take_roles(Python *python, const Python *twin);
bool python_is_venv(const Python *python);
/* The Package records of everything that is installed in it, sorted by name. For a venv, even a
 * broken one, the packages of its base Python are left out. */
GPtrArray *python_packages(const Python *python);
/* The Package records in one site-packages folder, sorted by name. */
GPtrArray *packages_in(const char *dir);
/* The first `name` in its `site_dirs`, or NULL. */
char *python_site_file(const Python *python, const char *name);
/* Never NULL. The record is empty if the folder does not hold PyCUDA's source. */
PycudaSource *pycuda_source_read(const char *dir);
