/* The internal functions that describe a Python from its files. None of them runs a program. */
#pragma once

#include "detect/python/python.h"
#include "detect/sys/elf.h"

/* A cache for one scan, of the facts that many environments share. */
typedef struct {
    const Host *host;
    GHashTable *installations; /* by resolved interpreter */
    GHashTable *site_dirs;     /* the packages of interest in each */
    GHashTable *libraries;     /* the loader's copy of each soname, or NULL */
} Reader;

/* layout.c */

Reader *reader_new(const Host *host);
void reader_free(Reader *reader);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Reader, reader_free)

/* Describes the interpreter at `path`, even a broken one, without its packages. `stdlib` is the
 * folder of its standard library, or NULL if that is unknown. */
Python *python_read(Reader *reader, const char *path, const char *stdlib);

/* sites.c: these add to `site_dirs` the folders that exist. `name` is like "python3.12". */

void sites_add(Python *python, const char *dir);
void sites_add_prefix(Python *python, const char *prefix, const char *name);
/* The folders in PYTHONPATH. */
void sites_add_search_path(Python *python, const Host *host);
/* All folders of a Python that is not a venv. Also sets `site_packages`. */
void sites_read(Python *python, const Host *host, const char *stdlib, const char *name);

/* config.c: fills in the compiler and linker flags for extensions. */
void python_read_config(Python *python, const Host *host, const char *stdlib);

/* loader.c */

/* The file that the loader would use for `soname`, or NULL. `program` is the interpreter and
 * `module` the extension that needs it; either may be NULL. */
char *loader_find(Reader *reader, const Elf *program, const Elf *module, const char *soname);
/* The gcc release that introduced GLIBCXX_3.4.`minor`; 0 for 0. */
int libstdcxx_release(int minor);
/* The same for the newest GLIBCXX version in the library at `path`. */
int libstdcxx_release_of(const char *path);

/* packages.c: fills in pip, NumPy, PyCUDA and the frameworks. */
void python_read_packages(Python *python, Reader *reader);
/* frameworks.c: adds the frameworks in `packages`, the list of what `python` can import. */
void python_add_frameworks(Python *python, const GPtrArray *packages);
/* pycuda.c: fills in `pycuda_build` from the folder of the pycuda package. */
void python_read_pycuda(Python *python, Reader *reader, const char *dir);
