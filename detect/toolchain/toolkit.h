/* Finds CUDA toolkits in every layout, and reads their limits from their own files. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"
#include "detect/sys/task.h"

/* The second line of every nvcc launcher that cudawiz writes starts with this. */
#define LAUNCHER_MARK "# cudawiz nvcc launcher"

typedef struct {
    char *root;           /* identifies the toolkit */
    char *nvcc;           /* the real one, never a link or a launcher; NULL if it has none */
    char *version;        /* the release: "12.4" */
    char *layout;         /* "nvidia", "debian", "conda", "wheel", "hpc-sdk", "arch" or "macos" */
    char *header_version; /* the release that its cuda.h is from */
    char *include_dir;
    char *lib_dir;
    char *stub_dir;           /* holds a libcuda to link against; NULL if there is none */
    char *curand_include_dir; /* all three NULL without a usable cuRAND */
    char *curand_lib_dir;
    char *curand_library; /* what follows -l: "curand", or ":libcurand.so.10" */
    Texts *missing;       /* parts that it lacks, by file name: "cudaProfiler.h", "libcurand.so" */
    int max_gcc;          /* the newest major versions that its headers accept; 0 if unknown */
    int max_clang;
    Texts *archs;    /* "sm_75", ..., ascending; empty if unknown */
    bool is_default; /* what `nvcc` starts in the user's shell, through a launcher too */
    bool is_on_path; /* some nvcc on PATH starts it */
    bool is_named;   /* named by CUDA_HOME or a variable like it */
    bool is_active;  /* part of the activated conda environment or venv */
    char *broken;    /* why its nvcc does not run, or NULL */
    char *not_run;   /* why it was listed without being examined, or NULL */
} Toolkit;
RECORD_DECLARE(Toolkit, toolkit)

/* Every toolkit, without duplicates, as records. One in a wheel is included only if PATH or a
 * variable names it. */
GPtrArray *toolkits_find(const Host *host, Task *task);
/* The same for the wheels in the Pythons' folders, which are known after the Python scan. */
GPtrArray *toolkits_find_wheels(const Host *host, const Texts *site_packages, Task *task);
/* Copies to `toolkits` those of `more` that it lacks. */
void toolkits_merge(GPtrArray *toolkits, const GPtrArray *more);
/* The toolkit that the user named, by its root, its bin folder or its nvcc. Anything else is an
 * ERROR_INPUT that names the path and says what would be accepted. */
Toolkit *toolkit_inspect(const Host *host, const char *path, Task *task, GError **error);
bool toolkit_same(const Toolkit *a, const Toolkit *b);
