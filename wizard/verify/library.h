/* Tries a Python library by running its check script. The script runs with only the exports, away
 * from any source folder, and with kernel caches off. Nothing is written.
 *
 * The script's arguments are "import [STUB]", "cubin ARCH [STUB]" or "kernel". It fails, or prints
 * "cudawiz-check" and a JSON object with some members of LibraryCheck. */
#pragma once

#include "screens/document.h"
#include "wizard/model/choice.h"
#include "wizard/model/libraries.h"

typedef enum {
    CHECK_FAILED,
    CHECK_IMPORTED, /* only the import was tried */
    CHECK_COMPILED, /* there is no GPU, so a kernel was compiled but not run */
    CHECK_PASSED,   /* kernels gave correct results on `device` */
} CheckStatus;

typedef struct {
    char *name;
    CheckStatus status;
    char *python;
    char *version;
    char *cuda; /* the release that it was built for */
    char *device;
    char *log; /* why it failed */
} LibraryCheck;
RECORD_DECLARE(LibraryCheck, library_check)

/* All is borrowed. */
typedef struct {
    const Host *host;
    const Machine *machine;
    const Choice *choice;
    const char *exports_dir; /* holds the choice's exports, staged or real */
    const char *python;
    const char *first_dir; /* a folder to import from before all others; may be NULL */
    bool import_only;
} CheckRequest;

/* Never NULL. */
LibraryCheck *library_check(const Library *library, const CheckRequest *request, Task *task);
void library_check_describe(const LibraryCheck *check, const Host *host, Document *document);
