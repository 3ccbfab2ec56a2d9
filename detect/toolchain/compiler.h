/* Finds C++ compilers and identifies them by their predefined macros. */
#pragma once

#include "detect/sys/host.h"
#include "detect/sys/record.h"
#include "detect/sys/task.h"

typedef struct {
    char *path;
    char *family;    /* "gcc", "clang", "apple-clang", "intel" or "nvhpc"; NULL if unknown */
    char *version;   /* "13.2.0" */
    char *identity;  /* equal for every name of one compiler */
    char *glibc;     /* the C library whose headers it sees: "2.36" */
    int libstdcxx;   /* _GLIBCXX_RELEASE of the C++ library that it sees, or 0 */
    bool is_default; /* the one that nvcc uses without -ccbin */
    bool is_cxx_env; /* named by $CXX or $CUDAHOSTCXX */
    bool is_conda;   /* has its own sysroot, and does not see the system's headers */
    bool lacks_cxx;  /* compiles C, but its C++ part or C++ headers are not installed */
    char *broken;    /* why it cannot compile C++, or NULL */
    char *not_run;   /* why it was listed without being examined, or NULL */
} Compiler;
RECORD_DECLARE(Compiler, compiler)

/* Every compiler, without duplicates. Returns an array of records. */
GPtrArray *compilers_find(const Host *host, Task *task);
/* The compiler that the user named. Anything else is an ERROR_INPUT that names the path and says
 * what would be accepted. */
Compiler *compiler_inspect(const Host *host, const char *path, Task *task, GError **error);
/* Whether a compiler's output says that a shared library is missing or has the wrong version. */
bool compiler_blames_library(const char *output);
/* Runs the program at `compiler->path`, and fills in what it is, or why it is broken. */
void compiler_probe(const Host *host, Compiler *compiler, Task *task);
/* On a machine with no g++, a set-up's bin/ has links with this target. A scan skips them. */
#define COMPILER_WRAPPER "../wrappers/compiler"
bool compiler_same(const Compiler *a, const Compiler *b);
